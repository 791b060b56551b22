// Errors that only the device can see belong to the value.

#include <clade/async.hpp>
#include <clade/raw.hpp>

#include <thread>

#include "streams.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/fake_driver.hpp"

namespace clade::test {
namespace {

using testing::ElementsAre;

auto reading(const Tensor& tensor) {
  return [tensor] { return to_string(tensor); };
}

using IndexErrors = OnEachFamily;
CLADE_ON_EACH_FAMILY(IndexErrors);

CLADE_LABELS(small, each_runtime);
TEST_P(IndexErrors, NameTheIndexAndTheExtent) {
  const Tensor x = Tensor::from({10, 20, 30}, stream());
  const auto indices = [](auto index) {
    return Tensor::from({decltype(index){0}, index}, stream());
  };
  EXPECT_EQ(to_string(take(x, indices(-3))), "[10,10]");
  EXPECT_THAT(reading(take(x, indices(3))), throws<IndexError>("take", "index 3", "extent 3"));
  EXPECT_THAT(reading(gather(x, indices(-4), 0)), throws<IndexError>("gather", "index -4"));
  EXPECT_THAT(reading(scatter_add(x, indices(7), 1, 0)),
              throws<IndexError>("scatter_add", "index 7"));
  EXPECT_THAT(reading(one_hot(indices(-1), 3)), throws<IndexError>("one_hot", "index -1"));
  EXPECT_THAT(reading(take(x, indices(UINT64_MAX))), throws<IndexError>("18446744073709551615"));
  EXPECT_THAT([&] { return take(x.slice(0, 0, 0), indices(0)); }, throws<IndexError>("extent 0"));
}

// In each formula the indices are read in another way. The valid ones come from a block whose
// padding is full of invalid ones.
TEST_P(IndexErrors, AreFoundHoweverTheResultIsFusedAndNeverInPadding) {
  constexpr std::int64_t count = 70'001;
  const Tensor x = arange(5, DType::f32, stream()).eval();
  const Tensor weights = ones({count, 2}, stream()).eval();
  const std::vector<std::function<Tensor(const Tensor&)>> formulas{
      [&](const Tensor& i) { return sum(take(x, i)); },
      [&](const Tensor& i) { return softmax(take(x, i)); },
      [&](const Tensor& i) { return take(x, i).slice(0, 0, 2); },
      [&](const Tensor& i) { return take(x, i - 1).pad(3, 3); },
      [&](const Tensor& i) { return take(weights.slice(0, 0, 5), i, 0); },
      [&](const Tensor& i) {
        return sum(matmul(weights, ones({2, 3}, stream())) * take(x, i).expand_dims(1), 0);
      },
      [&](const Tensor& i) { return matmul(take(x, i), weights); },
  };
  for (std::size_t which = 0; which < formulas.size(); ++which) {
    std::vector<int> indices(count + 16, 99);
    Tensor::from(indices, stream()).reset();
    indices.assign(count, 4);
    EXPECT_NO_THROW(std::ignore =
                        formulas[which](Tensor::from(indices, stream())).to_vector<float>())
        << which;
    indices.back() = 99;
    EXPECT_THROW(std::ignore = formulas[which](Tensor::from(indices, stream())).to_vector<float>(),
                 IndexError)
        << which;
  }
}

TEST(OutOfRangeIndices, CanBeAllowed) {
  const Tensor x = Tensor::from({10, 20, 30});
  const Tensor indices = Tensor::from({3, -1, -4, 1});
  const auto in_each_way = [](auto make) {
    return to_string(
        join({make(OutOfRange::zero), make(OutOfRange::clamp), make(OutOfRange::wrap)}, 0));
  };
  EXPECT_EQ(in_each_way([&](OutOfRange way) { return take(x, indices, way); }),
            "[[0,30,0,20],[30,10,10,20],[10,30,30,20]]");
  EXPECT_EQ(in_each_way([&](OutOfRange way) { return scatter_add(x, indices, 1, 0, way); }),
            "[[10,21,31],[12,21,31],[11,21,32]]");
  EXPECT_EQ(
      in_each_way([&](OutOfRange way) { return one_hot(Tensor::from({-1}), 3, DType::i32, way); }),
      "[[[0,0,0]],[[1,0,0]],[[0,0,1]]]");
}

CLADE_LABELS(threads);
TEST(Faults, ReachEveryReaderEachTimeAndNoOtherTensor) {
  const Stream stream(shared_context());
  const Tensor x = Tensor::from({10, 20, 30}, stream);
  const Tensor bad = take(x, Tensor::from({0, 1, 3}, stream));
  const Tensor good = take(x, Tensor::from({2, 1, 0}, stream));
  EXPECT_EQ(count_launches([&] { eval({bad, good}); }), 1);
  EXPECT_NO_THROW(synchronize(stream));
  const auto is_index_error = throws<IndexError>("take", "index 3");
  const Kernel kernel = built_program("kernel void use(global const int* x) {}").kernel("use");
  for (int turn = 0; turn < 2; ++turn) {
    EXPECT_THAT([&] { return bad.to_vector_async<int>().get(); }, is_index_error);
    EXPECT_THAT([&] { return bad.to_vector<int>(); }, is_index_error);
    EXPECT_THAT([&] { return bad.to_buffer<int>(); }, is_index_error);
    EXPECT_THAT([&] { stream.queue().launch(kernel, Grid{1}, bad); }, is_index_error);
    EXPECT_THAT([&] { return (bad + good).eval().reshape({1, 3}).to_vector<int>(); },
                is_index_error);
    EXPECT_THAT(reading(sort_by_key(bad, good).values), is_index_error);
    EXPECT_THAT(reading(bad.to(Stream(shared_context()))), is_index_error);
    EXPECT_THAT([&] { return bad.to(default_stream()); }, is_index_error);
    EXPECT_THAT([&] { return DeviceGroup({default_stream()}).broadcast(bad); }, is_index_error);
    EXPECT_THAT(good.to_vector_async<int>().get(), ElementsAre(30, 20, 10));
  }
}

CLADE_LABELS(threads);
TEST(Faults, AreNotWaitedForBeforeTheRead) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const Stream stream(shared_context());
  const Tensor indices = Tensor::from({0, 2}, stream);
  const UserEvent gate(shared_context());
  stream.queue().after(gate).marker();
  const Future<std::vector<int>> read = take(indices, indices).eval().to_vector_async<int>();
  EXPECT_FALSE(read.ready());
  gate.complete();
  EXPECT_THROW(read.wait(), IndexError);
}

CLADE_LABELS(threads);
TEST(Faults, OfOneTurnSurviveThousandsOfOthersInThreads) {
  const Stream stream(shared_context());
  const Tensor next = Tensor::from({1, 2, 0}, stream);
  std::vector<std::jthread> threads;
  for (const int wrong_turn : {-1, 5, 1199}) {
    threads.emplace_back([&, wrong_turn] {
      Tensor state = next;
      for (int turn = 0; turn < 1200; ++turn) {
        state = take(next, state + (turn == wrong_turn ? 7 : 0)).eval();
        if (wrong_turn < 0 && turn % 300 == 0) {
          EXPECT_EQ(to_string(state), "[2,0,1]");
        }
      }
      if (wrong_turn < 0) {
        EXPECT_EQ(to_string(state), "[1,2,0]");
      } else {
        EXPECT_THAT(reading(state), throws<IndexError>("take"));
      }
    });
  }
}

CLADE_LABELS(threads);
TEST(Faults, AnUploadThatFailsLaterSpoilsOnlyWhatDependsOnIt) {
  if (on_oclgrind()) GTEST_SKIP() << "Oclgrind cannot run commands on two threads";
  FakeDriver driver;
  FakeDriver::answer(DeviceInfo::type, raw::DeviceType::gpu);
  FakeDriver::answer(DeviceInfo::host_unified_memory, std::uint32_t{0});
  static Context context;
  context = Context(default_device());
  const Stream stream(context);
  const std::vector<float> values(std::size_t{2} << 20U, 1);
  const Tensor sound = Tensor::from(values, stream);
  driver.replace<raw::Command::enqueue_write_buffer>(
      [](raw::cl_command_queue queue, raw::cl_mem memory, std::uint32_t blocks, std::size_t offset,
         std::size_t size, const void* from, std::uint32_t count, const raw::cl_event* waits,
         raw::cl_event* event) {
        if (offset != std::size_t{5} << 20U) {
          return raw::system_table().get<raw::Command::enqueue_write_buffer>()(
              queue, memory, blocks, offset, size, from, count, waits, event);
        }
        *event = raw::create_user_event(context.native(), nullptr);
        return raw::set_user_event_status(*event, static_cast<int>(Status::out_of_resources));
      });
  const Tensor spoiled = Tensor::from(values, stream);
  const Tensor first = spoiled.slice(0, 0, 1).eval();
  for (int turn = 0; turn < 2; ++turn) {
    EXPECT_TRUE(sound.to_vector<float>() == values);
    EXPECT_THAT([&] { return first.item<float>(); },
                throws<Error>("transfer", "CL_OUT_OF_RESOURCES"));
    EXPECT_THAT([&] { return first.item_async<float>().get(); }, throws<Error>("transfer"));
  }
  context.reset();
}

}  // namespace
}  // namespace clade::test
