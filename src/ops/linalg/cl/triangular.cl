// Forward substitution, a pack of rows at a time. A group takes the lower triangle and a strip of the
// right-hand side; `sizes` has the rows, the columns, the strip, and whether to conjugate the diagonal.
// That comes apart from the triangle, and is all ones if it is null.

KERNEL substitute(WORKSPACE_PARAMETERS, MATRIX(a), MATRIX(diagonal), MATRIX(b), MATRIX(x), int4 sizes) {
  OPEN_PANEL(get_group_id(0));
  const int rows = sizes.x, packs = PACKS_OF(rows), side = packs * PACK;
  const int strips = (sizes.y + sizes.z - 1) / sizes.z;
  const long batch = get_group_id(0) / strips;
  const int left = get_group_id(0) % strips * sizes.z;
  const int columns = min(sizes.z, sizes.y - left);
  LOAD_PANEL(0, rows, side, IS_BY_ROWS(a), i > j, AT(a, i, j))
  LOAD_PANEL(side + 1, rows, columns, IS_BY_ROWS(b), true, AT(b, i, left + j))
  SPACE Number* pivots = NUMBERS(COLUMN(side));
  FOR_SHARE(i, 0, side) {
    const Number pivot = diagonal && i < rows ? AT(diagonal, i, 0) : FROM_REAL(1);
    pivots[i] = sizes.w ? conjugate(pivot) : pivot;
  }

  for (int top = 0; top < packs; ++top) {
    SYNC();
    SPACE const Pack* triangle = COLUMN(top * PACK);
    FOR_MY_COLUMNS(j, 0, columns) {
      SPACE Pack* column = COLUMN(side + 1 + j);
      // Each lane solves for the pack on the diagonal by itself.
      union {
        Pack whole;
        Number each[PACK];
      } rest = {column[top]};
      Number solved[PACK];
      UNROLLED for (int i = 0; i < PACK; ++i) {
        solved[i] = diagonal ? divided(rest.each[i], pivots[top * PACK + i]) : rest.each[i];
        rest.whole = add_multiple(rest.whole, triangle[i * STRIDE + top], -solved[i]);
        if (MY_LANE == 0 && top * PACK + i < rows) AT(x, top * PACK + i, left + j) = solved[i];
      }
      for (int p = top + 1 + MY_LANE; p < packs; p += LANES) {
        Pack pack = column[p];
        UNROLLED for (int i = 0; i < PACK; ++i) pack = add_multiple(pack, triangle[i * STRIDE + p], -solved[i]);
        column[p] = pack;
      }
    }
  }
}
