// Right-looking Cholesky factorisation of a panel, whose top is on the diagonal.
//
// Each group takes the square at the top and a band of the rows below, so all factor that square and
// none waits for another. `sizes` has the rows, the columns, the band, and whether the panel is the first.
// Columns are scaled only as they are stored, which leaves one barrier for each step.

KERNEL cholesky_panel(WORKSPACE_PARAMETERS, MATRIX(a), MATRIX(l), int4 sizes, global uchar* failed) {
  OPEN_PANEL(get_group_id(0));
  const int columns = sizes.y;
  const int bands = max((sizes.x - columns + sizes.z - 1) / sizes.z, 1);
  const long batch = get_group_id(0) / bands;
  const int skipped = get_group_id(0) % bands * sizes.z;
  const int rows = min(columns + sizes.z, sizes.x - skipped);
  LOAD_PANEL(0, rows, columns, IS_BY_ROWS(a), i >= j, AT(a, i < columns ? i : i + skipped, j))
  SYNC();

  bool is_definite = true;
  for (int k = 0; k < columns; ++k) {
    SPACE const Pack* pivots = COLUMN(k);
    const T pivot = real_of(NUMBERS(pivots)[k]);
    is_definite &= pivot > 0 && pivot < INFINITY;
    FOR_MY_COLUMNS(j, k + 1, columns) {
      const Number factor = conjugate(NUMBERS(pivots)[j]) / -pivot;
      SPACE Pack* column = COLUMN(j);
      FOR_MY_PACKS(p, j / PACK, PACKS_OF(rows)) column[p] = add_multiple(column[p], pivots[p], factor);
    }
    SYNC();
  }

  SPACE Number* inverse_roots = NUMBERS(COLUMN(columns));
  FOR_SHARE(j, 0, columns) {
    const T root = sqrt(real_of(NUMBERS(COLUMN(j))[j]));
    NUMBERS(COLUMN(j))[j] = FROM_REAL(root);
    inverse_roots[j] = FROM_REAL(1 / root);
  }
  SYNC();
  const int first = skipped == 0 ? 0 : columns;
  FOR_ELEMENTS(i, j, rows - first, columns, true, {
    const Number z = NUMBERS(COLUMN(j))[first + i];
    AT(l, skipped + first + i, j) = first + i > j ? z * real_of(inverse_roots[j]) : first + i == j ? z : FROM_REAL(0);
  })
  if (rows > columns) FOR_ELEMENTS(i, j, columns, rows - columns, true, AT(l, i, skipped + columns + j) = FROM_REAL(0))
  if (RANK == 0 && skipped == 0 && (sizes.w || !is_definite)) failed[batch] = !is_definite;
}
