#include "base/enum_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <vector>

namespace clade::detail {

std::string value_name(std::int64_t value, std::span<const EnumName> names) {
  const auto found = std::ranges::find(names, value, &EnumName::value);
  if (found != names.end()) return found->name;
  // Khronos writes statuses in decimal and everything else in hexadecimal.
  return value <= 0 ? std::to_string(value) : fmt::format("{:#x}", value);
}

std::string flag_names(std::int64_t value, std::span<const EnumName> names) {
  if (value == 0 || std::ranges::find(names, value, &EnumName::value) != names.end()) {
    return value_name(value, names);
  }
  auto remaining = static_cast<std::uint64_t>(value);
  std::vector<std::string> parts;
  for (const EnumName& entry : names) {
    const auto bit = static_cast<std::uint64_t>(entry.value);
    if (std::has_single_bit(bit) && (remaining & bit) != 0) {
      parts.emplace_back(entry.name);
      remaining &= ~bit;
    }
  }
  if (remaining != 0) parts.push_back(fmt::format("{:#x}", remaining));
  return fmt::to_string(fmt::join(parts, " | "));
}

}  // namespace clade::detail
