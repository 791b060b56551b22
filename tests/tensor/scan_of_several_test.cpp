#include <gmock/gmock.h>

#include "host_library.hpp"
#include "streams.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

using ScanOfSeveral = OnEachFamily;
CLADE_ON_EACH_FAMILY(ScanOfSeveral);

CLADE_LABELS(each_runtime);
TEST_P(ScanOfSeveral, SolvesALinearRecurrenceAlongAnyAxis) {
  const Index shape{3, 70'001};
  const auto numbers = [&](std::int64_t step) {
    return HostTensor(DType::u32, shape, [&](const Index& i) {
      return Number{static_cast<Real>(1 + (step * (i[0] + i[1])))};
    });
  };
  for (const auto& [axis, kind] : {std::pair{1, ScanKind::inclusive}, {0, ScanKind::exclusive}}) {
    const std::vector<Tensor> found =
        scan({numbers(2).upload(stream()), numbers(7).upload(stream())}, affine_operator(), {1, 0},
             axis, kind);
    const std::vector<HostTensor> expected = host_affine_scan(numbers(2), numbers(7), axis, kind);
    eval(found);
    EXPECT_TRUE(expected[0].matches(found[0]));
    EXPECT_TRUE(expected[1].matches(found[1]));
  }
}

CLADE_LABELS(small);
TEST_P(ScanOfSeveral, ComputesItsFirstTwoOperandsInItsOneKernel) {
  const ElementFunction step({"a1", "b1", "a2", "b2"}, {{"a"}, {"b"}},
                             "*a = a1 * a2; *b = a2 * b1 + b2;");
  const Tensor x = Tensor::from({8.0, 4.0, 2.0, 1.0}, stream());
  // The first scan on a device may also launch probes of it.
  EXPECT_EQ(to_string(scan({x, x}, step, {1, 0}, 0)[0]), "[8.0,32.0,64.0,64.0]");
  const Tensor smoothed = scan({full({}, 0.5, stream()), x.flip() * 2}, step, {1, 0}, 0)[1];
  EXPECT_EQ(count_launches([&] { smoothed.eval(); }), 1);
  EXPECT_EQ(to_string(smoothed), "[2.0,5.0,10.5,21.25]");
  EXPECT_THAT([&] { return scan({x, x, x}, step, {1, 0}, 0); },
              throws<ArgumentError>("scan", "3, 4, 2 and 2"));
}

TEST_P(ScanOfSeveral, WritesOnlyTheResultsThatCanBeRead) {
  const Tensor x = Tensor::from({2, 3, 4}, stream()).astype(DType::u32).eval();
  const auto count_writes = [](const Tensor& result) {
    const std::string text = explain(result);
    return text.find("writes") == text.rfind("writes") ? 1 : 2;
  };
  std::vector<Tensor> both = scan({x, x}, affine_operator(), {1, 0}, 0);
  EXPECT_EQ(count_writes(both[1]), 2);
  both.erase(both.begin());
  EXPECT_EQ(count_writes(both[0]), 1);
  EXPECT_EQ(to_string(both[0]), "[2,9,40]");
}

TEST_P(ScanOfSeveral, MixesDtypes) {
  const ElementFunction best({"v1", "i1", "any1", "v2", "i2", "any2"}, {{"v"}, {"i"}, {"seen"}},
                             "*v = fmax(v1, v2); *i = v2 > v1 ? i2 : i1; *seen = any1 | any2;");
  const Tensor x = Tensor::from({1.0, 3.0, 2.0, 5.0}, stream()).astype(DType::f16);
  const std::vector<Tensor> found =
      scan({x, arange(4, stream()) - (1LL << 40), x == 2}, best, {-INFINITY, 0, false}, 0);
  eval(found);
  EXPECT_EQ(found[0].dtype(), DType::f16);
  EXPECT_EQ(to_string(found[0]), "[1.0,3.0,3.0,5.0]");
  EXPECT_EQ(to_string(found[1] + (1LL << 40)), "[0,1,1,3]");
  EXPECT_EQ(to_string(found[2]), "[false,false,true,true]");
}

}  // namespace
}  // namespace clade::test
