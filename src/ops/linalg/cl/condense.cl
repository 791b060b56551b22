// Householder reduction of a Hermitian matrix to a real tridiagonal one or, with BIDIAGONAL, of a square
// matrix to a real upper bidiagonal one.
//
// Step k leaves a rank-two update of the trailing matrix pending, `- v y* - x u*`; for a Hermitian
// matrix, y is x and u is v. The next step applies it in the same pass in which it multiplies by
// its own reflector.
//
// One group runs all steps if the matrix fits its workspace. Otherwise each phase of each step is a
// launch. With CHAINS, the last group to end a parallel phase runs the serial phase after it, which
// saves a launch.

#define PARAMETERS                                                                                    \
  WORKSPACE_PARAMETERS, MATRIX(left), MATRIX(left_divisors), MATRIX(right), MATRIX(right_divisors), \
      global T* diagonal, global T* off_diagonal, int4 sizes
#define PHASE_PARAMETERS PARAMETERS, SPACE Pack* panel, local Pair* exchange, long batch, int k
#define PHASE_ARGUMENTS                                                                                    \
  workspaces, form, left, left_layout, left_divisors, left_divisors_layout, right, right_layout, right_divisors, \
      right_divisors_layout, diagonal, off_diagonal, sizes, panel, exchange, batch, k

// `sizes` has the side. For a phase it also has the step, the groups for each matrix, and the lines
// for each group.
#define SIDE sizes.x

// After the matrix come these vectors, which start as zeros. condense.cpp counts them too.
#define VECTORS 8
#define V_OF(k) COLUMN(SIDE + ((k) & 1))
#define X COLUMN(SIDE + 2)
#define PRODUCT COLUMN(SIDE + 3)
#define LAST_TAU NUMBERS(COLUMN(SIDE + 4))[0]
#if BIDIAGONAL
#define Y COLUMN(SIDE + 5)
#define LAST_U COLUMN(SIDE + 6)
#define ROW COLUMN(SIDE + 7)
#else
#define Y X
#define LAST_U V_OF(k + 1)
#endif

// Finishes x from the product with the last reflector, updates column k, and makes its reflector.
HELPER void reflect_column(PHASE_PARAMETERS) {
  SPACE const Number* v = NUMBERS(V_OF(k + 1));
  SPACE const Number* product = NUMBERS(PRODUCT);
  SPACE Number* column = NUMBERS(COLUMN(k));
  const Number tau = LAST_TAU;
  Number overlap = FROM_REAL(0);
  FOR_STRIDED(i, k, SIDE) overlap = plus_times(overlap, conjugate(NUMBERS(BIDIAGONAL ? Y : PRODUCT)[i]), NUMBERS(LAST_U)[i]);
  overlap = sum_over(overlap, ITEMS, exchange);
  if (!BIDIAGONAL) overlap = conjugate(tau) * (real_of(overlap) / 2);
#define X_AT(i) times(tau, minus_times(product[i], v[i], overlap))
  const Number y = conjugate(BIDIAGONAL ? NUMBERS(Y)[k] : X_AT(k));
  const Number u = conjugate(NUMBERS(LAST_U)[k]);
  FOR_STRIDED(i, k, SIDE) {
    const Number x = NUMBERS(X)[i] = X_AT(i);
    column[i] = minus_times(minus_times(column[i], v[i], y), x, u);
  }
  SYNC();
  T beta;
  const Number next_tau = make_reflector(COLUMN(k), k + !BIDIAGONAL, SIDE, V_OF(k), &AT(left, 0, k),
                                         &AT(left_divisors, k, 0), &beta, exchange);
  if (RANK != 0) return;
  LAST_TAU = next_tau;
  diagonal[batch * SIDE + k] = BIDIAGONAL ? beta : real_of(column[k]);
  if (!BIDIAGONAL) off_diagonal[batch * SIDE + k] = beta;
}

// Updates some columns, and multiplies their adjoint by the new reflector.
HELPER void update_columns(PHASE_PARAMETERS, int first, int end) {
  SPACE const Pack* restrict old = V_OF(k + 1);
  SPACE const Pack* restrict x = X;
  SPACE const Pack* restrict v = V_OF(k);
  for (int j = first + MY_COLUMN; j - MY_COLUMN < end; j += COLUMN_GROUPS) {
    const int inside = min(j, end - 1);
    SPACE Pack* restrict column = COLUMN(inside);
    const Number y = -conjugate(NUMBERS(Y)[inside]), u = -conjugate(NUMBERS(LAST_U)[inside]);
    BEGIN_DOT();
    FOR_MY_PACKS(p, PACK_OF(k), j < end ? PACKS_OF(SIDE) : 0,
                 add_multiple(add_multiple(column[p], old[p], y), x[p], u), (ADD_TO_DOT(v[p], pack), column[p] = pack))
    const Number sum = sum_over(END_DOT(), LANES, exchange);
    if (MY_LANE == 0 && j < end) NUMBERS(PRODUCT)[j] = conjugate(sum);
  }
}

