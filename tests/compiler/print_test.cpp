#include "compiler/print.hpp"

#include <gtest/gtest.h>

#include "sample_kernels.hpp"

namespace clade::compiler {
namespace {

TEST(Printer, ShowsReductions) {
  EXPECT_EQ(to_string(samples::rows()), R"(kernel outer(%0) reduced(%1), i32 indices
  b0 = input t0 f32[12]
  b1 = output t2 f32[12]
  %0: 0..2 = axis 3
  %1: 0..3 = axis 4
  %2: 0..11 = 4 * %0 + %1
  %3: f32 = load b0[%2]
  %4: f32 = reduce max %3
  %5: f32 = subtract %3, %4
  write b1[%2], %5
)");
  EXPECT_EQ(to_string(samples::argmax()), R"(kernel outer(%0) reduced(%1), i32 indices
  b0 = input t0 f32[12]
  b1 = output t1 i64[3]
  %0: 0..2 = axis 3
  %1: 0..3 = axis 4
  %2: 0..11 = 4 * %0 + %1
  %3: f32 = load b0[%2]
  %4: 0..3 = %1
  %5: f32 = reduce argmax %3, %4
  %6: i64 = second %5
  %7: i64 = astype %6
  %8: 0..2 = %0
  write b1[%8], %7
)");
}

TEST(Printer, ShowsIndicesWithTheirRanges) {
  EXPECT_EQ(to_string(samples::padded()), R"(kernel outer(%0) reduced(), i32 indices
  b0 = input t1 f32[6]
  b1 = output t4 f32[13]
  %0: 0..12 = axis 13
  %1: -1..11 = %0 - 1
  %2: bool = within %1, 6
  %3: 1..13 = %0 + 1
  %4: 0..6 = quotient %3, 2
  %5: 0..1 = modulo %3, 2
  %6: -1..8 = %4 + 3 * %5 - 1
  %7: f32 = load b0[%6]
  %8: f32 = scalar t0
  %9: f32 = branch %2, %7, %8
  %10: 0..12 = %0
  write b1[%10], %9
)");
}

TEST(Printer, ShowsAtomicAdditionsAndReports) {
  EXPECT_EQ(to_string(samples::scatter()), R"(kernel outer(%0) reduced(), i32 indices
  b0 = input t1 i32[4]
  b1 = output t3 u32[5]
  %0: 0..3 = axis 4
  %1: 0..3 = %0
  %2: u32 = random %1, seed t2, sequence 2
  %3: i32 = load b0[%1]
  %4: 0..4 = clamp %3, 5
  %5: 0..4 = %4
  add b1[%5], %2
)");
  EXPECT_EQ(to_string(samples::checked()), R"(kernel outer(%0) reduced(), i32 indices
  b0 = input t0 f32[4]
  b1 = output t3 f32[4]
  b2 = report of t2
  %0: 0..3 = axis 4
  %1: 0..3 = %0
  %2: f32 = load b0[%1]
  %3: f32 = custom %2
  %4: bool = isnan %2
  write b1[%1], %3
  report b2[%1], %2 if %4
)");
}

TEST(Printer, ShowsAProductAndItsEpilogue) {
  EXPECT_EQ(to_string(samples::epilogue()), R"(kernel outer(%1) reduced(), i32 indices
  call t3
    on t0, offset 0, strides [3, 1]
    on t1, offset 0, strides [1, 3]
  b0 = output t4 f32[8]
  %0: 0..1 = axis 2
  %1: 0..7 = axis 8
  %2: 0..7 = %1
  %3: f32 = result %2
  %4: f32 = exp %3
  write b0[%2], %4
)");
}

}  // namespace
}  // namespace clade::compiler
