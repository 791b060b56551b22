#include "program/declared_type.hpp"

#include "program/token_cursor.hpp"
#include "program/type_names.hpp"

#include <algorithm>

namespace clade::detail {
namespace {

// `ElementType` holds a size in 32 bits.
constexpr std::size_t max_struct_bytes = 0x7FFFFFFF;

ElementType stored_element(const DeclaredType& type) {
  if (type.pointers > 0) return DType::u64;
  if (!type.element || type.element->kind() == ElementType::Kind::untyped) throw Unreadable();
  return *type.element;
}

std::size_t aligned_up(std::size_t offset, std::size_t alignment) {
  return (offset + alignment - 1) / alignment * alignment;
}

StructLayout::Member member_of(const Declared& declared, bool is_packed,
                               std::size_t max_alignment) {
  const DeclaredType& type = declared.type;
  StructLayout::Member member{.name = declared.name,
                              .type = stored_element(type),
                              .layout = type.pointers == 0 ? type.layout : nullptr,
                              .extents = type.extents};
  if (!is_packed && !declared.attributes.is_packed) {
    member.alignment = type.alignment != 0 ? type.alignment
                       : member.layout     ? member.layout->alignment
                                           : member.type.size();
  }
  member.alignment = std::max(member.alignment, declared.attributes.alignment);
  if (max_alignment != 0) member.alignment = std::min(member.alignment, max_alignment);
  return member;
}

// The bytes of one element up to the end of its last number.
std::size_t filled_bytes(const StructLayout::Member& member) {
  if (!member.layout) return member.type.lanes() * size_of(member.type.dtype());
  const StructLayout::Member& last = member.layout->members.back();
  return last.offset + (last.count() - 1) * last.type.size() + filled_bytes(last);
}

}  // namespace

std::size_t size_of(const DeclaredType& type) {
  std::size_t size = stored_element(type).size();
  for (const std::size_t extent : type.extents) {
    if (extent == 0 || extent > max_struct_bytes / size) throw Unreadable();
    size *= extent;
  }
  return size;
}

StructLayout lay_out(const std::vector<Declared>& members, bool is_union,
                     LayoutAttributes attributes, std::size_t max_alignment) {
  StructLayout layout;
  layout.is_union = is_union;
  layout.alignment = std::max<std::size_t>(attributes.alignment, 1);
  std::size_t filled = 0;
  for (const Declared& declared : members) {
    const std::size_t size = size_of(declared.type);
    StructLayout::Member member = member_of(declared, attributes.is_packed, max_alignment);
    member.offset = is_union ? 0 : aligned_up(layout.size, member.alignment);
    const std::size_t unfilled = member.type.size() - filled_bytes(member);
    layout.has_gaps = layout.has_gaps || member.offset > filled ||
                      (member.layout && member.layout->has_gaps) ||
                      (member.count() > 1 && unfilled != 0);
    filled = member.offset + size - unfilled;
    layout.size = std::max(layout.size, member.offset + size);
    layout.alignment = std::max(layout.alignment, member.alignment);
    layout.members.push_back(std::move(member));
  }
  layout.size = aligned_up(layout.size, layout.alignment);
  if (layout.size == 0 || layout.size > max_struct_bytes) throw Unreadable();
  return layout;
}

Parameter parameter_of(Declared declared) {
  DeclaredType& type = declared.type;
  // An array is passed as a pointer to its first row.
  if (type.pointers == 0 && !type.extents.empty()) {
    type.pointers = 1;
    type.extents.erase(type.extents.begin());
  }
  Parameter parameter;
  parameter.name = std::move(declared.name);
  parameter.type_name = type.written + (type.pointers > 0 ? "*" : "");
  parameter.kind = type.pointers > 0 ? ParameterKind::pointer : ParameterKind::value;
  parameter.address_space = type.address_space;
  apply_type_name(parameter, type.underlying);
  parameter.element_type = type.pointers > 1 ? std::nullopt : type.element;
  parameter.layout = type.pointers > 1 || !type.extents.empty() ? nullptr : type.layout;
  if (type.pointers == 1 && type.element && (type.is_enum || !type.extents.empty())) {
    DeclaredType row = type;
    row.pointers = 0;
    parameter.element_type = ElementType::record(size_of(row));
  }
  if (parameter.image_kind || type.is_pipe) {
    parameter.kind = type.is_pipe ? ParameterKind::pipe : ParameterKind::image;
    parameter.address_space = AddressSpace::global;
    parameter.access = type.access.value_or(MemoryAccess::read_only);
  }
  parameter.is_const = (type.is_const && type.pointers > 0) ||
                       type.address_space == AddressSpace::constant ||
                       parameter.access == MemoryAccess::read_only;
  return parameter;
}

}  // namespace clade::detail
