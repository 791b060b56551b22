// Right-looking Cholesky factorisation of a panel whose top is on the diagonal, by blocks of four columns.
//
// Each group takes the square at the top and a band of the rows below, so all factor that square and
// none waits for another. `sizes` has the rows, the columns, the band, and whether the panel is the first.

// Turns a row of the matrix into that of the factor, for the first columns of a block.
HELPER void divide_row(Number* row, int count, Number corner[BLOCK][BLOCK], const T* inverses) {
  FOR_BLOCK(j) if (j < count) {
    FOR_BLOCK(i) if (i < j) row[j] = minus_times(row[j], row[i], conjugate(corner[j][i]));
    row[j] *= inverses[j];
  }
}

KERNEL cholesky_panel(WORKSPACE_PARAMETERS, MATRIX(a), MATRIX(l), int4 sizes, global uchar* failed) {
  OPEN_PANEL(get_group_id(0));
  const int columns = sizes.y;
  const int bands = max((sizes.x - columns + sizes.z - 1) / sizes.z, 1);
  const long batch = (uint)get_group_id(0) / bands;
  const int skipped = (uint)get_group_id(0) % bands * sizes.z;
  const int rows = min(columns + sizes.z, sizes.x - skipped);
  LOAD_PANEL(0, rows, columns, IS_BY_ROWS(a), i >= j, AT(a, i < columns ? i : i + skipped, j))
  SYNC();

  // Only the last panel of a matrix can end within a block, and that has no rows below.
  bool is_definite = true;
  for (int k = 0; k < columns; k += BLOCK) {
    // Each work-item factors the block's corner by itself.
    Number corner[BLOCK][BLOCK];
    T inverses[BLOCK];
    FOR_BLOCK(i) {
      FOR_BLOCK(j) if (j <= i) corner[i][j] = k + i < columns ? NUMBERS(COLUMN(k + j))[k + i] : FROM_REAL(i == j);
    }
    FOR_BLOCK(i) {
      divide_row(corner[i], i, corner, inverses);
      T pivot = real_of(corner[i][i]);
      FOR_BLOCK(j) if (j < i) pivot -= squared(corner[i][j]);
      is_definite &= pivot > 0 && pivot < INFINITY;
      const T estimate = rsqrt(pivot), root = pivot * estimate;
      inverses[i] = fma(fma(-root, estimate, (T)1), estimate / 2, estimate);
      corner[i][i] = FROM_REAL(fma(fma(-root, root, pivot), estimate / 2, root));
    }
    FOR_STRIDED(i, k + BLOCK, rows) {
      Number row[BLOCK];
      FOR_BLOCK(j) row[j] = NUMBERS(COLUMN(k + j))[i];
      divide_row(row, BLOCK, corner, inverses);
      FOR_BLOCK(j) NUMBERS(COLUMN(k + j))[i] = row[j];
    }
    SYNC();

    if (RANK == 0) FOR_BLOCK(i) {
      FOR_BLOCK(j) if (j <= i && k + i < columns) NUMBERS(COLUMN(k + j))[k + i] = corner[i][j];
    }
    SPACE const Pack* block = COLUMN(k);
    FOR_MY_COLUMNS(j, k + BLOCK, columns) {
      Number factors[BLOCK];
      FOR_BLOCK(i) factors[i] = -conjugate(NUMBERS(block + i * STRIDE)[j]);
      SPACE Pack* column = COLUMN(j);
      ROLLED for (int p = PACK_OF(j) + MY_LANE; p < PACKS_OF(rows); p += LANES) {
        Pack pack = column[p];
        FOR_BLOCK(i) pack = add_multiple(pack, block[i * STRIDE + p], factors[i]);
        column[p] = pack;
      }
    }
    SYNC();
  }

  const int first = skipped == 0 ? 0 : columns;
  MOVE_ELEMENTS(i, j, rows - first, columns, true, AT(l, skipped + first + i, j),
                first + i >= j ? NUMBERS(COLUMN(j))[first + i] : FROM_REAL(0))
  if (rows > columns) {
    MOVE_ELEMENTS(i, j, columns, rows - columns, true, AT(l, i, skipped + columns + j), FROM_REAL(0))
  }
  if (RANK == 0 && skipped == 0 && (sizes.w || !is_definite)) failed[batch] = !is_definite;
}
