#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace clade::detail {

/// One row of a generated table of names.
struct EnumName {
  template <class Integer>
  constexpr EnumName(Integer number, const char* text)
      : value(static_cast<std::int64_t>(number)), name(text) {}

  std::int64_t value;
  const char* name;
};

/// The first name that `value` has, or else the number.
[[nodiscard]] std::string value_name(std::int64_t value, std::span<const EnumName> names);

/// The names of the bits that are set, joined by " | ", and then any nameless bits as a number.
[[nodiscard]] std::string flag_names(std::int64_t value, std::span<const EnumName> names);

}  // namespace clade::detail
