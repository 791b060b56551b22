// The generator of java.util.Random: the same seed and the same calls give the same bits.
#ifndef CLADE_JAVA_RANDOM_CL
#define CLADE_JAVA_RANDOM_CL

/// A generator. To go on in a later launch, store it in a buffer of `clade::JavaRandom`.
typedef struct {
  ulong state;
  ulong spare_gaussian;  // The bits of a double, a type that the device may lack.
  ulong has_spare_gaussian;
} clade_java_random;

#define CLADE_JAVA_MULTIPLIER 0x5DEECE66Dul
#define CLADE_JAVA_STATE_MASK 0xFFFFFFFFFFFFul

/// `new Random(seed)`.
static inline clade_java_random clade_java_seed(long seed) {
  const ulong state = (as_ulong(seed) ^ CLADE_JAVA_MULTIPLIER) & CLADE_JAVA_STATE_MASK;
  const clade_java_random random = {state, 0, 0};
  return random;
}

/// `next(bits)`, for 1 to 32 bits.
static inline int clade_java_next_bits(clade_java_random* random, int bits) {
  random->state = (random->state * CLADE_JAVA_MULTIPLIER + 11) & CLADE_JAVA_STATE_MASK;
  return as_int((uint)(random->state >> (48 - bits)));
}

static inline int clade_java_next_int(clade_java_random* random) {
  return clade_java_next_bits(random, 32);
}

/// `nextInt(bound)`. Where Java throws, for a bound below 1, this draws nothing and gives 0.
static inline int clade_java_next_int_below(clade_java_random* random, int bound) {
  if (bound < 1) return 0;
  uint drawn = clade_java_next_bits(random, 31);
  if (popcount(bound) == 1) return (int)((ulong)bound * drawn >> 31);
  // The last, incomplete run of `bound` numbers would favour the small results.
  while (drawn - drawn % (uint)bound + (uint)bound > 0x80000000u) {
    drawn = clade_java_next_bits(random, 31);
  }
  return (int)(drawn % (uint)bound);
}

static inline long clade_java_next_long(clade_java_random* random) {
  const long high = clade_java_next_int(random);
  const long low = clade_java_next_int(random);
  return as_long((as_ulong(high) << 32) + as_ulong(low));
}

static inline bool clade_java_next_boolean(clade_java_random* random) {
  return clade_java_next_bits(random, 1) != 0;
}

static inline float clade_java_next_float(clade_java_random* random) {
  return (float)clade_java_next_bits(random, 24) * 0x1p-24f;
}

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

static inline double clade_java_next_double(clade_java_random* random) {
  const long high = clade_java_next_bits(random, 26);
  const long low = clade_java_next_bits(random, 27);
  return (double)((high << 27) + low) * 0x1p-53;
}

// Java rounds every product. Written this way, no compiler can fuse it into the next addition.
static inline double clade_java_times(double a, double b) { return fma(a, b, 0.0); }

// Java's StrictMath.log is defined as the method and coefficients of fdlibm, whose last bit a
// device's own `log` need not match. This is for a positive, normal x.
static inline double clade_java_log(double x) {
  const double ln2_high = 0x1.62e42feep-1;
  const double ln2_low = 0x1.a39ef35793c76p-33;

  // x = 2^k (1 + f), with 1 + f between the square roots of 1/2 and 2.
  const int leading_fraction = (int)(as_long(x) >> 32) & 0xFFFFF;
  const long exponent = (as_long(x) >> 52) - 1023 + (leading_fraction >= 0x6A09C ? 1 : 0);
  const double f = as_double(as_long(x) - exponent * 0x10000000000000l) - 1;
  const double k_high = clade_java_times((double)exponent, ln2_high);
  const double k_low = clade_java_times((double)exponent, ln2_low);
  const double f_squared = clade_java_times(f, f);

  if (((leading_fraction + 2) & 0xFFFFF) < 3) {
    const double rest = clade_java_times(f_squared, 0.5 - clade_java_times(1.0 / 3, f));
    return k_high - ((rest - k_low) - f);
  }
  // log(1 + f) = 2s + s * series, where the series has the even powers of s.
  const double s = f / (2 + f);
  const double s2 = clade_java_times(s, s);
  const double s4 = clade_java_times(s2, s2);
  double odd = clade_java_times(s4, 0x1.2f112df3e5244p-3);
  odd = clade_java_times(s4, 0x1.7466496cb03dep-3 + odd);
  odd = clade_java_times(s4, 0x1.2492494229359p-2 + odd);
  odd = clade_java_times(s2, 0x1.5555555555593p-1 + odd);
  double even = clade_java_times(s4, 0x1.39a09d078c69fp-3);
  even = clade_java_times(s4, 0x1.c71c51d8e78afp-3 + even);
  even = clade_java_times(s4, 0x1.999999997fa04p-2 + even);
  const double series = odd + even;

  if (leading_fraction < 0x6147A || leading_fraction > 0x6B851) {
    return k_high - ((clade_java_times(s, f - series) - k_low) - f);
  }
  const double half_square = clade_java_times(0.5, f_squared);
  return k_high - ((half_square - (clade_java_times(s, half_square + series) + k_low)) - f);
}

/// Normal, with mean 0 and variance 1. The polar method makes two at a time.
static inline double clade_java_next_gaussian(clade_java_random* random) {
  if (random->has_spare_gaussian != 0) {
    random->has_spare_gaussian = 0;
    return as_double(random->spare_gaussian);
  }
  double x, y, radius_squared;
  do {
    x = 2 * clade_java_next_double(random) - 1;
    y = 2 * clade_java_next_double(random) - 1;
    radius_squared = clade_java_times(x, x) + clade_java_times(y, y);
  } while (radius_squared >= 1 || radius_squared == 0);
  const double factor = sqrt(-2 * clade_java_log(radius_squared) / radius_squared);
  random->spare_gaussian = as_ulong(y * factor);
  random->has_spare_gaussian = 1;
  return clade_java_times(x, factor);
}

#endif
#endif
