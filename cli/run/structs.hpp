#pragma once

#include <clade/io/host_array.hpp>
#include <clade/program/struct_layout.hpp>

#include <string_view>

namespace clade::cli {

/// "{1,[2,3,4]}" or "{mass=1}", or a list of such, as bytes with a row for each struct. Members
/// that a struct with names leaves out are 0.
[[nodiscard]] HostArray parse_structs(std::string_view text, const StructLayout& layout);

}  // namespace clade::cli
