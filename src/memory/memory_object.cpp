#include <clade/memory/memory_object.hpp>

#include "device/owned.hpp"

namespace clade {

MemoryObject MemoryObject::retain(raw::cl_mem memory, Origin origin) {
  return adopt(detail::retained(memory), origin);
}

MemoryObject MemoryObject::adopt(raw::cl_mem memory, Origin origin) {
  auto owned = detail::adopted(memory);
  if (detail::ask<MemInfo::type>(memory) == MemObjectType::buffer) {
    return AnyBuffer::adopt(owned.release(), origin);
  }
  return Image::adopt(owned.release(), origin);
}

}  // namespace clade
