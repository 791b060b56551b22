#include "support/devices.hpp"
#include "support/errors.hpp"

// Images, samplers, pipes, queues and SVM as arguments.
namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

template <Feature Needed>
class LaunchWith : public testing::Test {
 public:
  void SetUp() override {
    if (!queue.device().supports(Needed)) GTEST_SKIP() << "the device has no " << to_string(Needed);
  }

  template <class... Arguments>
  auto launching(const Kernel& kernel, const Arguments&... arguments) {
    return [=, this] { queue.launch(kernel, Grid{1}, arguments...); };
  }

  [[nodiscard]] Program built_as_opencl_2(std::string_view source) const {
    Program program = Program::from_source(context, source);
    program.build(BuildOptions().flag("-cl-std=CL2.0"));
    return program;
  }

  Context context = test::shared_context();
  Queue queue{context};
  Buffer<float> out{context, 1};
};

constexpr std::string_view image_kernels = R"(
  kernel void copy(read_only image2d_t from, write_only image2d_t to) {
    write_imagef(to, (int2)(0, 0), read_imagef(from, (int2)(1, 0)));
  }
  kernel void look(read_only image2d_t picture, sampler_t lens, global float* out) {
    *out = read_imagef(picture, lens, (float2)(1, 0.5f)).x;
  })";

class LaunchImages : public LaunchWith<Feature::images> {
 public:
  [[nodiscard]] Image image(MemoryAccess access,
                            const ImageDescriptor& shape = ImageDescriptor::image2d(2, 1)) const {
    return {context, ImageFormat(ChannelOrder::rgba, ChannelType::float_), shape,
            std::array{Float4{2, 0, 0, 0}, Float4{4, 0, 0, 0}}, access};
  }

  static Kernel kernel(const char* name) { return test::built_program(image_kernels).kernel(name); }
};

TEST_F(LaunchImages, ImagesAndSamplersReachTheKernel) {
  const Image picture = image(MemoryAccess::read_write);
  const Sampler blending(context, Coordinates::pixels, AddressingMode::clamp_to_edge,
                         FilterMode::linear);
  launching(kernel("look"), picture, blending, out)();
  EXPECT_THAT(queue.read(out), ElementsAre(3));
  launching(kernel("copy"), image(MemoryAccess::read_only), picture)();
  launching(kernel("look"), picture, blending, out)();
  EXPECT_THAT(queue.read(out), ElementsAre(4));
}

TEST_F(LaunchImages, TheKindAndTheAccessAreChecked) {
  const Image picture = image(MemoryAccess::read_write);
  const Image row = image(MemoryAccess::read_only, ImageDescriptor::image1d(2));
  EXPECT_THAT(
      launching(kernel("copy"), row, picture),
      throws<ArgumentError>("(from) is read_only image2d_t, but got a read_only image1d of 2"));
  EXPECT_THAT(launching(kernel("copy"), image(MemoryAccess::write_only), picture),
              throws<ArgumentError>("(from)", "a write_only image2d"));
  EXPECT_THAT(launching(kernel("copy"), picture, image(MemoryAccess::read_only)),
              throws<ArgumentError>("(to) is write_only image2d_t", "a read_only image2d"));
}

TEST_F(LaunchImages, NothingElseServesTheirParameters) {
  const Image picture = image(MemoryAccess::read_write);
  const Sampler sampler(context);
  EXPECT_THAT(launching(kernel("copy"), out, picture), throws<ArgumentError>("Buffer<float>"));
  EXPECT_THAT(launching(kernel("copy"), nullptr, picture), throws<ArgumentError>("nullptr"));
  EXPECT_THAT(launching(kernel("copy"), Image(), picture), throws<ArgumentError>("empty"));
  EXPECT_THAT(launching(kernel("look"), picture, 16L, out), throws<ArgumentError>("(lens)", "16"));
  EXPECT_THAT(launching(kernel("look"), picture, sampler, picture), throws<ArgumentError>("(out)"));
  EXPECT_THAT(launching(kernel("look"), picture, sampler, sampler),
              throws<ArgumentError>("(out)", "a Sampler"));
  EXPECT_THAT(launching(kernel("look"), picture, Sampler(Context(context.device())), out),
              throws<ArgumentError>("a Sampler from another context"));
}

