#include "program/type_names.hpp"

#include "base/text.hpp"

#include <array>
#include <utility>

namespace clade::detail {
namespace {

std::optional<ImageKind> named_image_kind(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, ImageKind>, 8> kinds{{
      {"image1d_t", ImageKind::image1d},
      {"image1d_buffer_t", ImageKind::image1d_buffer},
      {"image1d_array_t", ImageKind::image1d_array},
      {"image2d_t", ImageKind::image2d},
      {"image2d_depth_t", ImageKind::image2d},
      {"image2d_array_t", ImageKind::image2d_array},
      {"image2d_array_depth_t", ImageKind::image2d_array},
      {"image3d_t", ImageKind::image3d},
  }};
  for (const auto& [spelling, kind] : kinds) {
    if (spelling == name) return kind;
  }
  return std::nullopt;
}

}  // namespace

std::string_view element_type_name(const Parameter& parameter) {
  const std::string_view name = parameter.type_name;
  return name.ends_with('*') ? trimmed(name.substr(0, name.size() - 1)) : name;
}

std::optional<ElementType> named_element_type(std::string_view name) {
  if (name == "void") return ElementType();
  constexpr std::string_view atomic = "atomic_";
  return ElementType::from_name(name.starts_with(atomic) ? name.substr(atomic.size()) : name);
}

std::string_view access_qualifier(MemoryAccess access) {
  if (access == MemoryAccess::read_write) return "read_write";
  return access == MemoryAccess::read_only ? "read_only" : "write_only";
}

void apply_type_name(Parameter& parameter, std::string_view name) {
  if (name == "sampler_t") parameter.kind = ParameterKind::sampler;
  if (name == "queue_t") parameter.kind = ParameterKind::device_queue;
  parameter.image_kind = named_image_kind(name);
  parameter.element_type = named_element_type(name);
}

void apply_probed_type(Parameter& parameter, const ProbedType& type) {
  // The host's compiler may give the same enum another sign, so memory of one is checked by size.
  constexpr std::string_view of_enum = "enum ";
  std::string_view name = type.built_in_name;
  if (parameter.kind == ParameterKind::value && name.starts_with(of_enum)) {
    name.remove_prefix(of_enum.size());
  }
  apply_type_name(parameter, name);
  if (type.size != 0 && is_unresolved(parameter)) {
    parameter.element_type = ElementType::record(type.size);
  }
}

}  // namespace clade::detail
