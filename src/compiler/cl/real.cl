HELPER T FOR_T(sign)(T a) { return a > 0 ? (T)(1) : a < 0 ? (T)(-1) : a == 0 ? (T)(0) : a; }

// Unlike fmin and fmax, these pass a NaN on.
HELPER T FOR_T(minimum)(T a, T b) { return (b < a) | (b != b) ? b : a; }

HELPER T FOR_T(maximum)(T a, T b) { return (b > a) | (b != b) ? b : a; }

// A GPU divides in a dozen instructions, and far more for a zero. With one divisor for many values,
// its reciprocal and one correction by the exact remainder give the same quotients (Markstein).
HELPER T FOR_T(divide_by_scalar)(T a, LANE b) {
  // An extreme divisor has no normal reciprocal. A vector can afford a branch for that, and a single
  // value is quicker with a scale.
  const LANE scale = WIDTH > 1 ? 1 : fabs(b) > 0x1p60f ? 0x1p-60f : fabs(b) < 0x1p-60f ? 0x1p60f : 1;
  const T inverse = (T)(1 / (b * scale));
  if (WIDTH > 1 && !(fabs(b) > 0x1p-60f && fabs(b) < 0x1p60f)) return a / b;
  const T rough = a * inverse;
  const T corrected = fma(fma(-rough, (T)(b * scale), a), inverse, rough);
  // Correcting would spoil an infinity, and the sign of a zero.
  return ((corrected < rough) | (corrected > rough) ? corrected : rough) * scale;
}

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