TEST_F(LaunchImages, BehindATypedefTheyWorkOrAreRefused) {
  if (test::on_oclgrind()) GTEST_SKIP() << "Oclgrind ignores a sampler behind a typedef";
  const Program program = test::built_program(R"(
    typedef read_only image2d_t Picture;
    typedef sampler_t Lens;
    kernel void picture(Picture p, sampler_t s, global float* out) { *out = read_imagef(p, s, (int2)(0)).x; }
    kernel void lens(image2d_t p, Lens s, global float* out) { *out = read_imagef(p, s, (int2)(1, 0)).x; })");
  const Image picture = image(MemoryAccess::read_only);
  EXPECT_THAT(launching(program.kernel("lens"), picture, 16L, out),
              throws<ArgumentError>("(s) is Lens"));
  for (const auto& [name, pixel] : {std::pair{"picture", 2}, {"lens", 4}}) {
    const auto launch = launching(program.kernel(name), picture, Sampler(context), out);
    if (queue.device().platform().name() == "Portable Computing Language") {
      EXPECT_THAT(launch, throws<ArgumentError>("PoCL mishandles", "use the type's own name"));
    } else {
      launch();
      EXPECT_THAT(queue.read(out), ElementsAre(pixel));
    }
  }
}

using LaunchPipes = LaunchWith<Feature::pipes>;

TEST_F(LaunchPipes, PacketsMustHaveTheKernelsType) {
  const Program program = built_as_opencl_2(R"(
    typedef float real;
    kernel void send(write_only pipe float packets, float value) { write_pipe(packets, &value); }
    kernel void receive(read_only pipe real packets, global float* out) {
      real value;
      read_pipe(packets, &value);
      *out = value;
    })");
  const Pipe<float> pipe(context, 4);
  launching(program.kernel("send"), pipe, 5)();
  launching(program.kernel("receive"), pipe, out)();
  EXPECT_THAT(queue.read(out), ElementsAre(5));
  EXPECT_THAT(launching(program.kernel("send"), Pipe<Float2>(context, 4), 5),
              throws<ArgumentError>("is write_only pipe float, but got Pipe<float2>"));
  EXPECT_THAT(launching(program.kernel("receive"), Pipe<int>(context, 4), out),
              throws<ArgumentError>("real is float", "Pipe<int>"));
  EXPECT_THAT(launching(program.kernel("receive"), out, out), throws<ArgumentError>("(packets)"));
}

using LaunchDeviceQueues = LaunchWith<Feature::device_queues>;

TEST_F(LaunchDeviceQueues, AKernelEnqueuesOnTheQueueItIsGiven) {
  const Kernel parent = built_as_opencl_2(R"(
    kernel void parent(queue_t children, global float* out) {
      enqueue_kernel(children, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(1), ^{ *out = 9; });
    })")
                            .kernel("parent");
  const DeviceQueue children(context, queue.device());
  launching(parent, children, out)();
  EXPECT_THAT(queue.read(out), ElementsAre(9));
  const UserEvent gate(context);
  const std::size_t queues = live_count(ObjectKind::device_queue);
  queue.after(Event::retain(gate.native()))
      .launch(parent, Grid{1}, DeviceQueue(context, queue.device()), out);
  EXPECT_EQ(live_count(ObjectKind::device_queue), queues + 1);
  gate.complete();
  queue.finish();
  EXPECT_THAT(launching(parent, 0L, out), throws<ArgumentError>("(children) is queue_t"));
  EXPECT_THAT(launching(parent, children, children), throws<ArgumentError>("a DeviceQueue"));
}

constexpr std::string_view svm_kernel =
    "kernel void pass(global const float* from, global float* to) { *to = from ? *from : -1; }";

using LaunchSvm = LaunchWith<Feature::coarse_svm>;

TEST_F(LaunchSvm, AnyPartOfABlockServesAPointer) {
  const Kernel pass = test::built_program(svm_kernel).kernel("pass");
  const Svm<float> block(context, 4);
  const Buffer<float> seven(context, std::vector<float>{7});
  const Buffer<float> eight(context, std::vector<float>{8});
  launching(pass, eight, block)();
  launching(pass, seven, block.subrange(3, 1))();
  launching(pass, Svm<float>::from_pointer(block.native() + 3), out)();
  EXPECT_THAT(queue.read(out), ElementsAre(7));
  // The kernel last had this buffer before the SVM, and must be given it again.
  launching(pass, block, out)();
  launching(pass, seven, out)();
  EXPECT_THAT(queue.read(out), ElementsAre(7));
  launching(pass, Svm<float>(context, 0), out)();
  EXPECT_THAT(queue.read(out), ElementsAre(-1));
  EXPECT_THAT(launching(pass, Svm<int>(context, 1), out), throws<ArgumentError>("Svm<int>"));
}

using LaunchFineSvm = LaunchWith<Feature::fine_svm>;

TEST_F(LaunchFineSvm, AVectorIsUsedInPlace) {
  SvmVector<float> values(1, context);
  queue.launch(test::built_program(svm_kernel).kernel("pass"), Grid{1},
               SvmVector<float>(1, 6, context), values);
  queue.finish();
  EXPECT_THAT(values, ElementsAre(6));
}

}  // namespace
}  // namespace clade
