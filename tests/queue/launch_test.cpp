#include <clade/base/counters.hpp>
#include <clade/raw/generated/core_functions.hpp>
#include <clade/raw/table.hpp>

#include "support/devices.hpp"
#include "support/errors.hpp"

#include <thread>

namespace clade {
namespace {

using test::throws;
using testing::Each;
using testing::ElementsAre;

constexpr std::string_view launch_kernels = R"(
  kernel void saxpy(float a, global const float* x, global float* y) {
    y[get_global_id(0)] += a * x[get_global_id(0)];
  }
  kernel void store(global long* out, int narrow, ulong wide) { out[0] = narrow; out[1] = wide; }
  kernel void reverse(global int* data, local int* tile) {
    tile[get_local_id(0)] = data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] = tile[get_local_size(0) - 1 - get_local_id(0)];
  }
  kernel void ids(global int2* out) {
    out[(get_global_id(1) - get_global_offset(1)) * get_global_size(0) + get_global_id(0)] =
        (int2)(get_global_id(0), get_global_id(1));
  }
  typedef struct { char tag; float3 position; int id; float2 uv; } Record;
  kernel void unpack(Record record, global const float3* extra, global float4* out) {
    *out = (float4)(record.tag, record.position.z, record.id + record.uv.y, extra ? extra->y : -1);
  })";

struct Record {
  char tag;
  Float3 position;
  int id;
  Float2 uv;
};

class Launch : public testing::Test {
 public:
  template <class... Arguments>
  auto launching(const char* name, const Arguments&... arguments) {
    return [=, this] { queue.launch(program.kernel(name), Grid{1}, arguments...); };
  }

  Context context = test::shared_context();
  Queue queue{context};
  Program program = test::built_program(launch_kernels);
  Kernel saxpy = program.kernel("saxpy");
  Buffer<float> x{context, std::vector<float>{1, 2, 3}, MemoryAccess::read_only};
  Buffer<float> y{context, std::vector<float>{10, 10, 10}};
  Buffer<std::int64_t> longs{context, 2};
};

TEST_F(Launch, ConvertsScalarsThatFit) {
  queue.launch(saxpy, Grid{3}, 0.5, x, y);
  queue.launch(saxpy, Grid{3}, 2, x, y);
  EXPECT_THAT(queue.read(y), ElementsAre(12.5, 15, 17.5));
  queue.launch(program.kernel("store"), Grid{1}, longs, std::size_t{INT32_MAX}, 4.0);
  EXPECT_THAT(queue.read(longs), ElementsAre(INT32_MAX, 4));
}

TEST_F(Launch, RefusesScalarsThatDoNotFit) {
  EXPECT_THAT(launching("saxpy", 1e39, x, y),
              throws<ArgumentError>("argument 1 (a) is float", "1e+39", "does not fit"));
  EXPECT_THAT(launching("store", longs, 1U << 31U, 0), throws<ArgumentError>("(narrow)"));
  EXPECT_THAT(launching("store", longs, 1.5, 0), throws<ArgumentError>("(narrow)", "1.5"));
  EXPECT_THAT(launching("store", longs, 0, -1), throws<ArgumentError>("(wide)", "-1"));
  EXPECT_THAT(launching("store", longs, 0, 0x1p64), throws<ArgumentError>("(wide)"));
}

TEST_F(Launch, NamesTheArgumentThatIsWrong) {
  EXPECT_THAT(launching("saxpy", 1.0F, Buffer<int>(context, 3), y),
              throws<ArgumentError>(
                  "launch \"saxpy\": argument 2 (x) is global const float*, but got Buffer<int>"));
  EXPECT_THAT(launching("saxpy", 1.0F, x),
              throws<ArgumentError>("argument 3 (y) is missing",
                                    "saxpy(float a, global const float* x, global float* y)"));
  EXPECT_THAT(launching("saxpy", 1.0F, x, std::size_t{8}), throws<ArgumentError>("(y)", "ulong 8"));
  EXPECT_THAT(launching("saxpy", x, x, y), throws<ArgumentError>("(a)", "Buffer<float>"));
  EXPECT_THAT(launching("saxpy", 1.0F, x, Local<float>(4)), throws<ArgumentError>("Local<float>"));
  EXPECT_THAT(launching("saxpy", 1.0F, x, Buffer<float>()), throws<ArgumentError>("(y)", "empty"));
  EXPECT_THAT(launching("saxpy", 1.0F, x, Buffer<float>(Context(context.device()), 3)),
              throws<ArgumentError>("(y)", "another context"));
}

TEST_F(Launch, ExplainsABadGrid) {
  EXPECT_THAT([&] { queue.launch(saxpy, Grid{3}.local(2), 1.0F, x, y); },
              throws<ArgumentError>("local size 2 does not divide global size 3"));
  const std::size_t limit = queue.device().limits().max_work_item_sizes[0];
  const std::size_t too_many = 2 * limit;
  EXPECT_THAT([&] { queue.launch(saxpy, Grid{too_many}.local(too_many), 1.0F, x, y); },
              throws<ArgumentError>("limit of " + std::to_string(limit)));
  EXPECT_THAT([] { return Grid{-1}; }, throws<ArgumentError>("-1 is negative"));
  EXPECT_THAT([] { return Grid(4, 4).local(2); }, throws<ArgumentError>("4x4", "got 1"));
}

