#include "run/selection.hpp"

#include "run/arguments.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

namespace clade::cli {

std::string Selection::name(std::span<const Value> values) const {
  return values[index].name + (member ? '.' + member->name : "");
}

HostArray Selection::read(std::span<const Value> values) const {
  const Value& value = values[index];
  if (!member) return value.shown();
  std::vector<std::size_t> shape = member->shape;
  shape.insert(shape.begin(), value.count());
  return {member->dtype, shape, member->gather(value.array.bytes())};
}

Selection select(const Signature& signature, std::span<const Value> values, std::string_view name) {
  const std::size_t dot = name.find('.');
  const std::size_t index = find_parameter(signature, name.substr(0, dot));
  const Value& value = values[index];
  if (!value.is_memory()) {
    throw UsageError("{} is not a buffer in global memory or an image, so it has no result",
                     value.name);
  }
  if (dot == std::string_view::npos) return {index};
  if (!value.layout)
    throw UsageError("{}: {} holds no structs with known members", name, value.name);
  std::vector<std::string> names;
  for (const Field& field : value.fields()) {
    if (field.name == name.substr(dot + 1)) return {index, field};
    names.push_back(field.name);
  }
  throw UsageError("{}: the members of {} are {}", name, value.name, fmt::join(names, ", "));
}

}  // namespace clade::cli
