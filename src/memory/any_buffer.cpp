#include <clade/memory/any_buffer.hpp>

#include "device/context_state.hpp"
#include "device/device_state.hpp"
#include "device/query.hpp"
#include "memory/buffer_state.hpp"
#include "memory/svm_state.hpp"

#include <algorithm>

namespace clade {
namespace {

using detail::BufferState;

template <class Limit>
Limit largest_limit(const Context& context, Limit DeviceLimits::* limit) {
  Limit largest = 0;
  for (const Device& device : detail::state_of(context).devices) {
    largest = std::max(largest, detail::state_of(device).limits.*limit);
  }
  return largest;
}

std::size_t whole_elements(std::size_t bytes, ElementType type, std::string_view action) {
  if (bytes % type.size() == 0) return bytes;
  throw ArgumentError(fmt::format("{} {}: {} bytes are not a whole number of {}-byte elements",
                                  action, detail::buffer_type_name(type), bytes, type.size()));
}

// The driver decides what is too large: NVIDIA's allows more than the limit that it reports.
detail::Owned<raw::cl_mem> allocate_native(const Context& context, std::size_t bytes,
                                           MemFlags flags, const MemoryProperties& properties,
                                           void* contents) {
  raw::cl_context native_context = context.native();
  if (bytes == 0) return nullptr;
  Status status{};
  detail::Owned<raw::cl_mem> memory(
      properties.empty()
          ? raw::create_buffer(native_context, flags, bytes, contents, &status)
          : raw::create_buffer_with_properties(native_context, properties.encode().data(), flags,
                                               bytes, contents, &status));
  if (status == Status::invalid_buffer_size) {
    throw OutOfMemory(
        fmt::format("create a buffer of {} bytes: the device allows at most {} in one buffer",
                    bytes, largest_limit(context, &DeviceLimits::max_allocation_bytes)),
        status);
  }
  raw::check(status, "create a buffer of {} bytes", bytes);
  return memory;
}

std::shared_ptr<BufferState> allocate(const Context& context, std::size_t bytes,
                                      const MemoryOptions& options, detail::HostContents contents,
                                      Origin origin) {
  const MemFlags flags = detail::creation_flags(context, options, contents);
  auto state =
      detail::make_state<BufferState>(context,
                                      allocate_native(context, bytes, flags, options.properties(),
                                                      const_cast<void*>(contents.address)),
                                      bytes, flags, origin);
  if (contents.flag == MemFlags::use_host_ptr) state->wrapped = contents.address;
  return state;
}

// A sub-buffer's access is what is asked for, where `read_write` stands for all that the buffer
// has.
template <class Access>
Access sub_buffer_access(Access whole, Access asked) {
  if (whole == Access::read_write || whole == asked) return asked;
  if (asked == Access::read_write) return whole;
  if constexpr (std::is_same_v<Access, HostAccess>) {
    if (asked == HostAccess::none) return asked;
  }
  throw ArgumentError("sub_buffer: it cannot have an access that its buffer lacks");
}

detail::Owned<raw::cl_mem> create_native_sub_buffer(detail::MemoryState& root,
                                                    raw::BufferRegion region, MemFlags flags) {
  if (region.size == 0) return nullptr;
  const std::size_t alignment =
      largest_limit(root.context, &DeviceLimits::sub_buffer_alignment_bytes);
  if (region.origin % alignment != 0) {
    throw ArgumentError(fmt::format("sub_buffer: it would start at byte {}, but the device needs "
                                    "an alignment of {} bytes",
                                    region.origin, alignment),
                        Status::misaligned_sub_buffer_offset);
  }
  Status status{};
  detail::Owned<raw::cl_mem> memory(raw::create_sub_buffer(
      root.native.get(), flags, raw::BufferCreateType::region, &region, &status));
  raw::check(status, "sub_buffer of {} bytes from byte {}", region.size, region.origin);
  if (detail::driver_of(root.context).mishandles_freed_sub_buffers)
    root.sub_buffers.add(memory.get());
  return memory;
}

std::shared_ptr<BufferState> wrap_native_buffer(raw::cl_mem memory, Origin origin) {
  auto owned = detail::adopted(memory);
  const auto type = detail::ask<MemInfo::type>(memory);
  if (type != raw::MemObjectType::buffer) {
    throw ArgumentError(fmt::format("wrap a native buffer: it is a {}", to_string(type)),
                        Status::invalid_mem_object);
  }
  auto state = detail::make_state<BufferState>(detail::ask<MemInfo::context>(memory),
                                               std::move(owned), detail::ask<MemInfo::size>(memory),
                                               detail::ask<MemInfo::flags>(memory), origin);
  if (auto* const parent = detail::query<raw::cl_mem>(raw::get_mem_object_info, memory,
                                                      MemInfo::associated_memobject)) {
    state->parent = wrap_native_buffer(detail::retained(parent), origin);
    state->offset_in_parent = detail::ask<MemInfo::offset>(memory);
  }
  state->wrapped = detail::ask<MemInfo::host_ptr>(memory);
  state->expose();
  return state;
}

}  // namespace

std::string detail::buffer_type_name(ElementType type) {
  return fmt::format("Buffer<{}>", to_string(type));
}

AnyBuffer::AnyBuffer(const Context& context, std::size_t count, ElementType type,
                     const MemoryOptions& options, Origin origin)
    : MemoryHandle(allocate(context, detail::array_bytes(count, type.size()), options, {}, origin)),
      element_type_(type) {}

AnyBuffer::AnyBuffer(const Context& context, std::span<const std::byte> contents, ElementType type,
                     const MemoryOptions& options, Origin origin)
    : MemoryHandle(allocate(context, whole_elements(contents.size(), type, "create"), options,
                            {contents.data(), MemFlags::copy_host_ptr}, origin)),
      element_type_(type) {}

AnyBuffer AnyBuffer::wrap(const Context& context, std::span<std::byte> memory, ElementType type,
                          const MemoryOptions& options, Origin origin) {
  const auto buffer = detail::HandleAccess::wrap<AnyBuffer>(
      allocate(context, memory.size(), options, {memory.data(), MemFlags::use_host_ptr}, origin));
  if (auto block = detail::svm_block_at(memory.data())) {
    const Future<void> gone = buffer.when_destroyed();
    detail::FutureAccess::outcome_of(gone).hand_over_when_ready([block = std::move(block)] {});
  }
  return buffer.reinterpret(type);
}

AnyBuffer AnyBuffer::retain(raw::cl_mem memory, Origin origin) {
  return adopt(detail::retained(memory), origin);
}

AnyBuffer AnyBuffer::adopt(raw::cl_mem memory, Origin origin) {
  return detail::HandleAccess::wrap<AnyBuffer>(wrap_native_buffer(memory, origin));
}

std::size_t AnyBuffer::size() const { return size_bytes() / element_type_.size(); }

std::size_t AnyBuffer::size_bytes() const { return detail::state_of(*this).size_bytes; }

bool AnyBuffer::is_unique() const {
  const BufferState& state = detail::state_of(*this);
  return detail::HandleAccess::shared(*this).use_count() == 1 && state.parent.use_count() <= 1 &&
         !state.root().is_exposed;
}

AnyBuffer AnyBuffer::sub_buffer(std::size_t first, std::size_t count, Origin origin) const {
  return sub_buffer(first, count, MemoryAccess::read_write, HostAccess::read_write, origin);
}

AnyBuffer AnyBuffer::sub_buffer(std::size_t first, std::size_t count, MemoryAccess access,
                                HostAccess host_access, Origin origin) const {
  detail::check_range("sub_buffer", {*this, first, count});
  const auto self = std::static_pointer_cast<BufferState>(detail::HandleAccess::shared(*this));
  // OpenCL has no sub-buffers of sub-buffers, so each one is made from the root.
  const raw::BufferRegion region{.origin = self->offset_in_parent + (first * element_type_.size()),
                                 .size = count * element_type_.size()};
  const MemFlags flags =
      detail::to_flags(MemoryOptions(sub_buffer_access(self->access, access))
                           .host_access(sub_buffer_access(self->host_access, host_access)));
  const std::shared_ptr<detail::MemoryState> root = self->parent ? self->parent : self;
  auto part = detail::make_handle<AnyBuffer, BufferState>(
      self->context, create_native_sub_buffer(*root, region, flags), region.size, flags, origin);
  part.element_type_ = element_type_;
  detail::state_of(part).parent = root;
  detail::state_of(part).offset_in_parent = region.origin;
  detail::state_of(part).wrapped = self->wrapped;
  return part;
}

AnyBuffer AnyBuffer::reinterpret(ElementType type) const {
  whole_elements(size_bytes(), type, "reinterpret as");
  AnyBuffer view = *this;
  view.element_type_ = type;
  return view;
}

void detail::check_range(const char* action, const BufferRange& range) {
  const std::size_t size = range.buffer.size();
  if (range.first <= size && range.count <= size - range.first) return;
  throw ArgumentError(fmt::format("{}: {} elements from position {} do not fit a {} of {}", action,
                                  range.count, range.first,
                                  buffer_type_name(range.buffer.element_type()), size));
}

}  // namespace clade
