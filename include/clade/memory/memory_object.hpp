#pragma once

#include <clade/memory/any_buffer.hpp>
#include <clade/memory/image.hpp>

#include <utility>

namespace clade {

/// A buffer, an image or nothing, for where OpenCL takes or gives either.
class MemoryObject {
 public:
  MemoryObject() = default;
  MemoryObject(AnyBuffer buffer) noexcept : buffer_(std::move(buffer)) {}
  MemoryObject(Image image) noexcept : image_(std::move(image)) {}

  /// These ask the driver whether the object is a buffer or an image.
  [[nodiscard]] static MemoryObject retain(raw::cl_mem memory, Origin origin = Origin::current());
  [[nodiscard]] static MemoryObject adopt(raw::cl_mem memory, Origin origin = Origin::current());
  [[nodiscard]] raw::cl_mem native() const { return image_ ? image_.native() : buffer_.native(); }

  /// False if it is nothing.
  explicit operator bool() const noexcept { return buffer_ || image_; }

  /// Each is an empty handle unless the object is of that kind.
  [[nodiscard]] const AnyBuffer& buffer() const noexcept { return buffer_; }
  [[nodiscard]] const Image& image() const noexcept { return image_; }

  friend bool operator==(const MemoryObject& left, const MemoryObject& right) noexcept {
    return left.buffer_ == right.buffer_ && left.image_ == right.image_;
  }

 private:
  AnyBuffer buffer_;
  Image image_;
};

}  // namespace clade
