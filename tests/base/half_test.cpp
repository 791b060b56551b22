#include <clade/base/half.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace clade {
namespace {

TEST(Half, KnownEncodings) {
  EXPECT_EQ(Half(1.0).bits(), 0x3c00);
  EXPECT_EQ(Half(-0.0).bits(), 0x8000);
  EXPECT_EQ(Half(65519.9).bits(), 0x7bff);
  EXPECT_EQ(Half(65520.0).bits(), 0x7c00);
  EXPECT_EQ(Half(0x1p-24).bits(), 0x0001);
  EXPECT_EQ(BFloat16(1.0).bits(), 0x3f80);
  EXPECT_EQ(BFloat16(1e300).bits(), 0x7f80);
  EXPECT_TRUE(std::isnan(static_cast<float>(Half(NAN))));
  EXPECT_TRUE(std::isnan(static_cast<float>(BFloat16(NAN))));
}

template <class T>
void expect_round_trips_and_even_ties(std::uint16_t largest_finite) {
  for (std::uint16_t bits = 0; bits < largest_finite; ++bits) {
    const double low = T::from_bits(bits);
    const double high = T::from_bits(bits + 1);
    ASSERT_EQ(T(low).bits(), bits);
    ASSERT_EQ(T((low + high) / 2).bits(), bits + (bits % 2));
    ASSERT_EQ(T(std::nextafter((low + high) / 2, high)).bits(), bits + 1);
  }
}

TEST(Half, EveryValueRoundTripsAndTiesGoToEven) {
  expect_round_trips_and_even_ties<Half>(0x7bff);
  expect_round_trips_and_even_ties<BFloat16>(0x7f7f);
}

}  // namespace
}  // namespace clade
