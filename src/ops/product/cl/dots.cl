// GEMV by dot products, for a matrix that is contiguous along K. A row group of ROW_LANES
// work-items multiplies one row of A by DOTS columns of B.

#define STEP (A_VECTORS && A_ALONG_INNER && (B_VECTORS && B_ALONG_INNER || CLADE_CPU) ? WIDTH : 1)

HELPER Vector load_run(const Problem* p, const Operand* operand, Place outer, int inner) {
  if (operand->vectors && operand->along_inner) {
    return load_vector(p, operand, outer, inner_place(p, operand, tap_at(p, inner)));
  }
  Lanes values;
  UNROLLED for (int lane = 0; lane < WIDTH; ++lane) {
    values.lanes[lane] = load_one(p, operand, outer, inner_place(p, operand, tap_at(p, inner + lane)));
  }
  return values.whole;
}

HELPER void add_dots(const Problem* p, int row, int left, int row_lane, Lanes* sums) {
  const Place in_a = outer_place(p, &p->a, row);
  Place in_b[DOTS];
  UNROLLED for (int j = 0; j < DOTS; ++j) {
    in_b[j] = outer_place(p, &p->b, min(left + j, p->b.extent - 1));
  }
  int inner = p->first + row_lane * STEP;
  if (STEP > 1) {
    Lanes wide[DOTS];
    UNROLLED for (int j = 0; j < DOTS; ++j) wide[j].whole = (Vector)(0);
#pragma unroll UNROLL
    for (; inner + WIDTH <= p->end; inner += ROW_LANES * WIDTH) {
      const Vector from_a = load_run(p, &p->a, in_a, inner);
      UNROLLED for (int j = 0; j < DOTS; ++j) {
        wide[j].whole += from_a * load_run(p, &p->b, in_b[j], inner);
      }
    }
    UNROLLED for (int j = 0; j < DOTS; ++j) {
      UNROLLED for (int lane = 0; lane < WIDTH; ++lane) sums->lanes[j] += wide[j].lanes[lane];
    }
  }
  // Only on a CPU can elements remain after the vectors, and there a row group is one work-item.
#pragma unroll UNROLL
  for (; inner < p->end && (STEP == 1 || CLADE_CPU); inner += ROW_LANES) {
    const Tap tap = tap_at(p, inner);
    const VALUE from_a = load_one(p, &p->a, in_a, inner_place(p, &p->a, tap));
    UNROLLED for (int j = 0; j < DOTS; ++j) {
      sums->lanes[j] += from_a * load_one(p, &p->b, in_b[j], inner_place(p, &p->b, tap));
    }
  }
}

kernel GROUP_OF(GROUP_ITEMS) void product_dots(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  const INDEX row_group = get_global_id(0) / ROW_LANES;
  const int row_lane = get_global_id(0) % ROW_LANES;
  const INDEX above = row_group / ROWS;
  const int row = row_group - above * ROWS;
  const INDEX part = above / COLUMN_VECTORS;
  const int left = (above - part * COLUMN_VECTORS) * WIDTH;
  const bool is_busy = part < BATCH_COUNT * SPLIT_COUNT;
  const Problem p = PROBLEM_OF(is_busy ? part : 0);

  Lanes sums = {(Vector)(0)};
  if (is_busy) add_dots(&p, row, left, row_lane, &sums);
#if ROW_LANES > 1
  local Vector shared[GROUP_ITEMS];
  sums.whole = sum_of_lanes(sums.whole, ROW_LANES, shared);
#endif
  if (!is_busy || row_lane != 0) return;
  BEGIN_SEGMENTS(1);
  EMIT_INSIDE(p, row, left, sums.whole, 0);
  END_SEGMENT(p, row, left / WIDTH, 0);
}
