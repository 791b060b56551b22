#pragma once

#include <clade/queue/queue.hpp>

#include "gl/object_state.hpp"

// Sharing without the driver's help. Both wait, and leave OpenGL's state as it was.
namespace clade::gl {

void copy_from_opengl(const Queue& queue, const detail::GlObjectState& state);
void copy_to_opengl(const Queue& queue, const detail::GlObjectState& state);

}  // namespace clade::gl
