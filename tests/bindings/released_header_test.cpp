// What a release's `clade bind` has written must compile and run with every later one. Add headers
// to generated/; never change them.

#include "bindings/generated/released_0_1.hpp"
#include "support/devices.hpp"

#include <gmock/gmock.h>

namespace clade::test {
namespace {

TEST(ReleasedHeader, OfVersionZeroOneLaunchesItsKernel) {
  struct Line {
    int factor;
    int offset;
  };
  const released_0_1::ReleasedProgram kernels(shared_context());
  const Queue queue(shared_context());
  const Buffer<int> first(shared_context(), std::vector{1, 2, 3});
  const Buffer<int> second(shared_context(), 3);
  const Grid grid = Grid{3}.local(3);
  kernels.reverse(queue, grid, first, second, Local<int>(3), Line{10, 4}, 100);
  EXPECT_THAT(queue.read(second), testing::ElementsAre(134, 124, 114));
  kernels.reverse_async(queue, grid, second, first, LocalPerItem<int>(), Line{1, 0}, -100).wait();
  EXPECT_THAT(queue.read(first), testing::ElementsAre(14, 24, 34));
}

}  // namespace
}  // namespace clade::test
