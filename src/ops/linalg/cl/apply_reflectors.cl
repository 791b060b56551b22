// Unblocked application of Householder reflectors, like LAPACK's unm2r: it multiplies a strip of
// columns by their product, or by its adjoint. `sizes` has the rows, the columns, the strip's width
// and the number of reflectors. Reflector k is zero above row k.

KERNEL apply_reflectors(WORKSPACE_PARAMETERS, MATRIX(v), MATRIX(divisors), MATRIX(from), MATRIX(to),
                        int4 sizes, int is_adjoint) {
  OPEN_WORKSPACE(get_group_id(0));
  const int rows = sizes.x;
  const int strips = (sizes.y + sizes.z - 1) / sizes.z;
  const long batch = get_group_id(0) / strips;
  const int left = get_group_id(0) % strips * sizes.z;
  const int columns = min(sizes.z, sizes.y - left);
  LOAD_PANEL(0, rows, columns, IS_BY_ROWS(from), true, AT(from, i, left + j))
  SYNC_LOADS();
  for (int step = 0; step < sizes.w; ++step) {
    const int k = is_adjoint ? step : sizes.w - 1 - step;
    const Number tau = divided(FROM_REAL(1), AT(divisors, k, 0));
    global const Pack* reflector = (global const Pack*)&AT(v, 0, k);
    REFLECT_COLUMNS(0, columns, PACK_OF(k), PACKS_OF(rows), reflector, is_adjoint ? conjugate(tau) : tau)
  }
  SYNC();
  MOVE_ELEMENTS(i, j, rows, columns, true, AT(to, i, left + j), NUMBERS(COLUMN(j))[i])
}
