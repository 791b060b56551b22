#pragma once

#include <clade/device/handle.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace clade {

/// An object to which a handle still refers.
struct LiveObject {
  ObjectKind kind{};
  std::size_t bytes = 0;  ///< Of its memory, if it has any.
  Origin origin;          ///< The line that made it.
};

/// "Buffer of 4096 bytes, made at main.cpp:12".
[[nodiscard]] std::string to_string(const LiveObject& object);

/// How many objects of a kind are alive, whether or not they are tracked.
[[nodiscard]] std::size_t live_count(ObjectKind kind) noexcept;

/// Starts or stops tracking the objects that are made from now on, and returns the earlier setting.
/// `CLADE_LEAKS=1` starts it, and prints the list when the process exits.
bool track_objects(bool enabled = true);

/// The tracked objects that are alive, oldest first. Platforms and devices are not among them.
[[nodiscard]] std::vector<LiveObject> live_objects();

}  // namespace clade
