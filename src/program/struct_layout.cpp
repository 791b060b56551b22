#include <clade/base/error.hpp>
#include <clade/program/struct_layout.hpp>

#include <cstring>

namespace clade {
namespace {

void add_axis(Field& field, std::size_t extent, std::size_t stride) {
  std::vector<std::size_t> offsets;
  offsets.reserve(field.offsets.size() * extent);
  for (const std::size_t first : field.offsets) {
    for (std::size_t index = 0; index < extent; ++index) offsets.push_back(first + index * stride);
  }
  field.offsets = std::move(offsets);
  field.shape.push_back(extent);
}

// `place` has the name, shape and offsets of the member that is of type `type`.
void add_fields(std::vector<Field>& fields, Field place, ElementType type,
                const StructLayout* layout) {
  if (layout == nullptr) {
    const bool is_number = type.kind() == ElementType::Kind::number;
    const std::size_t lanes = is_number ? type.lanes() : type.size();
    place.dtype = type.dtype();
    if (lanes > 1) add_axis(place, lanes, size_of(place.dtype));
    fields.push_back(std::move(place));
    return;
  }
  for (const StructLayout::Member& member : layout->members) {
    Field inner = place;
    inner.name += (place.name.empty() || member.name.empty() ? "" : ".") + member.name;
    for (std::size_t& offset : inner.offsets) offset += member.offset;
    std::size_t stride = member.count() * member.type.size();
    for (const std::size_t extent : member.extents) add_axis(inner, extent, stride /= extent);
    add_fields(fields, std::move(inner), member.type, member.layout.get());
    if (layout->is_union) return;
  }
}

}  // namespace

std::vector<std::byte> Field::gather(std::span<const std::byte> elements) const {
  const std::size_t size = size_of(dtype);
  const std::size_t count = elements.size() / element_size;
  if (offsets.size() * size == element_size) {
    return {elements.data(), elements.data() + count * element_size};
  }
  std::vector<std::byte> numbers(count * offsets.size() * size);
  for (std::size_t at = 0; at * size < numbers.size(); ++at) {
    std::memcpy(&numbers[at * size],
                &elements[at / offsets.size() * element_size + offsets[at % offsets.size()]], size);
  }
  return numbers;
}

void Field::scatter(std::span<const std::byte> numbers, std::span<std::byte> elements) const {
  const std::size_t size = size_of(dtype);
  if (numbers.size() != elements.size() / element_size * offsets.size() * size) {
    throw ArgumentError("set the field \"" + name + "\": the numbers do not match the elements");
  }
  for (std::size_t at = 0; at * size < numbers.size(); ++at) {
    std::memcpy(&elements[at / offsets.size() * element_size + offsets[at % offsets.size()]],
                &numbers[at * size], size);
  }
}

std::vector<Field> fields_of(ElementType type, const StructLayout* layout) {
  std::vector<Field> fields;
  add_fields(fields, {.name = {}, .shape = {}, .offsets = {0}, .element_size = type.size()}, type,
             layout);
  return fields;
}

}  // namespace clade
