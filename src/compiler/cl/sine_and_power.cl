// sin, cos and tan by Cody and Waite's range reduction, and the general case of pow. A CPU driver's
// versions are 10 to 30 times slower than memory. So these compute the usual arguments, with the
// help of doubles, and leave the rest to the driver.

// A CPU driver's sin, cos and tan choose their method by a vector's largest lane, and PoCL's tan then
// gets the small lanes wrong. So they are given one lane at a time.
#if CLADE_CPU
#define OUTLINED static __attribute__((noinline))
#define EACH_LANE _Pragma("unroll 1")
#else
#define OUTLINED HELPER
#define EACH_LANE _Pragma("unroll")
#endif
#define ALONE(function)                                                        \
  OUTLINED T FOR_T(function##_alone)(T a) {                                    \
    union {                                                                    \
      T whole;                                                                 \
      LANE lanes[WIDTH];                                                       \
    } x = {a};                                                                 \
    EACH_LANE for (int i = 0; i < WIDTH; ++i) x.lanes[i] = function(x.lanes[i]); \
    return x.whole;                                                            \
  }
ALONE(sin)
ALONE(cos)
ALONE(tan)
#undef ALONE
#undef EACH_LANE
#undef OUTLINED

#if CLADE_CPU && defined(cl_khr_fp64)
#define WIDE LIKE_T(double)
#define WIDE_BITS LIKE_T(long)

#if BITS == 32
// Writes a, which is below 2^20, as n pi / 2 + r. Gives n in its low bits, and sin r and cos r.
HELPER U FOR_T(quarter_turns)(T a, T* sine, T* cosine) {
  // Adding this leaves the nearest integer in the low bits.
  const T rounder = (T)(0x1.8p23f);
  const T shifted = a * M_2_PI_F + rounder;
  const WIDE turns = CONVERT(WIDE, shifted - rounder);
  // pi / 2 in two parts, the first so short that its product is exact.
  const T r = CONVERT(T, CONVERT(WIDE, a) - turns * 0x1.921fb544p0 - turns * 0x1.0b4611a626331p-34);
  const T square = r * r;
  T odd = square * (1.0f / 362880) - (1.0f / 5040);
  odd = odd * square + (1.0f / 120);
  odd = odd * square - (1.0f / 6);
  *sine = r == 0 ? r : odd * square * r + r;
  T even = square * (-1.0f / 3628800) + (1.0f / 40320);
  even = even * square - (1.0f / 720);
  even = even * square + (1.0f / 24);
  even = even * square - 0.5f;
  *cosine = even * square + 1.0f;
  return AS(U, shifted);
}
#else
HELPER U FOR_T(quarter_turns)(T a, T* sine, T* cosine) {
  const T rounder = (T)(0x1.8p52);
  const T shifted = a * M_2_PI + rounder;
  const T turns = shifted - rounder;
  // pi / 2 in four parts, all but the last so short that their products are exact.
  const T r = a - turns * 0x1.921fb544p0 - turns * 0x1.0b4611a6p-34 - turns * 0x1.3198a2ep-69 -
              turns * 0x1.b839a252049c1p-104;
  const T square = r * r;
  // Taylor's series, to the powers 17 and 16.
  T odd = (T)(1);
  T even = (T)(1);
#pragma unroll
  for (int k = 16; k > 2; k -= 2) {
    odd = 1 - odd * (square * (1.0 / (k * (k + 1))));
    even = 1 - even * (square * (1.0 / (k * (k - 1))));
  }
  *sine = r == 0 ? r : r - r * (odd * (square * (1.0 / 6)));
  *cosine = 1 - even * (square * 0.5);
  return AS(U, shifted);
}
#endif

// sin(a + quarters pi / 2).
HELPER T FOR_T(turned_sine)(T a, uint quarters) {
  T sine, cosine;
  const U quadrant = FOR_T(quarter_turns)(a, &sine, &cosine) + (U)(quarters);
  return AS(T, AS(U, (quadrant & 1) != 0 ? cosine : sine) ^ ((quadrant & 2) << (BITS - 2)));
}

HELPER T FOR_T(near_tangent)(T a) {
  T sine, cosine;
  const I is_odd = (FOR_T(quarter_turns)(a, &sine, &cosine) & 1) != 0;
  return (is_odd ? -cosine : sine) / (is_odd ? sine : cosine);
}

