#pragma once

#include <clade/memory/region.hpp>

#include <cstddef>
#include <string_view>

namespace clade::detail {

/// Checks that a region of `item_bytes`-byte items lies within memory of `available` bytes that has
/// the given pitch, and returns the pitch with its zeros filled in. `memory` names it in errors.
[[nodiscard]] Pitch checked_pitch(std::string_view action, const Region& region,
                                  std::size_t item_bytes, Pitch pitch, std::size_t available,
                                  std::string_view memory);

/// Throws unless `part` lies within `whole`, which starts at 0. `name` is that of the whole.
void check_inside(std::string_view action, const Region& part, const Region& whole,
                  std::string_view name);

}  // namespace clade::detail
