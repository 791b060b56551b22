// The kernels that use the pivots of an LU factorisation: row interchanges, like LAPACK's laswp,
// the permutation, and the determinant.

// As in lu.cpp.
#define WIDEST_PANEL 32
#define SWAPPED_COLUMNS (128 / (int)sizeof(Number))

// Where a row was before some steps.
#define TRACE_BACK(row, steps, first, end)               \
  for (int k = (end) - 1; k >= (first); --k) {           \
    row = row == k ? (steps)[k] : row == (steps)[k] ? k : row; \
  }

// Makes a panel's swaps in all other columns, as one gather. `sizes` has the panel's first column and its
// width, and the columns and the steps of the whole matrix.
KERNEL swap_rows(MATRIX(lu), int4 sizes, global const int* pivots) {
  local int sources[2 * WIDEST_PANEL], targets[2 * WIDEST_PANEL];
  local Number moved[2 * WIDEST_PANEL][SWAPPED_COLUMNS];
  const int first = sizes.x, width = sizes.y, others = sizes.z - width;
  const int strips = (others + SWAPPED_COLUMNS - 1) / SWAPPED_COLUMNS;
  const long batch = get_group_id(0) / strips;
  const int left = get_group_id(0) % strips * SWAPPED_COLUMNS;
  const int columns = min(SWAPPED_COLUMNS, others - left);
  pivots += batch * sizes.w;
  FOR_STRIDED(move, 0, 2 * width) {
    int row = targets[move] = move < width ? first + move : pivots[first + move - width];
    TRACE_BACK(row, pivots, first, first + width)
    sources[move] = row;
  }
  SYNC();
#define OTHER_COLUMN(j) (left + (j) < first ? left + (j) : left + (j) + width)
  MOVE_ELEMENTS(move, j, 2 * width, columns, true, moved[move][j], AT(lu, sources[move], OTHER_COLUMN(j)))
  SYNC();
  MOVE_ELEMENTS(move, j, 2 * width, columns, true, AT(lu, targets[move], OTHER_COLUMN(j)), moved[move][j])
}

// `sizes` has the rows, the steps, the rows of the whole batch, and those that a work-item takes.
KERNEL trace_rows(global const int* pivots, global int* sources, long4 sizes) {
  const long first = get_global_id(0) * sizes.w;
  for (long at = first; at < min(first + sizes.w, sizes.z); ++at) {
    global const int* steps = pivots + at / sizes.x * sizes.y;
    int row = at % sizes.x;
    TRACE_BACK(row, steps, 0, (int)sizes.y)
    sources[at] = row;
  }
}

// `sizes` has the rows and the batch.
KERNEL multiply_pivots(MATRIX(lu), global const int* pivots, global Number* determinants,
                       global Number* mantissas, global T* exponents, long2 sizes) {
  const long batch = get_global_id(0);
  if (batch >= sizes.y) return;
  Number mantissa = FROM_REAL(1);
  I exponent = 0;
  for (int k = 0; k < sizes.x; ++k)
    multiply_apart(&mantissa, &exponent, pivots[batch * sizes.x + k] == k ? AT(lu, k, k) : -AT(lu, k, k));
  determinants[batch] = put_together(mantissa, exponent) + (T)0;
  mantissas[batch] = mantissa;
  exponents[batch] = exponent;
}
