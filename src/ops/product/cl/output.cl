// The output stage of every GEMM kernel, and the reduction of split-K. `EMIT` takes a vector of
// accumulators that starts at a multiple of WIDTH, and drops it if that lies outside the result.
// `apply_epilogue` is defined before this, with `EPILOGUE_PARAMETERS` and `EPILOGUE_ARGUMENTS`.
//
// An epilogue that reduces gives a partial result for each of the SEGMENTS of a row. A work-item
// opens some with `BEGIN_SEGMENTS`, emits the vectors of each from left to right, and closes each
// with `END_SEGMENT`, even one that is empty. `slot` tells them apart. For any other epilogue, and
// in a kernel whose sum is split, those two do nothing.

#define COLUMN_VECTORS ((COLUMNS + WIDTH - 1) / WIDTH)
#define LIVE_LANES(column) min(COLUMNS - (column), WIDTH)
#define SEGMENTS ((int)sizes.sc)
#define HAS_SEGMENTS (EPILOGUE_REDUCES && !SPLIT)

#if EPILOGUE_REDUCES
#define OPEN_PARTIALS(count) \
  Partial partials[count];   \
  UNROLLED for (int each = 0; each < (count); ++each) clear_partial(&partials[each])
#define APPLY_EPILOGUE(batch, row, column, sums, slot) \
  apply_epilogue(batch, row, column, LIVE_LANES(column), sums, EPILOGUE_ARGUMENTS, &partials[slot])
// The groups of a convolution lie side by side.
#define ROW_NUMBER(batch, row) \
  (CONVOLVES ? (long)(row) * BATCH_COUNT + (batch) : (long)(batch) * ROWS + (row))
#define CLOSE_PARTIAL(batch, row, segment, slot) \
  write_partial(&partials[slot], ROW_NUMBER(batch, row) * SEGMENTS + (segment) PARTIALS_EACH(AS_ARGUMENT))
#else
#define OPEN_PARTIALS(count)
#define APPLY_EPILOGUE(batch, row, column, sums, slot) \
  apply_epilogue(batch, row, column, LIVE_LANES(column), sums, EPILOGUE_ARGUMENTS)
#define CLOSE_PARTIAL(batch, row, segment, slot) (void)0
#endif

#if SPLIT
#define OUTPUT_PARAMETERS global Vector* restrict partial_sums
#define BEGIN_SEGMENTS(count)
#define EMIT_INSIDE(p, row, column, sums, slot) \
  partial_sums[((long)(p).part * ROWS + (row)) * COLUMN_VECTORS + (column) / WIDTH] = (sums)
#define END_SEGMENT(p, row, segment, slot)
#else
#define OUTPUT_PARAMETERS EPILOGUE_PARAMETERS
#define BEGIN_SEGMENTS(count) OPEN_PARTIALS(count)
#define EMIT_INSIDE(p, row, column, sums, slot) APPLY_EPILOGUE((p).batch, row, column, sums, slot)
#define END_SEGMENT(p, row, segment, slot) \
  if ((row) < ROWS) CLOSE_PARTIAL((p).batch, row, segment, slot)
#endif

#define EMIT(p, row, column, sums, slot) \
  if ((row) < ROWS && (column) < COLUMNS) EMIT_INSIDE(p, row, column, sums, slot)

#if SPLIT
// The reduction of split-K. A row group adds up the splits of each vector, in a fixed order.
kernel GROUP_OF(COMBINE_ITEMS) void combine(global const Vector* restrict partial_sums,
                                            long16 sizes, EPILOGUE_PARAMETERS) {
  const INDEX vectors = BATCH_COUNT * ROWS * COLUMN_VECTORS;
  const INDEX vector = get_global_id(0) / COMBINE_LANES;
  const int row_lane = get_global_id(0) % COMBINE_LANES;
  Vector sums = (Vector)(0);
  for (long split = row_lane; split < SPLIT_COUNT && vector < vectors; split += COMBINE_LANES) {
    sums += partial_sums[split * vectors + vector];
  }
#if COMBINE_LANES > 1
  local Vector shared[COMBINE_ITEMS];
  sums = sum_of_lanes(sums, COMBINE_LANES, shared);
#endif
  if (row_lane != 0 || vector >= vectors) return;
  const INDEX row = vector / COLUMN_VECTORS;
  const int column = (vector - row * COLUMN_VECTORS) * WIDTH;
  OPEN_PARTIALS(1);
  APPLY_EPILOGUE(row / ROWS, row % ROWS, column, sums, 0);
  CLOSE_PARTIAL(row / ROWS, row % ROWS, column / WIDTH, 0);
}
#endif

// The tile that a work-group takes, as (row, column), and its part. The order of the tiles is
// swizzled: neighbouring groups stay within a band of rows, so that those that run together share
// their operands in the cache.
HELPER int2 tile_of_group(long16 sizes, int tile_rows, int tile_columns, INDEX* part) {
  const uint band = 8;
  const uint down = (ROWS + tile_rows - 1) / tile_rows;
  const uint across = (COLUMNS + tile_columns - 1) / tile_columns;
  const uint group = get_group_id(0);
  *part = BATCHED || SPLIT ? group / (down * across) : 0;
  const uint tile = group - *part * down * across;
  const uint top = tile / (band * across) * band;
  const uint in_band = tile - top * across;
  const uint height = min(down - top, band);
  return (int2)((top + in_band % height) * tile_rows, in_band / height * tile_columns);
}
