#include <clade/memory/memory_handle.hpp>

#include "device/destruction.hpp"
#include "memory/memory_state.hpp"

namespace clade {

template <ObjectKind Kind>
raw::cl_mem MemoryHandle<Kind>::native() const {
  auto& state = detail::state_as<detail::MemoryState>(*this);
  state.expose();
  return state.native.get();
}

template <ObjectKind Kind>
raw::cl_mem MemoryHandle<Kind>::native_for_query(bool answer_is_memory) const {
  raw::cl_mem memory =
      answer_is_memory ? native() : detail::state_as<detail::MemoryState>(*this).native.get();
  if (memory != nullptr) return memory;
  throw ArgumentError("query a buffer: it has no elements, so the driver does not know it",
                      Status::invalid_mem_object);
}

template <ObjectKind Kind>
Context MemoryHandle<Kind>::context() const {
  return detail::state_as<detail::MemoryState>(*this).context;
}

template <ObjectKind Kind>
MemoryAccess MemoryHandle<Kind>::access() const {
  return detail::state_as<detail::MemoryState>(*this).access;
}

template <ObjectKind Kind>
HostAccess MemoryHandle<Kind>::host_access() const {
  return detail::state_as<detail::MemoryState>(*this).host_access;
}

template <ObjectKind Kind>
Future<void> MemoryHandle<Kind>::when_destroyed() const {
  const auto& state = detail::state_as<detail::MemoryState>(*this);
  if (raw::cl_mem memory = state.native.get()) {
    if (state.parent) state.parent->sub_buffers.remove(memory);
    return detail::watch_destruction(raw::set_mem_object_destructor_callback, memory);
  }
  Promise<void> no_memory;
  no_memory.set_from([] {});
  return no_memory.future();
}

template class MemoryHandle<ObjectKind::buffer>;
template class MemoryHandle<ObjectKind::image>;
template class MemoryHandle<ObjectKind::pipe>;

}  // namespace clade
