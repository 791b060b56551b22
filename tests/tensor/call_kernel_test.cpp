#include <gmock/gmock.h>

#include "streams.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

using testing::ElementsAre;

class CallKernel : public testing::Test {
 protected:
  static const Stream& stream() {
    static const Stream shared(shared_context());
    return shared;
  }

  static Kernel kernel(std::string_view name) {
    static const Program program = [] {
      Program made = Program::from_source(shared_context(), R"(
          kernel void scale(global const float* x, global float* y, float factor) {
            y[get_global_id(0)] = x[get_global_id(0)] * factor;
          }
          kernel void split_sign(global float* sizes, global const float* x, global uchar* signs) {
            const size_t i = get_global_id(0);
            sizes[i] = fabs(x[i]);
            signs[i] = x[i] < 0 ? 255 : 0;
          }
          kernel void count_items(global int* counts, float8 steps) {
            atomic_add(counts + 1, (int)steps.s7);
          })");
      made.build();
      return made;
    }();
    return program.kernel(name);
  }

  static Tensor scaled(const Tensor& x, float factor) {
    return call_kernel(kernel("scale"), Grid{x.size()}, x, Output{x.shape(), DType::f32},
                       factor)[0];
  }
};

CLADE_LABELS(small, each_runtime);
TEST_F(CallKernel, IsLazyAndTakesItsOutputsFromThePool) {
  const Tensor x = Tensor::from({1.0, 2.0, 3.0}, stream());
  Tensor y;
  EXPECT_EQ(count_launches([&] { y = scaled(scaled(x + 1, 2), 10) - 1; }), 0);
  EXPECT_THAT(explain(y), testing::HasSubstr("scale: your kernel"));
  EXPECT_EQ(count_launches([&] { EXPECT_THAT(y.to_vector<float>(), ElementsAre(39, 59, 79)); }), 4);

  EXPECT_EQ(scaled(x, 1).to_vector<float>().back(), 3);
  const StreamUsage before = stream().usage();
  for (const float factor : {2.0F, 3.0F})
    EXPECT_EQ(scaled(x, factor).to_vector<float>().back(), 3 * factor);
  EXPECT_EQ(stream().usage().pooled_bytes, before.pooled_bytes);
  EXPECT_EQ(stream().usage().plans, before.plans);
}

TEST_F(CallKernel, RunsOnceForAllItsResults) {
  const Tensor x = Tensor::from({-1.0, 2.0}, stream());
  const auto split = [&] {
    return call_kernel(kernel("split_sign"), Grid{2}, Output{{2}}, x, Output{{2}, DType::u8});
  };
  const std::vector<Tensor> both = split();
  EXPECT_EQ(count_launches([&] {
              EXPECT_THAT(both[1].to_vector<int>(), ElementsAre(255, 0));
              EXPECT_THAT(both[0].to_vector<float>(), ElementsAre(1, 2));
            }),
            1);
  const Tensor alone = split()[0];
  EXPECT_THAT(alone.to_vector<float>(), ElementsAre(1, 2));

  const Tensor signs =
      call_kernel(kernel("split_sign"), Grid{2}, Output{{2}}, x, Output{{2}, DType::boolean})[1];
  EXPECT_EQ(sum(signs).item<int>(), 1);
}

TEST_F(CallKernel, FillsOutputsAndCopiesItsValues) {
  Float8 steps{0, 0, 0, 0, 0, 0, 0, 2};
  const Tensor counts = call_kernel(stream(), kernel("count_items"), Grid{3, 5},
                                    Output{{3}, DType::i32, 7}, steps)[0];
  steps = {};
  EXPECT_THAT(counts.to_vector<int>(), ElementsAre(7, 37, 7));
}

TEST_F(CallKernel, ChecksItsArgumentsAtOnce) {
  const Tensor x = Tensor::from({1.0, 2.0}, stream());
  const Output y{{2}};
  const auto call = [](const auto&... arguments) {
    return [&] { return call_kernel(stream(), kernel("scale"), Grid{2}, arguments...); };
  };
  const float two = 2;
  EXPECT_THAT(call(x, y), throws<ArgumentError>("scale", "3"));
  EXPECT_THAT(call(x.astype(DType::i32), y, two),
              throws<ArgumentError>("scale", "`x` points to float", "dtype i32", "astype"));
  EXPECT_THAT(call(x, Output{{2}, DType::i64}, two),
              throws<ArgumentError>("its Output has dtype i64"));
  EXPECT_THAT(call(x, x, two), throws<ArgumentError>("scale", "not const", "pass an Output"));
  EXPECT_THAT(call(y, y, two), throws<ArgumentError>("`x` is const"));
  EXPECT_THAT(call(x, nullptr, two), throws<ArgumentError>("no Output"));
  EXPECT_THAT(call(Buffer<float>(shared_context(), 2), y, two),
              throws<ArgumentError>("Tensor::from"));
  EXPECT_THAT(call(Tensor::from({1.0}), y, two), throws<ArgumentError>("different streams"));
  EXPECT_THAT(call(x, Output{{2}, DType::f32, 1e300}, two), throws<ArgumentError>("1e+300"));
}

TEST_F(CallKernel, PassesOnFaultsAndTakesEmptyTensors) {
  const Tensor x = Tensor::from({1.0, 2.0}, stream());
  const Tensor wrong = scaled(take(x, Tensor::from({0, 2}, stream())), 2);
  EXPECT_THAT([&] { return wrong.to_vector<float>(); }, throws<IndexError>("index 2"));
  EXPECT_EQ(scaled(x.slice(0, 0, 0), 2).to_vector<float>().size(), 0);
}

CLADE_LABELS(each_runtime);
TEST_F(CallKernel, TakesAnAlignedSliceWithoutACopyAsALaunchDoes) {
  const auto step = static_cast<std::int64_t>(
      stream().device().limits().sub_buffer_alignment_bytes / sizeof(float));
  const Tensor x = arange(4 * step, stream()).astype(DType::f32).eval();
  const Buffer<float> out(shared_context(), 2);
  for (const std::int64_t first : {std::int64_t{0}, step, 3 * step, step + 1}) {
    const std::uint64_t launches = first % step == 0 ? 1 : 2;
    const auto expected = ElementsAre(2 * first, 2 * (first + 1));
    EXPECT_EQ(count_launches([&] {
                EXPECT_THAT(scaled(x.slice(0, first, first + 2), 2).to_vector<float>(), expected);
              }),
              launches);
    const Tensor slice = x.slice(0, first, first + 2);
    EXPECT_EQ(count_launches(
                  [&] { stream().queue().launch(kernel("scale"), Grid{2}, slice, out, 2.0F); }),
              launches);
    EXPECT_THAT(stream().queue().read(out), expected);
    EXPECT_THAT((slice * 2).to_vector<float>(), expected);
  }
}

}  // namespace
}  // namespace clade::test
