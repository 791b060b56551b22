// exp, tanh, sqrt, log and erf, by range reduction and polynomials where the driver's versions
// would limit a formula's speed. Elsewhere they call the driver's.

#if CLADE_CPU && BITS == 32
// CPU drivers' own exp and tanh are several times slower than memory. These are within 2 and 3
// units in the last place, where OpenCL allows 3 and 5.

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
#else
HELPER T FOR_T(exp)(T a) { return exp(a); }

HELPER T FOR_T(tanh)(T a) { return tanh(a); }
#endif

#if CLADE_PTX && BITS == 32
#define BY_INSTRUCTION(name, instruction)                                                   \
  HELPER T FOR_T(name)(T a) {                                                               \
    union {                                                                                 \
      T whole;                                                                              \
      LANE lanes[WIDTH];                                                                    \
    } x = {a};                                                                              \
    _Pragma("unroll") for (int i = 0; i < WIDTH; ++i) asm(instruction : "+f"(x.lanes[i]));      \
    return x.whole;                                                                         \
  }
BY_INSTRUCTION(rough_reciprocal, "rcp.approx.ftz.f32 %0, %0;")
BY_INSTRUCTION(rough_reciprocal_root, "rsqrt.approx.ftz.f32 %0, %0;")
#if CLADE_SM >= 86
BY_INSTRUCTION(limit_to_one, "min.NaN.xorsign.abs.f32 %0, %0, 0f3F800000;")
#else
HELPER T FOR_T(limit_to_one)(T a) { return fabs(a) > 1 ? copysign((T)(1), a) : a; }
#endif
#undef BY_INSTRUCTION

// The driver's functions test each lane for rare cases. One test of the whole vector is cheaper.
HELPER bool FOR_T(all_from)(T a, float least) {
  const union {
    U whole;
    uint lanes[WIDTH];
  } bits = {AS(U, a)};
  uint farthest = 0;
#pragma unroll
  for (int i = 0; i < WIDTH; ++i) farthest = max(farthest, bits.lanes[i] - as_uint(least));
  return farthest < as_uint(INFINITY) - as_uint(least);
}

// One step of Newton's method, with an exact remainder, rounds correctly.
HELPER T FOR_T(sqrt)(T a) {
  if (WIDTH == 1 || !FOR_T(all_from)(a, 0x1p-100f)) return sqrt(a);
  const T inverse = FOR_T(rough_reciprocal_root)(a);
  const T rough = a * inverse;
  return fma(fma(-rough, rough, a), 0.5f * inverse, rough);
}
#else
HELPER T FOR_T(sqrt)(T a) { return sqrt(a); }
#endif

#if (CLADE_CPU || CLADE_PTX) && BITS == 32
// The logarithm of a / 2^shift, for a normal positive a, which it writes as 2^n (1 + f) with |f| at
// most a third. The polynomial is a minimax fit of (log(1 + f) - f) / f^2.
HELPER T FOR_T(log_of_normal)(T a, T shift) {
  const U exponent = (AS(U, a) - as_uint(2.0f / 3)) & 0xff800000u;
  const T f = AS(T, AS(U, a) - exponent) - 1.0f;
  T series = f * 0.140263647f - 0.153885558f;
  series = series * f + 0.139958054f;
  series = series * f - 0.164159581f;
  series = series * f + 0.200111687f;
  series = series * f - 0.250078201f;
  series = series * f + 0.333331972f;
  series = series * f - 0.499999374f;
  return (CONVERT(T, AS(I, exponent)) - shift * 0x1p23f) * (M_LN2_F * 0x1p-23f) + (series * f * f + f);
}

// Within 2 units in the last place, where OpenCL allows 3.
HELPER T FOR_T(log)(T a) {
#if CLADE_PTX
  if (FOR_T(all_from)(a, FLT_MIN)) return FOR_T(log_of_normal)(a, (T)(0));
#endif
  const T result =
      FOR_T(log_of_normal)(a < FLT_MIN ? a * 0x1p23f : a, a < FLT_MIN ? (T)(23) : (T)(0));
  const T at_edge = a == 0 ? (T)(-INFINITY) : a < 0 ? (T)(NAN) : a;
  return (a > 0) & (a < (T)(INFINITY)) ? result : at_edge;
}

// A minimax fit of erf(a) / a as a quotient of polynomials in a^2, up to a = 3.92, from where erf
// rounds to 1. It is within 7 units in the last place, where OpenCL allows 16, and has no branch.
HELPER T FOR_T(erf)(T a) {
  const T square = a * a;
  const T s = CLADE_PTX ? fmin(square, (T)(15.3664f)) : square < 15.3664f ? square : (T)(15.3664f);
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
#if CLADE_PTX
  return FOR_T(limit_to_one)(a * (above * FOR_T(rough_reciprocal)(below)));
#else
  const T result = a * (above / below);
  return result > 1 ? (T)(1) : result < -1 ? (T)(-1) : result;
#endif
}
#else
HELPER T FOR_T(log)(T a) { return log(a); }

HELPER T FOR_T(erf)(T a) { return erf(a); }
#endif
