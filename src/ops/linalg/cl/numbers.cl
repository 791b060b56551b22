// Real or complex numbers, whose parts are of the type `T`. That may be a vector, with a lane for each
// of several matrices. `I`, `BITS` and `WIDTH` are as in compiler/cl/prelude.cl, `COMPLEX` is 0 or 1,
// and `OWN` makes a name unique.
//
// Only an explicit `fma` fuses, so a result has the same bits in every kernel that computes it.

#pragma OPENCL FP_CONTRACT OFF

#define Number OWN(Number)
#define number OWN(number)
#define real_of OWN(real_of)
#define imag_of OWN(imag_of)
#define conjugate OWN(conjugate)
#define either OWN(either)
#define scaled OWN(scaled)
#define times OWN(times)
#define plus_times OWN(plus_times)
#define minus_times OWN(minus_times)
#define squared OWN(squared)
#define magnitude OWN(magnitude)
#define larger_part OWN(larger_part)
#define exponent_of OWN(exponent_of)
#define power_of_two OWN(power_of_two)
#define divided OWN(divided)
#define multiply_apart OWN(multiply_apart)
#define put_together OWN(put_together)
#define choose_reflector OWN(choose_reflector)

#if BITS == 32
#define EPSILON FLT_EPSILON
#define LEAST_NORMAL FLT_MIN
#define FRACTION_BITS 23
#define EXPONENT_BIAS 127
#else
#define EPSILON DBL_EPSILON
#define LEAST_NORMAL DBL_MIN
#define FRACTION_BITS 52
#define EXPONENT_BIAS 1023
#endif

// Whatever takes squares first scales a matrix, so that its largest element is about 2^20. A sum of
// squares below this may have lost digits to underflow, and is nothing beside that element.
#define NEGLIGIBLE_SQUARE (LEAST_NORMAL / EPSILON)
#define SCALED_EXPONENT 20

#if !COMPLEX
typedef T Number;
HELPER Number number(T x, T y) { return x; }
HELPER T real_of(Number z) { return z; }
HELPER T imag_of(Number z) { return (T)0; }
HELPER Number times(Number a, Number b) { return a * b; }
HELPER Number plus_times(Number c, Number a, Number b) { return fma(a, b, c); }
HELPER T squared(Number z) { return z * z; }
HELPER T magnitude(Number z) { return fabs(z); }
HELPER T larger_part(Number z) { return fabs(z); }
#else
#if WIDTH == 1
typedef CLADE_PASTE(T, 2) Number;
#else
typedef struct {
  T x, y;
} Number;
#endif
HELPER Number number(T x, T y) {
  Number z;
  z.x = x;
  z.y = y;
  return z;
}
HELPER T real_of(Number z) { return z.x; }
HELPER T imag_of(Number z) { return z.y; }
HELPER Number times(Number a, Number b) {
  return number(fma(a.x, b.x, -a.y * b.y), fma(a.x, b.y, a.y * b.x));
}
HELPER Number plus_times(Number c, Number a, Number b) {
  return number(fma(a.x, b.x, fma(-a.y, b.y, c.x)), fma(a.x, b.y, fma(a.y, b.x, c.y)));
}
HELPER T squared(Number z) { return fma(z.x, z.x, z.y * z.y); }
// What pivots are chosen by, as in LAPACK.
HELPER T magnitude(Number z) { return fabs(z.x) + fabs(z.y); }
HELPER T larger_part(Number z) { return fmax(fabs(z.x), fabs(z.y)); }
#endif

#define FROM_REAL(x) number((T)(x), (T)0)

HELPER Number conjugate(Number z) { return number(real_of(z), -imag_of(z)); }
HELPER Number scaled(Number z, T factor) { return number(real_of(z) * factor, imag_of(z) * factor); }
HELPER Number minus_times(Number c, Number a, Number b) { return plus_times(c, scaled(a, (T)-1), b); }
HELPER Number either(I condition, Number a, Number b) {
  return number(condition ? real_of(a) : real_of(b), condition ? imag_of(a) : imag_of(b));
}

// Of a magnitude. Both it and its negative are exponents of normal numbers.
HELPER I exponent_of(T x) {
  return clamp((AS(I, x) >> FRACTION_BITS) - EXPONENT_BIAS, (I)(1 - EXPONENT_BIAS), (I)(EXPONENT_BIAS - 1));
}
HELPER T power_of_two(I exponent) { return AS(T, (exponent + EXPONENT_BIAS) << FRACTION_BITS); }

// Equal numbers give exactly 1, so that elimination turns a repeated row into zeros.
HELPER Number divided(Number a, Number b) {
#if COMPLEX
  const T scale = power_of_two(-exponent_of(larger_part(b)));
  const Number near_one = scaled(b, scale);
  const Number ratio = times(scaled(a, scale), scaled(conjugate(near_one), (T)1 / squared(near_one)));
#else
  const Number ratio = a / b;
#endif
  return either((real_of(a) - real_of(b) == (T)0) & (imag_of(a) == imag_of(b)) & (magnitude(b) >= LEAST_NORMAL / EPSILON),
                FROM_REAL(1), ratio);
}

// A long product is kept as `mantissa * 2^exponent`, so that it cannot overflow on the way.
HELPER void multiply_apart(Number* mantissa, I* exponent, Number factor) {
  const I of_factor = exponent_of(larger_part(factor));
  const Number product = times(*mantissa, scaled(factor, power_of_two(-of_factor)));
  const I of_product = exponent_of(larger_part(product));
  *mantissa = scaled(product, power_of_two(-of_product));
  *exponent += of_factor + of_product;
}

HELPER Number put_together(Number mantissa, I exponent) {
  const I limit = (I)(EXPONENT_BIAS - 1);
  const I first = clamp(exponent, -limit, limit);
  return scaled(scaled(mantissa, power_of_two(first)), power_of_two(clamp(exponent - first, -limit, limit)));
}

// Householder's reflector `H = I - v v* / divisor`, whose adjoint turns a column into `(beta, 0, ...)`
// with a real beta. It takes the column's first element and the sum of the others' squares. Those
// others times `factor` are the rest of v, which starts with 1. Where H is the identity, v is 0.
HELPER I choose_reflector(Number first, T rest, T* beta, Number* factor, Number* divisor) {
  const I reflects = fma(imag_of(first), imag_of(first), rest) >= (T)NEGLIGIBLE_SQUARE;
  const T length = sqrt(squared(first) + rest);
  *beta = reflects ? (real_of(first) >= (T)0 ? -length : length) : real_of(first);
  const Number difference = number(real_of(first) - *beta, imag_of(first));
  const Number inverse = divided(FROM_REAL(1), difference);
  *factor = either(reflects, inverse, FROM_REAL(0));
  *divisor = either(reflects, scaled(inverse, -*beta), FROM_REAL(1));
  return reflects;
}

#pragma OPENCL FP_CONTRACT ON
