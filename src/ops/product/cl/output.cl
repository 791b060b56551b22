// Where sums go. `EMIT` takes a vector that starts at a multiple of WIDTH, and drops it if that lies
// outside the result. `finish` is defined before this, with `FINISH_PARAMETERS` and
// `FINISH_ARGUMENTS`.

#define COLUMN_VECTORS ((COLUMNS + WIDTH - 1) / WIDTH)

#define FINISH(batch, row, column, sums) \
  finish(batch, row, column, min(COLUMNS - (column), WIDTH), sums, FINISH_ARGUMENTS)

#if SPLIT
#define OUTPUT_PARAMETERS global Vector* restrict partial_sums
#define EMIT_INSIDE(p, row, column, sums) \
  partial_sums[((long)(p).part * ROWS + (row)) * COLUMN_VECTORS + (column) / WIDTH] = (sums)
#else
#define OUTPUT_PARAMETERS FINISH_PARAMETERS
#define EMIT_INSIDE(p, row, column, sums) FINISH((p).batch, row, column, sums)
#endif

#define EMIT(p, row, column, sums) \
  if ((row) < ROWS && (column) < COLUMNS) EMIT_INSIDE(p, row, column, sums)

// The sum over `team` neighbouring work-items, a power of two, for the first of them.
HELPER Vector sum_of_team(Vector sums, int team, local Vector* shared) {
  const int item = get_local_id(0);
  for (int distance = team / 2; distance > 0; distance /= 2) {
    const int member = item & (team - 1);
    if (member >= distance && member < 2 * distance) shared[item] = sums;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (member < distance) sums += shared[item + distance];
  }
  return sums;
}

#if SPLIT
// A team adds up the parts of each vector, in a fixed order.
kernel GROUP_OF(COMBINE_ITEMS) void combine(global const Vector* restrict partial_sums,
                                            long16 sizes, FINISH_PARAMETERS) {
  const INDEX vectors = BATCH_COUNT * ROWS * COLUMN_VECTORS;
  const INDEX vector = get_global_id(0) / COMBINE_TEAM;
  const int member = get_global_id(0) % COMBINE_TEAM;
  Vector sums = (Vector)(0);
  for (long split = member; split < SPLIT_COUNT && vector < vectors; split += COMBINE_TEAM) {
    sums += partial_sums[split * vectors + vector];
  }
#if COMBINE_TEAM > 1
  local Vector shared[COMBINE_ITEMS];
  sums = sum_of_team(sums, COMBINE_TEAM, shared);
#endif
  if (member != 0 || vector >= vectors) return;
  const INDEX row = vector / COLUMN_VECTORS;
  const int column = (vector - row * COLUMN_VECTORS) * WIDTH;
  FINISH(row / ROWS, row % ROWS, column, sums);
}
#endif

// Which tile a work-group takes, as (row, column), and of which part. Neighbouring groups stay
// within a band of rows, so that those that run together share their factors in the cache.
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
