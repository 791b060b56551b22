// Stream compaction by count, scan and scatter. `count_kept` counts the elements that each tile
// keeps, another launch scans the counts, and `write_kept` copies the elements in order. On a CPU a
// group is one work-item.
//
// An element is kept if its mask is not zero or, with KEEPS_FIRSTS, if it starts a run of equal
// keys. With WRITES_POSITIONS the output gets the elements' positions instead.

#define TILE (GROUP * ITEMS)

HELPER bool is_kept(const global Element* input, const global uchar* mask, ulong at) {
#if KEEPS_FIRSTS
  return at == 0 || is_nan(input[at]) || rank_of(input[at], 0) != rank_of(input[at - 1], 0);
#else
  return mask[at] != 0;
#endif
}

// A work-item looks at a run of the tile. The group learns how many its work-items keep.
typedef struct {
  ulong tile_start;
  uint first;
  uint end;
  uint kept;
} Run;

HELPER Run count_run(local GroupScan* scan, const global Element* input, const global uchar* mask,
                     ulong count) {
  Run run = {.tile_start = get_group_id(0) * (ulong)TILE, .first = get_local_id(0) * ITEMS};
  run.end = min((ulong)run.first + ITEMS, count - run.tile_start);
  for (uint at = run.first; at < run.end; ++at) {
    run.kept += is_kept(input, mask, run.tile_start + at);
  }
  scan_group(scan, run.kept, 0);
  return run;
}

GROUP_KERNEL void count_kept(const global Element* input, const global uchar* mask,
                             global ulong* counts, ulong count) {
  local GroupScan scan;
  count_run(&scan, input, mask, count);
  if (get_local_id(0) == 0) counts[get_group_id(0)] = scan.totals[GROUP - 1];
}

// `ends` is the inclusive scan of the counts. What does not fit `capacity` is counted, not written.
GROUP_KERNEL void write_kept(const global Element* input, const global uchar* mask,
                             const global ulong* ends, global Element* output,
                             global long* total_kept, ulong count, ulong capacity) {
  local GroupScan scan;
  // Going through a list makes neighbouring work-items write neighbouring elements.
  local ushort list[TILE];
  const Run run = count_run(&scan, input, mask, count);
  const uint list_end = scan.totals[get_local_id(0)];
  // An entry is overwritten until its element is one to keep, which needs no branch.
  for (uint at = run.first, entry = list_end - run.kept; entry < list_end; ++at) {
    list[entry] = at;
    entry += is_kept(input, mask, run.tile_start + at);
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  const ulong end = ends[get_group_id(0)];
  const ulong start = end - scan.totals[GROUP - 1];
  const uint written = min(end, capacity) - min(start, capacity);
  for (uint entry = get_local_id(0); entry < written; entry += GROUP) {
    const ulong at = run.tile_start + list[entry];
#if WRITES_POSITIONS
    output[start + entry] = at;
#else
    output[start + entry] = input[at];
#endif
  }
  if (total_kept && get_global_id(0) == get_global_size(0) - 1) *total_kept = end;
}
