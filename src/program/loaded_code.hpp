#pragma once

#include <clade/device/context.hpp>
#include <clade/program/signature.hpp>

#include "device/owned.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace clade::detail {

/// What a program was made from, if that is binaries or SPIR-V. Each build starts from it afresh,
/// since OpenCL cannot build a program again while it has kernels.
struct LoadedCode {
  std::vector<Device> devices{};
  std::vector<std::string> binaries{};  ///< One for each device, as its driver gave it.
  std::vector<Signature> signatures{};  ///< If the binaries came with them.

  std::vector<std::uint32_t> spirv{};
  std::map<std::uint32_t, std::vector<std::byte>> constants{};
};

/// A native program that has not been built.
[[nodiscard]] Owned<raw::cl_program> create_from_loaded(const Context& context,
                                                        const LoadedCode& code);

/// Sets a specialization constant of a native program.
void set_constant(raw::cl_program program, std::uint32_t id, std::span<const std::byte> value);

}  // namespace clade::detail
