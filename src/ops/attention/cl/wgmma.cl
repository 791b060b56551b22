// FlashAttention's two products by `wgmma`, on sm_90. A warp group reads the queries, keys and
// values straight from local memory, in blocks of 64 columns with the 128-byte swizzle.

#define LINE_BYTES 128
#define STAGE_BYTES (2 * TILE_KEYS * 16 * CHUNKS)
#define QUERIES_START (2 * STAGE_BYTES)
#define ALIGNMENT 1024
#define QUERIES_BYTES (TILE_ROWS * 16 * CHUNKS)
#define LOCAL_BYTES (QUERIES_START + (1 + IS_GRADIENT) * QUERIES_BYTES + ALIGNMENT)
#define WGMMA_FORMAT CLADE_PASTE(WGMMA_FORMAT_, FORMAT)
#define PUBLISH_COPIES fence_async_proxy

HELPER int chunk_offset(int line, int chunk, int lines) {
  return (chunk / 8 * lines + line) * LINE_BYTES + ((chunk ^ line) & 7) * 16;
}

// A descriptor counts in chunks.
#define DESCRIBE(start, line, chunk, lines) (wgmma_descriptor(start) + ((chunk) / 8 * (lines) + (line)) * 8 + (chunk) % 8)

typedef local const uchar* Queries;

HELPER Queries take_queries(local const uchar* tile) { return tile + ITEM / 128 * 64 * LINE_BYTES; }

HELPER void find_products(Queries queries, local const uchar* keys, float products[][4]) {
  wgmma_fence();
  UNROLLED for (int key = 0; key < TILE_KEYS; key += 64) {
    float* const block = products[key / 8];
    WGMMA_64(WGMMA_FORMAT, DESCRIBE(queries, 0, 0, 0), DESCRIBE(keys, key, 0, 0), ", 0, 0", 0, block);
    UNROLLED for (int chunk = 2; chunk < CHUNKS; chunk += 2) {
      WGMMA_64(WGMMA_FORMAT, DESCRIBE(queries, 0, chunk, TILE_ROWS),
                       DESCRIBE(keys, key, chunk, TILE_KEYS), ", 0, 0", 1, block);
    }
  }
  wgmma_commit();
}

HELPER void await_products(float products[][4]) {
  WGMMA_WAIT(0);
  fence_accumulators(products[0], 8 * KEY_BLOCKS);
}

HELPER void add_values(const uint4* weights, local const uchar* values, float sums[][4]) {
  fence_accumulators(sums[0], 8 * STEPS);
  wgmma_fence();
  UNROLLED for (int j = 0; j < KEY_BLOCKS; ++j) {
    UNROLLED for (int chunk = 0; chunk < CHUNKS; chunk += 8) {
      float* const block = sums[chunk];
      WGMMA_64_OF_REGISTERS(WGMMA_FORMAT, weights[j], DESCRIBE(values, 16 * j, chunk, TILE_KEYS),
                                    ", 1", block);
    }
  }
  wgmma_commit();
  WGMMA_WAIT(0);
  fence_accumulators(sums[0], 8 * STEPS);
}
