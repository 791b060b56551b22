// Register-tiled GEMM without local memory, for tall and skinny products, small ones, and
// convolutions with few filters. A work-item computes ITEM_ROWS rows of ITEM_VECTORS vectors,
// straight from global memory. Its rows are far apart, so that neighbouring work-items read and
// write neighbouring rows.

#define STEP (A_VECTORS && A_ALONG_INNER && !CLADE_CPU ? WIDTH : 1)

// `gap` is the columns from one of its vectors to the next.
HELPER void multiply_directly(const Problem* p, const Place* rows, int left, int gap,
                              Vector sums[ITEM_ROWS][ITEM_VECTORS]) {
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
    UNROLLED for (int j = 0; j < ITEM_VECTORS; ++j) sums[i][j] = (Vector)(0);
  }
  Tap tap = tap_at(p, p->first);
#pragma unroll UNROLL
  for (int inner = p->first; inner < p->end; inner += STEP) {
    Lanes from_a[ITEM_ROWS];
    const Place in_a = inner_place(p, &p->a, tap);
    UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
      if (STEP > 1) {
        from_a[i].whole = load_vector(p, &p->a, rows[i], in_a);
      } else {
        from_a[i].lanes[0] = load_one(p, &p->a, rows[i], in_a);
      }
    }
    UNROLLED for (int lane = 0; lane < STEP; ++lane) {
      const Tap each = {tap.channel + lane, tap.x, tap.y};
      UNROLLED for (int j = 0; j < ITEM_VECTORS; ++j) {
        const Vector from_b = load_columns(p, left + j * gap, inner_place(p, &p->b, each));
        UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) sums[i][j] += from_a[i].lanes[lane] * from_b;
      }
    }
    tap = next_tap(p, tap, STEP);
  }
}

kernel GROUP_OF(GROUP_ITEMS) void product_direct(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  const int across = HAS_SEGMENTS ? SEGMENTS : (COLUMN_VECTORS + ITEM_VECTORS - 1) / ITEM_VECTORS;
  const int down = (ROWS + ITEM_ROWS - 1) / ITEM_ROWS;
  const INDEX parts = BATCH_COUNT * SPLIT_COUNT;
  const INDEX item = get_global_id(0);
  const INDEX above = item / across;
  if (above >= down * parts) return;
  const int segment = item - above * across;
  // The groups of a convolution lie side by side in each pixel.
  const INDEX part = !BATCHED && !SPLIT ? 0 : CONVOLVES ? above % parts : above / down;
  const int top = CONVOLVES ? above / parts : above - part * down;
  const Problem p = PROBLEM_OF(part);

  Place rows[ITEM_ROWS];
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
    rows[i] = outer_place(&p, &p.a, min(top + i * down, ROWS - 1));
  }
  BEGIN_SEGMENTS(ITEM_ROWS);
  const int gap = across * WIDTH;
  int left = segment * WIDTH;
  do {
    Vector sums[ITEM_ROWS][ITEM_VECTORS];
    multiply_directly(&p, rows, left, gap, sums);
    UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
      UNROLLED for (int j = 0; j < ITEM_VECTORS; ++j) {
        EMIT(p, top + i * down, left + j * gap, sums[i][j], i);
      }
    }
  } while (HAS_SEGMENTS && (left += ITEM_VECTORS * gap) < COLUMNS);
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
    END_SEGMENT(p, top + i * down, segment, i);
  }
}
