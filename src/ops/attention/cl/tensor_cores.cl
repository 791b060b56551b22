// FlashAttention-2 on tensor cores, from sm_80 on, for 16-bit floats. A warp keeps 16 queries in
// registers. Their scores stay there too, since the accumulators of the first product have the
// fragment layout of the second one's left operand. Keys and values are double-buffered.
//
// `chunk_offset`, `find_products` and `add_values` come before this, from mma.cl or wgmma.cl.

// What lies outside the matrix becomes zero. With `repeats`, rows past the last repeat that one, so
// that a user's function gets no product that does not exist.
HELPER void stage_rows(const Matrix* matrix, int top, int rows, bool repeats, local uchar* to) {
  const int at_once = GROUP_ITEMS / CHUNKS, line = ITEM / CHUNKS, chunk = ITEM % CHUNKS;
  global const ELEMENT* from = matrix->data + (top + line) * matrix->row_stride + 8 * chunk;
  to += chunk_offset(line, chunk, rows);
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
  if (HAS_SUMS) stage_rows(&p->v, first, TILE_KEYS, false, stage + STAGE_BYTES / 2);
  commit_copies();
}

// Four neighbouring lanes share a row.
HELPER float combine_in_row(float value, bool adds) {
  UNROLLED for (uint distance = 1; distance < 4; distance *= 2) {
    const float other = clade_shuffle_xor(value, distance);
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
  local uchar unaligned[LOCAL_BYTES] __attribute__((aligned(16)));
  local uchar* const memory = unaligned + (-(size_t)unaligned & (ALIGNMENT - 1));
  local int vote;
  READ_PROBLEM(p);
  const int top = p.top + ITEM / 32 * 16 + LANE / 4;
  Round round = begin_round(&p, bounds, sizes, true);
  int first = next_tile(&round), stage = 0;
  stage_rows(&p.q, p.top, TILE_ROWS, true, memory + QUERIES_START);
#if IS_GRADIENT
  stage_rows(&p.a, p.top, TILE_ROWS, true, memory + QUERIES_START + QUERIES_BYTES);
#endif
  commit_copies();
  stage_tile(&p, first, memory);
  AWAIT_COPIES(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  const Queries queries = take_queries(memory + QUERIES_START);
#if IS_GRADIENT
  const Queries others = take_queries(memory + QUERIES_START + QUERIES_BYTES);
#endif
  float sums[2 * STEPS][4] = {{0}}, highest[ITEM_ROWS], totals[ITEM_ROWS] = {0};
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) highest[i] = FIRST_HIGHEST;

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
    PUBLISH_COPIES();
    barrier(CLK_LOCAL_MEM_FENCE);
    float scores[2 * KEY_BLOCKS][4];
    find_products(queries, memory + stage, scores);
#if IS_GRADIENT
    float factors[2 * KEY_BLOCKS][4];
    find_products(others, memory + stage + STAGE_BYTES / 2, factors);
#endif
    stage_tile(&p, later, memory + STAGE_BYTES - stage);
    await_products(scores);

    if (is_plain) {
      APPLY_SCORES(PART_OF_SCORE(HAS_BOUNDS ? OPEN_SCORE : WHOLE_SCORE, p, ROW_OF(i), key, *each))
    } else {
      APPLY_SCORES(SCORE(p, ROW_OF(i), min(key, KEYS - 1), *each))
      APPLY_SCORES(key < KEYS ? *each : -INFINITY)
    }

#if NORMALIZES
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
#else
    APPLY_SCORES(rough_exp2(*each * M_LOG2E_F))
#endif
#if IS_GRADIENT
    await_products(factors);
    APPLY_SCORES(*each * (PAIR(factors, i, j / 2)[j % 2] - OFFSET(p, ROW_OF(i), key)))
#endif

    uint4 weights[KEY_BLOCKS];
    UNROLLED for (int j = 0; j < KEY_BLOCKS; ++j) {
      weights[j] = (uint4)(PACK(scores[2 * j]), PACK(scores[2 * j] + 2), PACK(scores[2 * j + 1]),
                           PACK(scores[2 * j + 1] + 2));
    }
    if (HAS_SUMS) add_values(weights, memory + stage + (IS_GRADIENT ? 0 : STAGE_BYTES / 2), sums);
    first = later;
    stage = STAGE_BYTES - stage;
  }

  // Neighbouring lanes trade pairs, so that each has whole vectors.
  const bool is_odd = LANE % 2 == 1;
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
    const float total = combine_in_row(totals[i], true);
    UNROLLED for (int step = 0; step < (HAS_SUMS ? STEPS : 1); ++step) {
      const float2 lower = vload2(0, PAIR(sums, i, 2 * step)), upper = vload2(0, PAIR(sums, i, 2 * step + 1));
      const uint2 given = as_uint2(is_odd ? lower : upper);
      const float2 taken = as_float2((uint2)(clade_shuffle_xor(given.x, 1), clade_shuffle_xor(given.y, 1)));
      EMIT(p, ROW_OF(i), 16 * step + LANE % 2 * 8 + LANE % 4 / 2 * 4,
           is_odd ? (float4)(taken, upper) : (float4)(lower, taken), highest[i], total)
    }
  }
}
