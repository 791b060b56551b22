#pragma once

#include "run/value.hpp"

#include <span>
#include <vector>

// What `clade run` does without --global.
namespace clade::cli {

/// One work-item for each element, or in two dimensions for each pixel. Where the buffers disagree
/// it throws `UsageError`, since a wrong guess would skip elements or overrun a buffer.
[[nodiscard]] std::vector<std::size_t> default_global_size(std::span<const Value> values,
                                                           std::size_t dimensions);

}  // namespace clade::cli
