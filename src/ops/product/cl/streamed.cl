// GEMV by scaled rows (the axpy form) on a CPU, for up to ITEM_ROWS rows times a matrix. Packing
// the matrix would take as long as the product, so a work-item keeps the accumulators of a band of
// columns, and reads the matrix along its rows.

// Adds `depth` inner positions to the sums of `vectors` vectors.
HELPER void add_rows(const Problem* p, int left, int vectors, int inner, int depth,
                     Vector sums[BAND_VECTORS][ITEM_ROWS]) {
  VALUE from_a[4][ITEM_ROWS];
  UNROLLED for (int k = 0; k < depth; ++k) {
    UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
      from_a[k][i] = load_one(p, &p->a, outer_place(p, &p->a, min(i, p->a.extent - 1)),
                               inner_place(p, &p->a, tap_at(p, inner + k)));
    }
  }
  ROLLED for (int j = 0; j < vectors; ++j) {
    // The last vector of a row is moved back into it.
    const Place column = {min(left + j * WIDTH, p->b.extent - WIDTH), (int2)(0)};
    Vector from_b[4];
    UNROLLED for (int k = 0; k < depth; ++k) {
      from_b[k] = load_vector(p, &p->b, column, inner_place(p, &p->b, tap_at(p, inner + k)));
    }
    UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
      Vector total = sums[j][i];
      UNROLLED for (int k = 0; k < depth; ++k) total += from_a[k][i] * from_b[k];
      sums[j][i] = total;
    }
  }
}

kernel GROUP_OF(1) void product_streamed(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  INDEX part;
  const int left = tile_of_group(sizes, ITEM_ROWS, BAND_VECTORS * WIDTH, &part).y;
  const Problem p = PROBLEM_OF(part);
  const int vectors = min(COLUMN_VECTORS - left / WIDTH, BAND_VECTORS);
  Vector sums[BAND_VECTORS][ITEM_ROWS];
  for (int j = 0; j < vectors; ++j) {
    UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) sums[j][i] = 0;
  }
  int inner = p.first;
  for (; p.end - inner >= 4; inner += 4) add_rows(&p, left, vectors, inner, 4, sums);
  for (; inner < p.end; ++inner) add_rows(&p, left, vectors, inner, 1, sums);

  ROLLED for (int j = 0; j < vectors; ++j) {
    const int column = left + j * WIDTH, moved = max(column + WIDTH - COLUMNS, 0);
    ROLLED for (int i = 0; i < ROWS; ++i) {
      Lanes own = {sums[j][i]};
      ROLLED for (int lane = 0; moved > 0 && lane + moved < WIDTH; ++lane) own.lanes[lane] = own.lanes[lane + moved];
      EMIT(p, i, column, own.whole, 0);
    }
  }
}
