// Batched factorisations of small matrices in registers, one in each lane of `T`: Cholesky, LU with
// partial pivoting, Householder QR, and Jacobi's methods for eigenvalues and singular values. No
// index depends on the data, and a lane that has converged no longer changes. It comes after
// numbers.cl, and needs these macros:
//
//   TASK            one of those below, in the order of `TinyTask`
//   ROWS, COLUMNS   of the matrix
//   WIDE            the columns of the right-hand side, or of Q or U
//   UNROLLS         whether loops are unrolled
//
// `compute` takes the elements of its operands in row-major order, one operand after the other, and
// gives those of its results likewise. A complex number takes two places.

#pragma OPENCL FP_CONTRACT OFF

#define CHOLESKY 0
#define LU 1
#define DETERMINANT 2
#define SOLVE 3
#define SOLVE_TRIANGULAR 4
#define QR 5
#define EIGH 6
#define SVD 7

#define Matrix OWN(Matrix)
#define take_matrix OWN(take_matrix)
#define give_number OWN(give_number)
#define give_matrix OWN(give_matrix)
#define set_identity OWN(set_identity)
#define swap_if OWN(swap_if)
#define eliminate OWN(eliminate)
#define substitute_back OWN(substitute_back)
#define normalize_columns OWN(normalize_columns)
#define is_not_finite OWN(is_not_finite)
#define factor_qr OWN(factor_qr)
#define choose_rotation OWN(choose_rotation)
#define rotate_pair OWN(rotate_pair)
#define sort_columns OWN(sort_columns)
#define compute OWN(compute)

#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define SIDE LARGER(LARGER(ROWS, COLUMNS), WIDE)
#define STEPS (ROWS + COLUMNS - LARGER(ROWS, COLUMNS))
// Jacobi's method takes about five.
#define MOST_SWEEPS 30

// Compilers unroll a loop reliably only if its bounds are constants.
#if UNROLLS
#define FOR(i, first, end) _Pragma("unroll") for (int i = 0; i < SIDE; ++i) if (i >= (first) && i < (end))
#else
#define FOR(i, first, end) _Pragma("unroll 1") for (int i = (first); i < (end); ++i)
#endif

typedef Number Matrix[SIDE][SIDE];

HELPER const T* take_matrix(const T* in, Matrix a, int rows, int columns) {
  FOR(i, 0, rows) FOR(j, 0, columns) {
    const int at = (i * columns + j) * (1 + COMPLEX);
    a[i][j] = number(in[at], in[at + COMPLEX]);
  }
  return in + rows * columns * (1 + COMPLEX);
}

// The sign of a zero could depend on how long other lanes iterate, so it is dropped.
HELPER T* give_number(T* out, Number z) {
  out[COMPLEX] = imag_of(z) + (T)0;
  out[0] = real_of(z) + (T)0;
  return out + 1 + COMPLEX;
}

HELPER T* give_matrix(T* out, Matrix a, int rows, int columns) {
  FOR(i, 0, rows) FOR(j, 0, columns) give_number(out + (i * columns + j) * (1 + COMPLEX), a[i][j]);
  return out + rows * columns * (1 + COMPLEX);
}

HELPER void set_identity(Matrix a) {
  FOR(i, 0, SIDE) FOR(j, 0, SIDE) a[i][j] = FROM_REAL(i == j ? 1 : 0);
}

HELPER void swap_if(I condition, Number* a, Number* b) {
  const Number first = *a;
  *a = either(condition, *b, first);
  *b = either(condition, first, *b);
}

#if TASK == LU || TASK == DETERMINANT || TASK == SOLVE
// Gaussian elimination with partial pivoting. The rows of b are swapped along, and for SOLVE
// eliminated too. It gives the sign of the permutation.
HELPER T eliminate(Matrix a, Matrix b, int b_columns) {
  T parity = (T)1;
  FOR(k, 0, STEPS) {
    T largest = magnitude(a[k][k]);
    T pivot_row = (T)k;
    FOR(i, k + 1, ROWS) {
      const I is_larger = magnitude(a[i][k]) > largest;
      largest = is_larger ? magnitude(a[i][k]) : largest;
      pivot_row = is_larger ? (T)i : pivot_row;
    }
    parity = pivot_row == (T)k ? parity : -parity;
    FOR(i, k + 1, ROWS) {
      FOR(j, TASK == LU ? 0 : k, COLUMNS) swap_if(pivot_row == (T)i, &a[k][j], &a[i][j]);
      FOR(j, 0, b_columns) swap_if(pivot_row == (T)i, &b[k][j], &b[i][j]);
    }
    FOR(i, k + 1, ROWS) {
      a[i][k] = either(largest == (T)0, a[i][k], divided(a[i][k], a[k][k]));
      FOR(j, k + 1, COLUMNS) a[i][j] = minus_times(a[i][j], a[i][k], a[k][j]);
      FOR(j, 0, TASK == SOLVE ? b_columns : 0) b[i][j] = minus_times(b[i][j], a[i][k], b[k][j]);
    }
  }
  return parity;
}
#endif

