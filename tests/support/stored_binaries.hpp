#pragma once

#include "program/deferred_binaries.hpp"

namespace clade::test {

/// Stores the binaries that PoCL leaves to the exit, with time enough for a busy machine.
inline void store_binaries_now() { detail::store_deferred_binaries(std::chrono::minutes(2)); }

}  // namespace clade::test
