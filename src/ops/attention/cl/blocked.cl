// FlashAttention for a CPU, with register blocking. Each lane of a vector holds one query, so the
// softmax never reduces across lanes, and keys and values are read in their own layout. The queries
// and their accumulators are held transposed, in panels of two vectors. MAX_DEPTH bounds the length
// of a query and of a value.

#define PANELS (TILE_ROWS / WIDTH / 2)
#define BLOCK 4

typedef struct {
  Lanes sides[2];
} Panel;

// Adds to BLOCK panels the sum of `count` others, each times its own factor.
HELPER void add_block(Panel* block, const Panel* terms, int count, const VALUE* factors, int block_step,
                      int term_step) {
  Vector sums[BLOCK][2];
  UNROLLED for (int j = 0; j < BLOCK; ++j) sums[j][0] = sums[j][1] = 0;
  _Pragma("unroll 2") for (int i = 0; i < count; ++i) {
    UNROLLED for (int j = 0; j < BLOCK; ++j) {
      const VALUE factor = factors[j * block_step + i * term_step];
      UNROLLED for (int side = 0; side < 2; ++side) sums[j][side] += terms[i].sides[side].whole * factor;
    }
  }
  UNROLLED for (int j = 0; j < BLOCK; ++j) {
    UNROLLED for (int side = 0; side < 2; ++side) block[j].sides[side].whole += sums[j][side];
  }
}

HELPER void stage_tile(const Matrix* matrix, int first, Vector tile[TILE_KEYS][MAX_DEPTH / WIDTH]) {
  for (int key = 0; key < TILE_KEYS; ++key) {
    for (int i = 0; i * WIDTH < matrix->columns; ++i) tile[key][i] = load_run(matrix, first + key, i * WIDTH);
  }
}

// One step of the online softmax, on one side of a panel: it turns the scores into weights, and
// rescales the accumulators to the new maximum.
HELPER void weigh(Panel* scores, int side, Vector* highest, Vector* total, Panel* sums, int columns) {
  Vector grown = *highest;
  for (int key = 0; NORMALIZES && key < TILE_KEYS; ++key) {
    grown = scores[key].sides[side].whole > grown ? scores[key].sides[side].whole : grown;
  }
  const Vector shift = grown == (Vector)(-INFINITY) ? (Vector)(0) : grown;
  const Vector scale = EXP(VECTOR_OF(VALUE))(*highest - shift);
  Vector added = 0;
  for (int key = 0; key < TILE_KEYS; ++key) {
    const Vector below = scores[key].sides[side].whole - shift;
    // Subnormal weights would slow every product down.
    const Vector weights = EXP(VECTOR_OF(VALUE))(below < (VALUE)LEAST_EXPONENT ? (Vector)(-INFINITY) : below);
    scores[key].sides[side].whole = weights;
    added += weights;
  }
  *highest = grown;
  *total = *total * scale + added;
  for (int column = 0; NORMALIZES && column < columns; ++column) sums[column].sides[side].whole *= scale;
}

#define OF_ROW(panels, row, i) panels[(row) / WIDTH / 2][i].sides[(row) / WIDTH % 2].lanes[(row) % WIDTH]

HELPER void stage_panels(const Matrix* matrix, int top, int panels, Panel tile[PANELS][MAX_DEPTH]) {
  for (int row = 0; row < panels * 2 * WIDTH; ++row) {
    for (int start = 0; start < matrix->columns; start += WIDTH) {
      const Lanes run = {load_run(matrix, min(top + row, matrix->rows - 1), start)};
      for (int lane = 0; lane < WIDTH; ++lane) OF_ROW(tile, row, start + lane) = run.lanes[lane];
    }
  }
}

HELPER void find_products(const Panel* rows, int depth, Vector keys[TILE_KEYS][MAX_DEPTH / WIDTH], Panel* products) {
  for (int key = 0; key < TILE_KEYS; key += BLOCK) {
    UNROLLED for (int j = 0; j < BLOCK; ++j) products[key + j].sides[0].whole = products[key + j].sides[1].whole = 0;
    add_block(products + key, rows, depth, (const VALUE*)keys[key], MAX_DEPTH, 1);
  }
}

