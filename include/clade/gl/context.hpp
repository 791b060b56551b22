#pragma once

#include <clade/device/context.hpp>

// All of clade::gl works with the EGL or GLX context that is current on the calling thread.
namespace clade::gl {

/// Whether a device can use the current OpenGL context's objects without copying them.
[[nodiscard]] bool can_share(const Device& device);

/// The device that CLADE_DEVICE names. Without it, the one that draws the current OpenGL context,
/// else another that can share with it, else `default_device()`.
[[nodiscard]] Device preferred_device(Origin origin = Origin::current());

/// A context that shares with the current OpenGL context if the device can, and otherwise a plain
/// one. Release it before you destroy the OpenGL context.
[[nodiscard]] Context make_context(const Device& device = preferred_device(),
                                   Origin origin = Origin::current());

}  // namespace clade::gl
