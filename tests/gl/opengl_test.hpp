#pragma once

#include <clade/clade.hpp>
#include <clade/gl.hpp>

#include "gl/current_gl.hpp"
#include "gl/opengl.hpp"
#include "support/errors.hpp"
#include "support/features.hpp"

#include <vector>

namespace clade::test {

/// Whether the tests run on GLX, as CLADE_TEST_GLX asks, or else on EGL without a display.
[[nodiscard]] bool on_glx();

/// The base of tests that have an OpenGL context, which they must leave without an error.
class OpenGlTest : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override { EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}); }

  static GLuint vertex_buffer(const std::vector<float>& values);
  static std::vector<float> contents(GLuint buffer);
  /// A 2D texture with two levels.
  static GLuint texture_2d(GLenum format, int width, int height);
  static GLuint render_buffer(GLenum format, int width, int height, int samples = 0);
};

}  // namespace clade::test
