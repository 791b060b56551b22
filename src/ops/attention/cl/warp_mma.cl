// Tensor cores from sm_80 on, for 16-bit floats, as in FlashAttention-2. A warp keeps 16 queries
// in registers. Its scores stay there too, since a product's sums lie in a warp just as
// the next one's left operand does. Keys and values are copied a tile ahead.

#define STEPS (MAX_DEPTH / 16)
#define KEY_BLOCKS (TILE_KEYS / 16)
#define CHUNKS (MAX_DEPTH / 8)
// The padding spreads a column of chunks over all banks.
#define LINE_BYTES (16 * CHUNKS + 16)
#define STAGE_BYTES (2 * TILE_KEYS * LINE_BYTES)
#define ITEM ((int)(get_local_id(0) % GROUP_ITEMS))
#define LANE (ITEM % 32)

#if IS_F16
#define MULTIPLY mma_f16
#define PACK pack_f16
#else
#define MULTIPLY mma_bf16
#define PACK pack_bf16
#endif

// What lies outside the matrix becomes zero. With `repeats`, rows past the last repeat that one, so
// that a user's function gets no product that does not exist.
HELPER void stage_rows(const Matrix* matrix, int top, int rows, bool repeats, local uchar* to) {
  const int at_once = GROUP_ITEMS / CHUNKS, line = ITEM / CHUNKS, chunk = ITEM % CHUNKS;
  global const ELEMENT* from = matrix->data + (top + line) * matrix->row_stride + 8 * chunk;
  to += line * LINE_BYTES + 16 * chunk;
  if (top + rows <= matrix->rows && matrix->columns == MAX_DEPTH) {
    UNROLLED for (int row = 0; row < rows; row += at_once, from += at_once * matrix->row_stride) {
      copy_async(to + row * LINE_BYTES, from, true);
    }
    return;
  }
  const bool has_chunk = 8 * chunk < matrix->columns;
  const int left = matrix->rows - 1 - top - line;
  UNROLLED for (int row = 0; row < rows; row += at_once) {
    copy_async(to + row * LINE_BYTES, has_chunk ? from + min(row, left) * matrix->row_stride : matrix->data,
               has_chunk && (repeats || row <= left));
  }
}

HELPER void stage_tile(const Problem* p, int first, local uchar* stage) {
  if (first < 0) return;
  stage_rows(&p->k, first, TILE_KEYS, true, stage);
  stage_rows(&p->v, first, TILE_KEYS, false, stage + TILE_KEYS * LINE_BYTES);
  commit_copies();
}

HELPER uint4 load_block(local const uchar* rows, int step) {
  return load_matrices(rows + LANE % 16 * LINE_BYTES + (2 * step + LANE / 16) * 16);
}

// Four neighbouring lanes share a row.
HELPER float combine_in_row(float value, bool adds) {
  UNROLLED for (uint distance = 1; distance < 4; distance *= 2) {
    const float other = as_float(shuffle_xor(as_uint(value), distance));
    value = adds ? value + other : fmax(value, other);
  }
  return value;
}

// A work-item has two rows, 8 apart, and two neighbours in each 8 keys or columns.
#define ITEM_ROWS 2
#define ROW_OF(i) (top + 8 * (i))
#define PAIR(fragments, i, j) (fragments[j] + (i) * 2)

#define APPLY_SCORES(expression)                             \
  UNROLLED for (int j = 0; j < 4 * KEY_BLOCKS; ++j) {        \
    const int key = first + LANE % 4 * 2 + j / 2 * 8 + j % 2; \
    UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {           \
      float* const each = PAIR(scores, i, j / 2) + j % 2;    \
      *each = expression;                                    \
    }                                                        \
  }

