#include <clade/gl/shared_object.hpp>
#include <clade/raw/generated/extension_functions.hpp>

#include "base/fork.hpp"
#include "base/log.hpp"
#include "gl/formats.hpp"
#include "gl/object_state.hpp"
#include "memory/memory_state.hpp"

namespace clade::gl {
namespace {

using detail::GlObjectState;

// Some drivers end the process if they are asked to share and cannot.
bool is_made_for_sharing(const Context& context) {
  return context.device().supports("cl_khr_gl_sharing") &&
         context.info<ContextInfo::properties>().find(ContextProperty::gl_context_khr).has_value();
}

/// Nothing if the driver refuses, as it may for a format or for any level but the first.
MemoryObject zero_copy_memory(const GlObjectState& state, Origin origin) {
  const raw::Extensions functions(state.context.device().platform().native());
  raw::cl_context context = state.context.native();
  const MemFlags flags = detail::to_flags(state.access);
  const auto& [kind, name, target, level] = state.object;
  Status status{};
  raw::cl_mem memory = nullptr;
  if (kind == ObjectName::Kind::buffer) {
    memory = functions.create_from_gl_buffer(context, flags, name, &status);
  } else if (kind == ObjectName::Kind::texture) {
    memory = functions.create_from_gl_texture(context, flags, target, level, name, &status);
  } else {
    memory = functions.create_from_gl_renderbuffer(context, flags, name, &status);
  }
  if (status == Status::success) return MemoryObject::adopt(memory, origin);
  detail::log(LogLevel::info, "{} will be copied: sharing it gave {}", to_string(state.object),
              to_string(status));
  return {};
}

MemoryObject memory_for_a_copy(const GlObjectState& state, Origin origin) {
  if (state.object.kind == ObjectName::Kind::buffer) {
    return AnyBuffer(state.context, state.storage.buffer_bytes, {}, state.access, origin);
  }
  const std::optional<PixelFormat> format = pixel_format(state.storage.internal_format);
  if (!format) {
    throw Unsupported(
        fmt::format("share {}: OpenCL has nothing like its internal format, 0x{:04X}; use one with "
                    "1, 2 or 4 equal channels, such as GL_RGBA8",
                    to_string(state.object), state.storage.internal_format),
        Status::invalid_image_format_descriptor);
  }
  return Image(state.context, format->image, image_descriptor(state.object, state.storage),
               state.access, origin);
}

std::shared_ptr<GlObjectState> share(const Context& context, const ObjectName& object,
                                     MemoryAccess access, Origin origin) {
  require_direct_state_access("share " + to_string(object));
  auto state = detail::make_state<GlObjectState>();
  state->object = object;
  state->storage = examine("share", object);
  state->context = context;
  state->access = access;
  if (is_made_for_sharing(context)) state->memory = zero_copy_memory(*state, origin);
  state->is_zero_copy = static_cast<bool>(state->memory);
  if (!state->is_zero_copy) state->memory = memory_for_a_copy(*state, origin);
  return state;
}

}  // namespace

SharedObject::SharedObject(const Context& context, std::uint32_t buffer, ElementType type,
                           MemoryAccess access, Origin origin)
    : state_(share(context, {.kind = ObjectName::Kind::buffer, .name = buffer}, access, origin)) {
  state_->memory = state_->memory.buffer().reinterpret(type);
}

bool SharedObject::is_zero_copy() const { return state().is_zero_copy; }

const MemoryObject& SharedObject::memory() const { return state().memory; }

const MemoryObject& SharedObject::acquired_memory() const {
  if (state().is_acquired) return state().memory;
  throw ArgumentError(fmt::format("use {}: it is not acquired; hold it in a gl::Acquired meanwhile",
                                  to_string(state().object)),
                      Status::invalid_gl_object);
}

GlObjectState& SharedObject::state() const {
  if (!state_) throw ArgumentError("use an object shared with OpenGL: the handle is empty");
  return *state_;
}

SharedImage SharedImage::texture(const Context& context, std::uint32_t target,
                                 std::uint32_t texture, int level, MemoryAccess access,
                                 Origin origin) {
  return SharedImage(
      share(context, {ObjectName::Kind::texture, texture, target, level}, access, origin));
}

SharedImage SharedImage::renderbuffer(const Context& context, std::uint32_t renderbuffer,
                                      MemoryAccess access, Origin origin) {
  return SharedImage(share(context, {.kind = ObjectName::Kind::renderbuffer, .name = renderbuffer},
                           access, origin));
}

}  // namespace clade::gl
