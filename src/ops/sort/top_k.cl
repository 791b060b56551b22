// Top-k selection by chunk maxima, which avoids sorting long rows. A row is divided into chunks,
// and those are sorted by their best keys. The row's first `kept` keys lie in the first `kept`
// chunks, since any key of another chunk has that many best keys before it. The keys of those
// chunks are the candidates, which a second sort orders. In between, the chunks are put back in
// their order in the row, so that ties stay stable.

// Writes `bests`, which is [rows][chunks]. ROW_LANES work-items read a chunk together.
kernel void find_bests(const global Key* keys, global Key* bests, ulong rows, uint length,
                       ulong inner, uint chunks, uint chunk_length, Key flip FUSED_PARAMETERS) {
  const ulong task = get_global_id(0) / ROW_LANES;
  // Neighbouring tasks read neighbouring memory.
  const ulong row = IS_STRIDED ? task % rows : task / chunks;
  const uint chunk = IS_STRIDED ? task / rows : task % chunks;
  const bool is_live = task < rows * chunks;
  Key best = LAST_RANK;
  if (is_live) {
    const Row from = find_row(row, length, inner);
    const uint first = chunk * chunk_length;
    const ulong start = address(from, first);
    const int size = min(chunk_length, length - first);
    for (int at = get_local_id(0) % ROW_LANES; at < size; at += ROW_LANES) {
      const Key rank = rank_of(READ_KEY(keys, start + at * stride_of(from)), flip);
      best = rank < best ? rank : best;
    }
  }
#if ROW_LANES > 1
  local Key found[GROUP];
  found[get_local_id(0)] = best;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) % ROW_LANES != 0) return;
  for (int row_lane = 1; row_lane < ROW_LANES; ++row_lane) best = min(best, found[get_local_id(0) + row_lane]);
#endif
  if (is_live) bests[row * chunks + chunk] = best;
}

// `picked` is [rows][kept], and `candidates` [rows][kept][chunk_length].
kernel void gather_candidates(const global Key* keys, const global long* picked,
                              global Key* candidates, ulong rows, uint length, uint kept,
                              ulong inner, uint chunk_length, Key flip FUSED_PARAMETERS) {
  const ulong pick = get_global_id(0) / chunk_length;
  if (pick >= rows * kept) return;
  const uint position = picked[pick] * chunk_length + get_global_id(0) % chunk_length;
  const Row from = find_row(pick / kept, length, inner);
  candidates[get_global_id(0)] =
      position < length ? rank_of(READ_KEY(keys, address(from, position)), flip) : LAST_RANK;
}

// `winners` is [rows][kept], and has positions among a row's candidates.
kernel void write_winners(const global Key* keys, const global long* picked,
                          const global long* winners, global Key* keys_to, global Payload* indices,
                          ulong rows, uint length, uint kept, ulong inner,
                          uint chunk_length FUSED_PARAMETERS) {
  const ulong row = get_global_id(0) / kept;
  if (row >= rows) return;
  const uint winner = winners[get_global_id(0)];
  const uint position =
      picked[row * kept + winner / chunk_length] * chunk_length + winner % chunk_length;
  write_entry(keys_to, indices, address(find_row(row, kept, inner), get_global_id(0) % kept),
              READ_KEY(keys, address(find_row(row, length, inner), position)), position,
              true FUSED_ARGUMENTS);
}
