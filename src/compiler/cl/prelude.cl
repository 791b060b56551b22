// Starts every generated program. The other files here are included once for each type that needs
// them, with these macros set:
//
//   T          the type, a scalar or a vector      WIDTH      its lanes
//   I, U       the integer types of its size       SUFFIX     WIDTH, but nothing for a scalar
//   LANE       the type of one lane                BITS       its bits
//   IS_SIGNED, IS_REAL, IS_LOCAL

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#ifndef __has_builtin
#define __has_builtin(name) 0
#endif

#define CLADE_PASTE_EXPANDED(a, b) a##b
#define CLADE_PASTE(a, b) CLADE_PASTE_EXPANDED(a, b)

#define HELPER static inline __attribute__((always_inline))
#define FOR_T(name) CLADE_PASTE(name##_, T)
#define AS(type, value) CLADE_PASTE(as_, type)(value)
#define LIKE_T(scalar) CLADE_PASTE(scalar, SUFFIX)
#define CONVERT(type, value) CLADE_PASTE(convert_, type)(value)

// A comparison gives 1 for scalars, but `any` and `all` look at the sign.
#define ANY_LANE(comparison) any((comparison) ? (I)(-1) : (I)(0))
#define EVERY_LANE(comparison) all((comparison) ? (I)(-1) : (I)(0))

#if CLADE_PTX
// Hides what four words are made from or turned into, so that they are moved by one instruction.
HELPER uint4 kept_whole(uint4 words) {
  uint x = words.x, y = words.y, z = words.z, w = words.w;
  asm("" : "+r"(x), "+r"(y), "+r"(z), "+r"(w));
  return (uint4)(x, y, z, w);
}
#endif
