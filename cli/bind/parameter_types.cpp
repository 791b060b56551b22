#include "bind/parameter_types.hpp"

#include <fmt/core.h>

#include <map>
#include <string_view>

namespace clade::cli {
namespace {

struct NumberSpelling {
  std::string_view scalar;
  std::string_view vector;  ///< Without the number of lanes.
};

}  // namespace

std::string element_spelling(ElementType type) {
  static const std::map<DType, NumberSpelling> numbers{{DType::boolean, {"bool", ""}},
                                                       {DType::i8, {"std::int8_t", "Char"}},
                                                       {DType::u8, {"std::uint8_t", "UChar"}},
                                                       {DType::i16, {"std::int16_t", "Short"}},
                                                       {DType::u16, {"std::uint16_t", "UShort"}},
                                                       {DType::i32, {"std::int32_t", "Int"}},
                                                       {DType::u32, {"std::uint32_t", "UInt"}},
                                                       {DType::i64, {"std::int64_t", "Long"}},
                                                       {DType::u64, {"std::uint64_t", "ULong"}},
                                                       {DType::f16, {"clade::Half", "Half"}},
                                                       {DType::f32, {"float", "Float"}},
                                                       {DType::f64, {"double", "Double"}}};
  if (type.kind() == ElementType::Kind::untyped) return "std::byte";
  if (type.kind() == ElementType::Kind::record) {
    return fmt::format("clade::takes::Struct<{}>", type.size());
  }
  const NumberSpelling& number = numbers.at(type.dtype());
  return type.lanes() == 1 ? std::string(number.scalar)
                           : fmt::format("clade::{}{}", number.vector, type.lanes());
}

BoundType bound_type(const Parameter& parameter, const std::string& struct_name) {
  const auto taken = [&](std::string_view name, bool is_const = false) -> BoundType {
    const std::string element =
        struct_name.empty() ? element_spelling(parameter.element_type.value_or(ElementType()))
                            : struct_name;
    return {
        .spelling = fmt::format("clade::takes::{}<{}{}>", name, is_const ? "const " : "", element),
        .is_adapter = true};
  };
  switch (parameter.kind) {
    case ParameterKind::pointer:
      return parameter.address_space == AddressSpace::local ? taken("LocalMemory")
                                                            : taken("Global", parameter.is_const);
    case ParameterKind::value:
      if (parameter.element_type) return taken("Value");
      break;
    case ParameterKind::pipe:
      if (parameter.element_type) return taken("PipeOf");
      break;
    case ParameterKind::image: return {.spelling = "const clade::Image&"};
    case ParameterKind::sampler: return {.spelling = "const clade::Sampler&"};
    case ParameterKind::device_queue: return {.spelling = "const clade::DeviceQueue&"};
    case ParameterKind::unknown: break;
  }
  return {.spelling = "const clade::Argument&"};
}

}  // namespace clade::cli
