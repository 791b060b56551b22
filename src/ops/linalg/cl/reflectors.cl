// Householder reflectors on a panel; numbers.cl has their form. Each is stored as a row of whole packs.

// Makes the reflector for the elements of x from `first` on, in the packs of v and of `stored`. It gives
// the inverse of the divisor. The whole group must call it, and must pass a barrier before it reads v.
HELPER Number make_reflector(SPACE const Pack* x, int first, int rows, SPACE Pack* v, global Number* stored,
                             global Number* stored_divisor, T* beta, local Pair* exchange) {
  T rest = 0;
  FOR_STRIDED(i, first + 1, rows) rest += squared(NUMBERS(x)[i]);
  rest = real_of(sum_over(FROM_REAL(rest), ITEMS, exchange));
  Number factor, divisor;
  const bool reflects = choose_reflector(first < rows ? NUMBERS(x)[first] : FROM_REAL(0), rest, beta, &factor, &divisor);
  FOR_STRIDED(i, 0, PACKS_OF(rows) * PACK) {
    stored[i] = NUMBERS(v)[i] = i > first && i < rows ? times(NUMBERS(x)[i], factor) : FROM_REAL(i == first && reflects);
  }
  if (RANK == 0) *stored_divisor = divisor;
  return divided(FROM_REAL(1), divisor);
}

// Subtracts `tau v v*` times each of some columns from it. The whole group must do so. A work-item has
// the same elements whatever the first pack is.
#define REFLECT_COLUMNS(first_column, end_column, first_pack, packs, v, tau)                          \
  for (int j = (first_column) + MY_COLUMN; j - MY_COLUMN < (end_column); j += COLUMN_GROUPS) {        \
    SPACE Pack* column = COLUMN(j);                                                                   \
    const int first = (first_pack) & -LANES, end = j < (end_column) ? (packs) : 0;                    \
    BEGIN_DOT();                                                                                      \
    FOR_MY_PACKS(p, first, end, (v)[p], ADD_TO_DOT(pack, column[p]))                                   \
    const Number factor = -times(tau, sum_over(END_DOT(), LANES, exchange));                          \
    FOR_MY_PACKS(p, first, end, add_multiple(column[p], (v)[p], factor), column[p] = pack)            \
  }
