// The output stage of attention, and the kernel that merges split keys, as in Flash-Decoding.
// `EMIT` takes a vector of a row's weighted sums, which starts at a multiple of WIDTH, with the
// row's highest score and total weight. It drops what lies outside the result.

#define COLUMN_VECTORS ((COLUMNS + WIDTH - 1) / WIDTH)
#if !HAS_SUMS
#define RESULT_OF(sums, highest, total) (Vector)(log(total) + (highest))
#elif NORMALIZES
#define RESULT_OF(sums, highest, total) (sums) * (1 / (total))
#else
#define RESULT_OF(sums, highest, total) (sums)
#endif
#define APPLY_EPILOGUE(batch, row, column, sums, highest, total) \
  apply_epilogue(batch, row, column, min(COLUMNS - (column), WIDTH), RESULT_OF(sums, highest, total), EPILOGUE_ARGUMENTS)

#if SPLIT
// One more vector after each row has its highest score and its total.
#define PART(split, line) \
  (parts + ((long)(split) * BATCH_COUNT * ROWS + (line)) * (COLUMN_VECTORS + 1))
#define OUTPUT_PARAMETERS global Vector* restrict parts
#define EMIT_INSIDE(p, row, column, sums, highest, total)                  \
  global Vector* const part = PART(p.split, (long)p.batch * ROWS + (row)); \
  part[(column) / WIDTH] = (sums);                                         \
  if ((column) == 0) vstore2((CLADE_PASTE(VALUE, 2))(highest, total), 0, (global VALUE*)(part + COLUMN_VECTORS))

kernel GROUP_OF(COMBINE_ITEMS) void combine(global const Vector* restrict parts, int16 sizes,
                                            EPILOGUE_PARAMETERS) {
  const long line = get_global_id(0) / COLUMN_VECTORS;
  const int vector = get_global_id(0) - line * COLUMN_VECTORS;
  if (line >= (long)BATCH_COUNT * ROWS) return;
  VALUE highest = -INFINITY;
  for (uint split = 0; split < SPLIT_COUNT; ++split) {
    highest = fmax(highest, ((global const VALUE*)(PART(split, line) + COLUMN_VECTORS))[0]);
  }
  Vector sums = 0;
  VALUE total = 0;
  for (uint split = 0; split < SPLIT_COUNT; ++split) {
    global const VALUE* const own = (global const VALUE*)(PART(split, line) + COLUMN_VECTORS);
    const VALUE scale = EXP(VALUE)(own[0] - SHIFT(highest));
    sums += scale * PART(split, line)[vector];
    total += scale * own[1];
  }
  APPLY_EPILOGUE(line / ROWS, line % ROWS, vector * WIDTH, sums, highest, total);
}
#else
#define OUTPUT_PARAMETERS EPILOGUE_PARAMETERS
#define EMIT_INSIDE(p, row, column, sums, highest, total) APPLY_EPILOGUE(p.batch, row, column, sums, highest, total)
#endif

#define EMIT(p, row, column, sums, highest, total)     \
  if ((row) < ROWS && (column) < COLUMNS) {            \
    EMIT_INSIDE(p, row, column, sums, highest, total); \
  }
