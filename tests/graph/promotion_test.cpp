#include "graph/promotion.hpp"
#include "graph/scalars.hpp"

#include <gtest/gtest.h>

#include <array>

namespace clade::graph {
namespace {

TEST(Promotion, FollowsTheArrayApiStandardAndThenNumPy) {
  using enum DType;
  constexpr std::array<std::array<DType, 3>, 15> rules{{
      {boolean, u8, u8},
      {i8, i32, i32},
      {u16, u64, u64},
      {i8, u8, i16},
      {i16, u8, i16},
      {i16, u16, i32},
      {i8, u32, i64},
      {i64, u64, f64},
      {i64, f16, f16},
      {f16, bf16, f32},
      {bf16, f32, f32},
      {f32, f64, f64},
      {f64, c64, c128},
      {c64, c128, c128},
      {u32, c64, c64},
  }};
  for (const auto [a, b, result] : rules) {
    EXPECT_EQ(to_string(promote(a, b)), to_string(result));
    EXPECT_EQ(to_string(promote(b, a)), to_string(result));
  }
}

TEST(Promotion, KnowsWhichIntegersFit) {
  EXPECT_TRUE(fits(-128, DType::i8));
  EXPECT_FALSE(fits(128, DType::i8));
  EXPECT_FALSE(fits(-1, DType::u64));
  EXPECT_TRUE(fits(UINT64_MAX, DType::u64));
  EXPECT_FALSE(fits(UINT64_MAX, DType::i64));
  EXPECT_TRUE(fits(INT64_MIN, DType::i64));
}

}  // namespace
}  // namespace clade::graph
