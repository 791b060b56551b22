// Floating-point arithmetic without contraction, fast exact division, Kahan summation, and the
// steps of the online softmax.

// A formula's products and sums are each rounded. A product that a compiler had fused into a sum
// would differ from the same product elsewhere, and `p - max(p)` could be above zero. In PTX, naming
// the rounding is what forbids that.
#if CLADE_PTX
#if BITS == 64
#define ROUNDED(instruction, a, b) asm(instruction ".rn.f64 %0, %0, %1;" : "+d"(a) : "d"(b))
#else
#define ROUNDED(instruction, a, b) asm(instruction ".rn.f32 %0, %0, %1;" : "+f"(a) : "f"(b))
#endif
#define UNFUSED(name, symbol, instruction)                                                     \
  HELPER T FOR_T(name)(T a, T b) {                                                             \
    union {                                                                                    \
      T whole;                                                                                 \
      LANE lanes[WIDTH];                                                                       \
    } x = {a}, y = {b};                                                                        \
    _Pragma("unroll") for (int i = 0; i < WIDTH; ++i) ROUNDED(instruction, x.lanes[i], y.lanes[i]); \
    return x.whole;                                                                            \
  }
#else
#define UNFUSED(name, symbol, instruction) \
  HELPER T FOR_T(name)(T a, T b) { _Pragma("OPENCL FP_CONTRACT OFF") return a symbol b; }
#endif
UNFUSED(add, +, "add")
UNFUSED(subtract, -, "sub")
UNFUSED(multiply, *, "mul")
#undef UNFUSED
#undef ROUNDED

HELPER T FOR_T(sign)(T a) { return a > 0 ? (T)(1) : a < 0 ? (T)(-1) : a == 0 ? (T)(0) : a; }

// Unlike fmin and fmax, these pass a NaN on.
HELPER T FOR_T(minimum)(T a, T b) { return (b < a) | (b != b) ? b : a; }

HELPER T FOR_T(maximum)(T a, T b) { return (b > a) | (b != b) ? b : a; }

#if CLADE_PTX && BITS == 32 && WIDTH > 1
static __attribute__((noinline)) T FOR_T(divide_lanes)(T a, T b) { return a / b; }

HELPER bool FOR_T(is_moderate)(T a) {
  const union {
    T whole;
    LANE lanes[WIDTH];
  } sizes = {fabs(a)};
  bool holds = true;
#pragma unroll
  for (int i = 0; i < WIDTH; ++i) holds &= (sizes.lanes[i] > 0x1p-60f) & (sizes.lanes[i] < 0x1p60f);
  return holds;
}

// The driver's own steps, but with one test of the whole vector in place of a branch for each lane.
HELPER T FOR_T(divide)(T a, T b) {
  const T rough_inverse = FOR_T(rough_reciprocal)(b);
  const T inverse = fma(fma(-b, rough_inverse, (T)(1)), rough_inverse, rough_inverse);
  const T rough = a * inverse;
  const T quotient = fma(fma(-b, rough, a), inverse, rough);
  return FOR_T(is_moderate)(a) & FOR_T(is_moderate)(b) ? quotient : FOR_T(divide_lanes)(a, b);
}
#else
HELPER T FOR_T(divide)(T a, T b) { return a / b; }
#endif

// A GPU divides in a dozen instructions, and far more for a zero. With one divisor for many values,
// its reciprocal and one correction by the exact remainder give the same quotients (Markstein). That
// holds while the divisor, the dividend and the quotient are far from both ends of the range.
#if BITS == 32
static __attribute__((noinline)) T FOR_T(divide_plainly)(T a, LANE b) { return a / b; }

HELPER T FOR_T(divide_by_scalar)(T a, LANE b) {
  const bool is_moderate = fabs(b) > 0x1p-60f && fabs(b) < 0x1p60f;
  const LANE inverse = 1 / b;
  // An overflow makes the quotient NaN, and no comparison with a NaN holds.
  const LANE least = is_moderate ? 0x1p-100f * fmax(fabs(inverse), 1.0f) : NAN;
  // With a negative divisor, the correction would spoil the sign of a zero.
  const LANE zero = is_moderate && b > 0 ? 0 : NAN;
  const T rough = a * inverse;
  const union {
    T whole;
    LANE lanes[WIDTH];
  } dividend = {a}, quotient = {fma(-fma(rough, (T)(b), -a), (T)(inverse), rough)};
  bool is_usual = true;
#pragma unroll
  for (int i = 0; i < WIDTH; ++i) {
    is_usual &= (fabs(quotient.lanes[i]) >= least) | (dividend.lanes[i] == zero);
  }
  return is_usual ? quotient.whole : FOR_T(divide_plainly)(a, b);
}

