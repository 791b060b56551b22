#pragma once

#include <clade/base/error.hpp>

#include <cstdint>
#include <memory>
#include <source_location>
#include <string_view>
#include <utility>

namespace clade {

/// What a handle refers to.
enum class ObjectKind : std::uint8_t {
  platform,
  device,
  context,
  event,
  buffer,
  program,
  kernel,
  queue,
  image,
  sampler,
  pipe,
  svm,
  device_queue,
  command_buffer
};

/// The name of the class: "Buffer", "Queue" and so on.
[[nodiscard]] std::string_view to_string(ObjectKind kind) noexcept;

/// The line of the user's code that makes an object. Leave such parameters at their default.
using Origin = std::source_location;

namespace detail {

class Object;
struct HandleAccess;

[[noreturn]] void throw_empty_handle(ObjectKind kind);
[[nodiscard]] bool is_same_object(const Object* left, const Object* right) noexcept;

}  // namespace detail

/// The base of every class that stands for an OpenCL object. Copies share the object, and the last
/// one releases it. A default-constructed or moved-from handle is empty, and using it throws.
///
/// Each such class has `native()`, which returns the Khronos handle without a new reference;
/// `retain(handle)`, which wraps one and adds a reference; and `adopt(handle)`, which takes over
/// the caller's reference.
template <ObjectKind Kind>
class Handle {
 public:
  /// Releases the object now, and leaves this handle empty.
  void reset() noexcept { object_.reset(); }

  /// False for an empty handle.
  explicit operator bool() const noexcept { return object_ != nullptr; }

  /// Whether both refer to the same object, or both are empty.
  friend bool operator==(const Handle& left, const Handle& right) noexcept {
    return detail::is_same_object(left.object_.get(), right.object_.get());
  }

 protected:
  Handle() = default;
  explicit Handle(std::shared_ptr<detail::Object> object) noexcept : object_(std::move(object)) {}

 private:
  friend struct detail::HandleAccess;

  std::shared_ptr<detail::Object> object_;
};

namespace detail {

/// The library's way into handles.
struct HandleAccess {
  template <ObjectKind Kind>
  static const std::shared_ptr<Object>& shared(const Handle<Kind>& handle) {
    if (!handle.object_) throw_empty_handle(Kind);
    return handle.object_;
  }

  /// Null for an empty handle.
  template <ObjectKind Kind>
  static Object* peek(const Handle<Kind>& handle) noexcept {
    return handle.object_.get();
  }

  template <class Wrapper>
  static Wrapper wrap(std::shared_ptr<Object> object) noexcept {
    Wrapper handle;
    handle.object_ = std::move(object);
    return handle;
  }
};

}  // namespace detail
}  // namespace clade
