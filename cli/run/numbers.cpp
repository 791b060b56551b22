#include "run/numbers.hpp"

#include "run/literal.hpp"
#include "text.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <complex>

namespace clade::cli {
namespace {

std::size_t leading_digits(std::string_view text) {
  return std::min(text.find_first_not_of("0123456789"), text.size());
}

bool is_whole_number(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && leading_digits(text) == text.size();
}

// In "1,000" or "1,024" the comma separates thousands, since no item of a list has a leading zero.
void refuse_thousands(std::string_view text) {
  const std::vector<std::string_view> items = split_list(text, ",");
  for (const std::string_view item : std::span(items).subspan(1)) {
    if (!item.starts_with('0') || leading_digits(item) != 3) continue;
    throw UsageError(
        R"("{}" has ",{}", but a comma separates numbers; write 1000 or 1e3 for 1,000, and no )"
        "leading zeros in a list",
        text, item.substr(0, 3));
  }
}

bool could_be_thousands(std::span<const std::string_view> groups) {
  return groups.size() > 1 && groups.front().size() <= 3 &&
         std::ranges::all_of(groups, is_whole_number) &&
         std::ranges::all_of(groups.subspan(1), [](auto group) { return group.size() == 3; });
}

// Numbers and lists in [], () or {}, with commas between them.
class ListParser {
 public:
  ListParser(std::string_view text, DType dtype) : text_(text), rest_(text), dtype_(dtype) {}

  HostArray parse() {
    std::vector<std::size_t> shape = parse_items(0);
    if (!rest_.empty()) refuse("its brackets and commas do not match");
    // The outermost list needs no brackets, but may have them.
    if (shape.size() > 1 && shape.front() == 1) shape.erase(shape.begin());
    return {dtype_, shape, std::move(bytes_)};
  }

 private:
  std::vector<std::size_t> parse_items(std::size_t depth) {
    std::vector<std::size_t> shape = parse_item(depth);
    std::size_t count = 1;
    for (; accept(','); ++count) {
      if (parse_item(depth) != shape) refuse("its rows differ in length");
    }
    shape.insert(shape.begin(), count);
    return shape;
  }

  std::vector<std::size_t> parse_item(std::size_t depth) {
    constexpr std::size_t max_depth = 64;
    for (const std::string_view brackets : {"[]", "()", "{}"}) {
      if (!accept(brackets.front())) continue;
      if (accept(brackets.back())) return {0};
      if (depth == max_depth) refuse("it has more than 64 axes");
      std::vector<std::size_t> shape = parse_items(depth + 1);
      if (!accept(brackets.back())) refuse("its brackets and commas do not match");
      return shape;
    }
    const std::size_t size = std::min(rest_.find_first_of(",])}"), rest_.size());
    const std::string_view item = trimmed(rest_.substr(0, size));
    rest_.remove_prefix(size);
    const std::optional<HostArray> number = parse_literal(item, dtype_);
    if (!number) throw UsageError("\"{}\" is not a number, nor a .npy, .png or .jpg file", item);
    bytes_.insert(bytes_.end(), number->bytes().begin(), number->bytes().end());
    return {};
  }

  bool accept(char mark) {
    rest_ = trimmed(rest_);
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  [[noreturn]] void refuse(std::string_view reason) const {
    throw UsageError("\"{}\" is not a list such as 1,2 or [[1,2],[3,4]]: {}", text_, reason);
  }

  std::string_view text_;
  std::string_view rest_;
  DType dtype_;
  std::vector<std::byte> bytes_;
};

template <class T>
std::string format_number(T value) {
  std::string text = fmt::to_string(value);
  return std::floating_point<T> && is_whole_number(text) ? text + ".0" : text;
}

template <class T>
std::string format_number(std::complex<T> value) {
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
  // "1.000" is a thousand to some.
  if (text.find('.') != std::string_view::npos &&
      text.find_first_of("eE") == std::string_view::npos) {
    return std::nullopt;
  }
  try {
    const std::optional<HostArray> count = parse_literal(text, dtype_of<std::size_t>);
    return count ? std::optional(count->values<std::size_t>()[0]) : std::nullopt;
  } catch (const UsageError&) {
    return std::nullopt;  // Such as "-1", or a parameter that is called "inf".
  }
}

std::vector<std::size_t> parse_sizes(std::string_view text, std::size_t expected) {
  refuse_thousands(text);
  const std::vector<std::string_view> groups = split_list(text, ",");
  if (could_be_thousands(groups) && groups.size() != expected) {
    throw UsageError("\"{}\" could be one size or {}; write {} or {}", text, groups.size(),
                     fmt::join(groups, ""), fmt::join(groups, "x"));
  }
  std::vector<std::size_t> sizes;
  for (const std::string_view group : groups) {
    const std::vector<std::string_view> items = split_list(trimmed(group), "xX");
    if (items.size() > 1 && items.front() == "0") {
      throw UsageError(
          "\"{}\" could be hexadecimal or have a size of 0; write sizes in decimal, and a comma "
          "after a 0",
          text);
    }
    for (const std::string_view item : items) {
      const auto size = parse_count(trimmed(item));
      if (!size || sizes.size() == 3) {
        throw UsageError("\"{}\" is not one to three sizes, such as 1024 or 640x480", text);
      }
      sizes.push_back(*size);
    }
  }
  return sizes;
}

HostArray parse_numbers(std::string_view text, DType dtype) {
  refuse_thousands(text);
  return ListParser(text, dtype).parse();
}

std::string format_numbers(const HostArray& array) {
  // An empty array may have a huge number of empty rows, so those are not listed.
  if (array.bytes().empty()) return "[]";
  if (array.dtype() == DType::f64) return format_as<double>(array);
  if (array.dtype() == DType::c128) return format_as<std::complex<double>>(array);
  switch (kind_of(array.dtype())) {
    case DTypeKind::real: return format_as<float>(array);
    case DTypeKind::complex: return format_as<std::complex<float>>(array);
    case DTypeKind::signed_integer: return format_as<std::int64_t>(array);
    default: return format_as<std::uint64_t>(array);
  }
}

}  // namespace clade::cli
