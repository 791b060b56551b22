#include "gl/formats.hpp"
#include "gl/opengl_test.hpp"

#include <bit>
#include <thread>

// A plain context always copies, so these run for real on any device.
namespace clade::test {
namespace {

using testing::Each;
using testing::ElementsAre;

constexpr std::string_view gl_kernels = R"(
kernel void twice(global float2* points) { points[get_global_id(0)] *= 2; }

#ifdef __IMAGE_SUPPORT__
kernel void mirror(read_only image2d_t from, write_only image2d_t to) {
  const int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(to, (int2)(get_image_width(to) - 1 - at.x, at.y), read_imagef(from, at).wzyx);
}
#endif
)";

std::vector<std::uint8_t> rising_bytes(std::size_t count, int first) {
  std::vector<std::uint8_t> bytes(count);
  for (std::size_t i = 0; i < count; ++i) bytes[i] = static_cast<std::uint8_t>(first + i % 50);
  return bytes;
}

class Copying : public OpenGlTest {
 protected:
  static Kernel kernel(const char* name) { return built_program(gl_kernels).kernel(name); }

  /// Gives an image new pixels, and returns those that it had.
  std::vector<std::uint8_t> swap_pixels(const gl::SharedImage& shared,
                                        const std::vector<std::uint8_t>& pixels) {
    const gl::Acquired held(queue_, {shared});
    auto before = queue_.read<std::uint8_t>(shared.image());
    queue_.write(shared.image(), pixels);
    return before;
  }

  static std::vector<std::uint8_t> level_of(GLuint texture, int level, std::size_t bytes,
                                            GLenum channels = GL_RGBA,
                                            GLenum type = GL_UNSIGNED_BYTE) {
    std::vector<std::uint8_t> pixels(bytes);
    glGetTextureImage(texture, level, channels, type, static_cast<GLsizei>(bytes), pixels.data());
    return pixels;
  }

