#include "run/numbers.hpp"

#include <clade/base/element_type.hpp>
#include <clade/base/error.hpp>

#include "usage_error.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <complex>
#include <limits>

namespace clade::cli {
namespace {

std::vector<std::string_view> split_list(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> items;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    std::string_view item = text.substr(start, end - start);
    while (item.starts_with(' ')) item.remove_prefix(1);
    while (item.ends_with(' ')) item.remove_suffix(1);
    items.push_back(item);
    start = end + 1;
  }
  return items;
}

template <class T, class... Base>
std::optional<T> parse_whole(std::string_view text, Base... base) {
  T value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

bool is_whole_number(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// Integers do not go through `double`, which would round those of 64 bits.
std::optional<HostArray> parse_literal(std::string_view text, bool wants_integer) {
  const auto scalar = [](auto value) { return HostArray::from(std::array{value}, {}); };
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  if (text.starts_with("0x")) {
    const auto bits = parse_whole<std::uint64_t>(text.substr(2), 16);
    return bits ? std::optional(scalar(*bits)) : std::nullopt;
  }
  if (wants_integer) {
    if (const auto value = parse_whole<std::int64_t>(text)) return scalar(*value);
    if (const auto value = parse_whole<std::uint64_t>(text)) return scalar(*value);
    // Too long for both. As a `double` it might round into the range.
    if (is_whole_number(text)) return scalar(std::numeric_limits<double>::infinity());
  }
  if (text.ends_with('f') && !text.ends_with("inf")) text.remove_suffix(1);
  const auto value = parse_whole<double>(text);
  return value ? std::optional(scalar(*value)) : std::nullopt;
}

HostArray parse_number(std::string_view text, DType dtype) {
  const auto literal = parse_literal(text, kind_of(dtype) != DTypeKind::real);
  if (!literal) throw UsageError("\"{}\" is not a number, nor a .npy, .png or .jpg file", text);
  try {
    return convert(*literal, dtype);
  } catch (const ArgumentError&) {
    throw UsageError("{} does not fit {}", text, to_string(ElementType(dtype)));
  }
}

template <class T>
std::string format_number(T value) {
  std::string text = fmt::to_string(value);
  return std::floating_point<T> && is_whole_number(text) ? text + ".0" : text;
}

std::string format_number(std::complex<float> value) {
  return fmt::format("({},{})", format_number(value.real()), format_number(value.imag()));
}

template <class T>
void append_nested(std::string& text, std::span<const T> values,
                   std::span<const std::int64_t> shape) {
  if (shape.empty()) {
    text += format_number(values.front());
    return;
  }
  const auto rows = static_cast<std::size_t>(shape.front());
  text += '[';
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t row_size = values.size() / rows;
    if (row > 0) text += ',';
    append_nested(text, values.subspan(row * row_size, row_size), shape.subspan(1));
  }
  text += ']';
}

template <class T>
std::string format_as(const HostArray& array) {
  const HostArray converted = convert(array, dtype_of<T>);
  std::string text;
  append_nested(text, converted.values<T>(), array.shape());
  return text;
}

}  // namespace

std::optional<std::size_t> parse_count(std::string_view text) {
  return parse_whole<std::size_t>(text);
}

std::vector<std::size_t> parse_sizes(std::string_view text) {
  std::vector<std::size_t> sizes;
  for (const std::string_view item : split_list(text, ",x")) {
    const auto size = parse_count(item);
    if (!size || sizes.size() == 3) {
      throw UsageError("\"{}\" is not one to three sizes, such as 1024 or 640x480", text);
    }
    sizes.push_back(*size);
  }
  return sizes;
}

HostArray parse_numbers(std::string_view text, DType dtype) {
  const std::vector<std::string_view> items = split_list(text, ",");
  std::vector<std::byte> bytes;
  for (const std::string_view item : items) {
    const HostArray number = parse_number(item, dtype);
    bytes.insert(bytes.end(), number.bytes().begin(), number.bytes().end());
  }
  return {dtype, {items.size()}, std::move(bytes)};
}

std::string format_numbers(const HostArray& array) {
  // Not a pair of brackets for each row, of which an empty array may have any number.
  if (array.bytes().empty()) return "[]";
  if (array.dtype() == DType::f64) return format_as<double>(array);
  switch (kind_of(array.dtype())) {
    case DTypeKind::real: return format_as<float>(array);
    case DTypeKind::complex: return format_as<std::complex<float>>(array);
    case DTypeKind::signed_integer: return format_as<std::int64_t>(array);
    default: return format_as<std::uint64_t>(array);
  }
}

}  // namespace clade::cli
