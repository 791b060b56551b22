// The word that another lane of this warp holds. NVIDIA only, and all lanes must take part.

#ifndef CLADE_SHUFFLES
#define CLADE_SHUFFLES

// That lane's number differs by the bits of `distance`.
static inline __attribute__((always_inline)) uint shuffle_xor(uint word, uint distance) {
  uint other;
  asm volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, -1;" : "=r"(other) : "r"(word), "r"(distance));
  return other;
}

// Its number is taken modulo 32.
static inline __attribute__((always_inline)) uint shuffle_from(uint word, uint lane) {
  uint other;
  asm volatile("shfl.sync.idx.b32 %0, %1, %2, 31, -1;" : "=r"(other) : "r"(word), "r"(lane));
  return other;
}
#endif
