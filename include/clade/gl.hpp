#pragma once

// OpenGL's buffers, textures and render buffers in kernels. Link with clade::gl.
#include <clade/gl/acquired.hpp>
#include <clade/gl/context.hpp>
#include <clade/gl/shared_object.hpp>
