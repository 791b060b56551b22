#include "tune/substitute.hpp"

#include <clade/base/error.hpp>

#include "run/numbers.hpp"
#include "text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace clade::cli {
namespace {

bool is_in_expression(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '*' ||
         letter == '/';
}

std::string value_of(std::string_view expression, const std::set<std::string, std::less<>>& tried,
                     const KernelSetting& setting) {
  const std::vector<std::string_view> operands = split_list(expression, "*/");
  const auto is_tried = [&](std::string_view operand) { return tried.contains(operand); };
  const auto is_known = [&](std::string_view operand) {
    return is_tried(operand) || parse_count(operand);
  };
  if (std::ranges::none_of(operands, is_tried) || !std::ranges::all_of(operands, is_known))
    return std::string(expression);
  if (operands.size() == 1) return std::to_string(setting.number(expression));
  std::size_t value = 1;
  for (const std::string_view operand : operands) {
    const std::size_t number = is_tried(operand) ? static_cast<std::size_t>(setting.number(operand))
                                                 : parse_count(operand).value_or(0);
    const auto at = static_cast<std::size_t>(operand.data() - expression.data());
    const bool divides = at > 0 && expression[at - 1] == '/';
    if (number == 0 ? divides : !divides && value > SIZE_MAX / number) {
      throw Error(fmt::format("{} has no value as a size", expression));
    }
    value = divides ? value / number + (value % number != 0 ? 1 : 0) : value * number;
  }
  return std::to_string(value);
}

}  // namespace

std::string substituted(std::string_view text, const std::set<std::string, std::less<>>& tried,
                        const KernelSetting& setting) {
  std::string result;
  while (!text.empty()) {
    const auto size =
        static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_expression) - text.begin());
    result +=
        size == 0 ? std::string(1, text.front()) : value_of(text.substr(0, size), tried, setting);
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return result;
}

}  // namespace clade::cli
