// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011), the generator of Clade's random tensors.
// It has no state: a number depends only on a seed and a position.
#ifndef CLADE_PHILOX_CL
#define CLADE_PHILOX_CL

#define CLADE_PHILOX_CONVERT(type, value) convert_##type(value)

/// The ten rounds, in place, on the four words of a counter. Their type, `word`, is `uint` or, for
/// several blocks at once, a vector of them; `wide` is the `ulong` type with as many lanes.
#define CLADE_PHILOX_ROUNDS(word, wide, a, b, c, d, key)                          \
  _Pragma("unroll") for (uint clade_round = 0; clade_round < 10; ++clade_round) { \
    const wide clade_first = CLADE_PHILOX_CONVERT(wide, a) * 0xD2511F53ul;        \
    const wide clade_second = CLADE_PHILOX_CONVERT(wide, c) * 0xCD9E8D57ul;       \
    const uint clade_low_key = (uint)(key) + clade_round * 0x9E3779B9u;           \
    const uint clade_high_key = (uint)((key) >> 32) + clade_round * 0xBB67AE85u;  \
    a = CLADE_PHILOX_CONVERT(word, clade_second >> 32) ^ b ^ clade_low_key;       \
    b = CLADE_PHILOX_CONVERT(word, clade_second);                                 \
    c = CLADE_PHILOX_CONVERT(word, clade_first >> 32) ^ d ^ clade_high_key;       \
    d = CLADE_PHILOX_CONVERT(word, clade_first);                                  \
  }

/// The four words of one block.
static inline uint4 clade_philox(uint4 counter, ulong key) {
  CLADE_PHILOX_ROUNDS(uint, ulong, counter.x, counter.y, counter.z, counter.w, key)
  return counter;
}

/// The word at a position of one of a seed's sequences. Tensors use sequences 0 to 17.
static inline uint clade_philox_word(ulong seed, ulong position, uint sequence) {
  const uint4 words =
      clade_philox((uint4)((uint)(position >> 2), (uint)(position >> 34), sequence, 0), seed);
  const uint2 pair = (position & 2) != 0 ? words.hi : words.lo;
  return (position & 1) != 0 ? pair.y : pair.x;
}

/// That word, followed by the one of the next sequence.
static inline ulong clade_philox_long_word(ulong seed, ulong position, uint sequence) {
  return upsample(clade_philox_word(seed, position, sequence),
                  clade_philox_word(seed, position, sequence + 1));
}

/// A word as a number in [0, 1).
static inline float clade_philox_fraction(uint word) { return (float)(word >> 8) * 0x1p-24f; }

// Each of these is the element at a row-major position of the tensor with the same name and seed.

static inline uint clade_random_bits(ulong seed, ulong position) {
  return clade_philox_word(seed, position, 0);
}

/// Uniform on [0, 1).
static inline float clade_random_uniform(ulong seed, ulong position) {
  return clade_philox_fraction(clade_random_bits(seed, position));
}

/// Normal, with mean 0 and variance 1.
static inline float clade_random_normal(ulong seed, ulong position) {
  const float above_zero = ((float)clade_philox_word(seed, position, 2) + 0.5f) * 0x1p-32f;
  const float turns = clade_philox_fraction(clade_philox_word(seed, position, 4));
  return sqrt(-2 * log(above_zero)) * cos(turns * (2 * M_PI_F));
}

/// Uniform on `low` to `high - 1`.
static inline long clade_random_integer(ulong seed, ulong position, long low, long high) {
  const ulong range = as_ulong(high) - as_ulong(low);
  return as_long(as_ulong(low) + mul_hi(clade_philox_long_word(seed, position, 6), range));
}

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

static inline double clade_philox_long_fraction(ulong long_word) {
  return (double)(long_word >> 11) * 0x1p-53;
}

static inline double clade_random_uniform_double(ulong seed, ulong position) {
  return clade_philox_long_fraction(clade_philox_long_word(seed, position, 0));
}

static inline double clade_random_normal_double(ulong seed, ulong position) {
  const double above_zero =
      1 - clade_philox_long_fraction(clade_philox_long_word(seed, position, 2));
  const double turns = clade_philox_long_fraction(clade_philox_long_word(seed, position, 4));
  return sqrt(-2 * log(above_zero)) * cos(turns * (2 * M_PI));
}

#endif
#endif
