#include <clade/tensor.hpp>

#include "bound.hpp"
#include "cli/command_test.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

struct BoundBody {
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
static_assert(WeighTakes<BoundBody, Float2, Buffer<BoundBody>, Local<int>, Buffer<short>>);
static_assert(!WeighTakes<Float3, Float2, Buffer<BoundBody>, Local<int>, Floats>);
static_assert(!WeighTakes<BoundBody, Int2, Buffer<BoundBody>, Local<int>, Floats>);
static_assert(!WeighTakes<BoundBody, Float2, Buffer<Float3>, Local<int>, Floats>);
static_assert(!WeighTakes<BoundBody, Float2, Buffer<BoundBody>, Local<float>, Floats>);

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
  const BoundBody body{.tag = 0, .position = {0, 0, 3}};
  const Buffer<BoundBody> others(context, std::array{body});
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
  kernels.saxpy_async(queue, Grid{1});
  kernels.saxpy_async_(queue, Grid{2}, 1, x, y).wait();
  EXPECT_THAT(queue.read(out), ElementsAre(321));
  EXPECT_EQ(kernels.program().kernel_names().size(), 5U);
}

using BindCommand = CommandTest;

TEST_F(BindCommand, WritesNamedParametersAndListsWhatItRead) {
  folder_.write("my lib/a#b.h", "typedef uint4 quad;\n");
  folder_.write("3d blur.cl", "#include \"a#b.h\"\nkernel void k(global const quad* pixels) {}");
  output_of({"bind", "3d blur.cl", "-I", "my lib", "-o", "k.hpp", "--depfile", "k.d"});
  EXPECT_THAT(folder_.read("k.hpp"), AllOf(HasSubstr("class Cl3dBlurProgram {"),
                                           HasSubstr("Global<const clade::UInt4> pixels")));
  EXPECT_THAT(folder_.read("k.d"), AllOf(HasSubstr("/k.hpp: "), HasSubstr(R"(/3d\ blur.cl)"),
                                         HasSubstr(R"(/my\ lib/a\#b.h)")));
}

TEST_F(BindCommand, EmbedsEveryByteAsItIs) {
  folder_.write("k.cl",
                "\xEF\xBB\xBF// caf\xE9"
                "1 \"a\\b\" ?\?) )\"\r\nkernel void k() {}");
  output_of({"bind", "k.cl", "-o", "k.hpp", "-D", "TEXT=\"a\""});
  EXPECT_THAT(folder_.read("k.hpp"), AllOf(HasSubstr(R"x(// caf\3511 \"a\\b\" ?\?) )\")x"),
                                           HasSubstr(R"(.define("TEXT", "\"a\""))")));
}

TEST_F(BindCommand, FailsAndKeepsEveryFile) {
  folder_.write("bad.cl", "kernel void k() {\n  typo;\n}\n");
  folder_.write("good.cl", "kernel void k() {}\n");
  folder_.write("k.hpp", "earlier");
  expect_failure({"bind", "bad.cl", "-o", "k.hpp"}, 1, "bad.cl:2:");
  expect_failure({"bind", "good.cl", "-o", "k.hpp", "--class", "new"}, 2, "--class");
  expect_failure({"bind", "good.cl", "-o", "k.hpp", "--namespace", "a::"}, 2, "--namespace");
  expect_failure({"bind", "good.cl", "-o", "./good.cl"}, 2, "would replace the source");
  expect_failure({"bind", "good.cl", "-o", "absent/k.hpp"}, 1, "absent/k.hpp");
  expect_failure({"bind", "good.cl"}, 2, "--output");
  EXPECT_EQ(folder_.read("k.hpp"), "earlier");
  EXPECT_EQ(folder_.read("good.cl"), "kernel void k() {}\n");
}

}  // namespace
}  // namespace clade::test
