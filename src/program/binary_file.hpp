#pragma once

#include <clade/device/device.hpp>
#include <clade/program/signature.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

// The form in which `Program::binary` gives a binary. Drivers crash on a truncated binary and run a
// corrupt one, so it carries a checksum.
namespace clade::detail {

struct ProgramBinary {
  std::string code;  ///< As the driver gave it.
  std::vector<Signature> signatures;
};

[[nodiscard]] std::vector<std::byte> pack_binary(ProgramBinary binary);

/// Bytes that `pack_binary` did not make are taken for a driver's own. Throws for damaged ones.
[[nodiscard]] ProgramBinary unpack_binary(std::span<const std::byte> bytes);

}  // namespace clade::detail
