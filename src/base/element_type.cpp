#include <clade/base/element_type.hpp>

#include <fmt/core.h>

#include <array>
#include <utility>

namespace clade {
namespace {

constexpr std::array<std::pair<DType, std::string_view>, 11> scalar_spellings{{
    {DType::i8, "char"},
    {DType::u8, "uchar"},
    {DType::i16, "short"},
    {DType::u16, "ushort"},
    {DType::i32, "int"},
    {DType::u32, "uint"},
    {DType::i64, "long"},
    {DType::u64, "ulong"},
    {DType::f16, "half"},
    {DType::f32, "float"},
    {DType::f64, "double"},
}};

constexpr std::array<std::pair<std::size_t, std::string_view>, 6> lane_suffixes{
    {{1, ""}, {2, "2"}, {3, "3"}, {4, "4"}, {8, "8"}, {16, "16"}}};

std::string_view scalar_spelling(DType dtype) {
  for (const auto& [candidate, spelling] : scalar_spellings) {
    if (candidate == dtype) return spelling;
  }
  return to_string(dtype);
}

}  // namespace

std::optional<ElementType> ElementType::from_name(std::string_view name) {
  for (const auto& [dtype, spelling] : scalar_spellings) {
    if (!name.starts_with(spelling)) continue;
    for (const auto& [lanes, suffix] : lane_suffixes) {
      if (name.substr(spelling.size()) == suffix) return ElementType(dtype, lanes);
    }
  }
  return std::nullopt;
}

std::string to_string(ElementType type) {
  if (type.kind() == ElementType::Kind::untyped) return "byte";
  if (type.kind() == ElementType::Kind::record) return fmt::format("{}-byte struct", type.size());
  const std::string_view scalar = scalar_spelling(type.dtype());
  return type.lanes() == 1 ? std::string(scalar) : fmt::format("{}{}", scalar, type.lanes());
}

}  // namespace clade
