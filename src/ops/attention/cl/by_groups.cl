// The two products by `wgmma`, on sm_90, where four warps read the queries, keys and values straight
// from local memory. Each 64 columns of those are a block, with the 128-byte swizzle.

#define LINE_BYTES 128
#define STAGE_BYTES (2 * TILE_KEYS * 16 * CHUNKS)
#define QUERIES_START (2 * STAGE_BYTES)
#define ALIGNMENT 1024
#define QUERIES_BYTES (TILE_ROWS * 16 * CHUNKS)
#define LOCAL_BYTES (QUERIES_START + (1 + HAS_FACTORS) * QUERIES_BYTES + ALIGNMENT)
#define GROUP_FORMAT CLADE_PASTE(GROUP_FORMAT_, FORMAT)
#define PUBLISH_COPIES publish_to_tensor_cores

HELPER int chunk_offset(int line, int chunk, int lines) {
  return (chunk / 8 * lines + line) * LINE_BYTES + ((chunk ^ line) & 7) * 16;
}

// A descriptor counts in chunks.
#define DESCRIBE(start, line, chunk, lines) (describe_matrix(start) + ((chunk) / 8 * (lines) + (line)) * 8 + (chunk) % 8)

typedef local const uchar* Queries;

HELPER Queries take_queries(local const uchar* tile) { return tile + ITEM / 128 * 64 * LINE_BYTES; }

HELPER void find_products(Queries queries, local const uchar* keys, float products[][4]) {
  begin_group_products();
  UNROLLED for (int key = 0; key < TILE_KEYS; key += 64) {
    float* const block = products[key / 8];
    GROUP_PRODUCT_64(GROUP_FORMAT, DESCRIBE(queries, 0, 0, 0), DESCRIBE(keys, key, 0, 0), ", 0, 0", 0, block);
    UNROLLED for (int chunk = 2; chunk < CHUNKS; chunk += 2) {
      GROUP_PRODUCT_64(GROUP_FORMAT, DESCRIBE(queries, 0, chunk, TILE_ROWS),
                       DESCRIBE(keys, key, chunk, TILE_KEYS), ", 0, 0", 1, block);
    }
  }
  commit_group_products();
}

HELPER void await_products(float products[][4]) {
  AWAIT_GROUP_PRODUCTS(0);
  settle_sums(products[0], 8 * KEY_BLOCKS);
}

HELPER void add_values(const uint4* weights, local const uchar* values, float sums[][4]) {
  settle_sums(sums[0], 8 * STEPS);
  begin_group_products();
  UNROLLED for (int j = 0; j < KEY_BLOCKS; ++j) {
    UNROLLED for (int chunk = 0; chunk < CHUNKS; chunk += 8) {
      float* const block = sums[chunk];
      GROUP_PRODUCT_64_OF_REGISTERS(GROUP_FORMAT, weights[j], DESCRIBE(values, 16 * j, chunk, TILE_KEYS),
                                    ", 1", block);
    }
  }
  commit_group_products();
  AWAIT_GROUP_PRODUCTS(0);
  settle_sums(sums[0], 8 * STEPS);
}
