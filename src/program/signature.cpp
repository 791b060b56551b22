#include <clade/program/signature.hpp>

#include "program/type_names.hpp"

#include <fmt/format.h>

namespace clade {
namespace {

std::string_view pointer_qualifiers(const Parameter& parameter) {
  switch (parameter.address_space) {
    case AddressSpace::global: return parameter.is_const ? "global const " : "global ";
    case AddressSpace::local: return parameter.is_const ? "local const " : "local ";
    case AddressSpace::constant: return "constant ";
    case AddressSpace::private_memory: break;
  }
  return "";
}

}  // namespace

std::string qualified_type(const Parameter& parameter) {
  switch (parameter.kind) {
    case ParameterKind::unknown: return "?";
    case ParameterKind::pipe:
      return fmt::format("{} pipe {}", detail::access_qualifier(parameter.access),
                         parameter.type_name);
    case ParameterKind::image:
      return fmt::format("{} {}", detail::access_qualifier(parameter.access), parameter.type_name);
    case ParameterKind::pointer:
      return fmt::format("{}{}", pointer_qualifiers(parameter), parameter.type_name);
    default: return parameter.type_name;
  }
}

std::string to_string(const Signature& signature) {
  std::vector<std::string> declarations;
  declarations.reserve(signature.parameters.size());
  for (const Parameter& parameter : signature.parameters) {
    declarations.push_back(qualified_type(parameter) + (parameter.name.empty() ? "" : " ") +
                           parameter.name);
  }
  return fmt::format("{}({})", signature.name, fmt::join(declarations, ", "));
}

}  // namespace clade