#if BIDIAGONAL
// Finishes y, and makes the reflector of row k.
HELPER void reflect_row(PHASE_PARAMETERS) {
  const Number tau = LAST_TAU;
  FOR_STRIDED(j, k + 1, SIDE) {
    const Number y = NUMBERS(Y)[j] = times(tau, NUMBERS(PRODUCT)[j]);
    NUMBERS(ROW)[j] = conjugate(NUMBERS(COLUMN(j))[k]) - y;
  }
  SYNC();
  T beta;
  const Number next_tau = make_reflector(ROW, k + 1, SIDE, LAST_U, &AT(right, 0, k), &AT(right_divisors, k, 0), &beta, exchange);
  if (RANK != 0) return;
  LAST_TAU = next_tau;
  off_diagonal[batch * SIDE + k] = beta;
}

// Multiplies some packs of rows by that reflector. The lanes share out the columns.
HELPER void multiply_rows(PHASE_PARAMETERS, int first, int end) {
#if ITEMS == 1
  for (int p = first; p < end; ++p) PRODUCT[p] = (Pack)0;
  for (int j = k + 1; j < SIDE; ++j) {
    const Number u = NUMBERS(LAST_U)[j];
    for (int p = first; p < end; ++p) PRODUCT[p] = add_multiple(PRODUCT[p], COLUMN(j)[p], u);
  }
#else
  for (int p = first + MY_COLUMN; p - MY_COLUMN < end; p += COLUMN_GROUPS) {
    union {
      Pack whole;
      Number each[PACK];
    } sums = {(Pack)0};
    FOR_MY_PACKS(j, k + 1, p < end ? SIDE : 0, COLUMN(j)[p], sums.whole = add_multiple(sums.whole, pack, NUMBERS(LAST_U)[j]))
    UNROLLED for (int i = 0; i < PACK; ++i) {
      const Number sum = sum_over(sums.each[i], LANES, exchange);
      if (MY_LANE == 0 && p < end) NUMBERS(PRODUCT + p)[i] = sum;
    }
  }
#endif
}
#endif

#if IS_WHOLE
KERNEL condense(PARAMETERS, MATRIX(a)) {
  const long batch = get_group_id(0);
  OPEN_WORKSPACE(batch);
  LOAD_PANEL(0, SIDE, SIDE + VECTORS, IS_BY_ROWS(a), j < SIDE, AT(a, i, j))
  for (int k = 0; k < SIDE; ++k) {
    SYNC();
    reflect_column(PHASE_ARGUMENTS);
    SYNC();
    update_columns(PHASE_ARGUMENTS, k + 1, SIDE);
#if BIDIAGONAL
    SYNC();
    reflect_row(PHASE_ARGUMENTS);
    SYNC();
    multiply_rows(PHASE_ARGUMENTS, k / PACK, PACKS_OF(SIDE));
#endif
  }
}
#else
#define BEGIN_PHASE(start, limit)                                     \
  const long batch = get_group_id(0) / sizes.z;                       \
  OPEN_WORKSPACE(batch);                                              \
  const int k = sizes.y;                                              \
  const int first = (start) + (int)(get_group_id(0) % sizes.z) * sizes.w; \
  const int end = min(first + sizes.w, limit)

#if CHAINS
#define GO_ON_IF_LAST(phase, later)                         \
  local uint arrived;                                       \
  if (is_last_group(counters + batch, sizes.z, &arrived)) { \
    const int k = sizes.y + (later);                        \
    phase(PHASE_ARGUMENTS);                                 \
  }
#else
#define GO_ON_IF_LAST(phase, later)
#endif

KERNEL load_columns(PARAMETERS, MATRIX(a)) {
  BEGIN_PHASE(0, SIDE + VECTORS);
  LOAD_PANEL(first, SIDE, end - first, IS_BY_ROWS(a), first + j < SIDE, AT(a, i, first + j))
}

KERNEL column_phase(PARAMETERS) {
  BEGIN_PHASE(0, 0);
  reflect_column(PHASE_ARGUMENTS);
}

KERNEL update_phase(PARAMETERS, global uint* counters) {
  BEGIN_PHASE(k + 1, SIDE);
  update_columns(PHASE_ARGUMENTS, first, end);
#if BIDIAGONAL
  GO_ON_IF_LAST(reflect_row, 0)
#else
  GO_ON_IF_LAST(reflect_column, 1)
#endif
}

#if BIDIAGONAL
KERNEL row_phase(PARAMETERS) {
  BEGIN_PHASE(0, 0);
  reflect_row(PHASE_ARGUMENTS);
}

KERNEL multiply_phase(PARAMETERS, global uint* counters) {
  BEGIN_PHASE(k / PACK, PACKS_OF(SIDE));
  multiply_rows(PHASE_ARGUMENTS, first, end);
  GO_ON_IF_LAST(reflect_column, 1)
}
#endif
#endif