#if TASK == SOLVE || TASK == SOLVE_TRIANGULAR
// With the upper triangle of a. It gives whether that is singular.
HELPER I substitute_back(Matrix a, Matrix b) {
  I is_singular = (I)0;
  FOR(step, 0, ROWS) {
    const int k = ROWS - 1 - step;
    is_singular |= magnitude(a[k][k]) == (T)0;
    FOR(j, 0, WIDE) {
      b[k][j] = divided(b[k][j], a[k][k]);
      FOR(i, 0, k) b[i][j] = minus_times(b[i][j], a[i][k], b[k][j]);
    }
  }
  return is_singular;
}
#endif

#if TASK >= QR
// Scales some columns by one power of two, and gives the factor that undoes it.
HELPER T normalize_columns(Matrix a, int first, int end) {
  T largest = (T)0;
  FOR(i, 0, ROWS) FOR(j, first, end) largest = fmax(largest, larger_part(a[i][j]));
  const I exponent = max(exponent_of(largest) - SCALED_EXPONENT, (I)(1 - EXPONENT_BIAS));
  FOR(i, 0, ROWS) FOR(j, first, end) a[i][j] = scaled(a[i][j], power_of_two(-exponent));
  return power_of_two(exponent);
}

// Of a matrix that has been normalised.
HELPER I is_not_finite(Matrix a) {
  T sum = (T)0;
  FOR(i, 0, ROWS) FOR(j, 0, COLUMNS) sum += magnitude(a[i][j]);
  return !(sum < (T)INFINITY);
}
#endif

#if TASK == QR || TASK == SVD
// Householder's method. It leaves R in the upper triangle of a.
HELPER void factor_qr(Matrix a, Matrix q) {
  Number tau[SIDE];
  FOR(k, 0, STEPS) {
    T rest = (T)0, beta;
    Number factor, divisor;
    FOR(i, k + 1, ROWS) rest += squared(a[i][k]);
    const I reflects = choose_reflector(a[k][k], rest, &beta, &factor, &divisor);
    tau[k] = either(reflects, divided(FROM_REAL(1), divisor), FROM_REAL(0));
    a[k][k] = FROM_REAL(beta);
    FOR(i, k + 1, ROWS) a[i][k] = times(a[i][k], factor);
    FOR(j, k + 1, COLUMNS) {
      Number sum = a[k][j];
      FOR(i, k + 1, ROWS) sum = plus_times(sum, conjugate(a[i][k]), a[i][j]);
      a[k][j] = minus_times(a[k][j], conjugate(tau[k]), sum);
      FOR(i, k + 1, ROWS) a[i][j] = minus_times(a[i][j], a[i][k], times(conjugate(tau[k]), sum));
    }
  }
  set_identity(q);
  FOR(step, 0, STEPS) {
    const int k = STEPS - 1 - step;
    FOR(j, k, WIDE) {
      Number sum = q[k][j];
      FOR(i, k + 1, ROWS) sum = plus_times(sum, conjugate(a[i][k]), q[i][j]);
      q[k][j] = minus_times(q[k][j], tau[k], sum);
      FOR(i, k + 1, ROWS) q[i][j] = minus_times(q[i][j], a[i][k], times(tau[k], sum));
    }
  }
}
#endif

