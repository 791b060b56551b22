// FlashAttention: the arguments and the loads that all its kernels share. A tile of queries goes
// through the keys a tile at a time, with an online softmax. It keeps each row's highest score so
// far, the total of its weights and its weighted sums, and scales the last two down when the first
// grows.
//
//   TILE_ROWS, TILE_KEYS   the tile
//   TILE_COLUMNS           if not 0, a group takes only so many columns of the values
//   HAS_RUNS               whether rows can be read a whole vector at a time
//   HAS_BOUNDS             whether `find_bounds` has run
//   SPLIT                  the keys are divided among groups, and `combine` joins their results
//
// The forms of the backward pass, which operation.hpp lists, change these:
//
//   NORMALIZES             if 0, the scores are the weights' logarithms, and the highest counts as 0
//   HAS_SUMS               if 0, the result is the logarithm of a row's total
//   IS_GRADIENT            each weight is multiplied by a second product less an offset, and weighs a key

#define INDEX long

typedef struct {
  global const ELEMENT* data;
  long row_stride, column_stride;
  int rows, columns;
} Matrix;

typedef struct {
  Matrix q, k, v;
#if IS_GRADIENT
  Matrix a;
  global const VALUE* offsets;
  long offset_stride;
#endif
  uint batch, split;
  int top, left;  // The first row of the tile, and its first column of the result.
} Problem;

#define ROWS ((int)sizes.s0)
#define KEYS ((int)sizes.s1)
#define DEPTH ((int)sizes.s2)
#define COLUMNS ((int)sizes.s3)
#define BATCH_COUNT ((uint)sizes.s6)
#define SPLIT_COUNT (SPLIT ? (uint)sizes.s7 : 1u)
#define SPLIT_TILES ((int)sizes.s8)
#define BOUNDS_STEP sizes.s9
#define VALUE_DEPTH ((int)sizes.sa)
#define ROW_TILES ((uint)(ROWS + TILE_ROWS - 1) / TILE_ROWS)
#define KEY_TILES ((KEYS + TILE_KEYS - 1) / TILE_KEYS)

#define FIRST_HIGHEST (NORMALIZES ? -INFINITY : 0)

#if IS_GRADIENT
#define WEIGHED k
#define GRADIENT_PARAMETERS , long8 in_a, long8 in_c, global const ELEMENT *restrict a, global const VALUE *restrict c
#define READ_GRADIENT_OPERANDS(p)                                \
  p.a = find_matrix(a, in_a, sizes, p.batch, ROWS, VALUE_DEPTH); \
  p.offsets = c + find_start(in_c, sizes, p.batch);              \
  p.offset_stride = OFFSETS_BY_KEY ? in_c.s2 : in_c.s1;
#define OFFSET(p, row, key) p.offsets[(OFFSETS_BY_KEY ? min(key, KEYS - 1) : min(row, ROWS - 1)) * p.offset_stride]
#else
#define WEIGHED v
#define GRADIENT_PARAMETERS
#define READ_GRADIENT_OPERANDS(p)
#endif

#define PROBLEM_PARAMETERS                                                                         \
  global const ELEMENT *restrict q, global const ELEMENT *restrict k,                              \
      global const ELEMENT *restrict v, global const VALUE *restrict bounds, int16 sizes,          \
      long8 in_q, long8 in_k, long8 in_v GRADIENT_PARAMETERS SCORE_EACH(AS_PARAMETER)

HELPER long find_start(long8 layout, int16 sizes, uint batch) {
  const uint above = batch / sizes.s5;
  return layout.s0 + above / sizes.s4 * layout.s3 + above % sizes.s4 * layout.s4 + batch % sizes.s5 * layout.s5;
}

HELPER Matrix find_matrix(global const ELEMENT* data, long8 layout, int16 sizes, uint batch, int rows,
                          int columns) {
  const Matrix matrix = {data + find_start(layout, sizes, batch), layout.s1, layout.s2, rows, columns};
  return matrix;
}

// Under a causal mask the last rows take longest, so they start first.
#define READ_PROBLEM(p)                                                    \
  Problem p;                                                               \
  p.top = (ROW_TILES - 1 - (uint)get_group_id(0) % ROW_TILES) * TILE_ROWS; \
  p.split = (uint)get_group_id(0) / ROW_TILES % SPLIT_COUNT;               \
  p.batch = (uint)get_group_id(0) / ROW_TILES / SPLIT_COUNT;               \
  p.left = TILE_COLUMNS ? p.batch / BATCH_COUNT * TILE_COLUMNS : 0;        \
  if (TILE_COLUMNS) p.batch %= BATCH_COUNT;                                \
  p.q = find_matrix(q, in_q, sizes, p.batch, ROWS, DEPTH);                 \
  p.k = find_matrix(k, in_k, sizes, p.batch, KEYS, DEPTH);                 \
  READ_GRADIENT_OPERANDS(p)                                                \
  p.v = find_matrix(v, in_v, sizes, p.batch, KEYS, VALUE_DEPTH)

// Neighbours in a row, from a multiple of WIDTH on. What lies outside the matrix is zero.
HELPER Vector load_run(const Matrix* matrix, int row, int column) {
  // The address is clamped rather than tested, so that no branch keeps the loads from overlapping.
  global const ELEMENT* line = matrix->data + min(row, matrix->rows - 1) * matrix->row_stride;
  Lanes run;
  if (HAS_RUNS) {
    run.whole = DECODE_VECTOR(((global const Stored*)(line + min(column, matrix->columns - WIDTH)))->elements);
  } else {
    UNROLLED for (int lane = 0; lane < WIDTH; ++lane) {
      const VALUE value = DECODE(line[min(column + lane, matrix->columns - 1) * matrix->column_stride]);
      run.lanes[lane] = column + lane < matrix->columns ? value : 0;
    }
  }
  return row < matrix->rows && column < matrix->columns ? run.whole : (Vector)(0);
}

// The score of one product. A row past the last repeats that one, and the key must exist.
#define PART_OF_SCORE(part, p, row, key, product) \
  score(p.batch, min(row, ROWS - 1), key, 1, product, part SCORE_EACH(AS_ARGUMENT))
#define SCORE(p, row, key, product) PART_OF_SCORE(WHOLE_SCORE, p, row, key, product)

// What is subtracted from scores. Until a row has a finite one, its weights are zero.
#define SHIFT(highest) ((highest) == -INFINITY ? 0 : (highest))
#define EXP(type) CLADE_PASTE(exp_, type)
