#pragma once

#include <clade/queue/queue.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>

namespace clade {

namespace detail {
class StreamState;
}  // namespace detail

/// How much a stream may hold on to.
struct StreamLimits {
  /// Stands for a limit that follows from the device.
  static constexpr std::size_t automatic = SIZE_MAX;

  /// The memory to stay within, by default the device's. The pool is emptied to keep below it, and
  /// a formula that alone keeps a quarter of it alive is evaluated automatically.
  std::size_t memory_bytes = automatic;
  /// Free memory kept for reuse; by default a quarter of `memory_bytes`.
  std::size_t pooled_bytes = automatic;
  /// Built programs, and plans for formulas. The least recently used are evicted first; a plan
  /// keeps its own programs alive.
  std::size_t programs = 1024;
  std::size_t plans = 4096;
  /// Memory for tables of constants, such as an FFT's twiddle factors; by default a sixteenth of
  /// `memory_bytes`.
  std::size_t table_bytes = automatic;
  /// A formula in which no tensor has more elements than this is computed on the host, and so
  /// builds no kernel. 0 turns that off.
  std::size_t host_elements = 0;
};

/// What a stream holds now.
struct StreamUsage {
  std::size_t live_bytes = 0;    ///< In use by tensors.
  std::size_t peak_bytes = 0;    ///< The most that `live_bytes` has been since the last `trim`.
  std::size_t pooled_bytes = 0;  ///< Free, and kept for reuse.
  std::size_t programs = 0;
  std::size_t plans = 0;
  std::size_t table_bytes = 0;  ///< In tables of constants.
};

/// Where tensors live and run: an in-order queue with a memory pool and a cache of kernels.
/// Copies share it, and it may be used from several threads.
class Stream {
 public:
  /// An empty handle.
  Stream() = default;
  /// A stream with a context and a queue of its own.
  explicit Stream(const Device& device, Origin origin = Origin::current());
  /// A stream with its own queue, on the context's first device.
  explicit Stream(const Context& context, Origin origin = Origin::current());
  /// A stream on your queue, so that its work and yours run in order. The queue must be in-order.
  explicit Stream(const Queue& queue);

  [[nodiscard]] const Queue& queue() const;
  [[nodiscard]] Context context() const;
  [[nodiscard]] Device device() const;

  /// The floating-point dtype used where no operand determines one, as in `zeros(shape)`,
  /// `Tensor::from({0.5})` or `sqrt` of integers. It is f32 until it is set to f64; tensors that
  /// exist keep theirs.
  [[nodiscard]] DType default_float() const;
  void set_default_float(DType dtype) const;

  [[nodiscard]] StreamLimits limits() const;
  /// Takes effect at once.
  void set_limits(const StreamLimits& limits) const;
  [[nodiscard]] StreamUsage usage() const;
  /// Returns pooled memory to the driver, and drops the cached programs, plans and tables.
  void trim() const;

  /// Releases the stream, and leaves this handle empty. Its tensors keep it alive.
  void reset() noexcept { state_.reset(); }
  /// False for an empty handle.
  explicit operator bool() const noexcept { return state_ != nullptr; }
  friend bool operator==(const Stream&, const Stream&) = default;

 private:
  friend class detail::StreamState;

  std::shared_ptr<detail::StreamState> state_;
};

/// The stream on `default_device()` that tensors use unless they are given another.
[[nodiscard]] const Stream& default_stream();

/// Blocks until all that has been evaluated on a stream has run.
void synchronize(const Stream& stream = default_stream());

}  // namespace clade
