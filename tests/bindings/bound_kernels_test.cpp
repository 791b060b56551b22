#include <clade/tensor.hpp>

#include "bound.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

using testing::ElementsAre;

struct Body {
  char tag;
  Float3 position;
};

// bound.hpp is what clade_add_kernels makes of kernels/bound.cl.
using bound::kernels::BoundProgram;

template <class... Arguments>
concept SaxpyTakes = requires(BoundProgram kernels, Queue queue, Arguments... arguments) {
  kernels.saxpy(queue, Grid{1}, arguments...);
};

template <class... Arguments>
concept WeighTakes = requires(BoundProgram kernels, Queue queue, Arguments... arguments) {
  kernels.weigh(queue, Grid{1}, arguments...);
};

using Floats = Buffer<float>;
static_assert(SaxpyTakes<double, Floats, Floats>);
static_assert(SaxpyTakes<int, Tensor, Buffer<Float4>>);
static_assert(SaxpyTakes<float, Svm<float>, SvmVector<float>>);
static_assert(SaxpyTakes<Argument, AnyBuffer, Buffer<std::byte>>);
static_assert(!SaxpyTakes<float, Buffer<int>, Floats>);
static_assert(!SaxpyTakes<float, Svm<double>, Floats>);
static_assert(!SaxpyTakes<float, Floats, Tensor>);
static_assert(!SaxpyTakes<float, Floats>);
static_assert(!SaxpyTakes<Floats, Floats, Floats>);
static_assert(!SaxpyTakes<float, Floats, Local<float>>);
static_assert(!SaxpyTakes<float, Floats, int>);
static_assert(!SaxpyTakes<float, Floats, std::vector<float>>);
static_assert(WeighTakes<Body, Float2, Buffer<Body>, Local<int>, Buffer<short>>);
static_assert(WeighTakes<BoundProgram::Body, Float2, Svm<BoundProgram::Body>, Local<int>, Floats>);
static_assert(!WeighTakes<Float3, Float2, Buffer<Body>, Local<int>, Floats>);
static_assert(!WeighTakes<Body, Int2, Buffer<Body>, Local<int>, Floats>);
static_assert(!WeighTakes<Body, Float2, Buffer<Float3>, Local<int>, Floats>);
static_assert(!WeighTakes<Body, Float2, Buffer<Body>, Local<float>, Floats>);

class BoundKernels : public testing::Test {
 public:
  Context context = shared_context();
  Queue queue{context};
  BoundProgram kernels{context};
  Floats x{context, std::vector<float>{1, 2}};
  Floats y{context, std::vector<float>{10, 20}};
};

TEST_F(BoundKernels, RunWithTheirEmbeddedHeadersAndDefines) {
  kernels.saxpy(queue, Grid{2}, 2, x, y);
  EXPECT_THAT(queue.read(y), ElementsAre(12.5, 24.5));
  BoundProgram(context, BuildOptions().define("BIAS", 100)).saxpy(queue, Grid{2}, 0, x, y);
  EXPECT_THAT(queue.read(y), ElementsAre(112.5, 124.5));
}

TEST_F(BoundKernels, TakeStructsVectorsNullAndLocalMemory) {
  const Body body{.tag = 0, .position = {0, 0, 3}};
  const Buffer<Body> others(context, std::array{body});
  const Event first =
      kernels.weigh_async(queue, Grid{1}, body, Float2{0, 2}, others, Local<int>(1), x);
  kernels.weigh(queue.after(first), Grid{1}, body, Float2{0, 5}, nullptr, LocalPerItem<int>(), y);
  EXPECT_EQ(queue.read(x)[0], 12);
  EXPECT_EQ(queue.read(y)[0], 15);
}

TEST_F(BoundKernels, TakeATensorForAConstPointer) {
  kernels.saxpy(queue, Grid{2}, 1, full({2}, 3.0F, Stream(queue)), y);
  EXPECT_THAT(queue.read(y), ElementsAre(13.5, 23.5));
}

TEST_F(BoundKernels, StillCheckWhatIsKnownOnlyAtRunTime) {
  EXPECT_THAT([&] { kernels.saxpy(queue, Grid{2}, 1e39, x, y); },
              throws<ArgumentError>("(a)", "does not fit"));
  EXPECT_THAT([&] { kernels.saxpy(queue, Grid{2}, 1, AnyBuffer(context, 2, DType::i32), y); },
              throws<ArgumentError>("(x)", "Buffer<int>"));
}

TEST_F(BoundKernels, GetAnUnderscoreWhereTheirNameIsTaken) {
  const Buffer<int> out(context, 1);
  kernels.program_(queue, Grid{1}, out, 1, 2, 3);
  kernels.saxpy_async(queue, Grid{1}, 0);
  kernels.saxpy_async_(queue, Grid{2}, 1, x, y).wait();
  EXPECT_THAT(queue.read(out), ElementsAre(321));
  EXPECT_EQ(kernels.program().kernel_names().size(), 5U);
}

}  // namespace
}  // namespace clade::test
