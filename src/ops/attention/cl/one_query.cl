// Decoding attention: FlashAttention for a few queries, as in generating text. A group takes one
// query, and each work-item scores one key of a tile. Then COLUMN_LANES neighbouring work-items
// share each row of the values, with ITEM_VECTORS vectors each.

#define KEY_LANES (GROUP_ITEMS / COLUMN_LANES)
#define FOLDERS (GROUP_ITEMS < 32 ? GROUP_ITEMS : 32)

HELPER VALUE highest_in_group(VALUE value, local VALUE* all, local VALUE* folded) {
  const int item = get_local_id(0);
  all[item] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item < FOLDERS) {
    UNROLLED for (int i = FOLDERS; i < GROUP_ITEMS; i += FOLDERS) value = fmax(value, all[item + i]);
    folded[item] = value;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLLED for (int i = 0; i < FOLDERS; ++i) value = fmax(value, folded[i]);
  return value;
}

kernel GROUP_OF(GROUP_ITEMS) void attention_one_query(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  local Vector query[MAX_DEPTH / 4];
  local Vector partial_sums[GROUP_ITEMS];
  local VALUE weights[GROUP_ITEMS];
  local VALUE folded[FOLDERS];
  READ_PROBLEM(p);
  const int item = get_local_id(0), column_lane = item % COLUMN_LANES, key_lane = item / COLUMN_LANES;
  for (int i = item; i < MAX_DEPTH / 4; i += GROUP_ITEMS) query[i] = load_run(&p.q, p.top, 4 * i);
  Vector sums[ITEM_VECTORS];
  UNROLLED for (int j = 0; j < ITEM_VECTORS; ++j) sums[j] = 0;
  VALUE highest = -INFINITY, total = 0;

  Round round = begin_round(&p, bounds, sizes, true);
  for (int first = next_tile(&round); first >= 0; first = next_tile(&round)) {
    barrier(CLK_LOCAL_MEM_FENCE);
    const int key = min(first + item, KEYS - 1);
    Vector dots = 0;
    _Pragma("unroll 16") for (int i = 0; i < MAX_DEPTH / 4; ++i) dots += query[i] * load_run(&p.k, key, 4 * i);
    const VALUE found = SCORE(p, p.top, key, (dots.x + dots.y) + (dots.z + dots.w));
    const VALUE own = first + item < KEYS ? found : -INFINITY;
    const VALUE grown = fmax(highest, highest_in_group(own, weights, folded));
    const VALUE scale = exp(highest - SHIFT(grown));
    highest = grown;
    weights[item] = exp(own - SHIFT(grown));
    barrier(CLK_LOCAL_MEM_FENCE);

    total *= scale;
    UNROLLED for (int j = 0; j < ITEM_VECTORS; ++j) sums[j] *= scale;
    _Pragma("unroll 16") for (int turn = 0; turn < COLUMN_LANES; ++turn) {
      const int i = turn * KEY_LANES + key_lane;
      total += weights[i];
      UNROLLED for (int j = 0; j < ITEM_VECTORS; ++j) {
        sums[j] += weights[i] * load_run(&p.v, first + i, 4 * (j * COLUMN_LANES + column_lane));
      }
    }
  }

  UNROLLED for (int j = 0; j < ITEM_VECTORS; ++j) {
    barrier(CLK_LOCAL_MEM_FENCE);
    partial_sums[item] = sums[j];
    weights[item] = total;
    barrier(CLK_LOCAL_MEM_FENCE);
    VALUE whole = total;
    UNROLLED for (int lanes = KEY_LANES; lanes > 1; lanes = (lanes + 7) / 8) {
      const int kept = (lanes + 7) / 8;
      if (key_lane < kept) {
        UNROLLED for (int i = kept; i < lanes; i += kept) {
          sums[j] += partial_sums[item + i * COLUMN_LANES];
          whole += weights[item + i * COLUMN_LANES];
        }
        partial_sums[item] = sums[j];
        weights[item] = whole;
      }
      barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (key_lane == 0) {
      EMIT(p, p.top, 4 * (j * COLUMN_LANES + item), sums[j], highest, whole)
    }
  }
}
