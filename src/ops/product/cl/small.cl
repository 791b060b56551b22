// Sliced-K GEMM, for products with too few results to fill a device, such as a small layer, or one
// row times a matrix. K is divided among the work-items of each group, so only a very long one
// needs split-K and its second launch. INNER_LANES work-items take four positions of K each in
// turn, for ITEM_ROWS rows of one vector.

#define TILE_ROWS (ROW_ITEMS * ITEM_ROWS)
#define TILE_COLUMNS (COLUMN_ITEMS * 4)
#define INNER_LANES (GROUP_ITEMS / ROW_ITEMS / COLUMN_ITEMS)
#define TILE_VECTORS (TILE_ROWS * COLUMN_ITEMS)
#define COUNTS(turn) (p.end - base > 4 * INNER_LANES * (turn))

// Loads a block of four inner positions by `count` outer ones. Past the end of K it has zeros.
HELPER void load_block(const Problem* p, const Operand* operand, int outer, int count, int inner,
                       Lanes block[4]) {
  const int last = operand->extent - 1;
  if (operand->vectors && operand->along_inner) {
    UNROLLED for (int i = 0; i < count; ++i) {
      const Lanes run = {load_vector(p, operand, outer_place(p, operand, min(outer + i, last)),
                                     inner_place(p, operand, tap_at(p, inner)))};
      UNROLLED for (int k = 0; k < 4; ++k) block[k].lanes[i] = run.lanes[k];
    }
    return;
  }
  UNROLLED for (int k = 0; k < 4; ++k) {
    const Place in_sum = inner_place(p, operand, tap_at(p, min(inner + k, p->end - 1)));
    if (operand->vectors && count == 4) {
      block[k].whole = load_vector(p, operand, outer_place(p, operand, min(outer, last - 3)), in_sum);
    } else {
      UNROLLED for (int i = 0; i < 4; ++i) {
        block[k].lanes[i] =
            i < count ? load_one(p, operand, outer_place(p, operand, min(outer + i, last)), in_sum) : 0;
      }
    }
    if (inner + k >= p->end) block[k].whole = 0;
  }
}

kernel GROUP_OF(GROUP_ITEMS) void product_small(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  local Vector parts[INNER_LANES][TILE_VECTORS];
  INDEX part;
  const int2 tile = tile_of_group(sizes, TILE_ROWS, TILE_COLUMNS, &part);
  const Problem p = PROBLEM_OF(part);
  const int item = get_local_id(0) % GROUP_ITEMS;
  const int across = item % COLUMN_ITEMS, down = item / COLUMN_ITEMS % ROW_ITEMS * ITEM_ROWS;
  const int lane = item / (COLUMN_ITEMS * ROW_ITEMS);
  Vector sums[ITEM_ROWS];
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) sums[i] = 0;
  ROLLED for (int base = p.first + 4 * lane; base < p.end; base += 4 * INNER_LANES * UNROLL) {
    // All loads come first, so a turn past the end repeats the first and is dropped.
    Lanes from_a[UNROLL][4], from_b[UNROLL][4];
    UNROLLED for (int turn = 0; turn < UNROLL; ++turn) {
      const int inner = COUNTS(turn) ? base + 4 * INNER_LANES * turn : base;
      load_block(&p, &p.a, tile.x + down, ITEM_ROWS, inner, from_a[turn]);
      load_block(&p, &p.b, tile.y + 4 * across, 4, inner, from_b[turn]);
    }
    // Without this, a compiler saves registers by waiting for each load before it starts the next.
    mem_fence(CLK_LOCAL_MEM_FENCE);
    UNROLLED for (int turn = 0; turn < UNROLL; ++turn) {
      UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
        Vector total = sums[i];
        UNROLLED for (int k = 0; k < 4; ++k) total += from_a[turn][k].lanes[i] * from_b[turn][k].whole;
        sums[i] = COUNTS(turn) ? total : sums[i];
      }
    }
  }

  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) parts[lane][(down + i) * COLUMN_ITEMS + across] = sums[i];
  // The parts are added in two rounds, of which the first takes eight each.
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item < INNER_LANES / 8 * TILE_VECTORS) {
    local Vector* const mine = parts[0] + item;
    Vector total = *mine;
    UNROLLED for (int i = 1; i < 8; ++i) total += mine[i * INNER_LANES / 8 * TILE_VECTORS];
    *mine = total;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item >= TILE_VECTORS) return;
  Vector total = parts[0][item];
  UNROLLED for (int i = 1; i < INNER_LANES / 8; ++i) total += parts[i][item];
  EMIT(p, tile.x + item / COLUMN_ITEMS, tile.y + 4 * across, total, 0);
}
