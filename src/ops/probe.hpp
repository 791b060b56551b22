#pragma once

#include "ops/hardware.hpp"
#include "runtime/stream_state.hpp"

namespace clade::ops {

/// A `Hardware::probe` that builds and runs a small kernel with the instructions, and tells whether
/// its result was right. The stream's lock must be held when it is called.
[[nodiscard]] std::function<bool(const Hardware&, Ptx)> prober_on(detail::StreamState& stream);

}  // namespace clade::ops
