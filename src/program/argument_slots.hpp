#pragma once

#include <clade/raw/generated/core_functions.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace clade::detail {

/// Sets the arguments of a native kernel, and skips the call for one that has not changed.
class ArgumentSlots {
 public:
  ArgumentSlots(raw::cl_kernel kernel, std::size_t count) : kernel_(kernel), held_(count) {}

  [[nodiscard]] raw::cl_kernel kernel() const noexcept { return kernel_; }
  [[nodiscard]] bool holds_svm(std::size_t index) const {
    return held_[index].content == Content::svm;
  }

  /// For when other code may set arguments too.
  void stop_remembering() noexcept { remembers_ = false; }

  [[nodiscard]] Status set_value(std::size_t index, std::span<const std::byte> bytes) {
    return set(index, fingerprint_of(bytes), bytes.size(), bytes.data());
  }

  /// A native handle. `serial` tells objects apart, and is 0 for a null pointer.
  [[nodiscard]] Status set_object(std::size_t index, const void* handle, std::uint64_t serial) {
    return set(index, {Content::object, serial}, sizeof(handle), static_cast<const void*>(&handle));
  }

  /// The same for an object without a serial, which is set every time.
  [[nodiscard]] Status set_object(std::size_t index, const void* handle) {
    return set(index, {}, sizeof(handle), static_cast<const void*>(&handle));
  }

  [[nodiscard]] Status set_svm(std::size_t index, const void* address) {
    // NVIDIA's driver takes a null SVM pointer only where there has been another.
    if (address == nullptr && !holds_svm(index)) return set_object(index, nullptr, 0);
    held_[index] = {.content = Content::svm};
    return raw::set_kernel_arg_svm_pointer(kernel_, static_cast<std::uint32_t>(index), address);
  }

  [[nodiscard]] Status set_local(std::size_t index, std::size_t bytes) {
    return set(index, {Content::local, bytes}, bytes, nullptr);
  }

 private:
  enum class Content : std::uint8_t { unknown, four_bytes, eight_bytes, object, svm, local };

  struct Fingerprint {
    Content content = Content::unknown;
    std::uint64_t bits = 0;
    bool operator==(const Fingerprint&) const = default;
  };

  static Fingerprint fingerprint_of(std::span<const std::byte> bytes) noexcept {
    Fingerprint result;
    if (bytes.size() == 4) {
      // Writing half of `bits` would stall the load that follows.
      std::uint32_t word = 0;
      std::memcpy(&word, bytes.data(), 4);
      result = {Content::four_bytes, word};
    } else if (bytes.size() == 8) {
      result.content = Content::eight_bytes;
      std::memcpy(&result.bits, bytes.data(), 8);
    }
    return result;
  }

  [[gnu::always_inline]] Status set(std::size_t index, Fingerprint fingerprint, std::size_t size,
                                    const void* value) {
    if (remembers_ && fingerprint.content != Content::unknown && held_[index] == fingerprint) {
      return Status::success;
    }
    const Status status =
        raw::set_kernel_arg(kernel_, static_cast<std::uint32_t>(index), size, value);
    held_[index] = status == Status::success ? fingerprint : Fingerprint();
    return status;
  }

  raw::cl_kernel kernel_;
  std::vector<Fingerprint> held_;
  bool remembers_ = true;
};

}  // namespace clade::detail
