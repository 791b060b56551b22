#include "device/parse_version.hpp"

#include <charconv>

namespace clade::detail {

raw::Version parse_version(std::string_view text) {
  constexpr std::string_view prefix = "OpenCL ";
  if (!text.starts_with(prefix)) return {};
  raw::Version version;
  const char* const end = text.data() + text.size();
  const char* const dot = std::from_chars(text.data() + prefix.size(), end, version.major).ptr;
  if (dot != end) std::from_chars(dot + 1, end, version.minor);
  return version;
}

}  // namespace clade::detail