#if TASK == EIGH || TASK == SVD
// Jacobi's rotation, which makes the Hermitian matrix `((first, off), (off*, second))` diagonal. It
// gives what moves from `first` to `second`.
HELPER T choose_rotation(I rotates, T first, T second, Number off, T* cosine, Number* sine) {
  const T middle = (second - first) * (T)0.5f;
  const T radius = sqrt(fma(middle, middle, squared(off)));
  const T inverse = rotates ? (T)1 / (middle >= (T)0 ? middle + radius : middle - radius) : (T)0;
  const Number tangent = scaled(off, inverse);
  *cosine = (T)1 / sqrt((T)1 + squared(tangent));
  *sine = scaled(tangent, *cosine);
  return squared(off) * inverse;
}

HELPER void rotate_pair(Number* p, Number* q, T cosine, Number sine) {
  const Number old = *p;
  *p = minus_times(scaled(old, cosine), conjugate(sine), *q);
  *q = plus_times(scaled(*q, cosine), sine, old);
}

// By ascending keys, with the first rows of two matrices.
HELPER void sort_columns(T* keys, Matrix v, Matrix a, int a_rows) {
  FOR(round, 0, COLUMNS) FOR(j, 0, COLUMNS - 1 - round) {
    const T key = keys[j];
    const I swaps = keys[j + 1] < key;
    keys[j] = swaps ? keys[j + 1] : key;
    keys[j + 1] = swaps ? key : keys[j + 1];
    FOR(i, 0, COLUMNS) swap_if(swaps, &v[i][j], &v[i][j + 1]);
    FOR(i, 0, a_rows) swap_if(swaps, &a[i][j], &a[i][j + 1]);
  }
}

#define IS_OFF_DIAGONAL(off, first, second, tolerance) \
  (squared(off) > fmax(fabs((first) * (second)) * (T)((tolerance) * EPSILON * EPSILON), (T)NEGLIGIBLE_SQUARE))
#endif

#define AS_FLAG(condition) ((condition) ? (T)1 : (T)0)