  Context context_ = shared_context();
  Queue queue_{context_};
};

TEST_F(Copying, AVertexBufferGoesBothWaysEachTime) {
  const GLuint name = vertex_buffer({1, 2, 3, 4});
  const gl::SharedBuffer<Float2> points(context_, name);
  EXPECT_FALSE(points.is_zero_copy());
  EXPECT_EQ(points.size(), 2U);
  for (const float edit : {10.0F, 30.0F}) {
    glNamedBufferSubData(name, 0, sizeof edit, &edit);
    const gl::Acquired held(queue_, {points});
    queue_.launch(kernel("twice"), Grid{points.size()}, points);
  }
  EXPECT_THAT(contents(name), ElementsAre(60, 8, 12, 16));
}

TEST_F(Copying, KeepsWhatIsNotWrittenAndServesImmutableStorage) {
  GLuint name = 0;
  glCreateBuffers(1, &name);
  glNamedBufferStorage(name, 8, std::array{1.0F, 2.0F}.data(), 0);
  const gl::SharedBuffer<float> values(context_, name, MemoryAccess::write_only);
  gl::Acquired held(queue_, {values});
  queue_.fill(values.buffer(), 5, 1, 1);
  held.release();
  EXPECT_THAT(contents(name), ElementsAre(1, 5));
}

TEST_F(Copying, WaitsForAnOutOfOrderQueue) {
  CLADE_SKIP_WITHOUT(Feature::out_of_order_queues);
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const Queue unordered(context_, QueueOptions().out_of_order());
  const GLuint name = vertex_buffer({1});
  const gl::SharedBuffer<float> values(context_, name);
  gl::Acquired held(unordered, {values});
  const UserEvent gate(context_);
  unordered.after(gate).fill_async(values.buffer(), 7);
  const std::jthread opener([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    gate.complete();
  });
  held.release();
  EXPECT_THAT(contents(name), ElementsAre(7));
}

TEST_F(Copying, AKernelTakesARenderBufferToAMipLevel) {
  CLADE_SKIP_WITHOUT(Feature::images);
  const GLuint drawn = render_buffer(GL_RGBA8, 2, 1);
  GLuint framebuffer = 0;
  glCreateFramebuffers(1, &framebuffer);
  glNamedFramebufferRenderbuffer(framebuffer, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, drawn);
  glClearNamedFramebufferfv(framebuffer, GL_COLOR, 0, std::array{1.0F, 0.0F, 0.0F, 0.2F}.data());
  const GLuint texture = texture_2d(GL_RGBA8, 4, 2);
  glClearTexImage(texture, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);

  const auto from = gl::SharedImage::renderbuffer(context_, drawn, MemoryAccess::read_only);
  const auto to = gl::SharedImage::texture(context_, GL_TEXTURE_2D, texture, 1);
  EXPECT_EQ(to.descriptor(), ImageDescriptor::image2d(2, 1));
  EXPECT_EQ(to.format(), ImageFormat(ChannelOrder::rgba, ChannelType::unorm_int8));
  {
    const gl::Acquired held(queue_, {from, to});
    queue_.launch(kernel("mirror"), Grid{2, 1}, from, to);
  }
  EXPECT_THAT(level_of(texture, 1, 8), ElementsAre(51, 0, 0, 255, 51, 0, 0, 255));
  EXPECT_THAT(level_of(texture, 0, 32), Each(0));
}

TEST_F(Copying, ARenderBufferIsWritten) {
  CLADE_SKIP_WITHOUT(Feature::images);
  for (const GLenum format : {GL_RGBA8, GL_RGBA, GL_RGBA8UI}) {
    const GLuint name = render_buffer(format, 3, 2);
    swap_pixels(gl::SharedImage::renderbuffer(context_, name), rising_bytes(24, 1));
    GLuint framebuffer = 0;
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferRenderbuffer(framebuffer, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    std::vector<std::uint8_t> pixels(24);
    glReadPixels(0, 0, 3, 2, format == GL_RGBA8UI ? GL_RGBA_INTEGER : GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.data());
    EXPECT_EQ(pixels, rising_bytes(24, 1)) << format;
  }
}

TEST_F(Copying, EveryKindOfTexture) {
  CLADE_SKIP_WITHOUT(Feature::images);
  const std::pair<GLenum, ImageDescriptor> kinds[]{
      {GL_TEXTURE_1D, ImageDescriptor::image1d(3)},
      {GL_TEXTURE_1D_ARRAY, ImageDescriptor::image1d_array(3, 2)},
      {GL_TEXTURE_RECTANGLE, ImageDescriptor::image2d(3, 2)},
      {GL_TEXTURE_2D_ARRAY, ImageDescriptor::image2d_array(3, 2, 4)},
      {GL_TEXTURE_3D, ImageDescriptor::image3d(3, 2, 4)}};
  for (const auto& [target, descriptor] : kinds) {
    const auto [x, y, z] = descriptor.region().extent();
    const auto first = rising_bytes(4 * x * y * z, 1);
    const auto second = rising_bytes(first.size(), 100);
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(target, name);
    if (z > 1) {
      glTexImage3D(target, 0, GL_RGBA, 3, 2, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, first.data());
    } else if (y > 1) {
      glTexImage2D(target, 0, GL_RGBA, 3, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, first.data());
    } else {
      glTexImage1D(target, 0, GL_RGBA, 3, 0, GL_RGBA, GL_UNSIGNED_BYTE, first.data());
    }
    const auto shared = gl::SharedImage::texture(context_, target, name);
    EXPECT_EQ(shared.descriptor(), descriptor);
    EXPECT_EQ(swap_pixels(shared, second), first) << to_string(descriptor);
    EXPECT_EQ(level_of(name, 0, second.size()), second) << to_string(descriptor);
  }
}

TEST_F(Copying, OneFaceOfACubeMap) {
  CLADE_SKIP_WITHOUT(Feature::images);
  GLuint name = 0;
  glCreateTextures(GL_TEXTURE_CUBE_MAP, 1, &name);
  glTextureStorage2D(name, 1, GL_RGBA8, 1, 1);
  auto faces = rising_bytes(24, 0);
  glTextureSubImage3D(name, 0, 0, 0, 0, 1, 1, 6, GL_RGBA, GL_UNSIGNED_BYTE, faces.data());
  const auto third = gl::SharedImage::texture(context_, GL_TEXTURE_CUBE_MAP_POSITIVE_Y, name);
  EXPECT_THAT(swap_pixels(third, {99, 99, 99, 99}), ElementsAre(8, 9, 10, 11));
  std::fill_n(faces.begin() + 8, 4, 99);
  EXPECT_EQ(level_of(name, 0, 24), faces);
}

// OpenCL stores a colour and OpenGL reads it, so each side's own idea of the format is used.
TEST_F(Copying, EveryFormatThatTheDeviceHas) {
  CLADE_SKIP_WITHOUT(Feature::images);
  const auto supported = supported_image_formats(context_, ImageKind::image2d);
  int tested = 0;
  for (GLenum internal = 0; internal < 0x9000; ++internal) {
    const auto format = gl::pixel_format(internal);
    const bool is_sized = internal != GL_RED && internal != GL_RG && internal != GL_RGBA;
    if (!format || !is_sized || std::ranges::count(supported, format->image) == 0) continue;
    const GLuint name = texture_2d(internal, 3, 2);
    const auto shared = gl::SharedImage::texture(context_, GL_TEXTURE_2D, name);
    GLint type = 0;
    glGetTextureLevelParameteriv(name, 0, GL_TEXTURE_RED_TYPE, &type);
    gl::Acquired held(queue_, {shared});
    if (type == GL_INT) {
      queue_.fill(shared.image(), Int4(-7, 0, 0, 0));
    } else if (type == GL_UNSIGNED_INT) {
      queue_.fill(shared.image(), UInt4(200, 0, 0, 0));
    } else {
      queue_.fill(shared.image(), Float4(1, 0, 0, 0));
    }
    held.release();
    const bool is_integer = type == GL_INT || type == GL_UNSIGNED_INT;
    const GLenum channel = type == GL_NONE ? GL_DEPTH_COMPONENT : GL_RED;
    const auto reds = is_integer ? level_of(name, 0, 24, GL_RED_INTEGER, GL_INT)
                                 : level_of(name, 0, 24, channel, GL_FLOAT);
    const int expected = type == GL_INT ? -7 : is_integer ? 200 : std::bit_cast<int>(1.0F);
    EXPECT_THAT((std::span(reinterpret_cast<const int*>(reds.data()), 6)), Each(expected))
        << to_string(format->image);
    ++tested;
  }
  EXPECT_GE(tested, 10);
}

TEST_F(Copying, IgnoresAndKeepsTheProgramsPixelState) {
  CLADE_SKIP_WITHOUT(Feature::images);
  const GLuint name = texture_2d(GL_RGBA8, 3, 2);
  const auto texture = gl::SharedImage::texture(context_, GL_TEXTURE_2D, name);
  const auto drawn = gl::SharedImage::renderbuffer(context_, render_buffer(GL_RGBA8, 3, 2));
  const auto set_state = [](GLuint buffer, int number) {
    for (const GLenum setting : {GL_PACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_ROW_LENGTH}) {
      glPixelStorei(setting, number);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
  };
  const GLuint pixel_buffer = vertex_buffer({0});
  set_state(pixel_buffer, 9);
  glBindTexture(GL_TEXTURE_2D, name);
  for (const gl::SharedImage& shared : {texture, drawn}) {
    swap_pixels(shared, rising_bytes(24, 1));
    EXPECT_EQ(swap_pixels(shared, rising_bytes(24, 2)), rising_bytes(24, 1));
  }
  EXPECT_EQ(gl::integer_state(GL_UNPACK_ROW_LENGTH), 9);
  EXPECT_EQ(gl::integer_state(GL_PIXEL_PACK_BUFFER_BINDING), pixel_buffer);
  EXPECT_EQ(gl::integer_state(GL_TEXTURE_BINDING_2D), name);
  set_state(0, 0);
  EXPECT_EQ(level_of(name, 0, 24), rising_bytes(24, 2));
}

}  // namespace
}  // namespace clade::test
