// Copies between layouts. A group takes a band of rows; `sizes` has the rows, the columns and the band.

#define FIND_BAND()                                  \
  const int bands = (sizes.x + sizes.z - 1) / sizes.z; \
  const long batch = get_group_id(0) / bands;        \
  const int top = get_group_id(0) % bands * sizes.z; \
  const int rows = min(sizes.z, sizes.x - top)

#define TAKEN(row, j) (sizes.w ? conjugate(AT(from, row, j)) : AT(from, row, j))

// With `sources`, row i is the one that they name. `sizes.w` asks for the conjugate.
KERNEL copy_matrix(MATRIX(from), MATRIX(to), int4 sizes, global const int* sources, long4 sources_layout) {
  FIND_BAND();
  MOVE_ELEMENTS(i, j, rows, sizes.y, true, AT(to, top + i, j), TAKEN(sources ? AT(sources, top + i, 0) : top + i, j))
}

#if COMPLEX
// Follows each row by itself times the imaginary unit. A complex matrix, taken as reals, times this one,
// taken likewise, is then their complex product.
KERNEL expand_matrix(MATRIX(from), MATRIX(to), int4 sizes) {
  FIND_BAND();
  MOVE_ELEMENTS(i, j, 2 * rows, sizes.y, true, AT(to, 2 * top + i, j),
                i % 2 == 0 ? TAKEN(top + i / 2, j) : conjugate(TAKEN(top + i / 2, j)).yx)
}
#endif
