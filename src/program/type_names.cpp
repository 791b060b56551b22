#include "program/type_names.hpp"

#include "device/text.hpp"

namespace clade::detail {

std::string_view element_type_name(const Parameter& parameter) {
  const std::string_view name = parameter.type_name;
  return name.ends_with('*') ? trimmed(name.substr(0, name.size() - 1)) : name;
}

std::optional<ElementType> named_element_type(std::string_view name) {
  if (name == "void") return ElementType();
  constexpr std::string_view atomic = "atomic_";
  return ElementType::from_name(name.starts_with(atomic) ? name.substr(atomic.size()) : name);
}

}  // namespace clade::detail
