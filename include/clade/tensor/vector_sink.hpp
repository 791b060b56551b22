#pragma once

#include <cstddef>
#include <span>
#include <vector>

// Lets the library fill the vector of `Tensor::to_vector` without knowing its type.
namespace clade::detail {

class VectorSink {
 public:
  VectorSink() = default;
  VectorSink(const VectorSink&) = delete;
  VectorSink& operator=(const VectorSink&) = delete;
  virtual ~VectorSink() = default;

  /// Gives the vector `count` elements, and returns their bytes.
  virtual std::span<std::byte> resize(std::size_t count) = 0;
  /// Appends elements without zeroing them first. The bytes must be aligned as elements are.
  virtual void append(std::span<const std::byte> bytes) = 0;
};

template <class T>
class VectorSinkOf final : public VectorSink {
 public:
  explicit VectorSinkOf(std::vector<T>& values) noexcept : values_(values) {}

  std::span<std::byte> resize(std::size_t count) override {
    values_.resize(count);
    return std::as_writable_bytes(std::span(values_));
  }

  void append(std::span<const std::byte> bytes) override {
    const auto* const first = reinterpret_cast<const T*>(bytes.data());
    values_.insert(values_.end(), first, first + (bytes.size() / sizeof(T)));
  }

 private:
  std::vector<T>& values_;
};

}  // namespace clade::detail
