// A launch that is like the last one skips the checks. One that differs in any way must not.

#include "support/devices.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

namespace clade {
namespace {

using testing::ElementsAre;

class RepeatedLaunch : public testing::Test {
 protected:
  RepeatedLaunch() {
    for (int turn = 0; turn < 2; ++turn) queue_.launch(add_, Grid{2}.local(2), sums_, 1);
  }

  template <class... Arguments>
  auto launching_with(const Grid& grid, const Arguments&... arguments) {
    return [=, this] { queue_.launch(add_, grid, arguments...); };
  }

  const Queue queue_{test::shared_context()};
  const Kernel add_ =
      test::built_program(
          "kernel void add(global int* sums, int n) { sums[get_global_id(0)] += n; }")
          .kernel("add");
  const Buffer<int> sums_{queue_.context(), std::vector<int>(4)};
};

TEST_F(RepeatedLaunch, TakesNewValuesBuffersAndSizes) {
  const Buffer<int> other(queue_.context(), std::vector<int>(4));
  queue_.launch(add_, Grid{4}.local(2), other, 10);
  queue_.launch(add_, Grid{2}.local(2).offset(2), sums_, 100);
  queue_.launch(add_, Grid{0}.local(2), sums_, 1000);
  queue_.launch(add_, Grid{2}.local(2), sums_, 5.0f);
  queue_.launch(add_, Grid{2}.local(2), sums_, 20.0f);
  queue_.launch(add_, Grid{4}, other, 1);
  queue_.launch(add_, Grid{3}, other, 1);
  EXPECT_THAT(queue_.read(sums_), ElementsAre(27, 27, 100, 100));
  EXPECT_THAT(queue_.read(other), ElementsAre(12, 12, 12, 11));
}

TEST_F(RepeatedLaunch, RefusesWhatAFirstLaunchWould) {
  const Grid grid = Grid{2}.local(2);
  const Context elsewhere(queue_.device());
  const std::vector<std::pair<std::function<void()>, std::string>> mistakes{
      {launching_with(grid, sums_.reinterpret<float>(), 1), "Buffer<float>"},
      {launching_with(grid, Buffer<int>(), 1), "empty"},
      {launching_with(grid, Buffer<int>(elsewhere, 4), 1), "another context"},
      {launching_with(grid, Argument(sums_).immutable(), 1), "const"},
      {launching_with(grid, sums_, 0.5f), "does not fit"},
      {launching_with(grid, sums_), "(n)"},
      {launching_with(Grid{1 << 20}.local(1 << 20), sums_, 1), "1048576"},
      {[&] { Queue(elsewhere).launch(add_, grid, sums_, 1); }, "context"}};
  for (const auto& [mistake, message] : mistakes) {
    queue_.launch(add_, grid, sums_, 1);
    EXPECT_THAT(mistake, test::throws<ArgumentError>(message));
  }
  EXPECT_THAT(queue_.read(sums_), ElementsAre(10, 10, 0, 0));
}

}  // namespace
}  // namespace clade
