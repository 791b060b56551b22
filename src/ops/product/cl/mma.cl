// GEMM by `mma.sync`, from sm_80 on. A warp computes WARP_ROWS by WARP_COLUMNS of the tile, in
// fragments of 16 by 8. A step along K is two chunks: 16 halves, or 8 floats.
//
// THREE_PRODUCTS selects 3xTF32, which splits each float into a tf32 number and the rest. Tensor
// cores truncate when they add, so they accumulate only two steps at a time, and ordinary additions
// sum those results.

#define ROW_BLOCKS (WARP_ROWS / 16)
#define COLUMN_BLOCKS (WARP_COLUMNS / 16)
#define STEPS_AT_ONCE (THREE_PRODUCTS ? 2 : 1)

// Sixteen outer positions by one step, in four registers: the first 8 and the last 8 in the step's
// first chunk, and then the same in its second.
HELPER uint4 load_block(const Operand* operand, local const uchar* slice, uint outer, uint step) {
  const uint lane = get_local_id(0) % 32;
  if (operand->along_inner) {
    return load_matrices(slice + outer * 128 + chunk_offset(operand, lane % 16, 2 * step + lane / 16));
  }
  slice += outer / LINE * LINE * 128 + step * 2 * CHUNK * 128;
  const uint chunk = outer % LINE / CHUNK;
  if (sizeof(ELEMENT) == 2) {
    return load_matrices_transposed(
        slice + chunk_offset(operand, lane / 16 * 8 + lane % 8, chunk + lane / 8 % 2));
  }
  local const uint* first =
      (local const uint*)(slice + chunk_offset(operand, lane % 4, chunk + lane / 16)) + lane / 4 % 4;
  local const uint* second =
      (local const uint*)(slice + chunk_offset(operand, lane % 4, chunk + 2 + lane / 16)) + lane / 4 % 4;
  return (uint4)(first[0], second[0], first[4 * 32], second[4 * 32]);
}

typedef struct {
  uint4 high, low;
} Block;

HELPER Block prepare(uint4 bits) {
  Block block = {bits, (uint4)(0)};
  if (THREE_PRODUCTS) {
    block.high = (bits + 0x1000u) & 0xffffe000u;
    block.low = as_uint4(as_float4(bits) - as_float4(block.high));
  } else if (sizeof(ELEMENT) == 4) {
    block.high = round_to_tf32(bits);
  }
  return block;
}

HELPER void multiply_fragment(uint4 a, uint4 b, int side, float* sums) {
  const uint2 columns = side == 0 ? b.xz : b.yw;
#if IS_F16
  mma_f16(a, columns, sums);
#elif IS_BF16
  mma_bf16(a, columns, sums);
#else
  mma_tf32(a, columns, sums);
#endif
}

HELPER void multiply_blocks(const Block* a, const Block* b, int side, float* sums) {
  if (!THREE_PRODUCTS) return multiply_fragment(a->high, b->high, side, sums);
  float part[4] = {0, 0, 0, 0};
  UNROLLED for (int s = 0; s < STEPS_AT_ONCE; ++s) {
    multiply_fragment(a[s].low, b[s].high, side, part);
    multiply_fragment(a[s].high, b[s].low, side, part);
  }
  UNROLLED for (int s = 0; s < STEPS_AT_ONCE; ++s) multiply_fragment(a[s].high, b[s].high, side, part);
  UNROLLED for (int i = 0; i < 4; ++i) sums[i] += part[i];
}

kernel GROUP_OF(GROUP_ITEMS) void product_mma(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  BEGIN_TILE(p, stages);
  const uint warp = get_local_id(0) % GROUP_ITEMS / 32;
  const uint top = warp / (TILE_COLUMNS / WARP_COLUMNS) * WARP_ROWS;
  const uint left = warp % (TILE_COLUMNS / WARP_COLUMNS) * WARP_COLUMNS;
  float sums[ROW_BLOCKS][2 * COLUMN_BLOCKS][4] = {{{0}}};

  ROLLED for (int slice = 0; slice < STAGES - 1; ++slice) stage_slice(&p, &stages, slice);
  for (int slice = 0; p.first + slice * LINE < p.end; ++slice) {
    AWAIT_COPIES(STAGES - 2);
    barrier(CLK_LOCAL_MEM_FENCE);
    stage_slice(&p, &stages, slice + STAGES - 1);
    local const uchar* a_slice = stage_of(&stages, slice);
    local const uchar* b_slice = a_slice + TILE_ROWS * 128;
    UNROLLED for (int step = 0; step < 4; step += STEPS_AT_ONCE) {
      Block from_b[COLUMN_BLOCKS][STEPS_AT_ONCE];
      UNROLLED for (int j = 0; j < COLUMN_BLOCKS; ++j) {
        UNROLLED for (int s = 0; s < STEPS_AT_ONCE; ++s) {
          from_b[j][s] = prepare(load_block(&p.b, b_slice, left + 16 * j, step + s));
        }
      }
      UNROLLED for (int i = 0; i < ROW_BLOCKS; ++i) {
        Block from_a[STEPS_AT_ONCE];
        UNROLLED for (int s = 0; s < STEPS_AT_ONCE; ++s) {
          from_a[s] = prepare(load_block(&p.a, a_slice, top + 16 * i, step + s));
        }
        UNROLLED for (int j = 0; j < 2 * COLUMN_BLOCKS; ++j) {
          multiply_blocks(from_a, from_b[j / 2], j % 2, sums[i][j]);
        }
      }
    }
  }

  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLLED for (int i = 0; i < ROW_BLOCKS; ++i) {
    UNROLLED for (int j = 0; j < 2 * COLUMN_BLOCKS; ++j) {
      keep_fragment(&stages, top + 16 * i, left + 8 * j, sums[i][j]);
    }
  }
  EMIT_TILE(p, stages)
}
