// NVIDIA's instructions for tensor cores, as inline PTX. All lanes of a warp must take part in each.

#define MATRIX_PTX static inline __attribute__((always_inline))

MATRIX_PTX uint local_address(local const void* memory) { return (uint)(size_t)memory; }

// Ptx::mma

// Starts a copy of 16 bytes; without `reads`, of zeros.
MATRIX_PTX void copy_async(local void* to, global const void* from, bool reads) {
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(local_address(to)),
               "l"((ulong)from), "r"(reads ? 16 : 0)
               : "memory");
}

MATRIX_PTX void commit_copies(void) { asm volatile("cp.async.commit_group;" ::: "memory"); }

// Waits until only so many committed groups of this work-item's copies are unfinished.
#define AWAIT_COPIES(left) asm volatile("cp.async.wait_group %0;" ::"n"(left) : "memory")

// Four matrices of 8 rows of 16 bytes. Each lane points to one row, and gets a word of each matrix.
#define DEFINE_MATRIX_LOAD(name, modifier)                                               \
  MATRIX_PTX uint4 name(local const void* row) {                                         \
    uint x, y, z, w;                                                                     \
    asm volatile("ldmatrix.sync.aligned.m8n8.x4" modifier ".shared.b16 {%0,%1,%2,%3}, [%4];" \
                 : "=r"(x), "=r"(y), "=r"(z), "=r"(w)                                    \
                 : "r"(local_address(row))                                               \
                 : "memory");                                                            \
    return (uint4)(x, y, z, w);                                                          \
  }
DEFINE_MATRIX_LOAD(load_matrices, "")
DEFINE_MATRIX_LOAD(load_matrices_transposed, ".trans")

// Adds the product of two fragments to one of 16 by 8 floats.
#define DEFINE_MMA(name, shape, format)                                          \
  MATRIX_PTX void name(uint4 a, uint2 b, float* sums) {                          \
    asm("mma.sync.aligned." shape ".row.col.f32." format "." format ".f32 "      \
        "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"                  \
        : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])             \
        : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(b.x), "r"(b.y));           \
  }
DEFINE_MMA(mma_f16, "m16n8k16", "f16")
DEFINE_MMA(mma_bf16, "m16n8k16", "bf16")
DEFINE_MMA(mma_tf32, "m16n8k8", "tf32")

// Rounds two floats, and puts the first into the lower half of a word.
#define DEFINE_PACK(name, format)                                                         \
  MATRIX_PTX uint name(const float* pair) {                                               \
    uint word;                                                                            \
    asm("cvt.rn." format "x2.f32 %0, %1, %2;" : "=r"(word) : "f"(pair[1]), "f"(pair[0])); \
    return word;                                                                          \
  }
DEFINE_PACK(pack_f16, "f16")
DEFINE_PACK(pack_bf16, "bf16")

