#include <clade/base/version.hpp>

namespace clade {

std::string_view library_version() noexcept { return CLADE_VERSION; }

}  // namespace clade
