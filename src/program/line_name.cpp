#include "program/line_name.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace clade::detail {
namespace {

/// The bytes of the first character, or 0 if a string literal cannot hold it as it is.
std::size_t plain_character_size(std::string_view text) {
  const auto leading_ones = [](char letter) {
    return static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(letter)));
  };
  const std::size_t size = leading_ones(text.front());
  if (size == 0) {
    const bool may_start_trigraph = text.starts_with("??");
    return text.front() < ' ' || text.front() == '"' || may_start_trigraph ? 0 : 1;
  }
  const auto continues = [&](char letter) { return leading_ones(letter) == 1; };
  const bool is_utf8 = size >= 2 && size <= std::min<std::size_t>(4, text.size()) &&
                       std::ranges::all_of(text.substr(1, size - 1), continues);
  return is_utf8 ? size : 0;
}

}  // namespace

std::string line_name(std::string_view name) {
  std::string result;
  while (!name.empty()) {
    const std::size_t size = plain_character_size(name);
    result += name.substr(0, size);
    if (size == 0) result += fmt::format("%{:02X}", static_cast<unsigned char>(name.front()));
    name.remove_prefix(std::max<std::size_t>(size, 1));
  }
  std::ranges::replace(result, '\\', '/');
  return result;
}

}  // namespace clade::detail
