#include "gl/opengl_test.hpp"

#include <thread>

namespace clade::test {
namespace {

class GlRefusals : public OpenGlTest {
 protected:
  auto sharing_buffer(GLuint name) {
    return [=, this] { return gl::SharedBuffer<Float2>(context_, name); };
  }
  auto sharing_texture(GLenum target, GLuint name, int level = 0) {
    return [=, this] { return gl::SharedImage::texture(context_, target, name, level); };
  }
  auto sharing_render_buffer(GLuint name) {
    return [=, this] { return gl::SharedImage::renderbuffer(context_, name); };
  }
  auto acquiring(const std::vector<gl::SharedObject>& objects) {
    return [=, this] { const gl::Acquired held(queue_, objects); };
  }

  Context context_ = shared_context();
  Queue queue_{context_};
};

TEST_F(GlRefusals, AThreadWithoutAContext) {
  const GLuint name = vertex_buffer({1, 2});
  const gl::SharedBuffer<float> shared(context_, name);
  std::jthread([&] {
    const auto says_so = throws<Error>("no OpenGL context is current");
    EXPECT_THAT([] { return gl::make_context(); }, says_so);
    EXPECT_THAT(sharing_buffer(name), says_so);
    EXPECT_THAT(acquiring({shared}), says_so);
  }).join();
}

TEST_F(GlRefusals, BuffersThatCannotBeShared) {
  EXPECT_THAT(sharing_buffer(9999), throws<ArgumentError>("OpenGL buffer 9999", "no such"));
  EXPECT_THAT(sharing_buffer(vertex_buffer({})), throws<ArgumentError>("glBufferData"));
  EXPECT_THAT(sharing_buffer(vertex_buffer({1, 2, 3})), throws<ArgumentError>("12", "float2"));
  const GLuint mapped = vertex_buffer({1, 2});
  glMapNamedBuffer(mapped, GL_READ_ONLY);
  EXPECT_THAT(sharing_buffer(mapped), throws<ArgumentError>("is mapped"));
}

TEST_F(GlRefusals, ImagesThatCannotBeShared) {
  const GLuint texture = texture_2d(GL_RGBA8, 4, 4);
  EXPECT_THAT(sharing_texture(GL_TEXTURE_2D, 9999), throws<ArgumentError>("no such texture"));
  EXPECT_THAT(sharing_texture(GL_TEXTURE_3D, texture), throws<ArgumentError>("another target"));
  EXPECT_THAT(sharing_texture(GL_TEXTURE_CUBE_MAP, texture), throws<ArgumentError>("one face"));
  for (const int level : {-1, 2, 99}) {
    EXPECT_THAT(sharing_texture(GL_TEXTURE_2D, texture, level),
                throws<ArgumentError>("level " + std::to_string(level), "no storage"));
  }
  EXPECT_THAT(sharing_texture(GL_TEXTURE_2D, texture_2d(GL_RGB8, 4, 4)),
              throws<Unsupported>("0x8051", "GL_RGBA8"));
  EXPECT_THAT(sharing_render_buffer(9999), throws<ArgumentError>("no such render buffer"));
  EXPECT_THAT(sharing_render_buffer(render_buffer(GL_RGBA8, 0, 0)),
              throws<ArgumentError>("no storage"));
  EXPECT_THAT(sharing_render_buffer(render_buffer(GL_RGBA8, 2, 2, 4)),
              throws<ArgumentError>("multisampled"));
}

TEST_F(GlRefusals, UseOutsideTheScope) {
  const gl::SharedBuffer<float> shared(context_, vertex_buffer({1}));
  const auto not_acquired = throws<ArgumentError>("not acquired", "gl::Acquired");
  EXPECT_THAT([&] { return Argument(shared); }, not_acquired);
  gl::Acquired held(queue_, {shared});
  EXPECT_THAT(acquiring({shared}), throws<ArgumentError>("acquired already"));
  EXPECT_EQ(shared.buffer().size(), 1U);
  held.release();
  EXPECT_THAT([&] { return shared.buffer(); }, not_acquired);
  EXPECT_THAT(acquiring({gl::SharedImage()}), throws<ArgumentError>("empty"));
}

TEST_F(GlRefusals, AHandleThatWasResetButNotItsCopy) {
  gl::SharedBuffer<float> shared(context_, vertex_buffer({1}));
  const gl::SharedBuffer<float> copy = shared;
  shared.reset();
  EXPECT_FALSE(shared);
  EXPECT_THAT(acquiring({shared}), throws<ArgumentError>("empty"));
  EXPECT_NO_THROW(acquiring({copy})());
}

TEST_F(GlRefusals, AFailedAcquireHoldsNothing) {
  const gl::SharedBuffer<float> good(context_, vertex_buffer({1}));
  const gl::SharedBuffer<float> foreign(Context(context_.device()), vertex_buffer({1}));
  EXPECT_THAT(acquiring({good, foreign}), throws<ArgumentError>("another context"));
  EXPECT_NO_THROW(acquiring({good})());
}

TEST_F(GlRefusals, AnObjectThatHasChanged) {
  const GLuint name = vertex_buffer({1});
  const gl::SharedBuffer<float> shared(context_, name);
  const GLuint other_name = vertex_buffer({1});
  const gl::SharedBuffer<float> other(context_, other_name);
  gl::Acquired held(queue_, {shared, other});
  queue_.fill(other.buffer(), 2);
  glNamedBufferData(name, 64, nullptr, GL_STATIC_DRAW);
  EXPECT_THAT([&] { held.release(); }, throws<ArgumentError>("release", "share it anew"));
  EXPECT_EQ(contents(other_name).front(), 2);
  EXPECT_THAT(acquiring({shared}), throws<ArgumentError>("acquire", "share it anew"));
  glDeleteBuffers(1, &name);
  EXPECT_THAT(acquiring({shared}), throws<ArgumentError>("no such buffer"));
}

}  // namespace
}  // namespace clade::test
