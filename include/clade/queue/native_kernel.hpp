#pragma once

#include <clade/memory/buffer.hpp>
#include <clade/queue/submission.hpp>

#include <array>
#include <atomic>
#include <cstddef>
#include <exception>
#include <memory>
#include <span>
#include <utility>

namespace clade::detail {

/// A host function for a device to call, with its type erased.
struct NativeKernel {
  NativeKernel() = default;
  NativeKernel(const NativeKernel&) = delete;
  NativeKernel& operator=(const NativeKernel&) = delete;
  virtual ~NativeKernel() = default;

  /// Gets the address of each buffer's elements.
  virtual void run(void* const* addresses) = 0;

  bool is_awaited = false;
  std::exception_ptr error;
  /// For the event, which may outlive this.
  std::shared_ptr<std::atomic<Status>> outcome =
      std::make_shared<std::atomic<Status>>(Status::success);
};

template <class Function, class... T>
class TypedNativeKernel final : public NativeKernel {
 public:
  TypedNativeKernel(Function function, const Buffer<T>&... buffers)
      : function_(std::move(function)), sizes_{buffers.size()...} {}

  void run([[maybe_unused]] void* const* addresses) override {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      function_(std::span<T>(static_cast<T*>(addresses[Index]), sizes_[Index])...);
    }(std::index_sequence_for<T...>());
  }

 private:
  Function function_;
  std::array<std::size_t, sizeof...(T)> sizes_;
};

Event launch_native(const Submission& submission, const std::shared_ptr<NativeKernel>& kernel,
                    std::span<const AnyBuffer* const> buffers);

template <class Function, class... T>
Event launch_typed_native(const Submission& submission, Function function,
                          const Buffer<T>&... buffers) {
  return launch_native(
      submission,
      std::make_shared<TypedNativeKernel<Function, T...>>(std::move(function), buffers...),
      std::array<const AnyBuffer*, sizeof...(T)>{&buffers...});
}

}  // namespace clade::detail
