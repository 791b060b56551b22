// A segmented block scan of one Value from each of a group's GROUP work-items, with
// `combine_in_order` and IDENTITY. HAS_WARPS allows the warp functions of ptx.cl.

#include <clade/group/collectives.cl>

#define GROUP_KERNEL kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))

// Groups hand each other whole words.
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

// Segments are ranges of local IDs. Only warps are sure to be such ranges, so other sub-groups are
// not used.
#define SCAN_WIDTH (CLADE_WARPS && (HAS_WARPS || !CLADE_SM) ? 32 : 1)

CLADE_GROUP_SCAN_STEPS(_value, Value, combine_in_order, IDENTITY)

typedef struct {
  Value totals[GROUP];
#if SCAN_WIDTH > 1
  Value warp_totals[(GROUP + 127) / 128 * 4];
#endif
} GroupScan;

// Sets each work-item's entry of `totals` to the combination of the values from work-item `first`
// up to its own. All work-items of a segment must pass the same `first`.
HELPER void scan_group(local GroupScan* scan, Value value, int first) {
  const int item = get_local_id(0);
#if SCAN_WIDTH > 1
  value = clade_scan_lanes_value(value, item % 32, max(first - item / 32 * 32, 0), 32);
  const Value before = clade_scan_totals_value(value, item, first, GROUP, 32, scan->warp_totals);
  scan->totals[item] = combine_in_order(before, value);
#else
  // With one work-item for each total, this leaves the result there.
  clade_scan_totals_value(value, item, first, GROUP, 1, scan->totals);
#endif
  barrier(CLK_LOCAL_MEM_FENCE);
}
