// For a CPU. Each lane of a vector is a query of its own, so a softmax never looks across lanes, and
// keys and values are read as they lie. The queries and their sums are held transposed, in panels of
// two vectors. MAX_DEPTH bounds the length of a query and of a value.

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

// Turns the scores on one side of a panel into weights, and brings that side's sums into line.
HELPER void weigh(Panel* scores, int side, Vector* highest, Vector* total, Panel* sums, int columns) {
  Vector grown = *highest;
  for (int key = 0; key < TILE_KEYS; ++key) {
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
  for (int column = 0; column < columns; ++column) sums[column].sides[side].whole *= scale;
}

#define OF_ROW(panels, row, i) panels[(row) / WIDTH / 2][i].sides[(row) / WIDTH % 2].lanes[(row) % WIDTH]

kernel GROUP_OF(1) void attention_blocked(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  READ_PROBLEM(p);
  const Panel nothing = {{{(Vector)(0)}, {(Vector)(0)}}};
  const int panels = min((ROWS - p.top + 2 * WIDTH - 1) / (2 * WIDTH), PANELS);
  Panel queries[PANELS][MAX_DEPTH], sums[PANELS][MAX_DEPTH], scores[TILE_KEYS];
  Vector keys[TILE_KEYS][MAX_DEPTH / WIDTH], values[TILE_KEYS][MAX_DEPTH / WIDTH];
  Lanes highest[2 * PANELS], totals[2 * PANELS];
  for (int row = 0; row < panels * 2 * WIDTH; ++row) {
    for (int start = 0; start < DEPTH; start += WIDTH) {
      const Lanes run = {load_run(&p.q, min(p.top + row, ROWS - 1), start)};
      for (int lane = 0; lane < WIDTH; ++lane) OF_ROW(queries, row, start + lane) = run.lanes[lane];
    }
  }
  for (int panel = 0; panel < panels; ++panel) {
    for (int column = 0; column < COLUMN_VECTORS * WIDTH; ++column) sums[panel][column] = nothing;
    highest[2 * panel].whole = highest[2 * panel + 1].whole = -INFINITY;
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
    stage_tile(&p.v, first, values);
    for (int panel = 0; panel < panels; ++panel) {
      for (int key = 0; key < TILE_KEYS; key += BLOCK) {
        UNROLLED for (int j = 0; j < BLOCK; ++j) scores[key + j] = nothing;
        add_block(scores + key, queries[panel], DEPTH, (const VALUE*)keys[key], MAX_DEPTH, 1);
      }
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
      for (int column = 0; column < COLUMNS; column += BLOCK) {
        add_block(sums[panel] + column, scores, TILE_KEYS, (const VALUE*)values + column, 1, MAX_DEPTH);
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
