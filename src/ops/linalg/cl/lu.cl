// Right-looking LU factorisation of a panel whose top is on the diagonal. `sizes` has its rows and
// columns, its first step, and the steps of the whole matrix.

KERNEL lu_panel(WORKSPACE_PARAMETERS, MATRIX(a), MATRIX(lu), int4 sizes, global int* pivots) {
  const long batch = get_group_id(0);
  OPEN_WORKSPACE(batch);
  const int rows = sizes.x, columns = sizes.y, packs = PACKS_OF(rows);
  LOAD_PANEL(0, rows, columns, IS_BY_ROWS(a), true, AT(a, i, j))
  SPACE Pack* multipliers = COLUMN(columns);
  SPACE Number* pivot_row = NUMBERS(COLUMN(columns + 1));
  SYNC_LOADS();

  for (int k = 0; k < min(rows, columns); ++k) {
    SPACE Number* current = NUMBERS(COLUMN(k));
    Pair best = (Pair)(-1, k);
    _Pragma("unroll 4") for (int i = k + RANK; i < rows; i += ITEMS) {
      const T size = magnitude(current[i]);
      if (size > best.x) best = (Pair)(size, i);
    }
    const int row = best_pivot(best, ITEMS, exchange).y;
    const Number pivot = current[row];
    if (RANK == 0) pivots[batch * sizes.w + sizes.z + k] = sizes.z + row;

    // The multipliers are those of the rows once they are swapped.
    const Number inverse = divided(FROM_REAL(1), pivot);
    const bool is_quick = !COMPLEX && is_usable(inverse);
    FOR_STRIDED(p, PACK_OF(k), packs) {
      SPACE Number* each = NUMBERS(multipliers);
      Pack pack = COLUMN(k)[p];
      if (p == PACK_OF(row) || p == PACK_OF(k)) {
        multipliers[p] = pack;
        if (p == PACK_OF(row)) each[row] = current[k];
        ROLLED for (int i = p * PACK; i <= k; ++i) each[i] = FROM_REAL(0);
        pack = multipliers[p];
      }
      const Pack estimate = pack * real_of(inverse);
      multipliers[p] = is_quick ? fma(fma(estimate, (Pack)-real_of(pivot), pack), (Pack)real_of(inverse), estimate) : pack;
      if (!is_quick && magnitude(pivot) != 0) {
        ROLLED for (int i = max(p * PACK, k + 1); i < min((p + 1) * PACK, rows); ++i) each[i] = divided(each[i], pivot);
      }
    }
    FOR_STRIDED(j, 0, columns) {
      if (j == k) continue;
      SPACE Number* column = NUMBERS(COLUMN(j));
      const Number z = pivot_row[j] = column[row];
      column[row] = column[k];
      column[k] = z;
    }
    SYNC();

    FOR_STRIDED(i, k, PACKS_OF(k + 1) * PACK) current[i] = i == k ? pivot : NUMBERS(multipliers)[i];
    FOR_STRIDED(p, PACKS_OF(k + 1), packs) COLUMN(k)[p] = multipliers[p];
    FOR_MY_COLUMNS(j, k + 1, columns) {
      const Number factor = -pivot_row[j];
      SPACE Pack* column = COLUMN(j);
      FOR_MY_PACKS(p, PACK_OF(k + 1), packs, add_multiple(column[p], multipliers[p], factor), column[p] = pack)
    }
    SYNC();
  }
  MOVE_ELEMENTS(i, j, rows, columns, true, AT(lu, i, j), NUMBERS(COLUMN(j))[i])
}
