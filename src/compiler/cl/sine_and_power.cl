// sin, cos and the general case of pow. A CPU driver's are 10 to 30 times slower than memory, so
// these take the usual arguments, with the help of doubles, and leave the driver the rest.

#if CLADE_CPU && BITS == 32 && defined(cl_khr_fp64)
#define WIDE LIKE_T(double)
#define WIDE_BITS LIKE_T(long)

// sin(a + quarters pi / 2), for |a| below 2^20.
HELPER T FOR_T(turned_sine)(T a, int quarters) {
  // Adding this leaves the nearest integer in the low bits.
  const T rounder = (T)(0x1.8p23f);
  const T shifted = a * M_2_PI_F + rounder;
  const WIDE turns = CONVERT(WIDE, shifted - rounder);
  // pi / 2 in two parts, the first so short that its product is exact.
  const T r = CONVERT(T, CONVERT(WIDE, a) - turns * 0x1.921fb544p0 - turns * 0x1.0b4611a626331p-34);
  const T square = r * r;
  T sine = square * (1.0f / 362880) - (1.0f / 5040);
  sine = sine * square + (1.0f / 120);
  sine = sine * square - (1.0f / 6);
  sine = r == 0 ? r : sine * square * r + r;
  T cosine = square * (-1.0f / 3628800) + (1.0f / 40320);
  cosine = cosine * square - (1.0f / 720);
  cosine = cosine * square + (1.0f / 24);
  cosine = cosine * square - 0.5f;
  cosine = cosine * square + 1.0f;
  const U quadrant = AS(U, shifted) + (uint)quarters;
  return AS(T, AS(U, (quadrant & 1u) != 0 ? cosine : sine) ^ ((quadrant & 2u) << 30));
}

HELPER T FOR_T(sin)(T a) {
  const T near = FOR_T(turned_sine)(a, 0);
  if (EVERY_LANE(fabs(a) < 0x1p20f)) return near;
  return fabs(a) < 0x1p20f ? near : sin(a);
}

HELPER T FOR_T(cos)(T a) {
  const T near = FOR_T(turned_sine)(a, 1);
  if (EVERY_LANE(fabs(a) < 0x1p20f)) return near;
  return fabs(a) < 0x1p20f ? near : cos(a);
}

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

// Within 1 unit in the last place, where OpenCL allows 16.
HELPER T FOR_T(any_power)(T a, T b) {
  const T shifted = b + 0x1.8p23f;
  const I is_whole = (fabs(b) < 0x1p22f) & (shifted - 0x1.8p23f == b);
  const I is_usual = (fabs(a) < (T)(INFINITY)) & (fabs(b) < (T)(INFINITY)) & ((a != 0) | (b > 0)) &
                     ((AS(I, a) >= 0) | is_whole);
  const T magnitude = a == 0 ? (T)(0) : FOR_T(power_of_positive)(fabs(a), b);
  const T usual = AS(T, AS(U, magnitude) | (AS(U, a) & (AS(U, shifted) << 31)));
  if (EVERY_LANE(is_usual)) return usual;
  return is_usual ? usual : pow(a, b);
}

#undef WIDE
#undef WIDE_BITS
#else
HELPER T FOR_T(sin)(T a) { return sin(a); }

HELPER T FOR_T(cos)(T a) { return cos(a); }

HELPER T FOR_T(any_power)(T a, T b) { return FOR_T(reliable_pow)(a, b); }
#endif

// Squares and cubes are common, and many times faster as products.
HELPER T FOR_T(pow)(T a, T b) {
  if (EVERY_LANE(b == 2)) return a * a;
  if (EVERY_LANE(b == 3)) return a * a * a;
  // No lane's result may depend on its neighbours.
  return b == 2 ? a * a : b == 3 ? a * a * a : FOR_T(any_power)(a, b);
}
