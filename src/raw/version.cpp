#include <clade/raw/version.hpp>

#include <fmt/core.h>

namespace clade::raw {

std::string to_string(Version version) {
  if (version.patch == 0) return fmt::format("{}.{}", version.major, version.minor);
  return fmt::format("{}.{}.{}", version.major, version.minor, version.patch);
}

}  // namespace clade::raw
