#include "base/system.hpp"
#include "gl/opengl_test.hpp"
#include "queue/queue_state.hpp"
#include "support/fake_driver.hpp"

#include <fmt/core.h>

// No runtime here has cl_khr_gl_sharing, so a fake one records what it is asked.
namespace clade::test {
namespace {

using raw::Command;
using testing::ElementsAre;
using testing::IsEmpty;

struct SharingDriver {
  std::vector<std::string> calls;
  std::vector<raw::cl_context_properties> properties;  // Of the last context.
  raw::cl_device_id drawing_device = nullptr;
  std::vector<raw::cl_device_id> sharing_devices;
  bool refuses_contexts = false;
} sharing;

template <class T>
Status reply(const std::vector<T>& answer, void* value, std::size_t* size) {
  if (value != nullptr) std::ranges::copy(answer, static_cast<T*>(value));
  if (size != nullptr) *size = answer.size() * sizeof(T);
  return Status::success;
}

Status fake_gl_context_info(const raw::cl_context_properties* /*properties*/,
                            raw::GlContextInfo question, std::size_t /*capacity*/, void* value,
                            std::size_t* size) {
  if (sharing.sharing_devices.empty()) return Status::invalid_gl_sharegroup_reference_khr;
  return question == raw::GlContextInfo::devices_for_gl_context_khr
             ? reply(sharing.sharing_devices, value, size)
             : reply(std::vector{sharing.drawing_device}, value, size);
}

template <class Callback>
raw::cl_context fake_create_context(const raw::cl_context_properties* properties,
                                    std::uint32_t count, const raw::cl_device_id* devices,
                                    Callback callback, void* data, Status* status) {
  std::size_t length = 0;
  while (properties[length] != 0) length += 2;
  sharing.properties.assign(properties, properties + length + 1);
  if (sharing.refuses_contexts && length > 2) {
    *status = Status::invalid_gl_sharegroup_reference_khr;
    return nullptr;
  }
  return raw::system_table().get<Command::create_context>()(nullptr, count, devices, callback, data,
                                                            status);
}

Status fake_context_info(raw::cl_context context, ContextInfo query, std::size_t capacity,
                         void* value, std::size_t* size) {
  if (query == ContextInfo::properties) return reply(sharing.properties, value, size);
  return raw::system_table().get<Command::get_context_info>()(context, query, capacity, value,
                                                              size);
}

raw::cl_mem handed_out(std::string call, const MemoryObject& memory, Status* status) {
  sharing.calls.push_back(std::move(call));
  *status = raw::retain_mem_object(memory.native());
  return memory.native();
}

Image stand_in_image(raw::cl_context context) {
  return {Context::retain(context), ImageFormat(), ImageDescriptor::image2d(2, 2)};
}

raw::cl_mem fake_from_buffer(raw::cl_context context, MemFlags flags, GLuint name, Status* status) {
  return handed_out(fmt::format("buffer {} {}", name, to_string(flags)),
                    Buffer<float>(Context::retain(context), std::vector{40.0F, 41.0F}), status);
}

raw::cl_mem fake_from_texture(raw::cl_context context, MemFlags flags, GLenum target, GLint level,
                              GLuint name, Status* status) {
  if (level == 0) {
    *status = Status::invalid_image_format_descriptor;
    return nullptr;
  }
  return handed_out(fmt::format("texture {} {:x} {} {}", name, target, level, to_string(flags)),
                    stand_in_image(context), status);
}

raw::cl_mem fake_from_renderbuffer(raw::cl_context context, MemFlags flags, GLuint name,
                                   Status* status) {
  return handed_out(fmt::format("renderbuffer {} {}", name, to_string(flags)),
                    stand_in_image(context), status);
}

template <bool IsAcquire>
Status fake_hand_over(raw::cl_command_queue queue, std::uint32_t count, const raw::cl_mem* /*all*/,
                      std::uint32_t wait_count, const raw::cl_event* wait_list,
                      raw::cl_event* event) {
  sharing.calls.push_back(fmt::format("{} {}", IsAcquire ? "acquire" : "release", count));
  return raw::enqueue_marker_with_wait_list(queue, wait_count, wait_list, event);
}

Status fake_finish(raw::cl_command_queue queue) {
  sharing.calls.emplace_back("finish");
  return raw::system_table().get<Command::finish>()(queue);
}

class Sharing : public OpenGlTest {
 protected:
  Sharing() {
    sharing = {};
    driver_.replace<Command::get_gl_context_info_khr>(fake_gl_context_info);
    driver_.replace<Command::create_context>(fake_create_context);
    driver_.replace<Command::get_context_info>(fake_context_info);
    driver_.replace<Command::create_from_gl_buffer>(fake_from_buffer);
    driver_.replace<Command::create_from_gl_texture>(fake_from_texture);
    driver_.replace<Command::create_from_gl_renderbuffer>(fake_from_renderbuffer);
    driver_.replace<Command::enqueue_acquire_gl_objects>(fake_hand_over<true>);
    driver_.replace<Command::enqueue_release_gl_objects>(fake_hand_over<false>);
    driver_.replace<Command::finish>(fake_finish);
  }

