// LU factorisation with partial pivoting. As in LAPACK, step k swaps row k with row `pivots[k]`.

// A magnitude and its row. Of equal ones the first wins, and NaN never does.
HELPER Pair better_pivot(Pair a, Pair b) { return b.x > a.x || (b.x == a.x && b.y < a.y) ? b : a; }
DEFINE_ALL_REDUCE(best_pivot, Pair, better_pivot)

// Right-looking, on a panel whose top is on the diagonal. `sizes` has its rows and columns, its first
// step, and the steps of the whole matrix.
KERNEL lu_panel(WORKSPACE_PARAMETERS, MATRIX(a), MATRIX(lu), int4 sizes, global int* pivots) {
  const long batch = get_group_id(0);
  OPEN_WORKSPACE(batch);
  const int rows = sizes.x, columns = sizes.y;
  LOAD_PANEL(0, rows, columns, IS_BY_ROWS(a), true, AT(a, i, j))
  SPACE Pack* multipliers = COLUMN(columns);
  SPACE Number* pivot_row = NUMBERS(COLUMN(columns + 1));
  SYNC();

  for (int k = 0; k < min(rows, columns); ++k) {
    SPACE Number* current = NUMBERS(COLUMN(k));
    Pair best = (Pair)(-1, k);
    FOR_SHARE(i, k, rows) {
      if (magnitude(current[i]) > best.x) best = (Pair)(magnitude(current[i]), i);
    }
    const int row = best_pivot(best, ITEMS, exchange).y;
    const Number pivot = current[row];
    if (RANK == 0) pivots[batch * sizes.w + sizes.z + k] = sizes.z + row;

    FOR_SHARE(i, k / PACK * PACK, PACKS_OF(rows) * PACK) {
      const Number z = i > k && i < rows ? current[i == row ? k : i] : FROM_REAL(0);
      NUMBERS(multipliers)[i] = i > k && magnitude(pivot) != 0 ? divided(z, pivot) : z;
    }
    FOR_SHARE(j, 0, columns) {
      if (j == k) continue;
      SPACE Number* column = NUMBERS(COLUMN(j));
      const Number z = pivot_row[j] = column[row];
      column[row] = column[k];
      column[k] = z;
    }
    SYNC();

    FOR_SHARE(i, k, rows) current[i] = i == k ? pivot : NUMBERS(multipliers)[i];
    FOR_MY_COLUMNS(j, k + 1, columns) {
      const Number factor = -pivot_row[j];
      SPACE Pack* column = COLUMN(j);
      FOR_MY_PACKS(p, (k + 1) / PACK, PACKS_OF(rows)) column[p] = add_multiple(column[p], multipliers[p], factor);
    }
    SYNC();
  }
  FOR_ELEMENTS(i, j, rows, columns, true, AT(lu, i, j) = NUMBERS(COLUMN(j))[i])
}
