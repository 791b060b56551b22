// exp, tanh, log and erf: our own where the driver's would bound a formula, and else the driver's.

#if CLADE_CPU && BITS == 32
// CPU drivers' own exp, tanh and log are several times slower than memory. These are within 2, 3 and
// 2 units in the last place, where OpenCL allows 3, 5 and 3.

// Writes a as n ln 2 + r, with |r| at most half of ln 2. Gives e^r - 1, and n.
HELPER T FOR_T(reduced_expm1)(T a, I* n) {
  // Adding this leaves the nearest integer in the low bits.
  const T rounder = (T)(0x1.8p23f);
  const T shifted = a * M_LOG2E_F + rounder;
  const T whole = shifted - rounder;
  *n = AS(I, shifted) - AS(I, rounder);
  // ln 2 in two parts, the first so short that its product is exact.
  const T r = a - whole * 0x1.62e4p-1f - whole * 0x1.7f7d1cp-20f;
  T series = r * (1.0f / 5040) + (1.0f / 720);
  series = series * r + (1.0f / 120);
  series = series * r + (1.0f / 24);
  series = series * r + (1.0f / 6);
  series = series * r + 0.5f;
  return series * (r * r) + r;
}

HELPER T FOR_T(power_of_two)(I n) { return AS(T, AS(U, n + 127) << 23); }

HELPER T FOR_T(exp)(T a) {
  // Results that vanish are not computed, because some CPUs take many cycles to underflow.
  const I vanishes = a < -104.0f;
  I n;
  const T rest = FOR_T(reduced_expm1)(vanishes ? (T)(0) : a > 89.0f ? (T)(89.0f) : a, &n);
  // Scaling in two steps reaches the subnormal numbers and infinity.
  const T scaled = (rest + 1.0f) * FOR_T(power_of_two)(n >> 1) * FOR_T(power_of_two)(n - (n >> 1));
  return vanishes ? (T)(0) : scaled;
}

HELPER T FOR_T(tanh)(T a) {
  const T twice = 2.0f * fabs(a);
  I n;
  const T rest = FOR_T(reduced_expm1)(twice > 20.0f ? (T)(20.0f) : twice, &n);
  const T scale = FOR_T(power_of_two)(n);
  const T grown = scale * rest + (scale - 1.0f);
  return AS(T, AS(I, grown / (grown + 2.0f)) | (AS(I, a) & INT_MIN));
}

// Writes a as 2^n (1 + f), with |f| at most a third. The polynomial is a minimax fit of
// (log(1 + f) - f) / f^2, weighted for the relative error of the logarithm.
HELPER T FOR_T(log)(T a) {
  const I is_subnormal = a < FLT_MIN;
  const U bits = AS(U, is_subnormal ? a * 0x1p23f : a);
  const U exponent = (bits - as_uint(2.0f / 3)) & 0xff800000u;
  const T f = AS(T, bits - exponent) - 1.0f;
  const T n = CONVERT(T, AS(I, exponent) >> 23) - (is_subnormal ? (T)(23) : (T)(0));
  T series = f * -0.129489705f + 0.140047714f;
  series = series * f - 0.121671535f;
  series = series * f + 0.140011579f;
  series = series * f - 0.166823059f;
  series = series * f + 0.20010747f;
  series = series * f - 0.249997169f;
  series = series * f + 0.333332092f;
  series = series * f - 0.5f;
  const T result = n * 0x1.62e4p-1f + (n * 0x1.7f7d1cp-20f + (series * (f * f) + f));
  const T at_edge = a == 0 ? (T)(-INFINITY) : a < 0 ? (T)(NAN) : a;
  return (a > 0) & (a < (T)(INFINITY)) ? result : at_edge;
}
#else
HELPER T FOR_T(log)(T a) { return log(a); }

HELPER T FOR_T(exp)(T a) { return exp(a); }

HELPER T FOR_T(tanh)(T a) { return tanh(a); }
#endif

#if (CLADE_CPU || CLADE_PTX) && BITS == 32
// For a divisor that is far from 0 and from infinity, within 2 units in the last place.
HELPER T FOR_T(divide_tame)(T a, T b) {
#if CLADE_CPU
  return a / b;
#else
  union {
    T whole;
    LANE lanes[WIDTH];
  } inverse = {b};
#pragma unroll
  for (int i = 0; i < WIDTH; ++i) asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(inverse.lanes[i]));
  return a * inverse.whole;
#endif
}

// A minimax fit of erf(a) / a as a quotient of polynomials in a^2, up to a = 3.92, from where erf
// rounds to 1. It is within 7 units in the last place, where OpenCL allows 16, and has no branch.
HELPER T FOR_T(erf)(T a) {
  const T square = a * a;
  const T s = square < 15.3664f ? square : (T)(15.3664f);
  T above = s * 2.05007882e-06f + 0.000284884562f;
  above = above * s + 0.00376568525f;
  above = above * s + 0.0527489334f;
  above = above * s + 0.190408021f;
  above = above * s + 1.12837911f;
  T below = s * 3.80917263e-05f + 0.00116255262f;
  below = below * s + 0.0149693517f;
  below = below * s + 0.114109755f;
  below = below * s + 0.50207746f;
  below = below * s + 1.0f;
  const T result = a * FOR_T(divide_tame)(above, below);
#if CLADE_CPU
  return result > 1 ? (T)(1) : result < -1 ? (T)(-1) : result;
#else
  return fabs(result) > 1 ? copysign((T)(1), result) : result;
#endif
}
#else
HELPER T FOR_T(erf)(T a) { return erf(a); }
#endif
