#pragma once

#include "ops/hardware.hpp"
#include "runtime/stream_state.hpp"

namespace clade::ops {

/// Builds and runs a small kernel that uses the instructions, and tells whether it was right.
[[nodiscard]] bool probe_ptx(detail::StreamState& stream, std::string_view ptx_source,
                             Ptx instructions);

}  // namespace clade::ops
