// The key is the seed; the counter is the block's number in its first two words, the sequence in
// its third, and 0.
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

#if WIDTH == 1
// The four words from a position that is a multiple of four, for the price of one.
HELPER uint4 random_block(ulong position, ulong seed, uint sequence) {
  uint words[4];
  philox_uint(position >> 2, seed, sequence, words);
  return (uint4)(words[0], words[1], words[2], words[3]);
}
#endif
