// A triangular solve (TRSM) by forward substitution, in blocks of four rows. A group takes the
// lower triangle and a strip of the right-hand side. `sizes` has the rows, the columns, the strip's
// width, and whether to conjugate the diagonal. The diagonal is an argument of its own, and is all
// ones if that is null.

#define SOLVE_BLOCK(quotient)                                                                        \
  FOR_BLOCK(i) {                                                                                     \
    Number rest = NUMBERS(column)[k + i];                                                            \
    FOR_BLOCK(h) if (h < i) rest = minus_times(rest, NUMBERS(block + h * STRIDE)[k + i], solved[h]); \
    solved[i] = quotient;                                                                            \
  }

KERNEL substitute(WORKSPACE_PARAMETERS, MATRIX(a), MATRIX(diagonal), MATRIX(b), MATRIX(x), int4 sizes) {
  OPEN_PANEL(get_group_id(0));
  const int rows = sizes.x, side = (rows + BLOCK - 1) & -BLOCK;
  const int strips = (sizes.y + sizes.z - 1) / sizes.z;
  const long batch = (uint)get_group_id(0) / strips;
  const int left = (uint)get_group_id(0) % strips * sizes.z;
  const int columns = min(sizes.z, sizes.y - left);
  // After the triangle come the pivots, their inverses, the strip and its solution.
  const int strip = side + 2, solution = strip + columns;
  LOAD_PANEL(0, side, side, IS_BY_ROWS(a), i > j && i < rows, AT(a, i, j))
  LOAD_PANEL(strip, side, columns, IS_BY_ROWS(b), i < rows, AT(b, i, left + j))
  SPACE Number* pivots = NUMBERS(COLUMN(side));
  SPACE Number* inverses = NUMBERS(COLUMN(side + 1));
  FOR_STRIDED(i, 0, side) {
    const Number pivot = diagonal && i < rows ? AT(diagonal, i, 0) : FROM_REAL(1);
    pivots[i] = sizes.w ? conjugate(pivot) : pivot;
    const Number inverse = divided(FROM_REAL(1), pivots[i]);
    inverses[i] = is_usable(inverse) ? inverse : FROM_REAL(NAN);
  }
  SYNC_LOADS();

  for (int k = 0; k < side; k += BLOCK) {
    SPACE const Pack* block = COLUMN(k);
    FOR_MY_COLUMNS(j, 0, columns) {
      SPACE Pack* column = COLUMN(strip + j);
      // Each lane solves for the block by itself.
      Number solved[BLOCK];
      SOLVE_BLOCK(quick_quotient(rest, pivots[k + i], inverses[k + i]))
      if (isnan(magnitude(solved[BLOCK - 1]))) SOLVE_BLOCK(divided(rest, pivots[k + i]))
      if (MY_LANE == 0) FOR_BLOCK(i) NUMBERS(COLUMN(solution + j))[k + i] = solved[i];
      ROLLED for (int p = PACK_OF(k + BLOCK) + MY_LANE; p < PACKS_OF(side); p += LANES) {
        Pack pack = column[p];
        FOR_BLOCK(i) pack = add_multiple(pack, block[i * STRIDE + p], -solved[i]);
        column[p] = pack;
      }
    }
    SYNC();
  }
  MOVE_ELEMENTS(i, j, rows, columns, true, AT(x, i, left + j), NUMBERS(COLUMN(solution + j))[i])
}
