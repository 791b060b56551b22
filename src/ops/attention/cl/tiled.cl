// FlashAttention for any GPU. Both products go through local memory in slices of 16, as in a tiled
// GEMM. Sixteen work-items share ITEM_ROWS rows: each takes four keys of a tile, and then one
// vector from each 64 columns of the values.

#define ACROSS 16
#define SLICE 16
#define ROW_VECTORS (ITEM_ROWS / 4)
// In vectors. The padding spreads what is written down a column over the banks.
#define LEFT_LINE (TILE_ROWS / 4 + 1)
#define RIGHT_LINE (ACROSS * ITEM_VECTORS + 1)
#define ITEM ((int)(get_local_id(0) % GROUP_ITEMS))
#define ITEM_X (ITEM % ACROSS)
#define ITEM_Y (ITEM / ACROSS)
#define RUNS_EACH(rows) (((rows) * (SLICE / 4) + GROUP_ITEMS - 1) / GROUP_ITEMS)

// A slice of some rows of q or k, on its way to local memory, where it lies transposed.
HELPER void fetch_slice(const Matrix* matrix, int rows, int top, int start, Lanes* runs) {
  UNROLLED for (int i = 0; i < RUNS_EACH(rows); ++i) {
    const int run = ITEM + i * GROUP_ITEMS;
    runs[i].whole = load_run(matrix, min(top + run / 4, matrix->rows - 1), start + run % 4 * 4);
  }
}

HELPER void turn_slice(const Lanes* runs, int rows, local Vector* slice, int line) {
  UNROLLED for (int i = 0; i < RUNS_EACH(rows); ++i) {
    const int run = ITEM + i * GROUP_ITEMS;
    UNROLLED for (int lane = 0; lane < 4; ++lane) {
      if (run / 4 < rows) ((local VALUE*)(slice + (run % 4 * 4 + lane) * line))[run / 4] = runs[i].lanes[lane];
    }
  }
}

// A slice of v is every fourth key of the tile, which is how the weights are spread.
#define VALUE_RUNS (SLICE * ACROSS * ITEM_VECTORS / GROUP_ITEMS)

HELPER void fetch_values(const Problem* p, int first, Vector* runs) {
  UNROLLED for (int i = 0; i < VALUE_RUNS; ++i) {
    const int run = ITEM + i * GROUP_ITEMS;
    runs[i] = load_run(&p->WEIGHED, first + run / (ACROSS * ITEM_VECTORS) * 4, p->left + run % (ACROSS * ITEM_VECTORS) * 4);
  }
}

// `sums` has `vectors` for each row.
HELPER void multiply_slices(local const Vector* left, local const Vector* right, int vectors, Lanes* sums) {
#pragma unroll UNROLL
  for (int inner = 0; inner < SLICE; ++inner) {
    UNROLLED for (int j = 0; j < vectors; ++j) {
      const Vector across = right[inner * RIGHT_LINE + j * ACROSS + ITEM_X];
      UNROLLED for (int i = 0; i < ROW_VECTORS; ++i) {
        const Lanes down = {left[inner * LEFT_LINE + ITEM_Y * ROW_VECTORS + i]};
        UNROLLED for (int lane = 0; lane < 4; ++lane) {
          sums[(4 * i + lane) * vectors + j].whole += down.lanes[lane] * across;
        }
      }
    }
  }
}

HELPER void find_products(const Matrix* q, const Matrix* k, int top, int first, local Vector* left,
                          local Vector* right, Lanes* products) {
  Lanes from_q[RUNS_EACH(TILE_ROWS)], from_k[RUNS_EACH(TILE_KEYS)];
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) products[i].whole = 0;
#define FETCH(start) fetch_slice(q, TILE_ROWS, top, start, from_q), fetch_slice(k, TILE_KEYS, first, start, from_k)
  if (PREFETCHES) FETCH(0);
  ROLLED for (int start = 0; start < q->columns; start += SLICE) {
    if (!PREFETCHES) FETCH(start);
    barrier(CLK_LOCAL_MEM_FENCE);
    turn_slice(from_q, TILE_ROWS, left, LEFT_LINE);
    turn_slice(from_k, TILE_KEYS, right, RIGHT_LINE);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (PREFETCHES) FETCH(start + SLICE);
    multiply_slices(left, right, 1, products);
  }
}

// Writes one value for each of a work-item's rows to its line of `left`.
HELPER void store_row_values(const Lanes* values, local Vector* left) {
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLLED for (int i = 0; i < ROW_VECTORS; ++i) {
    left[ITEM_X * LEFT_LINE + ITEM_Y * ROW_VECTORS + i] = values[i].whole;
  }
}

