#include "support/devices.hpp"
#include "support/value_kernel.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace clade {
namespace {

TEST(LiveObjects, AreListedWithTheirKindSizeAndLine) {
  const Queue queue(test::shared_context());
  const Kernel kernel =
      test::built_program(std::string("#define VALUE 7\n") + test::value_kernel).kernel("get");
  const std::size_t buffers = live_count(ObjectKind::buffer);
  const bool was_tracking = track_objects();
  const unsigned line = __LINE__;
  Buffer<int> buffer(queue.context(), 100);
  Event filled = queue.fill_async(buffer, 1);
  Event launched = queue.after(filled).launch_async(kernel, Grid{1}, buffer);
  track_objects(was_tracking);
  queue.finish();

  std::vector<std::string> listed;
  for (const LiveObject& object : live_objects()) listed.push_back(to_string(object));
  const auto made_at = [](const char* what, unsigned at) {
    return fmt::format("{}, made at {}:{}", what, __FILE__, at);
  };
  EXPECT_THAT(listed, testing::ElementsAre(made_at("Buffer of 400 bytes", line + 1),
                                           made_at("Event", line + 2), made_at("Event", line + 3)));
  EXPECT_EQ(live_count(ObjectKind::buffer), buffers + 1);
  buffer.reset();
  filled.reset();
  launched.reset();
  EXPECT_THAT(live_objects(), testing::IsEmpty());
  EXPECT_EQ(live_count(ObjectKind::buffer), buffers);
}

}  // namespace
}  // namespace clade