#define NEAR_OR_FAR(function, near_formula)                        \
  HELPER T CLADE_PASTE(function##_, T)(T a) {                           \
    const T near = near_formula;                                   \
    const I is_far = (fabs(a) >= 0x1p20f) & (fabs(a) < (T)(INFINITY)); \
    if (!ANY_LANE(is_far)) return near;                            \
    return is_far ? FOR_T(function##_alone)(a) : near;             \
  }
NEAR_OR_FAR(sin, FOR_T(turned_sine)(a, 0))
NEAR_OR_FAR(cos, FOR_T(turned_sine)(a, 1))
NEAR_OR_FAR(tan, FOR_T(near_tangent)(a))
#undef NEAR_OR_FAR
#else
HELPER T FOR_T(sin)(T a) { return FOR_T(sin_alone)(a); }

HELPER T FOR_T(cos)(T a) { return FOR_T(cos_alone)(a); }

HELPER T FOR_T(tan)(T a) { return FOR_T(tan_alone)(a); }
#endif

#if CLADE_CPU && defined(cl_khr_fp64)
#if BITS == 32
#define ROUNDER 0x1.8p23f

// exp(b log(a)), for a finite b and a finite a above 0.
HELPER T FOR_T(power_of_positive)(T a, T b) {
  // a is 2^n m, with m from sqrt(1/2) to sqrt(2), and log(m) is 2 atanh(s).
  const WIDE_BITS bits = AS(WIDE_BITS, CONVERT(WIDE, a));
  const WIDE_BITS n = (bits - as_long(M_SQRT1_2)) >> 52;
  const WIDE m = AS(WIDE, bits - (n << 52));
  const WIDE s = (m - 1) / (m + 1);
  WIDE series = (WIDE)(0);
#pragma unroll
  for (int k = 13; k > 0; k -= 2) series = series * (s * s) + 2 * M_LOG2E / k;
  WIDE exponent = CONVERT(WIDE, b) * (CONVERT(WIDE, CONVERT(I, n)) + series * s);
  exponent = exponent > 200 ? (WIDE)(200) : exponent < -200 ? (WIDE)(-200) : exponent;

  const WIDE shifted = exponent + 0x1.8p52;
  const WIDE r = (exponent - (shifted - 0x1.8p52)) * M_LN2;
  WIDE power = (WIDE)(1);
#pragma unroll
  for (int k = 8; k > 0; --k) power = power * (r * (1.0 / k)) + 1;
  return CONVERT(T, AS(WIDE, AS(WIDE_BITS, power) + (AS(WIDE_BITS, shifted) << 52)));
}

#else
#define ROUNDER 0x1.8p52
// The first part is so short that its product with an exponent is exact.
#define LN2_HIGH 0x1.62e42fefa38p-1
#define LN2_LOW 0x1.ef35793c7673p-45

// log(a) to about 63 bits, as the sum of the result and `low`. The method is that above.
HELPER T FOR_T(long_logarithm)(T a, T* low) {
#pragma OPENCL FP_CONTRACT OFF
  const I n = (AS(I, a) - as_long(M_SQRT1_2)) >> 52;
  const T m = AS(T, AS(U, a) - (AS(U, n) << 52));
  const T twos = AS(T, n + as_long(ROUNDER)) - ROUNDER;
  const T divisor = m + 1, inverse = 1 / divisor;
  const T s = (m - 1) * inverse;
  const T s_low = (fma(-s, divisor, m - 1) - s * (m - (divisor - 1))) * inverse;
  const T square = s * s, cube = square * s;
  const T cube_low = fma(square, s, -cube) + fma(s, s, -square) * s;
  const T second = cube * (2.0 / 3);
  const T second_low = fma(cube, (T)(2.0 / 3), -second) + cube_low * (2.0 / 3) + cube * 0x1.5555555555555p-55;
  T series = (T)(2.0 / 25);
#pragma unroll
  for (int k = 23; k > 3; k -= 2) series = fma(series, square, (T)(2.0 / k));
  const T of_m = 2 * s + second;
  const T of_m_low = (2 * s - of_m) + second + second_low + 2 * s_low * (1 + square + square * square);
  const T high = twos * LN2_HIGH + of_m;
  const T rest = fma(cube * square, series, (twos * LN2_HIGH - high) + of_m + of_m_low + twos * LN2_LOW);
  const T sum = high + rest;
  *low = (high - sum) + rest;
  return sum;
}

// The same, but NaN if a or the result is near or past the end of the normal numbers.
HELPER T FOR_T(power_of_positive)(T a, T b) {
#pragma OPENCL FP_CONTRACT OFF
  T low;
  const T logarithm = FOR_T(long_logarithm)(a, &low);
  const T exponent = b * logarithm;
  const T shifted = exponent * M_LOG2E + ROUNDER, twos = shifted - ROUNDER;
  const T r_high = exponent - twos * LN2_HIGH;
  const T r_low = fma(b, logarithm, -exponent) + b * low - twos * LN2_LOW;
  const T r = r_high + r_low;
  // Taylor's series from the square on, to the power 14.
  double factorial = 87178291200;
  T series = (T)(1 / factorial);
#pragma unroll
  for (int k = 14; k > 2; --k) series = fma(series, r, (T)(1 / (factorial /= k)));
  const T linear = 1 + r;
  const T power = linear + fma(r * r, series, ((1 - linear) + r) + ((r_high - r) + r_low) * linear);
  return (a >= DBL_MIN) & (fabs(exponent) < 707) ? AS(T, AS(U, power) + (AS(U, shifted) << 52)) : (T)(NAN);
}
#undef LN2_HIGH
#undef LN2_LOW
#endif

// Within 1 unit in the last place, where OpenCL allows 16.
HELPER T FOR_T(any_power)(T a, T b) {
  const T shifted = b + ROUNDER;
  const I is_whole = (fabs(b) < ROUNDER / 3) & (shifted - ROUNDER == b);
  const T magnitude = a == 0 ? (T)(0) : FOR_T(power_of_positive)(fabs(a), b);
  const I is_usual = (fabs(a) < (T)(INFINITY)) & (fabs(b) < (T)(INFINITY)) & ((a != 0) | (b > 0)) &
                     ((AS(I, a) >= 0) | is_whole) & (magnitude == magnitude);
  const T usual = AS(T, AS(U, magnitude) | (AS(U, a) & (AS(U, shifted) << (BITS - 1))));
  if (EVERY_LANE(is_usual)) return usual;
  return is_usual ? usual : FOR_T(reliable_pow)(a, b);
}
#undef ROUNDER

#else
HELPER T FOR_T(any_power)(T a, T b) { return FOR_T(reliable_pow)(a, b); }
#endif
#undef WIDE
#undef WIDE_BITS

// Squares and cubes are common, and many times faster as products.
HELPER T FOR_T(pow)(T a, T b) {
  if (EVERY_LANE(b == 2)) return a * a;
  if (EVERY_LANE(b == 3)) return a * a * a;
  // No lane's result may depend on its neighbours.
  return b == 2 ? a * a : b == 3 ? a * a * a : FOR_T(any_power)(a, b);
}
