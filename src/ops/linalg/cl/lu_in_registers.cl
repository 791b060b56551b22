// Right-looking LU factorisation of a panel in registers, with the arguments of lu.cl. Each
// work-item holds HELD_ROWS rows of up to HELD_COLUMNS elements.
//
// Rows stay where they are, and only their `places` are swapped. Each step shifts them left by a column,
// so that no index of a register depends on the step. What is finished goes back to the panel.

#define FOR_HELD(r) UNROLLED for (int r = 0; r < HELD_ROWS; ++r)
#define FOR_WIDTH(j, first) UNROLLED for (int j = first; j < HELD_COLUMNS; ++j)
// To move the panel, a work-item takes some rows of one column, so that neighbours share lines of memory.
#define FOR_MOVED(i, statement)                                                     \
  if (moved < columns) FOR_HELD(r) FOR_WIDTH(j, 0) {                                \
    const int i = r * ITEMS + j * (ITEMS / HELD_COLUMNS) + RANK / HELD_COLUMNS;     \
    if (i < rows) statement;                                                        \
  }

KERNEL lu_panel(WORKSPACE_PARAMETERS, MATRIX(a), MATRIX(lu), int4 sizes, global int* pivots) {
  const long batch = get_group_id(0);
  OPEN_WORKSPACE(batch);
  const int rows = sizes.x, columns = sizes.y;
  Number held[HELD_ROWS][HELD_COLUMNS];
  const int moved = RANK % HELD_COLUMNS;
  FOR_MOVED(i, held[r][j] = AT(a, i, moved))
  FOR_MOVED(i, NUMBERS(COLUMN(moved))[i] = held[r][j])
  SYNC_LOADS();
  int places[HELD_ROWS];
  FOR_HELD(r) {
    const int i = r * ITEMS + RANK;
    places[r] = i < rows ? i : -1;
    FOR_WIDTH(j, 0) held[r][j] = i < rows && j < columns ? NUMBERS(COLUMN(j))[i] : FROM_REAL(0);
  }

  ROLLED for (int k = 0; k < min(rows, columns); ++k) {
    Pair best = (Pair)(-1, k);
    FOR_HELD(r) best = better_pivot(best, (Pair)(places[r] >= k ? magnitude(held[r][0]) : -2, places[r]));
    const int row = best_pivot(best, ITEMS, exchange).y;
    if (RANK == 0) pivots[batch * sizes.w + sizes.z + k] = sizes.z + row;

    // Steps take turns with two buffers for the pivot's row, which saves a barrier.
    SPACE Number* top = NUMBERS(COLUMN(columns + 1) + (k & 1) * (HELD_COLUMNS / PACK));
    local int* owner = (local int*)COLUMN(columns) + (k & 1);
    FOR_HELD(r) {
      if (places[r] == row) {
        FOR_WIDTH(j, 0) top[j] = held[r][j];
        *owner = r * ITEMS + RANK;
      }
      places[r] = places[r] == row ? k : places[r] == k ? row : places[r];
    }
    SYNC();

    FOR_STRIDED(j, k, columns) NUMBERS(COLUMN(j))[*owner] = top[j - k];
    const Number pivot = top[0], inverse = divided(FROM_REAL(1), pivot);
    Number multipliers[HELD_ROWS];
    if (!COMPLEX && is_usable(inverse)) {
      FOR_HELD(r) multipliers[r] = quick_quotient(held[r][0], pivot, inverse);
    } else {
      FOR_HELD(r) multipliers[r] = magnitude(pivot) != 0 ? divided(held[r][0], pivot) : held[r][0];
    }
    FOR_WIDTH(j, 1) {
      const Number above = top[j];
      FOR_HELD(r) held[r][j - 1] = minus_times(held[r][j], multipliers[r], above);
    }
    FOR_HELD(r) if (places[r] > k) NUMBERS(COLUMN(k))[r * ITEMS + RANK] = multipliers[r];
  }

  SYNC();
  local int* targets = (local int*)COLUMN(columns);
  FOR_HELD(r) if (places[r] >= 0) targets[r * ITEMS + RANK] = places[r];
  SYNC();
  FOR_MOVED(i, AT(lu, targets[i], moved) = NUMBERS(COLUMN(moved))[i])
}
