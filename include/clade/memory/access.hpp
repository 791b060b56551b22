#pragma once

#include <cstdint>

namespace clade {

/// What kernels may do with a memory object.
enum class MemoryAccess : std::uint8_t { read_write, read_only, write_only };

/// What transfers and mappings may do with it.
enum class HostAccess : std::uint8_t { read_write, read_only, write_only, none };

}  // namespace clade
