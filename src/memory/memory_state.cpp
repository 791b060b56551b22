#include "memory/memory_state.hpp"

#include "device/feature.hpp"

#include <limits>

namespace clade {
namespace {

constinit std::atomic<std::uint64_t> last_serial{0};

MemoryAccess kernel_access_in(MemFlags flags) {
  if (contains(flags, MemFlags::read_only)) return MemoryAccess::read_only;
  if (contains(flags, MemFlags::write_only)) return MemoryAccess::write_only;
  return MemoryAccess::read_write;
}

HostAccess host_access_in(MemFlags flags) {
  if (contains(flags, MemFlags::host_read_only)) return HostAccess::read_only;
  if (contains(flags, MemFlags::host_write_only)) return HostAccess::write_only;
  if (contains(flags, MemFlags::host_no_access)) return HostAccess::none;
  return HostAccess::read_write;
}

MemFlags flag_for(MemoryAccess access) {
  if (access == MemoryAccess::read_only) return MemFlags::read_only;
  if (access == MemoryAccess::write_only) return MemFlags::write_only;
  return MemFlags::read_write;
}

MemFlags flag_for(HostAccess access) {
  if (access == HostAccess::read_only) return MemFlags::host_read_only;
  if (access == HostAccess::write_only) return MemFlags::host_write_only;
  if (access == HostAccess::none) return MemFlags::host_no_access;
  return {};
}

}  // namespace

std::uint64_t detail::next_serial() noexcept { return ++last_serial; }

detail::MemoryState::MemoryState(ObjectKind kind, Context owner, Owned<raw::cl_mem> memory,
                                 MemFlags created_with, Origin made_at)
    : Object(kind, made_at),
      context(std::move(owner)),
      native(std::move(memory)),
      access(kernel_access_in(created_with)),
      host_access(host_access_in(created_with)),
      is_exposed(contains(created_with, MemFlags::use_host_ptr)) {}

void detail::MemoryState::expose() noexcept {
  for (MemoryState* each = this; each != nullptr; each = each->parent.get()) {
    each->is_exposed = true;
  }
}

MemFlags detail::to_flags(const MemoryOptions& options) {
  return flag_for(options.access()) | flag_for(options.host_access()) |
         (options.is_pinned() ? MemFlags::alloc_host_ptr : MemFlags{});
}

MemFlags detail::inherited_flags(const MemoryState& parent) {
  return flag_for(parent.access) | flag_for(parent.host_access);
}

MemFlags detail::creation_flags(const Context& context, const MemoryOptions& options,
                                HostContents contents) {
  if (options.is_pinned() && contents.flag == MemFlags::use_host_ptr) {
    throw ArgumentError("wrap host memory: only memory that the driver allocates can be pinned");
  }
  if (!options.properties().empty()) {
    require(context.device(), Version{3, 0}, "create memory with properties");
  }
  return to_flags(options) | contents.flag;
}

std::size_t detail::array_bytes(std::size_t count, std::size_t element_size) {
  if (count <= std::numeric_limits<std::size_t>::max() / element_size) return count * element_size;
  throw OutOfMemory(fmt::format("allocate {} elements of {} bytes: they are more than can be "
                                "addressed",
                                count, element_size),
                    Status::invalid_buffer_size);
}

}  // namespace clade
