#include <clade/async.hpp>

#include <pthread.h>

#include <thread>

#include "streams.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

Tensor filled(std::size_t count, float value, const Stream& stream = default_stream()) {
  return Tensor::from(std::vector<float>(count, value), stream);
}

CLADE_LABELS(threads);
TEST(Evaluation, NothingRunsUntilAskedAndResultsAreKept) {
  Tensor x;
  EXPECT_EQ(count_launches([&] { x = filled(8, 2) * 3 + 1; }), 0);
  EXPECT_THAT(explain(x), testing::StartsWith("1 kernel\n"));
  EXPECT_EQ(count_launches([&] { x.eval(); }), 1);
  EXPECT_EQ(count_launches([&] { EXPECT_THAT(x.eval().to_vector<float>(), testing::Each(7)); }), 0);
  EXPECT_EQ(explain(x), "0 kernels\n");
}

CLADE_LABELS(threads);
TEST(Evaluation, ABarrierMaterialisesAndKeepsNothing) {
  const Stream stream(shared_context());
  const Tensor wall = fusion_barrier(filled(8, 2, stream) * 3);
  const std::size_t before = stream.usage().live_bytes;
  for (int turn = 0; turn < 6; ++turn) {
    EXPECT_EQ(
        count_launches([&] { EXPECT_THAT((wall * 2).to_vector<float>(), testing::Each(12)); }), 2);
    EXPECT_EQ(stream.usage().live_bytes, before);
  }
}

CLADE_LABELS(threads);
TEST(Evaluation, AFusedFormulaAllocatesOnlyItsOutput) {
  const Stream stream(shared_context());
  const Tensor x = filled(4096, 1, stream).reshape({64, 64});
  const std::size_t one_tensor = stream.usage().live_bytes;
  EXPECT_THAT(softmax(x * 2 + 1).to_vector<float>(), testing::Each(1.0F / 64));
  EXPECT_EQ(stream.usage().peak_bytes, 2 * one_tensor);
}

using Builds = OnEachFamily;
CLADE_ON_EACH_FAMILY(Builds);

TEST_P(Builds, NewScalarsAndSizesNeedNone) {
  EXPECT_LE(count_builds([] {
              for (int factor = 0; factor < 1000; ++factor) {
                const std::size_t size = 1 + (37 * (factor % 50) * (factor % 50));
                ASSERT_EQ((filled(size, 2, stream()) * factor - 2).to_vector<float>().back(),
                          2 * factor - 2);
              }
            }),
            2);
}

CLADE_LABELS(threads);
TEST(Evaluation, ALoopThatNeverEvaluatesItsStateSettlesOnAFewKernels) {
  for (const bool keeps_history : {false, true}) {
    Tensor x = filled(64, 0);
    std::vector<Tensor> history;
    const auto loop = [&] {
      for (int turn = 1; turn <= 60; ++turn) {
        if (keeps_history) history.push_back(x);
        x = x + 1;
        ASSERT_EQ(sum(x).item<int>(), 64 * turn);
      }
    };
    EXPECT_LE(count_builds(loop), 5);
  }
}

