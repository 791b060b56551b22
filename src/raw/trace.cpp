#include <clade/raw/dispatch.hpp>

#include <fmt/core.h>

namespace clade::raw::detail {
namespace {

std::string print_list(std::span<const TracedValue> values) {
  std::string text;
  for (const TracedValue& value : values) {
    if (!text.empty()) text += ", ";
    text += value.print(value.bits);
  }
  return text;
}

}  // namespace

std::string print_address(std::uint64_t bits) {
  return bits == 0 ? "null" : fmt::format("{:#x}", bits);
}

void trace(Command command, std::span<const TracedValue> arguments,
           std::span<const TracedValue> outcome) {
  if (!log_enabled(LogLevel::trace)) return;
  log_message(LogLevel::trace, fmt::format("{}({}){}{}", to_string(command), print_list(arguments),
                                           outcome.empty() ? "" : " -> ", print_list(outcome)));
}

}  // namespace clade::raw::detail