TEST_F(Launch, GivesLocalMemoryByGroupOrByItem) {
  const Buffer<int> data(context, std::vector{1, 2, 3, 4});
  queue.launch(program.kernel("reverse"), Grid{4}.local(2), data, Local<int>(2));
  EXPECT_THAT(queue.read(data), ElementsAre(2, 1, 4, 3));
  queue.launch(program.kernel("reverse"), Grid{4}.local(4), data, LocalPerItem<int>());
  EXPECT_THAT(queue.read(data), ElementsAre(3, 4, 1, 2));
  EXPECT_THAT(launching("reverse", data, data), throws<ArgumentError>("local int*", "pass Local"));
}

TEST_F(Launch, OffsetsTheGlobalIds) {
  const Buffer<int> out(context, 4);
  queue.launch(program.kernel("ids"), Grid{2, 1U}.offset(0, 8), out);
  EXPECT_THAT(queue.read(out), ElementsAre(0, 8, 1, 8));
}

TEST_F(Launch, StructsAndVectorsHaveTheDevicesLayout) {
  const Record record{.tag = 1, .position = {0, 0, 2}, .id = 3, .uv = {0, 0.5}};
  const Buffer<Float4> out(context, 1);
  launching("unpack", record, Buffer<Float3>(context, std::array{Float3{0, 4, 0}}), out)();
  EXPECT_THAT(queue.read(out), ElementsAre(Float4{1, 2, 3.5, 4}));
  launching("unpack", record, nullptr, out)();
  EXPECT_EQ(queue.read(out)[0][3], -1);
  launching("unpack", record, Buffer<Float4>(context, std::array{Float4{0, 5, 0, 9}}), out)();
  EXPECT_EQ(queue.read(out)[0][3], 5);
  EXPECT_THAT(launching("unpack", record, Buffer<Float2>(context, 2), out),
              throws<ArgumentError>("Buffer<float2>"));
  EXPECT_THAT(launching("unpack", record, Buffer<std::array<float, 3>>(context, 1), out),
              throws<ArgumentError>("float3*", "12-byte struct"));
}

TEST_F(Launch, TakesAListMadeAtRunTime) {
  const float factor = 2;
  const std::vector<Argument> arguments{Argument::value(std::as_bytes(std::span(&factor, 1))),
                                        x.reinterpret<std::byte>(), y};
  queue.launch(saxpy, Grid{3}, arguments);
  queue.launch_async(saxpy, Grid{3}, std::span(arguments)).wait();
  EXPECT_THAT(queue.read(y), ElementsAre(14, 18, 22));
}

TEST_F(Launch, AnEmptyGridRunsNothingButStillWaits) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const Buffer<float> empty(context, 0);
  const UserEvent gate(context);
  const Counters before = counters();
  const Event done = queue.after(gate).launch_async(saxpy, Grid{0}, 1.0F, empty, empty);
  EXPECT_FALSE(done.ready());
  gate.complete();
  done.wait();
  EXPECT_EQ(counters().launches, before.launches);
}

TEST_F(Launch, ARepeatSetsOnlyWhatChanged) {
  queue.launch(saxpy, Grid{3}, 1.0F, x, y);
  std::vector<raw::Command> calls;
  {
    const raw::ScopedInterceptor recorder([&, self = std::this_thread::get_id()](auto command) {
      if (std::this_thread::get_id() == self) calls.push_back(command);
      return Status::success;
    });
    queue.launch(saxpy, Grid{3}, 2.0F, x, y);
  }
  EXPECT_THAT(calls,
              ElementsAre(raw::Command::set_kernel_arg, raw::Command::enqueue_nd_range_kernel));

  const float behind_its_back = 100;
  raw::set_kernel_arg(saxpy.native(), 0, sizeof(float), &behind_its_back);
  queue.launch(saxpy, Grid{3}, 2.0F, x, y);
  EXPECT_THAT(queue.read(y), ElementsAre(15, 20, 25));
}

Task<float> upload_scale_and_read(Queue queue, Kernel saxpy, Buffer<float> x,
                                  std::vector<float> host) {
  const Event uploaded = queue.write_async(x, std::move(host));
  co_await queue.after(uploaded).launch_async(saxpy, Grid{x.size()}, 2.0F, x, x);
  const std::vector<float> values = co_await queue.read_async(x);
  co_return values.front() + queue.read(x).back();
}

TEST_F(Launch, ACoroutineAwaitsCommandsAndMayThenBlock) {
  EXPECT_EQ(sync_wait(upload_scale_and_read(queue, saxpy, y, {1, 2, 3})), 12);
}

}  // namespace
}  // namespace clade