// Within 2 units in the last place, with no subnormal results.
MATRIX_PTX float rough_exp2(float x) {
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

// Ptx::warp_group

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
// Adds the product of 16 by 16 and 16 by 8. A lane has four of each of two rows, 8 apart, and of a column.
MATRIX_PTX void mma_f64(double4 upper, double4 lower, double4 b, double* sums) {
  asm("mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 "
      "{%0,%1,%2,%3}, {%4,%5,%6,%7,%8,%9,%10,%11}, {%12,%13,%14,%15}, {%0,%1,%2,%3};"
      : "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])
      : "d"(upper.x), "d"(lower.x), "d"(upper.y), "d"(lower.y), "d"(upper.z), "d"(lower.z),
        "d"(upper.w), "d"(lower.w), "d"(b.x), "d"(b.y), "d"(b.z), "d"(b.w));
}
#endif

// The driver compiles for sm_90, which refuses the rest. So they pass through it as comments, and the
// PTX that it gives back is edited and built again for sm_90a.
#define SM_90A(instruction) "//sm_90a " instruction "\n"

// Makes this work-item's earlier writes to local memory visible to `wgmma`, after a barrier.
MATRIX_PTX void fence_async_proxy(void) {
  asm volatile(SM_90A("fence.proxy.async.shared::cta;")::: "memory");
}

MATRIX_PTX void wgmma_fence(void) {
  asm volatile(SM_90A("wgmma.fence.sync.aligned;")::: "memory");
}

MATRIX_PTX void wgmma_commit(void) {
  asm volatile(SM_90A("wgmma.commit_group.sync.aligned;")::: "memory");
}

#define WGMMA_WAIT(left) \
  asm volatile(SM_90A("wgmma.wait_group.sync.aligned %0;")::"n"(left) : "memory")

// Keeps the compiler from reading the sums before they have been waited for.
MATRIX_PTX void fence_accumulators(float* sums, int count) {
#pragma unroll
  for (int i = 0; i < count; ++i) asm volatile("" : "+f"(sums[i])::"memory");
}

// A matrix with the 128-byte swizzle, whose groups of 8 lines are 1 KiB apart, and whose blocks of
// 64 lines are 8 KiB apart. The fields count in 16 bytes.
MATRIX_PTX ulong wgmma_descriptor(local const void* start) {
  return (local_address(start) >> 4 & 0x3fff) | (8192ul >> 4) << 16 | (1024ul >> 4) << 32 | 1ul << 62;
}

#define SUMS_4(s, i) "+f"(s[i]), "+f"(s[i + 1]), "+f"(s[i + 2]), "+f"(s[i + 3])
#define SUMS_16(s, i) SUMS_4(s, i), SUMS_4(s, i + 4), SUMS_4(s, i + 8), SUMS_4(s, i + 12)
#define SUMS_64(s, i) SUMS_16(s, i), SUMS_16(s, i + 16), SUMS_16(s, i + 32), SUMS_16(s, i + 48)
#define TEN_OPERANDS(tens)                                                                     \
  "%" tens "0,%" tens "1,%" tens "2,%" tens "3,%" tens "4,%" tens "5,%" tens "6,%" tens "7,%" tens \
  "8,%" tens "9,"

// Four warps add the product of 64 rows and 256 columns, over 32 bytes of the sum, to their sums, 128 in
// each work-item. `flags` says for each operand of 16 bits whether it lies across the sum, as ", 0, 1".
#define WGMMA_256(format, a, b, flags, sums)                                                     \
  asm volatile(SM_90A("wgmma.mma_async.sync.aligned.m64n256" format " {"                         \
                      TEN_OPERANDS("") TEN_OPERANDS("1") TEN_OPERANDS("2") TEN_OPERANDS("3")     \
                      TEN_OPERANDS("4") TEN_OPERANDS("5") TEN_OPERANDS("6") TEN_OPERANDS("7")    \
                      TEN_OPERANDS("8") TEN_OPERANDS("9") TEN_OPERANDS("10") TEN_OPERANDS("11")  \
                      "%120,%121,%122,%123,%124,%125,%126,%127}, %128, %129, 1, 1, 1" flags ";") \
               : SUMS_64(sums, 0), SUMS_64(sums, 64)                                             \
               : "l"(a), "l"(b)                                                                  \
               : "memory")

// The same with 128 columns, and 64 sums.
#define WGMMA_128(format, a, b, flags, sums)                                                 \
  asm volatile(SM_90A("wgmma.mma_async.sync.aligned.m64n128" format " {"                     \
                      TEN_OPERANDS("") TEN_OPERANDS("1") TEN_OPERANDS("2") TEN_OPERANDS("3") \
                      TEN_OPERANDS("4") TEN_OPERANDS("5")                                    \
                      "%60,%61,%62,%63}, %64, %65, 1, 1, 1" flags ";")                       \
               : SUMS_64(sums, 0)                                                            \
               : "l"(a), "l"(b)                                                              \
               : "memory")

// The same with 64 columns. Without `adds`, it replaces the sums.
#define WGMMA_64(format, a, b, flags, adds, sums)                          \
  asm volatile(SM_90A("wgmma.mma_async.sync.aligned.m64n64" format " {"    \
                      TEN_OPERANDS("") TEN_OPERANDS("1") TEN_OPERANDS("2") \
                      "%30,%31}, %32, %33, " #adds ", 1, 1" flags ";")     \
               : SUMS_16(sums, 0), SUMS_16(sums, 16)                       \
               : "l"(a), "l"(b)                                            \
               : "memory")

// The same with `a` in registers, as for `mma`. It must be computed anew for each turn of a loop:
// NVIDIA's assembler 13.0 gives wrong products where it is not.
#define WGMMA_64_OF_REGISTERS(format, a, b, flags, sums)                     \
  asm volatile(SM_90A("wgmma.mma_async.sync.aligned.m64n64" format " {"      \
                      TEN_OPERANDS("") TEN_OPERANDS("1") TEN_OPERANDS("2")   \
                      "%30,%31}, {%32,%33,%34,%35}, %36, 1, 1, 1" flags ";") \
               : SUMS_16(sums, 0), SUMS_16(sums, 16)                         \
               : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "l"(b)              \
               : "memory")

#define WGMMA_FORMAT_f16 "k16.f32.f16.f16"
#define WGMMA_FORMAT_bf16 "k16.f32.bf16.bf16"
#define WGMMA_FORMAT_tf32 "k8.f32.tf32.tf32"