HELPER void compute(const T* in, T* out) {
  Matrix a, b;
  in = take_matrix(in, a, ROWS, COLUMNS);

#if TASK == CHOLESKY  // L, and whether it failed.
  I failed = (I)0;
  FOR(k, 0, ROWS) {
    const T pivot = real_of(a[k][k]);
    failed |= !((pivot > (T)0) & (pivot < (T)INFINITY));
    a[k][k] = FROM_REAL(sqrt(pivot));
    FOR(i, k + 1, ROWS) {
      a[i][k] = scaled(a[i][k], (T)1 / real_of(a[k][k]));
      a[k][i] = FROM_REAL(0);
      FOR(j, k + 1, i + 1) a[i][j] = minus_times(a[i][j], a[i][k], conjugate(a[j][k]));
    }
  }
  *give_matrix(out, a, ROWS, ROWS) = AS_FLAG(failed);

#elif TASK == LU  // L and U in one matrix, and where each row came from.
  FOR(i, 0, ROWS) b[i][0] = FROM_REAL(i);
  eliminate(a, b, 1);
  out = give_matrix(out, a, ROWS, COLUMNS);
  FOR(i, 0, ROWS) out[i] = real_of(b[i][0]);

#elif TASK == DETERMINANT  // It, its mantissa and its exponent.
  Number mantissa = FROM_REAL(eliminate(a, b, 0));
  I exponent = (I)0;
  FOR(k, 0, ROWS) multiply_apart(&mantissa, &exponent, a[k][k]);
  *give_number(give_number(out, put_together(mantissa, exponent)), mantissa) = CONVERT(T, exponent);

#elif TASK == SOLVE || TASK == SOLVE_TRIANGULAR  // The solution, and whether there is none.
  take_matrix(in, b, ROWS, WIDE);
#if TASK == SOLVE
  eliminate(a, b, WIDE);
#endif
  const I is_singular = substitute_back(a, b);
  *give_matrix(out, b, ROWS, WIDE) = AS_FLAG(is_singular);

#elif TASK == QR  // Q, and R with WIDE rows.
  T scales[SIDE];
  FOR(j, 0, COLUMNS) scales[j] = normalize_columns(a, j, j + 1);
  factor_qr(a, b);
  FOR(i, 0, WIDE) FOR(j, 0, COLUMNS) a[i][j] = i > j ? FROM_REAL(0) : scaled(a[i][j], scales[j]);
  give_matrix(give_matrix(out, b, ROWS, WIDE), a, WIDE, COLUMNS);

#elif TASK == EIGH  // The values, the vectors if WIDE, and whether it failed. By the cyclic Jacobi method.
  FOR(i, 0, ROWS) {
    a[i][i] = FROM_REAL(real_of(a[i][i]));
    FOR(j, i + 1, ROWS) a[i][j] = FROM_REAL(0);
  }
  const T scale = normalize_columns(a, 0, ROWS);
  const I failed = is_not_finite(a);
  T values[SIDE];
  FOR(i, 0, ROWS) values[i] = real_of(a[i][i]);
  set_identity(b);
  bool goes_on = true;
  _Pragma("unroll 1") for (int sweep = 0; sweep < MOST_SWEEPS && goes_on; ++sweep) {
    goes_on = false;
    FOR(p, 0, ROWS) FOR(q, p + 1, ROWS) {
      const I rotates = IS_OFF_DIAGONAL(a[q][p], values[p], values[q], 0.25f);
      if (ANY_LANE(rotates)) {
        goes_on = true;
        T cosine;
        Number sine;
        const T moved = choose_rotation(rotates, values[p], values[q], conjugate(a[q][p]), &cosine, &sine);
        values[p] -= moved;
        values[q] += moved;
        a[q][p] = either(rotates, FROM_REAL(0), a[q][p]);
        // Only the lower triangle is kept.
        FOR(i, 0, p) rotate_pair(&a[p][i], &a[q][i], cosine, conjugate(sine));
        FOR(i, p + 1, q) {
          Number mirrored = conjugate(a[q][i]);
          rotate_pair(&a[i][p], &mirrored, cosine, sine);
          a[q][i] = conjugate(mirrored);
        }
        FOR(i, q + 1, ROWS) rotate_pair(&a[i][p], &a[i][q], cosine, sine);
        FOR(i, 0, WIDE) rotate_pair(&b[i][p], &b[i][q], cosine, sine);
      }
    }
  }
  sort_columns(values, b, a, 0);
  FOR(i, 0, ROWS) out[i] = fma(values[i], scale, (T)0);
  *give_matrix(out + ROWS, b, WIDE, WIDE) = AS_FLAG(failed);

#elif TASK == SVD  // The values, U and V* if WIDE, and whether it failed. It takes no more columns than rows.
  // The one-sided Jacobi method makes the columns orthogonal. QR then turns them into U, at any rank.
  const T scale = normalize_columns(a, 0, COLUMNS);
  const I failed = is_not_finite(a);
  set_identity(b);
  bool goes_on = true;
  _Pragma("unroll 1") for (int sweep = 0; sweep < MOST_SWEEPS && goes_on; ++sweep) {
    goes_on = false;
    FOR(p, 0, COLUMNS) FOR(q, p + 1, COLUMNS) {
      T first = (T)0, second = (T)0;
      Number off = FROM_REAL(0);
      FOR(i, 0, ROWS) {
        first += squared(a[i][p]);
        second += squared(a[i][q]);
        off = plus_times(off, conjugate(a[i][p]), a[i][q]);
      }
      const I rotates = IS_OFF_DIAGONAL(off, first, second, ROWS);
      if (ANY_LANE(rotates)) {
        goes_on = true;
        T cosine;
        Number sine;
        choose_rotation(rotates, first, second, off, &cosine, &sine);
        FOR(i, 0, ROWS) rotate_pair(&a[i][p], &a[i][q], cosine, sine);
        FOR(i, 0, WIDE ? COLUMNS : 0) rotate_pair(&b[i][p], &b[i][q], cosine, sine);
      }
    }
  }
  T keys[SIDE];
  FOR(j, 0, COLUMNS) {
    keys[j] = (T)0;
    FOR(i, 0, ROWS) keys[j] -= squared(a[i][j]);
  }
  sort_columns(keys, b, a, ROWS);
  FOR(j, 0, COLUMNS) out[j] = sqrt(fabs(keys[j])) * scale;
  out += COLUMNS;
#if WIDE
  Matrix u;
  factor_qr(a, u);
  FOR(j, 0, COLUMNS) {
    const T sign_of_r = real_of(a[j][j]) < (T)0 ? (T)-1 : (T)1;
    FOR(i, 0, COLUMNS) a[j][i] = scaled(conjugate(b[i][j]), sign_of_r);
  }
  out = give_matrix(give_matrix(out, u, ROWS, WIDE), a, COLUMNS, COLUMNS);
#endif
  *out = AS_FLAG(failed);
#endif
}

#pragma OPENCL FP_CONTRACT ON
