// DGEMM on the tensor cores of sm_90, which multiply and add doubles in full precision. A warp
// computes WARP_ROWS by WARP_COLUMNS of the tile, and a slice is one `mma` step along K.

#define ROW_BLOCKS (WARP_ROWS / 16)
#define COLUMN_BLOCKS (WARP_COLUMNS / 8)

// Loads a lane's fragment: four positions along K, for one of eight rows or columns. Any four will
// do if both operands take the same, and neighbouring ones need the fewest loads.
HELPER double4 load_line(const Operand* operand, local const uchar* slice, uint outer) {
  const uint lane = get_local_id(0) % 32, first = lane % 4 * 4;
  if (operand->along_inner) {
    slice += outer * 128;
    return (double4)(*(local const double2*)(slice + chunk_offset(operand, lane / 4, first / 2)),
                     *(local const double2*)(slice + chunk_offset(operand, lane / 4, first / 2 + 1)));
  }
  local const double* const column =
      (local const double*)(slice + outer / LINE * LINE * 128 +
                            chunk_offset(operand, first, outer % LINE / 2 + lane / 8)) + lane / 4 % 2;
  return (double4)(column[0], column[16], column[32], column[48]);
}

kernel GROUP_OF(GROUP_ITEMS) void product_double_mma(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  BEGIN_TILE(p, stages);
  const uint warp = get_local_id(0) % GROUP_ITEMS / 32;
  const uint top = warp / (TILE_COLUMNS / WARP_COLUMNS) * WARP_ROWS;
  const uint left = warp % (TILE_COLUMNS / WARP_COLUMNS) * WARP_COLUMNS;
  double sums[ROW_BLOCKS][COLUMN_BLOCKS][4] = {{{0}}};

  ROLLED for (int slice = 0; slice < STAGES - 1; ++slice) stage_slice(&p, &stages, slice);
  ROLLED for (int slice = 0; p.first + slice * LINE < p.end; ++slice) {
    AWAIT_COPIES(STAGES - 2);
    barrier(CLK_LOCAL_MEM_FENCE);
    local const uchar* a_slice = stage_of(&stages, slice);
    double4 from_b[COLUMN_BLOCKS];
    UNROLLED for (int j = 0; j < COLUMN_BLOCKS; ++j) {
      from_b[j] = load_line(&p.b, a_slice + TILE_ROWS * 128, left + 8 * j);
    }
    UNROLLED for (int i = 0; i < ROW_BLOCKS; ++i) {
      const double4 upper = load_line(&p.a, a_slice, top + 16 * i);
      const double4 lower = load_line(&p.a, a_slice, top + 16 * i + 8);
      UNROLLED for (int j = 0; j < COLUMN_BLOCKS; ++j) mma_f64(upper, lower, from_b[j], sums[i][j]);
      if (i == 0) stage_slice(&p, &stages, slice + STAGES - 1);
    }
  }

  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLLED for (int i = 0; i < ROW_BLOCKS; ++i) {
    UNROLLED for (int j = 0; j < COLUMN_BLOCKS; ++j) {
      keep_fragment(&stages, top + 16 * i, left + 8 * j, sums[i][j]);
    }
  }
  EMIT_TILE(p, stages)
}
