// NVIDIA's instructions, as inline PTX. A routine uses a group of them only once `Hardware::has`
// has seen its kernel in probes.cl give the right answer. All lanes of a warp must take part in each.

#define PTX static inline __attribute__((always_inline))

// Ptx::warp

PTX uint shuffle_xor(uint word, uint distance) {
  uint other;
  asm volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, -1;" : "=r"(other) : "r"(word), "r"(distance));
  return other;
}