kernel GROUP_OF(GROUP_ITEMS) void attention_mma(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  local uchar memory[2 * STAGE_BYTES] __attribute__((aligned(16)));
  local int vote;
  READ_PROBLEM(p);
  const int warp_top = ITEM / 32 * 16, top = p.top + warp_top + LANE / 4;
  Round round = begin_round(&p, bounds, sizes, true);
  int first = next_tile(&round), stage = 0;
  stage_rows(&p.q, p.top, TILE_ROWS, true, memory + STAGE_BYTES);
  commit_copies();
  stage_tile(&p, first, memory);
  AWAIT_COPIES(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  uint4 queries[STEPS];
  UNROLLED for (int step = 0; step < STEPS; ++step) {
    queries[step] = load_block(memory + STAGE_BYTES + warp_top * LINE_BYTES, step);
  }
  float sums[2 * STEPS][4] = {{0}}, highest[ITEM_ROWS], totals[ITEM_ROWS] = {0};
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) highest[i] = -INFINITY;

  for (;;) {
    if (first < 0) {
      float least = INFINITY;
      UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) least = fmin(least, highest[i]);
      if (!needs_second_round(&round, least, &vote)) break;
      round = begin_round(&p, bounds, sizes, false);
      first = next_tile(&round);
      stage_tile(&p, first, memory + stage);
    }
    const bool is_plain = first + TILE_KEYS <= KEYS && (!HAS_BOUNDS || round.is_open);
    const int later = next_tile(&round);
    AWAIT_COPIES(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    stage_tile(&p, later, memory + STAGE_BYTES - stage);

    float scores[2 * KEY_BLOCKS][4] = {{0}};
    UNROLLED for (int step = 0; step < STEPS; ++step) {
      UNROLLED for (int j = 0; j < KEY_BLOCKS; ++j) {
        const uint4 keys = load_block(memory + stage + 16 * j * LINE_BYTES, step);
        MULTIPLY(queries[step], keys.xz, scores[2 * j]);
        MULTIPLY(queries[step], keys.yw, scores[2 * j + 1]);
      }
    }
    if (is_plain) {
      APPLY_SCORES(PART_OF_SCORE(HAS_BOUNDS ? OPEN_SCORE : WHOLE_SCORE, p, ROW_OF(i), key, *each))
    } else {
      APPLY_SCORES(SCORE(p, ROW_OF(i), min(key, KEYS - 1), *each))
      APPLY_SCORES(key < KEYS ? *each : -INFINITY)
    }

    UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
      float grown = highest[i];
      UNROLLED for (int j = 0; j < 2 * KEY_BLOCKS; ++j) {
        grown = fmax(grown, fmax(PAIR(scores, i, j)[0], PAIR(scores, i, j)[1]));
      }
      grown = combine_in_row(grown, false);
      const float shift = SHIFT(grown), scale = rough_exp2((highest[i] - shift) * M_LOG2E_F);
      highest[i] = grown;
      totals[i] *= scale;
      UNROLLED for (int j = 0; j < 4 * KEY_BLOCKS; ++j) {
        float* const each = PAIR(scores, i, j / 2) + j % 2;
        totals[i] += *each = rough_exp2((*each - shift) * M_LOG2E_F);
      }
      UNROLLED for (int j = 0; j < 4 * STEPS; ++j) PAIR(sums, i, j / 2)[j % 2] *= scale;
    }

    local const uchar* const values =
        memory + stage + (TILE_KEYS + LANE / 16 * 8 + LANE % 8) * LINE_BYTES + LANE / 8 % 2 * 16;
    UNROLLED for (int j = 0; j < KEY_BLOCKS; ++j) {
      const uint4 weights = (uint4)(PACK(scores[2 * j]), PACK(scores[2 * j] + 2), PACK(scores[2 * j + 1]),
                                    PACK(scores[2 * j + 1] + 2));
      UNROLLED for (int step = 0; step < STEPS; ++step) {
        const uint4 columns = load_matrices_transposed(values + 16 * j * LINE_BYTES + 32 * step);
        MULTIPLY(weights, columns.xz, sums[2 * step]);
        MULTIPLY(weights, columns.yw, sums[2 * step + 1]);
      }
    }
    first = later;
    stage = STAGE_BYTES - stage;
  }

  // Neighbouring lanes trade pairs, so that each has whole vectors.
  const bool is_odd = LANE % 2 == 1;
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
    const float total = combine_in_row(totals[i], true);
    UNROLLED for (int step = 0; step < STEPS; ++step) {
      const float2 lower = vload2(0, PAIR(sums, i, 2 * step)), upper = vload2(0, PAIR(sums, i, 2 * step + 1));
      const uint2 given = as_uint2(is_odd ? lower : upper);
      const float2 taken = as_float2((uint2)(shuffle_xor(given.x, 1), shuffle_xor(given.y, 1)));
      EMIT(p, ROW_OF(i), 16 * step + LANE % 2 * 8 + LANE % 4 / 2 * 4,
           is_odd ? (float4)(taken, upper) : (float4)(lower, taken), highest[i], total)
    }
  }
}
