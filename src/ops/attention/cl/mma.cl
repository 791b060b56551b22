// FlashAttention's two products by `mma.sync`, from sm_80 on. Each warp loads its own fragments of
// the keys and the values with `ldmatrix`.

// The padding spreads a column of chunks over all banks.
#define LINE_BYTES (16 * CHUNKS + 16)
#define STAGE_BYTES (2 * TILE_KEYS * LINE_BYTES)
// The queries pass through the second stage, on their way to registers.
#define QUERIES_START STAGE_BYTES
#define QUERIES_BYTES (TILE_ROWS * LINE_BYTES)
#define ALIGNMENT 16
#define LOCAL_BYTES (2 * STAGE_BYTES)
#define MULTIPLY CLADE_PASTE(mma_, FORMAT)
#define PUBLISH_COPIES()
#define await_products(products)

HELPER int chunk_offset(int line, int chunk, int lines) { return line * LINE_BYTES + 16 * chunk; }

typedef struct {
  uint4 steps[STEPS];
} Queries;

HELPER Queries take_queries(local const uchar* tile) {
  Queries queries;
  UNROLLED for (int step = 0; step < STEPS; ++step) {
    queries.steps[step] = load_matrices(tile + chunk_offset(ITEM / 32 * 16 + LANE % 16, 2 * step + LANE / 16, 0));
  }
  return queries;
}

HELPER void find_products(Queries queries, local const uchar* keys, float products[][4]) {
  UNROLLED for (int i = 0; i < 8 * KEY_BLOCKS; ++i) products[i / 4][i % 4] = 0;
  UNROLLED for (int step = 0; step < STEPS; ++step) {
    UNROLLED for (int j = 0; j < KEY_BLOCKS; ++j) {
      const uint4 block = load_matrices(keys + chunk_offset(16 * j + LANE % 16, 2 * step + LANE / 16, 0));
      MULTIPLY(queries.steps[step], block.xz, products[2 * j]);
      MULTIPLY(queries.steps[step], block.yw, products[2 * j + 1]);
    }
  }
}

HELPER void add_values(const uint4* weights, local const uchar* values, float sums[][4]) {
  values += chunk_offset(LANE / 16 * 8 + LANE % 8, LANE / 8 % 2, 0);
  UNROLLED for (int j = 0; j < KEY_BLOCKS; ++j) {
    UNROLLED for (int step = 0; step < STEPS; ++step) {
      const uint4 block = load_matrices_transposed(values + chunk_offset(16 * j, 2 * step, 0));
      MULTIPLY(weights[j], block.xz, sums[2 * step]);
      MULTIPLY(weights[j], block.yw, sums[2 * step + 1]);
    }
  }
}
