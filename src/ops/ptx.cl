// NVIDIA's instructions, as inline PTX. A routine uses a group of them only once `Hardware::has`
// has seen its kernel in probes.cl give the right answer. All lanes of a warp must take part in each.

#include <clade/group/shuffle.cl>

#define PTX static inline __attribute__((always_inline))

// Ptx::warp, with the shuffles of the group library.

// A bit for each lane that has the same byte. Eight votes are faster than `match.any`, whose time
// grows with the number of different values.
PTX uint lanes_with_byte(uint byte) {
  uint same = ~0u;
#pragma unroll
  for (int bit = 0; bit < 8; ++bit) {
    uint agreeing;
    asm volatile(
        "{ .reg .pred set; setp.ne.u32 set, %1, 0;"
        "  vote.sync.ballot.b32 %0, set, -1; @!set not.b32 %0, %0; }"
        : "=r"(agreeing)
        : "r"(byte & 1u << bit));
    same &= agreeing;
  }
  return same;
}

// A barrier for one warp, which orders its accesses to memory.
PTX void sync_warp(void) { asm volatile("bar.warp.sync -1;" ::: "memory"); }

// Ptx::look_back. These are for single work-items. Each access is whole, and seen by all groups.

PTX void publish_uint(global uint* address, uint word) {
  asm volatile("st.relaxed.gpu.global.u32 [%0], %1;" ::"l"((ulong)address), "r"(word));
}

PTX void publish_ulong(global ulong* address, ulong word) {
  asm volatile("st.relaxed.gpu.global.u64 [%0], %1;" ::"l"((ulong)address), "l"(word));
}

PTX uint peek_uint(const global uint* address) {
  uint word;
  asm volatile("ld.relaxed.gpu.global.u32 %0, [%1];" : "=r"(word) : "l"((ulong)address));
  return word;
}

PTX ulong peek_ulong(const global ulong* address) {
  ulong word;
  asm volatile("ld.relaxed.gpu.global.u64 %0, [%1];" : "=l"(word) : "l"((ulong)address));
  return word;
}

PTX void fail_launch(void) { asm volatile("trap;"); }