HELPER void combine_across(Lanes* values, bool adds, local Vector* left) {
  store_row_values(values, left);
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLLED for (int i = 0; i < ROW_VECTORS; ++i) {
    values[i].whole = adds ? 0 : -INFINITY;
    _Pragma("unroll 4") for (int other = 0; other < ACROSS; ++other) {
      const Vector theirs = left[other * LEFT_LINE + ITEM_Y * ROW_VECTORS + i];
      values[i].whole = adds ? values[i].whole + theirs : fmax(values[i].whole, theirs);
    }
  }
}

#define OF_ROW(values, i) values[(i) / 4].lanes[(i) % 4]

kernel GROUP_OF(GROUP_ITEMS) void attention_tiled(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  local Vector left[SLICE * LEFT_LINE];
  local Vector right[SLICE * RIGHT_LINE];
  local int vote;
  READ_PROBLEM(p);
  const int top = p.top + ITEM_Y * ITEM_ROWS;
  Lanes sums[ITEM_ROWS * ITEM_VECTORS], highest[ROW_VECTORS], totals[ROW_VECTORS];
  UNROLLED for (int i = 0; i < ITEM_ROWS * ITEM_VECTORS; ++i) sums[i].whole = 0;
  UNROLLED for (int i = 0; i < ROW_VECTORS; ++i) {
    highest[i].whole = FIRST_HIGHEST;
    totals[i].whole = 0;
  }

  Round round = begin_round(&p, bounds, sizes, true);
  for (;;) {
    const int first = next_tile(&round);
    if (first < 0) {
      VALUE least = INFINITY;
      UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) least = fmin(least, OF_ROW(highest, i));
      if (!needs_second_round(&round, least, &vote)) break;
      round = begin_round(&p, bounds, sizes, false);
      continue;
    }

    Lanes scores[ITEM_ROWS];
    find_products(&p.q, &p.k, p.top, first, left, right, scores);
#if IS_GRADIENT
    Lanes factors[ITEM_ROWS];
    find_products(&p.a, &p.v, p.top, first, left, right, factors);
#endif

    Vector from_v[VALUE_RUNS];
    if (HAS_SUMS && PREFETCHES) fetch_values(&p, first, from_v);
    Lanes grown[ROW_VECTORS];
    UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
      OF_ROW(grown, i) = OF_ROW(highest, i);
      UNROLLED for (int j = 0; j < 4; ++j) {
        const int key = first + 4 * ITEM_X + j;
        const VALUE each = SCORE(p, top + i, min(key, KEYS - 1), scores[i].lanes[j]);
        scores[i].lanes[j] = key < KEYS ? each : -INFINITY;
        OF_ROW(grown, i) = fmax(OF_ROW(grown, i), scores[i].lanes[j]);
      }
    }
#if NORMALIZES
    combine_across(grown, false, left);
    UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
      const VALUE shift = SHIFT(OF_ROW(grown, i));
      const VALUE scale = exp(OF_ROW(highest, i) - shift);
      OF_ROW(highest, i) = OF_ROW(grown, i);
      const Vector weights = scores[i].whole = exp(scores[i].whole - shift);
      OF_ROW(totals, i) = OF_ROW(totals, i) * scale + ((weights.x + weights.y) + (weights.z + weights.w));
      UNROLLED for (int j = 0; j < ITEM_VECTORS; ++j) sums[i * ITEM_VECTORS + j].whole *= scale;
    }
#else
    UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
      scores[i].whole = exp(scores[i].whole);
#if IS_GRADIENT
      UNROLLED for (int j = 0; j < 4; ++j)
        scores[i].lanes[j] *= factors[i].lanes[j] - OFFSET(p, top + i, first + 4 * ITEM_X + j);
#endif
    }
#endif

    if (!PREFETCHES) fetch_values(&p, first, from_v);
    ROLLED for (int j = 0; j < 4 * HAS_SUMS; ++j) {
      Lanes weights[ROW_VECTORS];
      UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
        OF_ROW(weights, i) = scores[i].whole.x;
        scores[i].whole = scores[i].whole.yzwx;
      }
      store_row_values(weights, left);
      UNROLLED for (int i = 0; i < VALUE_RUNS; ++i) {
        const int run = ITEM + i * GROUP_ITEMS;
        right[run / (ACROSS * ITEM_VECTORS) * RIGHT_LINE + run % (ACROSS * ITEM_VECTORS)] = from_v[i];
      }
      barrier(CLK_LOCAL_MEM_FENCE);
      if (j < 3) fetch_values(&p, first + j + 1, from_v);
      multiply_slices(left, right, ITEM_VECTORS, sums);
    }
  }

  if (NORMALIZES) combine_across(totals, true, left);
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
    UNROLLED for (int j = 0; j < ITEM_VECTORS; ++j) {
      EMIT(p, top + i, p.left + 4 * (j * ACROSS + ITEM_X), sums[i * ITEM_VECTORS + j].whole, OF_ROW(highest, i),
           OF_ROW(totals, i))
    }
  }
}
