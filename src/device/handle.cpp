#include <clade/device/handle.hpp>

#include "device/object.hpp"

#include <fmt/core.h>

namespace clade {

std::string_view to_string(ObjectKind kind) noexcept {
  switch (kind) {
    case ObjectKind::platform: return "Platform";
    case ObjectKind::device: return "Device";
    case ObjectKind::context: return "Context";
    case ObjectKind::event: return "Event";
    case ObjectKind::buffer: return "Buffer";
    case ObjectKind::program: return "Program";
    case ObjectKind::kernel: return "Kernel";
    case ObjectKind::queue: return "Queue";
    case ObjectKind::image: return "Image";
    case ObjectKind::sampler: return "Sampler";
    case ObjectKind::pipe: return "Pipe";
    case ObjectKind::svm: return "Svm";
    case ObjectKind::device_queue: return "DeviceQueue";
    case ObjectKind::command_buffer: return "CommandBuffer";
  }
  return "object";
}

void detail::throw_empty_handle(ObjectKind kind) {
  throw ArgumentError(
      fmt::format("use {}: the handle is empty; it was never set, or was reset or moved from",
                  to_string(kind)));
}

bool detail::is_same_object(const Object* left, const Object* right) noexcept {
  if (left == right) return true;
  if (left == nullptr || right == nullptr) return false;
  return left->identity() != nullptr && left->identity() == right->identity();
}

}  // namespace clade