CLADE_LABELS(threads);
TEST(Evaluation, ViewsOfLargeDataStayLazy) {
  const Stream stream(shared_context());
  stream.set_limits({.memory_bytes = 100'000});
  const Tensor x = filled(10'000, 1, stream).reshape({100, 100});
  EXPECT_EQ(count_launches([&] { EXPECT_EQ(x.split(0).size(), 100); }), 0);
}

CLADE_LABELS(threads);
TEST(Evaluation, SharedSubexpressionsAreComputedOnce) {
  Tensor t = filled(3, 1);
  for (int i = 0; i < 60; ++i) t = t + t;
  EXPECT_EQ(count_launches([&] { EXPECT_THAT(t.to_vector<float>(), testing::Each(0x1p60F)); }), 1);
}

CLADE_LABELS(exhaustive);
TEST(Evaluation, HalfAMillionLazyAdditionsFitASmallStack) {
  // The first builds are the driver's work, and need its usual stack.
  const auto add_up = [](int count) {
    Tensor x = filled(1, 0);
    for (int i = 0; i < count; ++i) x = x + 1;
    return x;
  };
  EXPECT_EQ(add_up(512 + (500'000 % 512)).item<int>(), 512 + (500'000 % 512));
  std::function<void()> work = [&] {
    add_up(500'000).reset();
    EXPECT_EQ(add_up(500'000).item<int>(), 500'000);
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 256 * 1024);
  pthread_t thread{};
  const auto run = [](void* function) -> void* {
    (*static_cast<std::function<void()>*>(function))();
    return nullptr;
  };
  ASSERT_EQ(pthread_create(&thread, &attributes, run, &work), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

CLADE_LABELS(threads);
TEST(Evaluation, AHundredTenthsOfMemoryAddUpWithoutEval) {
  constexpr std::size_t count = 100'000;
  const Stream stream(shared_context());
  stream.set_limits({.memory_bytes = 10 * count * sizeof(float)});
  Tensor total = zeros({count}, stream);
  for (int i = 1; i <= 100; ++i) total += filled(count, static_cast<float>(i), stream);
  EXPECT_THAT(total.to_vector<float>(), testing::Each(5050));
}

CLADE_LABELS(threads);
TEST(Evaluation, ALoopThatLoadsDataKeepsLittleOfIt) {
  if (on_oclgrind()) GTEST_SKIP() << "too large to simulate";
  constexpr std::size_t bytes = 40'000'000;
  const std::vector<float> chunk(bytes / sizeof(float), 1);
  const Stream stream(shared_context());
  Tensor total = zeros({chunk.size()}, stream);
  for (int turn = 0; turn < 20; ++turn) total += Tensor::from(chunk, stream) * 2;
  EXPECT_EQ(min(total).item<float>(), 40);
  EXPECT_LT(stream.usage().peak_bytes, 6 * bytes);

  // Data that was there before a formula was begun does not make it evaluate early.
  Tensor sum_of_all;
  EXPECT_EQ(count_launches([&] {
              std::vector<Tensor> parts(4);
              for (Tensor& part : parts) part = Tensor::from(chunk, stream);
              sum_of_all = parts.front();
              for (Tensor& part : parts) sum_of_all += std::exchange(part, {});
            }),
            0);
}

CLADE_LABELS(threads);
TEST(Evaluation, RunningOutOfMemoryLosesNothing) {
  const Stream stream(shared_context());
  const StreamLimits generous = stream.limits();
  const Tensor doubled = filled(1000, 4, stream) * 2;
  stream.set_limits({.memory_bytes = 6000});
  EXPECT_THAT([&] { doubled.eval(); }, throws<OutOfMemory>("limit is 6000"));
  stream.set_limits(generous);
  EXPECT_THAT(doubled.to_vector<float>(), testing::Each(8));
}

CLADE_LABELS(threads);
TEST(Evaluation, CachesKeepToTheirLimitsAndCanBeTrimmed) {
  const Stream stream(shared_context());
  stream.set_limits({.plans = 3});
  for (std::size_t rank = 1; rank < 8; ++rank) {
    (Tensor::from(std::vector(1 << rank, 1.0F), std::vector(rank, 2), stream) * 2).eval();
  }
  EXPECT_EQ(stream.usage().plans, 3);
  EXPECT_EQ(stream.usage().programs, 1);
  EXPECT_GT(stream.usage().pooled_bytes, 0);
  stream.trim();
  EXPECT_EQ(stream.usage().plans + stream.usage().programs + stream.usage().pooled_bytes, 0);
}

CLADE_LABELS(threads);
TEST(Evaluation, EightThreadsShareTensors) {
  const Tensor shared = filled(100, 1) * 2;
  std::vector<std::jthread> threads;
  threads.reserve(8);
  for (int thread = 0; thread < 8; ++thread) {
    threads.emplace_back([&, thread] {
      for (int turn = 0; turn < 100; ++turn) {
        if (turn == 50) shared.eval();
        EXPECT_EQ(sum(shared * (thread + turn)).item<int>(), 200 * (thread + turn));
      }
    });
  }
}

Task<int> read_later(Tensor x) {
  const std::vector<bool> large = co_await (x > 1).to_vector_async<bool>();
  const int total = co_await sum(x).item_async<int>();
  co_return large == std::vector<bool>(3, true) ? total : -1;
}

CLADE_LABELS(threads);
TEST(Evaluation, ReadsCanBeAwaited) { EXPECT_EQ(sync_wait(read_later(filled(3, 2))), 6); }

CLADE_LABELS(threads);
TEST(Evaluation, TensorsMoveBetweenStreams) {
  const Stream first(shared_context());
  const Stream second(shared_context());
  const Tensor moved = (filled(1000, 2, first) * 3).to(second);
  // Had its memory gone back to the first pool, this would overwrite it.
  const Tensor next = (filled(1000, 5, first) * 3).eval();
  EXPECT_EQ(moved.stream(), second);
  EXPECT_THAT((moved * 2).to(default_stream()).to_vector<float>(), testing::Each(12));
}

CLADE_LABELS(threads);
TEST(Buffers, BecomeTensorsThatNeverSeeALaterWrite) {
  const Queue queue(shared_context());
  const Stream stream(queue);
  const Buffer<int> buffer(shared_context(), std::vector{1, 2, 3});
  const Tensor lazy = Tensor::from(buffer, {3}, stream) * 2;
  queue.fill(buffer, 9);
  const Buffer<int> copy = lazy.to_buffer<int>();
  EXPECT_THAT(queue.read(copy), testing::ElementsAre(2, 4, 6));
  queue.fill(copy, 0);
  EXPECT_EQ(to_string(lazy), "[2,4,6]");
  EXPECT_THAT([&] { return Tensor::from(buffer, {3}); },
              throws<ArgumentError>("another context", "Stream(queue)"));
}

using OnlyHandle = OnEachFamily;
CLADE_ON_EACH_FAMILY(OnlyHandle);

CLADE_LABELS(small);
TEST_P(OnlyHandle, IsTakenOverAndNeverReadPastItsEnd) {
  const std::size_t before = stream().usage().live_bytes;
  const Tensor x =
      Tensor::from(Buffer<float>(shared_context(), std::vector<float>(21, 2)), {21}, stream());
  EXPECT_EQ(stream().usage().live_bytes, before);
  EXPECT_THAT((x * 2).to_vector<float>(), testing::Each(4));
}

}  // namespace
}  // namespace clade::test
