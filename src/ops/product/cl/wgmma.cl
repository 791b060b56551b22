// GEMM by `wgmma`, on sm_90. Each warp group computes 64 rows of the tile and all its 128 or 256
// columns, straight from local memory, while it starts the copies of a later slice. Operands of f32
// must be contiguous along K, and already rounded to tf32.

#define IS_ACROSS_0 ", 1"
#define IS_ACROSS_1 ", 0"
#define BOTH_FLAGS CLADE_PASTE(IS_ACROSS_, A_ALONG_INNER) CLADE_PASTE(IS_ACROSS_, B_ALONG_INNER)
#if IS_F16
#define FORMAT WGMMA_FORMAT_f16
#define FLAGS BOTH_FLAGS
#elif IS_BF16
#define FORMAT WGMMA_FORMAT_bf16
#define FLAGS BOTH_FLAGS
#else
#define FORMAT WGMMA_FORMAT_tf32
#define FLAGS ""
#endif

#define SUM_COUNT (TILE_COLUMNS / 2)
#define WGMMA CLADE_PASTE(WGMMA_, TILE_COLUMNS)

HELPER ulong describe_step(const Operand* operand, local const uchar* slice, int step) {
  return wgmma_descriptor(slice + step * (operand->along_inner ? 32 : 16 * 128));
}

kernel GROUP_OF(GROUP_ITEMS) void product_wgmma(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  BEGIN_TILE(p, stages);
  const uint warp = get_local_id(0) / 32;
  float sums[SUM_COUNT];
  UNROLLED for (int i = 0; i < SUM_COUNT; ++i) sums[i] = 0;

  // Two stages are being read at any time: the slice's own, and the one before it.
  ROLLED for (int slice = 0; slice < STAGES - 2; ++slice) stage_slice(&p, &stages, slice);
  ROLLED for (int slice = 0; p.first + slice * LINE < p.end; ++slice) {
    AWAIT_COPIES(STAGES - 3);
    fence_async_proxy();
    barrier(CLK_LOCAL_MEM_FENCE);
    local const uchar* stage = stage_of(&stages, slice);
    wgmma_fence();
    UNROLLED for (int step = 0; step < 4; ++step) {
      WGMMA(FORMAT, describe_step(&p.a, stage + warp / 4 * 64 * 128, step),
                    describe_step(&p.b, stage + TILE_ROWS * 128, step), FLAGS, sums);
    }
    wgmma_commit();
    stage_slice(&p, &stages, slice + STAGES - 2);
    WGMMA_WAIT(1);
  }
  WGMMA_WAIT(0);
  fence_accumulators(sums, SUM_COUNT);

  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLLED for (int j = 0; j < SUM_COUNT / 4; ++j) keep_fragment(&stages, 16 * warp, 8 * j, sums + 4 * j);
  EMIT_TILE(p, stages)
}
