#include <clade/program/takes.hpp>
#include <clade/raw/table.hpp>
#include <clade/tensor.hpp>

#include "support/devices.hpp"
#include "support/errors.hpp"

#include <thread>

namespace clade {
namespace {

CLADE_FILE_LABELS(small, threads);

using test::throws;
using testing::ElementsAre;

static_assert(std::convertible_to<Tensor, takes::Global<const float>>);
static_assert(!std::convertible_to<Tensor, takes::Global<float>>);
static_assert(!std::convertible_to<Tensor, takes::Value<float>>);

constexpr std::string_view tensor_readers = R"(
  kernel void last(global const float* x, int n, global float* out) { *out = x[n - 1]; }
  kernel void quad(constant float4* x, global float* out) { *out = x[1].w; }
  kernel void flag(global const uchar* x, global float* out) { *out = x[0] + 2 * x[1]; }
  kernel void clear(global float* x) { *x = 0; })";

class TensorArgument : public testing::Test {
 public:
  template <class... Arguments>
  auto launching(const char* name, const Arguments&... arguments) {
    return [=, this] { queue.launch(program.kernel(name), Grid{1}, arguments...); };
  }

  Context context = test::shared_context();
  Queue queue{context};
  Stream stream{queue};
  Program program = test::built_program(tensor_readers);
  Tensor x = Tensor::from(std::vector<float>{1, 2, 3, 4, 5, 6, 7, 8}, {8}, stream);
  Buffer<float> out{context, 1};
};

TEST_F(TensorArgument, ServesAConstPointerToItsTypeOrItsVectors) {
  launching("last", x * 2, 8, out)();
  EXPECT_THAT(queue.read(out), ElementsAre(16));
  launching("quad", x.flip(0), out)();
  EXPECT_THAT(queue.read(out), ElementsAre(1));
  launching("flag", x > 1, out)();
  EXPECT_THAT(queue.read(out), ElementsAre(2));
}

TEST_F(TensorArgument, IsRefusedWithTheCure) {
  EXPECT_THAT(launching("clear", x),
              throws<ArgumentError>("(x) is global float*, but got an immutable tensor of float",
                                    "declare the parameter const, or pass tensor.to_buffer<T>()"));
  EXPECT_THAT(launching("last", x.astype(DType::i32), 8, out),
              throws<ArgumentError>("tensor of int", "pass a tensor of that type", "reinterpret"));
  EXPECT_THAT(launching("quad", x.slice(0, 0, 7), out),
              throws<ArgumentError>("7 elements are not a whole number of float4"));
  launching("clear", x.to_buffer<float>())();
  EXPECT_EQ(x.to_vector<float>()[0], 1);
}

TEST_F(TensorArgument, ItsOwnQueuePaysNothing) {
  const Kernel last = program.kernel("last");
  const Tensor doubled = (x * 2).eval();
  queue.launch(last, Grid{1}, doubled, 8, out);
  std::vector<raw::Command> calls;
  {
    const raw::ScopedInterceptor recorder([&, self = std::this_thread::get_id()](auto command) {
      if (std::this_thread::get_id() == self) calls.push_back(command);
      return Status::success;
    });
    queue.launch(last, Grid{1}, doubled, 8, out);
  }
  EXPECT_THAT(calls, ElementsAre(raw::Command::enqueue_nd_range_kernel));
}

TEST_F(TensorArgument, AnotherQueueWaitsForItWithoutBlockingTheHost) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const Queue other(context);
  const Kernel last = program.kernel("last");
  other.launch_async(last, Grid{1}, x * 2, 8, out).wait();

  const UserEvent gate(context);
  queue.after(gate).marker();
  const Event done = other.launch_async(last, Grid{1}, x * 3, 8, out);
  // A launch that did not wait would have had its turn by the time that a later one has ended.
  Queue(context).launch_async(program.kernel("clear"), Grid{1}, Buffer<float>(context, 1)).wait();
  EXPECT_FALSE(done.ready());
  gate.complete();
  EXPECT_THAT(other.read(out), ElementsAre(24));
}

}  // namespace
}  // namespace clade
