#pragma once

#include <clade/memory/buffer.hpp>
#include <clade/memory/memory_object.hpp>
#include <clade/program/object_arguments.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

namespace clade::detail {
struct GlObjectState;
}  // namespace clade::detail

namespace clade::gl {

/// An OpenGL object that commands may use while an `Acquired` holds it. Copies share it. The OpenGL
/// object stays yours: keep it alive, and share it anew if you give it other storage, as
/// `glBufferData` does even at the same size.
class SharedObject {
 public:
  /// True if OpenCL works on OpenGL's own memory; false if acquiring and releasing copy it.
  [[nodiscard]] bool is_zero_copy() const;

  /// Releases the object, and leaves this handle empty.
  void reset() noexcept { state_.reset(); }
  /// False for an empty handle.
  explicit operator bool() const noexcept { return state_ != nullptr; }

 protected:
  SharedObject() = default;
  explicit SharedObject(std::shared_ptr<detail::GlObjectState> state) noexcept
      : state_(std::move(state)) {}
  SharedObject(const Context& context, std::uint32_t buffer, ElementType type, MemoryAccess access,
               Origin origin);

  [[nodiscard]] const MemoryObject& memory() const;
  /// Throws unless it is acquired.
  [[nodiscard]] const MemoryObject& acquired_memory() const;

 private:
  friend class Acquired;

  [[nodiscard]] detail::GlObjectState& state() const;

  std::shared_ptr<detail::GlObjectState> state_;
};

/// A vertex buffer, or any other buffer object, as an array of `T`.
template <DeviceCopyable T>
class SharedBuffer : public SharedObject {
 public:
  SharedBuffer() = default;
  /// `buffer` is OpenGL's name for it.
  SharedBuffer(const Context& context, std::uint32_t buffer,
               MemoryAccess access = MemoryAccess::read_write, Origin origin = Origin::current())
      : SharedObject(context, buffer, element_type_of<T>, access, origin) {}

  /// The number of elements.
  [[nodiscard]] std::size_t size() const { return memory().buffer().size(); }
  /// For transfers and tensors, while it is acquired. A launch takes this object itself.
  [[nodiscard]] Buffer<T> buffer() const {
    return acquired_memory().buffer().template reinterpret<T>();
  }
};

/// One level of a texture, or a render buffer, as an image.
class SharedImage : public SharedObject {
 public:
  SharedImage() = default;

  /// `target` is what the texture is bound to, such as `GL_TEXTURE_2D`, or one face of a cube map.
  [[nodiscard]] static SharedImage texture(const Context& context, std::uint32_t target,
                                           std::uint32_t texture, int level = 0,
                                           MemoryAccess access = MemoryAccess::read_write,
                                           Origin origin = Origin::current());
  [[nodiscard]] static SharedImage renderbuffer(const Context& context, std::uint32_t renderbuffer,
                                                MemoryAccess access = MemoryAccess::read_write,
                                                Origin origin = Origin::current());

  [[nodiscard]] ImageFormat format() const { return memory().image().format(); }
  [[nodiscard]] ImageDescriptor descriptor() const { return memory().image().descriptor(); }
  /// For transfers, while it is acquired. A launch takes this object itself.
  [[nodiscard]] Image image() const { return acquired_memory().image(); }

 private:
  explicit SharedImage(std::shared_ptr<detail::GlObjectState> state) noexcept
      : SharedObject(std::move(state)) {}
};

}  // namespace clade::gl

namespace clade {

// An argument refers to the memory, which the shared object keeps alive, and not to the handle.

template <class T>
struct ArgumentTraits<gl::SharedBuffer<T>> {
  static constexpr ArgumentType type = ArgumentTraits<Buffer<T>>::type;
  static Argument make(const gl::SharedBuffer<T>& shared) { return shared.buffer(); }
};

template <>
struct ArgumentTraits<gl::SharedImage> {
  static constexpr ArgumentType type = ArgumentTraits<Image>::type;
  static Argument make(const gl::SharedImage& shared) { return shared.image(); }
};

}  // namespace clade