// For values of f16, a reciprocal in two parts gives a quotient that rounds to the same f16. The parts
// have one sign, so that an infinity stays one.
HELPER T FOR_T(divide_halves)(T a, LANE b) {
  const LANE inverse = 1 / b;
  const LANE most = inverse * (1 - 0x1p-20f);
  const LANE rest = fma(-most, b, 1.0f) * inverse;
  return fma(a, (T)(most), a * (fabs(rest) > 0 ? rest : inverse));
}
#endif

// For vectors of double, PoCL 3.1 and 5.0 get fmod and pow wrong, so those go lane by lane.
#if BITS == 64
#define RELIABLE(function)                                                        \
  HELPER T FOR_T(reliable_##function)(T a, T b) {                                 \
    union {                                                                       \
      T whole;                                                                    \
      LANE lanes[WIDTH];                                                          \
    } x = {a}, y = {b};                                                           \
    for (int i = 0; i < WIDTH; ++i) x.lanes[i] = function(x.lanes[i], y.lanes[i]); \
    return x.whole;                                                               \
  }
#else
#define RELIABLE(function) HELPER T FOR_T(reliable_##function)(T a, T b) { return function(a, b); }
#endif
RELIABLE(fmod)
RELIABLE(pow)
#undef RELIABLE

// Takes the divisor's sign.
HELPER T FOR_T(remainder)(T a, T b) {
  const T rest = FOR_T(reliable_fmod)(a, b);
  return rest == 0 ? copysign((T)(0), b) : (rest < 0) != (b < 0) ? rest + b : rest;
}

// Divides what is left after the remainder, since a / b may round up to the next integer.
HELPER T FOR_T(floor_divide)(T a, T b) {
  const T rest = FOR_T(reliable_fmod)(a, b);
  const T truncated = rint((a - rest) / b);
  const T floored = (rest != 0) & ((rest < 0) != (b < 0)) ? truncated - 1 : truncated;
  return (rest != rest) | (floored == 0) ? trunc(a / b) : floored;
}

// Kahan's summation. Past the finite numbers the correction would be NaN, and is dropped.
HELPER void FOR_T(add_compensated)(T* total, T* carry, T value) {
  const T corrected = value - *carry;
  const T sum = *total + corrected;
  const T error = (sum - *total) - corrected;
  *carry = fabs(error) < (T)(INFINITY) ? error : (T)(0);
  *total = sum;
}

// The highest of some values, and the sum of their exponentials relative to it. `fmax` drops a NaN,
// but the sum does not.
HELPER void FOR_T(sum_exponentials)(T* top, T* sum, const T* values, int count) {
  T highest = values[0], total = 0;
#pragma unroll
  for (int i = 1; i < count; ++i) highest = fmax(highest, values[i]);
  const T shift = fabs(highest) < (T)(INFINITY) ? highest : (T)(0);
#pragma unroll
  for (int i = 0; i < count; ++i) total += FOR_T(exp)(FOR_T(subtract)(values[i], shift));
  *top = total != total ? total : highest;
  *sum = total;
}

// Joins two sums of exponentials, each relative to its own maximum. Equal infinities differ by NaN,
// which `fmax` drops.
HELPER void FOR_T(add_exponentials)(T* top, T* sum, T other_top, T other_sum) {
  const T scale = FOR_T(exp)(fmax(-fabs(*top - other_top), (T)(-1000)));
  *sum = other_top > *top ? fma(*sum, scale, other_sum) : fma(other_sum, scale, *sum);
  *top = FOR_T(maximum)(*top, other_top);
}

#if BITS == 64
// A float that rounds to a 16-bit format as the double would: inexact results get an odd last bit.
HELPER LIKE_T(float) FOR_T(round_to_odd)(T a) {
  const LIKE_T(float) nearest = CONVERT(LIKE_T(float), a);
  const T back = CONVERT(T, nearest);
  const I bits = CONVERT(I, AS(LIKE_T(int), nearest));
  const I truncated = fabs(back) > fabs(a) ? bits - 1 : bits;
  return AS(LIKE_T(float), CONVERT(LIKE_T(int), back == a ? bits : truncated | 1));
}
#endif