  static Device device_with(const std::string& extensions) {
    FakeDriver::answer_text(DeviceInfo::extensions, extensions);
    Device device = default_device();
    sharing.sharing_devices = {device.native()};
    return device;
  }

  FakeDriver driver_;
};

TEST_F(Sharing, TheContextNamesTheCurrentOneOfOpenGl) {
  const Context context = gl::make_context(device_with("cl_khr_gl_sharing"));
  const ContextProperties given = context.info<ContextInfo::properties>();
  EXPECT_EQ(given.entries().size(), 3U);
  EXPECT_EQ(given.find(ContextProperty::gl_context_khr), PropertyValue(current_gl().context));
  EXPECT_EQ(
      given.find(on_glx() ? ContextProperty::glx_display_khr : ContextProperty::egl_display_khr),
      PropertyValue(current_gl().display));
}

TEST_F(Sharing, NothingIsCopied) {
  const Queue queue(gl::make_context(device_with("cl_khr_gl_sharing")));
  const GLuint name = vertex_buffer({1, 2});
  const gl::SharedBuffer<float> values(queue.context(), name, MemoryAccess::write_only);
  EXPECT_TRUE(values.is_zero_copy());
  {
    const gl::Acquired held(queue, {values});
    EXPECT_THAT(queue.read(values.buffer()), ElementsAre(40, 41));
  }
  EXPECT_THAT(contents(name), ElementsAre(1, 2));
  std::vector<std::string> expected{fmt::format("buffer {} CL_MEM_WRITE_ONLY", name), "acquire 1",
                                    "release 1"};
  // A queue whose driver spins is finished by polling.
  if (!detail::state_of(queue).activity.driver_spins()) expected.emplace_back("finish");
  EXPECT_EQ(sharing.calls, expected);
}

TEST_F(Sharing, ImagesAreSharedAndARefusedOneIsCopiedBesideThem) {
  CLADE_SKIP_WITHOUT(Feature::images);
  const Queue queue(gl::make_context(device_with("cl_khr_gl_sharing cl_khr_gl_event")));
  const GLuint texture = texture_2d(GL_RGBA8, 4, 4);
  const GLuint drawn = render_buffer(GL_RGBA8, 2, 2);
  const auto level = gl::SharedImage::texture(queue.context(), GL_TEXTURE_2D, texture, 1);
  const auto refused = gl::SharedImage::texture(queue.context(), GL_TEXTURE_2D, texture, 0);
  const auto frame = gl::SharedImage::renderbuffer(queue.context(), drawn, MemoryAccess::read_only);
  EXPECT_TRUE(level.is_zero_copy() && frame.is_zero_copy() && !refused.is_zero_copy());
  {
    const gl::Acquired held(queue, {level, refused, frame});
    queue.fill(refused.image(), Float4(1, 1, 1, 1));
  }
  std::array<std::uint8_t, 64> pixels{};
  glGetTextureImage(texture, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.size(), pixels.data());
  EXPECT_THAT(pixels, testing::Each(255));
  // With cl_khr_gl_event, nothing is finished.
  EXPECT_THAT(sharing.calls, ElementsAre(fmt::format("texture {} de1 1 CL_MEM_READ_WRITE", texture),
                                         fmt::format("renderbuffer {} CL_MEM_READ_ONLY", drawn),
                                         "acquire 2", "release 2"));
}

TEST_F(Sharing, WhateverStopsItLeadsToCopying) {
  const auto is_zero_copy = [](const Context& context) {
    return gl::SharedBuffer<float>(context, vertex_buffer({1})).is_zero_copy();
  };
  EXPECT_FALSE(is_zero_copy(gl::make_context(device_with(""))));
  const Device device = device_with("cl_khr_gl_sharing");
  EXPECT_FALSE(is_zero_copy(Context(device)));
  sharing.refuses_contexts = true;
  EXPECT_FALSE(is_zero_copy(gl::make_context(device)));
  sharing = {};
  EXPECT_FALSE(gl::can_share(device));
  EXPECT_FALSE(is_zero_copy(gl::make_context(device)));
  EXPECT_THAT(sharing.calls, IsEmpty());
}

TEST_F(Sharing, TheChooserPrefersTheDeviceThatDrawsAndThenOneThatShares) {
  if (detail::environment_variable("CLADE_DEVICE") || devices().size() < 2) {
    GTEST_SKIP() << "there is no choice of devices";
  }
  const Device usual = device_with("cl_khr_gl_sharing");
  const Device other = find_device([&](const Device& device) { return device != usual; });
  sharing.sharing_devices = {};
  EXPECT_EQ(gl::preferred_device(), usual);
  sharing.sharing_devices = {other.native()};
  EXPECT_EQ(gl::preferred_device(), other);
  sharing.sharing_devices = {usual.native(), other.native()};
  EXPECT_EQ(gl::preferred_device(), usual);
  sharing.drawing_device = other.native();
  EXPECT_EQ(gl::preferred_device(), other);
  // A device without 64-bit integers gains nothing by drawing.
  FakeDriver::answer_text(DeviceInfo::profile, "EMBEDDED_PROFILE");
  EXPECT_EQ(gl::preferred_device(), usual);
}

}  // namespace
}  // namespace clade::test
