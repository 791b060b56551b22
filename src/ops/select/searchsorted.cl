// A branchless binary search for the place of each key in a sorted array. A work-item searches for
// BATCH keys in lockstep, so that their loads overlap.

kernel void search_sorted(const global Key* sorted, const global Key* keys, global long* positions,
                          ulong length, ulong count, Key flip, int passes_equals) {
  const ulong first = get_global_id(0) * BATCH;
  if (first >= count) return;
  Key ranks[BATCH];
  ulong passed[BATCH];
#pragma unroll
  for (int i = 0; i < BATCH; ++i) {
    ranks[i] = rank_of(keys[min(first + i, count - 1)], flip);
    passed[i] = 0;
  }
  // Each answer lies between `passed` and `passed + open`.
  for (ulong open = length; open > 0; open /= 2) {
    const ulong step = open - open / 2;
#pragma unroll
    for (int i = 0; i < BATCH; ++i) {
      const Key rank = rank_of(sorted[passed[i] + step - 1], flip);
      // A mask, since a branch here could not be predicted.
      passed[i] += step & -(ulong)((rank < ranks[i]) | (passes_equals & (rank == ranks[i])));
    }
  }
  for (int i = 0; i < BATCH && first + i < count; ++i) positions[first + i] = passed[i];
}
