#include "ops/buffer_checks.hpp"

#include <fmt/format.h>

#include <bit>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "memory/overlap.hpp"

namespace clade::ops {
namespace {

void require_elements(const CheckedBuffer& checked, std::int64_t count) {
  if (checked.size() < count) {
    checked.refuse(fmt::format("has {} elements, but needs {}", checked.size(), count));
  }
}

bool share_memory(const AnyBuffer& first, const AnyBuffer& second) {
  return overlap(footprint_in(detail::state_of(first), 0, first.size_bytes()),
                 footprint_in(detail::state_of(second), 0, second.size_bytes()));
}

}  // namespace

void CheckedBuffer::refuse(std::string_view reason) const {
  throw ArgumentError(fmt::format("{}: `{}` {}", action, name, reason));
}

std::int64_t CheckedBuffer::size() const {
  if (!buffer) refuse("is an empty handle");
  return static_cast<std::int64_t>(buffer.size());
}

DType CheckedBuffer::dtype_on(const Stream& stream) const {
  if (!buffer) refuse("is an empty handle");
  const ElementType type = buffer.element_type();
  const DType complex = graph::to_complex(type.dtype());
  const bool is_complex = type == ElementType(complex);
  if (type.kind() != ElementType::Kind::number || (type.lanes() != 1 && !is_complex)) {
    refuse(fmt::format("is a {}, but must hold scalars; `reinterpret` it as their type",
                       detail::buffer_type_name(type)));
  }
  if (type.dtype() == DType::f64 && !stream.device().supports(Feature::fp64)) {
    throw Unsupported(fmt::format("{}: `{}` holds f64, but \"{}\" lacks cl_khr_fp64", action, name,
                                  stream.device().name()));
  }
  return is_complex ? complex : type.dtype();
}

std::size_t CheckedBuffer::moved_size() const {
  const std::size_t bytes = buffer.element_type().size();
  if (!std::has_single_bit(bytes) || bytes > size_of(DType::c128)) {
    refuse(fmt::format(
        "has elements of {} bytes, not of 1, 2, 4, 8 or 16; move their indices instead", bytes));
  }
  return bytes;
}

AxisSplit CheckedBuffer::split(const std::optional<Shape>& shape, std::int64_t axis) const {
  if (!shape) return {.length = size()};
  static_cast<void>(shape->element_count());
  return split_at(Extents(shape->begin(), shape->end()), graph::resolve_axis(action, axis, *shape));
}

void CheckedBuffer::require_input(Size count) const {
  require_elements(*this, count.value());
  if (buffer.access() == MemoryAccess::write_only) refuse("is write_only, but kernels read it");
}

void CheckedBuffer::require_output(Size count) const {
  require_elements(*this, count.value());
  if (buffer.access() == MemoryAccess::read_only) refuse("is read_only, but kernels write it");
}

void CheckedBuffer::require_read_write(Size count) const {
  require_output(count);
  require_input(count);
}

void CheckedBuffer::require_type_of(const CheckedBuffer& other) const {
  if (buffer.element_type() != other.buffer.element_type()) {
    refuse(fmt::format("is a {}, but `{}` is a {}", detail::buffer_type_name(buffer.element_type()),
                       other.name, detail::buffer_type_name(other.buffer.element_type())));
  }
}

bool CheckedBuffer::is_in_place_of(const CheckedBuffer& other) const {
  if (!share_memory(buffer, other.buffer)) return false;
  const detail::BufferState& own = detail::state_of(buffer);
  const detail::BufferState& others = detail::state_of(other.buffer);
  // OpenCL does not define commands on two buffers that wrap the same host memory.
  if (own.root().identity() != others.root().identity()) {
    refuse(fmt::format("overlaps `{}` in the host's memory; wrap that once", other.name));
  }
  if (own.offset_in_parent != others.offset_in_parent ||
      buffer.element_type().size() != other.buffer.element_type().size()) {
    refuse(fmt::format("overlaps `{}`, but not element for element", other.name));
  }
  return true;
}

void CheckedBuffer::require_apart_from(std::initializer_list<CheckedBuffer> others) const {
  for (const CheckedBuffer& other : others) {
    if (share_memory(buffer, other.buffer)) refuse(fmt::format("overlaps `{}`", other.name));
  }
}

}  // namespace clade::ops
