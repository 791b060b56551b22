#pragma once

#include <clade/device/device.hpp>

#include "program/assemble.hpp"

#include <chrono>
#include <memory>
#include <span>
#include <string>

// To give a binary, PoCL compiles every kernel again, under a lock that each launch needs. A thread
// would only move the wait to the next launch. So the disk cache asks for binaries only when the
// process exits. Until then a rebuild comes from PoCL's own cache, which is slower.
namespace clade::detail {

/// Notes a build whose binary is to be stored. It keeps no OpenCL object alive.
void defer_binary(std::string key, std::shared_ptr<const CompilerInput> input,
                  std::span<const Device> devices);

/// Stores the binaries of the builds noted so far, oldest first, as the exit does. It starts no new
/// one once `limit` has passed, and leaves the rest to later runs.
void store_deferred_binaries(std::chrono::milliseconds limit);

}  // namespace clade::detail
