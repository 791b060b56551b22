#pragma once

#include <clade/program/program.hpp>
#include <clade/runtime/stream.hpp>

#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <span>
#include <string>

#include "runtime/blocking.hpp"
#include "runtime/check_log.hpp"
#include "runtime/faults.hpp"
#include "runtime/memory_pool.hpp"
#include "runtime/program_cache.hpp"
#include "runtime/staging.hpp"
#include "runtime/table_cache.hpp"

namespace clade::detail {

/// State that a higher module keeps with a stream.
class StreamAttachment {
 public:
  virtual ~StreamAttachment() = default;
};

/// The part of the ops module's state that the stream's limits apply to.
class PlanCache : public StreamAttachment {
 public:
  [[nodiscard]] virtual std::size_t plan_count() const = 0;
  virtual void shrink_to(std::size_t plans) = 0;
};

/// What the handles of a stream share.
class StreamState {
 public:
  explicit StreamState(Queue queue);
  StreamState(const StreamState&) = delete;
  StreamState& operator=(const StreamState&) = delete;
  ~StreamState() = default;

  /// Throws for an empty handle.
  [[nodiscard]] static StreamState& of(const Stream& stream);
  [[nodiscard]] static bool is_last_handle(const Stream& stream) noexcept {
    return stream.state_.use_count() == 1;
  }

  [[nodiscard]] const Queue& queue() const noexcept { return queue_; }
  [[nodiscard]] const std::shared_ptr<MemoryPool>& pool() const noexcept { return pool_; }
  [[nodiscard]] std::size_t memory_limit() const noexcept { return memory_limit_; }
  [[nodiscard]] std::int64_t host_elements() const noexcept { return host_elements_; }
  [[nodiscard]] bool has_doubles() const noexcept { return has_doubles_; }
  [[nodiscard]] std::atomic<DType>& default_float() noexcept { return default_float_; }

  /// Enqueues a command. Drivers may allocate a buffer only at its first use, so on `OutOfMemory`
  /// this empties the pool and tries once more.
  template <class Command>
  void submit(Command command) {
    try {
      command(queue_);
    } catch (const OutOfMemory&) {
      pool_->trim();
      queue_.finish();
      command(queue_);
    }
  }

  /// Transfers to and from the start of a buffer. They no longer use the host's memory on return.
  [[nodiscard]] Faults upload(std::span<const std::byte> from, const Buffer<std::byte>& to);
  void download(const Buffer<std::byte>& from, std::span<std::byte> to);

  /// Call this before a blocking command, which cannot be interrupted. If there are blocking hooks,
  /// it waits for all earlier commands in a way that can be.
  void drain_interruptibly();

  /// Null where the device works in the host's memory.
  [[nodiscard]] Staging* staging() const noexcept { return staging_.get(); }

  /// Guards all that follows, and the graphs of the stream's tensors.
  [[nodiscard]] BlockingLock lock() { return BlockingLock(mutex_); }

  [[nodiscard]] const StreamLimits& limits() const noexcept { return limits_; }
  void set_limits(const StreamLimits& limits);
  [[nodiscard]] StreamUsage usage() const;
  void trim();

  [[nodiscard]] ProgramCache& programs() noexcept { return programs_; }
  [[nodiscard]] TableCache& tables() noexcept { return tables_; }

  /// Launches a kernel, and waits first if the host is far ahead of the device. The grid has one
  /// dimension and a local size. Throws `GroupTooLarge` if the kernel cannot run in such groups.
  void launch(const Kernel& kernel, const Grid& grid, std::span<const Argument> arguments);
  /// Waits if the host is far ahead of the device. Call it before a launch, so that nothing has
  /// been enqueued if the wait is interrupted.
  void throttle();

  [[nodiscard]] CheckLog& checks() noexcept { return checks_; }

  /// The state of the ops module, and that of the tensor module.
  [[nodiscard]] std::unique_ptr<PlanCache>& plans() noexcept { return plans_; }
  [[nodiscard]] std::unique_ptr<StreamAttachment>& evaluator() noexcept { return evaluator_; }

 private:
  void shrink_plans(std::size_t plans);

  Queue queue_;
  std::shared_ptr<MemoryPool> pool_;
  std::unique_ptr<Staging> staging_;
  std::atomic<std::size_t> memory_limit_;
  std::atomic<std::int64_t> host_elements_ = 0;
  bool has_doubles_;
  std::atomic<DType> default_float_ = DType::f32;
  std::mutex mutex_;
  CheckLog checks_;
  StreamLimits limits_;
  ProgramCache programs_;
  TableCache tables_{queue_.context()};
  std::unique_ptr<PlanCache> plans_;
  std::unique_ptr<StreamAttachment> evaluator_;
  std::size_t launches_ = 0;
  std::array<Event, 4> markers_;
};

}  // namespace clade::detail
