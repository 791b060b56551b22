#include <clade/runtime.hpp>

#include <cstdio>

#include "portable.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/features.hpp"
#include "support/runtime.hpp"
#include "support/tuning_file.hpp"

namespace clade::test {
namespace {

using testing::ElementsAre;

using Single = PortableProgram<float, 1>;
using Double = PortableProgram<double, 100>;

template <class Element>
concept WeighsParticlesOf = requires(Single kernels, Queue queue, Buffer<Element> in,
                                     Buffer<float> out) { kernels.weigh(queue, Grid{1}, in, out); };

struct OfClades {
  float mass;
  Float3 position;
};

struct OfArrays {
  float mass;
  std::array<float, 3> position;
  std::array<float, 4> padding;
};

static_assert(WeighsParticlesOf<Single::Particle>);
static_assert(WeighsParticlesOf<PortableProgram<float, 100>::Particle>);
static_assert(WeighsParticlesOf<OfClades>);
static_assert(!WeighsParticlesOf<OfArrays>);
static_assert(!WeighsParticlesOf<Single::Ray>);
static_assert(!WeighsParticlesOf<Double::Particle>);
static_assert(EOF < 0, "the header leaves the macro as it was");

class PortableKernels : public testing::Test {
 public:
  Context context = shared_context();
  Queue queue{context};
  Single kernels{context};
  Buffer<float> out{context, 1};
};

TEST_F(PortableKernels, EachVariantHasItsOwnStructsAndHeaders) {
  const Single::Particle particle{.mass = 2, .position = {0, 0, 3}};
  kernels.weigh(queue, Grid{1}, Buffer<Single::Particle>(context, std::array{particle}), out);
  EXPECT_THAT(queue.read(out), ElementsAre(10));

  if (!can_test(Feature::fp64)) return;
  const Buffer<double> wide(context, 1);
  const Buffer<Double::Particle> particles(context, std::array{Double::Particle{0.1, {0, 0, 1}}});
  Double(context).weigh(queue, Grid{1}, particles, wide);
  EXPECT_THAT(queue.read(wide), ElementsAre(800.1));
}

#pragma push_macro("EOF")
#undef EOF
TEST_F(PortableKernels, PackedAndNestedStructsReachTheDeviceWhole) {
  Single::Nest nest;
  nest.packed[1] = {.tag = 0, .colour = {0, 1, 0, 0}, .EOF = 20};
  nest.unnamed.pair = Float2{0, 300};
  nest.inner.low = 4;
  kernels.unpack(queue, Grid{1}, nest, 5000, out);
  EXPECT_THAT(queue.read(out), ElementsAre(5325));
}
#pragma pop_macro("EOF")

TEST_F(PortableKernels, AKernelThatTheDeviceLacksFailsOnlyWhenCalled) {
  EXPECT_THAT([&] { kernels.absent(queue, Grid{1}, nullptr); },
              throws<Unsupported>("\"absent\"", "extension"));
  if (runtime() == Runtime::oclgrind)
    return skip_part("Oclgrind defines cl_khr_fp16 in kernels, but does not report it");
  const Buffer<Half> x(context, std::array{Half(3), Half(1.5)});
  if (!context.device().supports("cl_khr_fp16")) {
    EXPECT_THAT([&] { kernels.copy_half(queue, Grid{1}, x); },
                throws<Unsupported>("\"copy_half\""));
    return;
  }
  kernels.copy_half(queue, Grid{1}, x);
  EXPECT_EQ(static_cast<float>(queue.read(x)[0]), 1.5);
}

TEST_F(PortableKernels, FindWhatWasTunedForTheirSourceAndVariant) {
  const TuningFile table;
  KernelTuner(kernels.program(), "unpack",
              BuildOptions().define("REAL", "float").define("TIMES", 1))
      .try_local({1})
      .tune(queue, Grid{1}, Single::Nest(), 0, out);
  EXPECT_THAT(Single::tuned_setting(context, "unpack").local, ElementsAre(1));
  EXPECT_EQ(Double::tuned_setting(context, "unpack"), KernelSetting());
}

}  // namespace
}  // namespace clade::test
