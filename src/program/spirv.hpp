#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace clade::detail {

/// The words of a SPIR-V module, in the host's byte order. Throws if it is not one, or is cut
/// short: a driver may end the process on such a module.
[[nodiscard]] std::vector<std::uint32_t> read_spirv(std::span<const std::byte> bytes);

}  // namespace clade::detail
