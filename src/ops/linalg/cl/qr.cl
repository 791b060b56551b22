// Householder QR of a panel whose top is on the diagonal. `sizes` has its rows and columns and its first
// row. `v` has a column for each reflector, which starts at the panel's top. Only the triangle of R is
// stored.

KERNEL qr_panel(WORKSPACE_PARAMETERS, MATRIX(a), MATRIX(r), MATRIX(v), MATRIX(divisors), int4 sizes) {
  const long batch = get_group_id(0);
  OPEN_WORKSPACE(batch);
  const int rows = sizes.x, columns = sizes.y, steps = min(rows, columns);
  LOAD_PANEL(0, rows, columns, IS_BY_ROWS(a), true, AT(a, i, j))
  if (sizes.z > 0) {
    MOVE_ELEMENTS(i, k, sizes.z, steps, false, AT(v, i - sizes.z, k), FROM_REAL(0))
  }
  SPACE Pack* reflector = COLUMN(columns);
  for (int k = 0; k < steps; ++k) {
    SYNC();
    T beta;
    const Number tau = make_reflector(COLUMN(k), k, rows, reflector, &AT(v, 0, k), &AT(divisors, k, 0), &beta, exchange);
    SYNC();
    if (RANK == 0) NUMBERS(COLUMN(k))[k] = FROM_REAL(beta);
    REFLECT_COLUMNS(k + 1, columns, PACK_OF(k), PACKS_OF(rows), reflector, conjugate(tau))
  }
  SYNC_LOADS();
  MOVE_ELEMENTS(i, j, steps, columns, true, AT(r, i, j), NUMBERS(COLUMN(j))[i])
}
