// Tiny tensors on the host, and where they meet large ones. Random graphs and the tests of Python
// check the interpreter's answers.

#include <clade/autodiff.hpp>

#include "streams.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/labels.hpp"

#include <gmock/gmock.h>

namespace clade::test {
namespace {

class HostElements : public testing::Test {
 protected:
  HostElements() { stream_.set_limits({.host_elements = 8}); }

  [[nodiscard]] Tensor tiny() const { return Tensor::from({0.3, 1.7, -2.9}, stream_); }
  [[nodiscard]] const Stream& stream() const { return stream_; }

 private:
  Stream stream_{shared_context()};
};

TEST_F(HostElements, OnlySizesDecide) {
  const auto launches = [&](std::int64_t count) {
    return count_launches([&] { EXPECT_EQ(max(arange(count, stream())).item<int>(), count - 1); });
  };
  EXPECT_EQ(launches(8), 0);
  EXPECT_GT(launches(9), 0);
  const Tensor from_many = sum(ones({9}, stream())).eval();
  EXPECT_GT(count_launches([&] { EXPECT_EQ((from_many + 1).item<float>(), 10); }), 0);
  stream().set_limits({});
  EXPECT_GT(launches(8), 0);
}

TEST_F(HostElements, TheLimitMayChangeAtAnyTime) {
  const Tensor x = tiny();
  stream().set_limits({});
  const Tensor column = x.reshape({3, 1}).eval();
  stream().set_limits({.host_elements = 8});
  EXPECT_EQ(to_string(column > Tensor::from({0, 1}, stream())),
            "[[true,false],[true,true],[false,false]]");
}

CLADE_LABELS(each_runtime);
TEST_F(HostElements, AValueHasTheSameBitsInALargeFormula) {
  const auto formula = [&] { return tan(tiny()) + erfc(tiny()) + sum(sinh(tiny())); };
  const Tensor rows = formula() * ones({4, 1}, stream());
  EXPECT_EQ(rows.eval()(3).to_vector<float>(), formula().to_vector<float>());
}

TEST_F(HostElements, AFaultReachesAllThatIsComputedFromIt) {
  const Tensor wrong = take(tiny(), Tensor::from({7}, stream()));
  for (const Tensor& x : {wrong + 1, wrong * ones({9}, stream())})
    EXPECT_THAT([&] { return x.to_vector<float>(); }, throws<IndexError>("take", "7"));
  EXPECT_THAT([&] { return linalg::inv(ones({2, 2}, stream())).to_vector<float>(); },
              throws<LinalgError>("singular"));
}

TEST_F(HostElements, TheyGoWhereverOtherTensorsDo) {
  const Tensor x = (2 * tiny()).eval();
  const std::vector<float> expected{0.6F, 3.4F, -5.8F};
  EXPECT_EQ(x.to_vector_async<float>().get(), expected);
  EXPECT_EQ(stream().queue().read(x.to_buffer<float>()), expected);
  EXPECT_EQ(x.to(Stream(shared_context())).to_vector<float>(), expected);
  EXPECT_EQ(grad([](const Tensor& y) { return sum(y * y); })(tiny()).to_vector<float>(), expected);
}

}  // namespace
}  // namespace clade::test
