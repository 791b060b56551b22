// The value held by the lane of this warp whose number differs by the bits of `distance`. NVIDIA only.

#ifndef CLADE_SHUFFLE_WORD
#define CLADE_SHUFFLE_WORD
HELPER uint shuffle_word(uint word, int distance) {
  uint other;
  asm volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, -1;" : "=r"(other) : "r"(word), "r"(distance));
  return other;
}
#endif

HELPER T FOR_T(shuffle_xor)(T value, int distance) {
#if BITS == 64
  const uint2 words = as_uint2(value);
  return AS(T, (uint2)(shuffle_word(words.x, distance), shuffle_word(words.y, distance)));
#else
  return AS(T, shuffle_word(as_uint(value), distance));
#endif
}