kernel GROUP_OF(1) void attention_blocked(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  READ_PROBLEM(p);
  const Panel nothing = {{{(Vector)(0)}, {(Vector)(0)}}};
  const int panels = min((ROWS - p.top + 2 * WIDTH - 1) / (2 * WIDTH), PANELS);
  Panel queries[PANELS][MAX_DEPTH], sums[PANELS][MAX_DEPTH], scores[TILE_KEYS];
  Vector keys[TILE_KEYS][MAX_DEPTH / WIDTH], values[TILE_KEYS][MAX_DEPTH / WIDTH];
  Lanes highest[2 * PANELS], totals[2 * PANELS];
  stage_panels(&p.q, p.top, panels, queries);
#if IS_GRADIENT
  Panel others[PANELS][MAX_DEPTH], factors[TILE_KEYS];
  Lanes offsets[2 * PANELS];
  stage_panels(&p.a, p.top, panels, others);
  for (int row = 0; row < TILE_ROWS; ++row) offsets[row / WIDTH].lanes[row % WIDTH] = OFFSET(p, p.top + row, 0);
#endif
  for (int panel = 0; panel < panels; ++panel) {
    for (int column = 0; column < COLUMN_VECTORS * WIDTH; ++column) sums[panel][column] = nothing;
    highest[2 * panel].whole = highest[2 * panel + 1].whole = FIRST_HIGHEST;
    totals[2 * panel].whole = totals[2 * panel + 1].whole = 0;
  }

  Round round = begin_round(&p, bounds, sizes, true);
  for (;;) {
    const int first = next_tile(&round);
    if (first < 0) {
      VALUE least = INFINITY;
      for (int row = 0; row < min(ROWS - p.top, TILE_ROWS); ++row) {
        least = fmin(least, highest[row / WIDTH].lanes[row % WIDTH]);
      }
      if (!needs_second_round(&round, least, 0)) break;
      round = begin_round(&p, bounds, sizes, false);
      continue;
    }
    stage_tile(&p.k, first, keys);
    if (HAS_SUMS) stage_tile(&p.v, first, values);
    for (int panel = 0; panel < panels; ++panel) {
      find_products(queries[panel], DEPTH, keys, scores);
      ROLLED for (int side = 0; side < 2; ++side) {
        const int top = p.top + (2 * panel + side) * WIDTH;
        ROLLED for (int key = 0; key < TILE_KEYS; ++key) {
          Lanes* const each = &scores[key].sides[side];
          if (first + key >= KEYS || top >= ROWS) {
            each->whole = -INFINITY;
          } else {
#if SCORE_WIDTH == 1
            ROLLED for (int lane = 0; lane < WIDTH; ++lane) {
              each->lanes[lane] = SCORE(p, top + lane, first + key, each->lanes[lane]);
            }
#else
            each->whole = score(p.batch, top, first + key, min(ROWS - top, WIDTH), each->whole,
                                WHOLE_SCORE SCORE_EACH(AS_ARGUMENT));
#endif
          }
        }
        weigh(scores, side, &highest[2 * panel + side].whole, &totals[2 * panel + side].whole,
              sums[panel], COLUMNS);
      }
#if IS_GRADIENT
      find_products(others[panel], VALUE_DEPTH, values, factors);
      for (int key = 0; key < TILE_KEYS; ++key) {
        UNROLLED for (int side = 0; side < 2; ++side) {
          const Vector offset = OFFSETS_BY_KEY ? (Vector)(OFFSET(p, 0, first + key)) : offsets[2 * panel + side].whole;
          scores[key].sides[side].whole *= factors[key].sides[side].whole - offset;
        }
      }
#endif
      for (int column = 0; HAS_SUMS && column < COLUMNS; column += BLOCK) {
        add_block(sums[panel] + column, scores, TILE_KEYS, (const VALUE*)(IS_GRADIENT ? keys : values) + column, 1, MAX_DEPTH);
      }
    }
  }

  for (int row = 0; row < panels * 2 * WIDTH; ++row) {
    for (int column = 0; column < COLUMNS; column += WIDTH) {
      Lanes run;
      for (int lane = 0; lane < WIDTH; ++lane) run.lanes[lane] = OF_ROW(sums, row, column + lane);
      EMIT(p, p.top + row, column, run.whole, highest[row / WIDTH].lanes[row % WIDTH],
           totals[row / WIDTH].lanes[row % WIDTH])
    }
  }
}
