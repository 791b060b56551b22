// Scans one Value from each of a group's GROUP work-items, with `combine_in_order` and IDENTITY. HAS_WARPS
// allows the warp functions of ptx.cl.

#define GROUP_KERNEL kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))

// Hardware moves whole words between work-items.
#define VALUE_WORDS ((sizeof(Value) + 3) / 4)
typedef union {
  uint words[VALUE_WORDS];
  Value value;
} ValueWords;

HELPER ValueWords words_of(Value value) {
  ValueWords split = {{0}};
  split.value = value;
  return split;
}

typedef struct {
  Value totals[GROUP];
#if HAS_WARPS
  Value warp_totals[GROUP / 32];
#endif
} GroupScan;

#if HAS_WARPS

HELPER Value value_from_lane(Value value, uint lane) {
  ValueWords split = words_of(value);
  for (uint i = 0; i < VALUE_WORDS; ++i) split.words[i] = shuffle_from(split.words[i], lane);
  return split.value;
}

HELPER Value scan_warp(Value value, int first_lane) {
  const int lane = get_local_id(0) % 32;
#pragma unroll
  for (int distance = 1; distance < 32; distance *= 2) {
    const Value earlier = value_from_lane(value, lane - distance);
    if (lane - distance >= first_lane) value = combine_in_order(earlier, value);
  }
  return value;
}

#endif

// Sets each work-item's entry of `totals` to the combination of the values from work-item `first`
// up to its own. The group is thus cut into segments, whose work-items all name the same first.
HELPER void scan_group(local GroupScan* scan, Value value, int first) {
  const int item = get_local_id(0);
#if HAS_WARPS
  const int warp = item / 32;
  value = scan_warp(value, max(first - warp * 32, 0));
  if (item % 32 == 31) scan->warp_totals[warp] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  Value before = IDENTITY;
#pragma unroll
  for (int other = 0; other < GROUP / 32 - 1; ++other) {
    if (other >= first / 32 && other < warp) before = combine_in_order(before, scan->warp_totals[other]);
  }
  value = combine_in_order(before, value);
#else
  for (int distance = 1; distance < GROUP; distance *= 2) {
    scan->totals[item] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item - distance >= first) value = combine_in_order(scan->totals[item - distance], value);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
#endif
  scan->totals[item] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
}
