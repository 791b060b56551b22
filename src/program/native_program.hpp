#pragma once

#include <clade/device/context.hpp>

#include "device/owned.hpp"
#include "program/assemble.hpp"

#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The driver's calls for programs.
namespace clade::detail {

/// Oclgrind crashes if two threads build at once. For other drivers this holds no lock.
[[nodiscard]] std::unique_lock<std::mutex> lock_compiler(const std::vector<Device>& devices);

/// How many compilers may run at once: one for each core, but few enough for their memory.
[[nodiscard]] std::size_t most_compilers();

[[nodiscard]] Owned<raw::cl_program> create_from_text(const Context& context,
                                                      const std::string& text);

/// Takes one binary for each device. Drivers may crash on a damaged one.
[[nodiscard]] Owned<raw::cl_program> create_from_binaries(const Context& context,
                                                          std::span<const Device> devices,
                                                          std::span<const std::string> binaries);

/// One binary for each device; empty where the driver has none.
[[nodiscard]] std::vector<std::string> read_binaries(raw::cl_program program,
                                                     std::span<const Device> devices);

/// Throws `BuildError`, with the logs, if `status` is a compiler's or a linker's refusal, and
/// another error for any other failure. `action` is like `build program "a.cl"`.
void check_build(Status status, std::string_view action, raw::cl_program program,
                 std::span<const Device> devices, const CompilerInput& input);

/// Compiles a native program in place, to an object that can be linked.
void compile_object(raw::cl_program program, std::span<const Device> devices,
                    const CompilerInput& input, std::string_view action);

[[nodiscard]] Owned<raw::cl_program> link_objects(const Context& context,
                                                  std::span<const Device> devices,
                                                  std::span<const raw::cl_program> objects,
                                                  const std::string& options);

/// Builds a native program in place, with the input's options. False if the driver could only do
/// so without the information on kernels' parameters.
bool run_compiler(raw::cl_program program, std::span<const Device> devices,
                  const CompilerInput& input, std::string_view label);

}  // namespace clade::detail
