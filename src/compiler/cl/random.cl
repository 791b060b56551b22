// Philox4x32-10 on vectors. The key is the seed. The counter has the block's number in its first
// two words, the sequence in its third, and 0 in its last.
#include <clade/philox.cl>

HELPER void FOR_T(philox)(LIKE_T(ulong) block, ulong seed, uint sequence, T* words) {
  T a = CONVERT(T, block), b = CONVERT(T, block >> 32), c = (T)(sequence), d = (T)(0);
  CLADE_PHILOX_ROUNDS(T, LIKE_T(ulong), a, b, c, d, seed)
  words[0] = a;
  words[1] = b;
  words[2] = c;
  words[3] = d;
}

HELPER T FOR_T(random_word)(LIKE_T(ulong) position, ulong seed, uint sequence) {
  T words[4];
  FOR_T(philox)(position >> 2, seed, sequence, words);
  const T which = CONVERT(T, position) & 3u;
  return which < 2u ? (which == 0u ? words[0] : words[1]) : (which == 2u ? words[2] : words[3]);
}

#if WIDTH >= 4
#if WIDTH == 4
#define BLOCKS(scalar) scalar
#define BLOCK_NUMBERS 0
#elif WIDTH == 8
#define BLOCKS(scalar) scalar##2
#define BLOCK_NUMBERS (ulong2)(0, 1)
#else
#define BLOCKS(scalar) scalar##4
#define BLOCK_NUMBERS (ulong4)(0, 1, 2, 3)
#endif

// The words from a position that is a multiple of four, for a quarter of the price.
HELPER T FOR_T(random_run)(ulong position, ulong seed, uint sequence) {
  const BLOCKS(ulong) block = (position >> 2) + BLOCK_NUMBERS;
  BLOCKS(uint) a = CONVERT(BLOCKS(uint), block), b = CONVERT(BLOCKS(uint), block >> 32);
  BLOCKS(uint) c = (BLOCKS(uint))(sequence), d = (BLOCKS(uint))(0);
  CLADE_PHILOX_ROUNDS(BLOCKS(uint), BLOCKS(ulong), a, b, c, d, seed)
#if WIDTH == 4
  return (T)(a, b, c, d);
#elif WIDTH == 8
  return ((T)(a, b, c, d)).s02461357;
#else
  return ((T)(a, b, c, d)).s048c159d26ae37bf;
#endif
}

#undef BLOCKS
#undef BLOCK_NUMBERS
#endif
