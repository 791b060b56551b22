// A stable LSD radix sort of long rows on a GPU, a byte in each pass. A group sorts a tile by its
// digit in local memory, and writes each digit's run to its place in the row.
//
// That place follows from a scan of the counts. With LOOKS_BACK this is Adinets and Merrill's
// Onesweep: one launch counts the digits of all passes for whole rows, and each group finds its
// offsets by decoupled look-back. Without it, every pass counts each tile first.

#define TILE (GROUP * ITEMS)
// A sub-group, which on NVIDIA is a warp, ranks LANES neighbouring keys at a time.
#define LANES 32
#define SUB_GROUPS (GROUP / LANES)
// The work-items share out the digits, in order.
#define DIGITS_EACH ((DIGITS + GROUP - 1) / GROUP)
#define FOR_OWN_DIGITS(own, digit)                                                             \
  for (uint own = 0, digit = get_local_id(0) * DIGITS_EACH; own < DIGITS_EACH && digit < DIGITS; \
       ++own, ++digit)

HELPER void clear_local(local uint* words, int count) {
#pragma unroll
  for (int first = 0; first < count; first += GROUP) {
    if (count % GROUP == 0 || first + get_local_id(0) < count) words[first + get_local_id(0)] = 0;
  }
}

// The position in its row of a work-item's first key. The others follow LANES apart.
HELPER uint first_position(uint tile) {
  const uint item = get_local_id(0);
  return tile * TILE + item / LANES * LANES * ITEMS + item % LANES;
}

// A row's last tile is filled up with keys that stay behind all others, and so are never written.
HELPER void load_keys(Key* keys, const global Key* from, Row row, uint length, uint tile,
                      Key flip FUSED_PARAMETERS) {
  const uint first = first_position(tile);
  const ulong start = address(row, first);
  if ((tile + 1) * TILE <= length) {
#pragma unroll
    for (int i = 0; i < ITEMS; ++i) keys[i] = READ_KEY(from, start + i * LANES * stride_of(row));
  } else {
#pragma unroll
    for (int i = 0; i < ITEMS; ++i) {
      keys[i] = first + i * LANES < length ? READ_KEY(from, start + i * LANES * stride_of(row))
                                           : key_that_ranks_last(flip);
    }
  }
}

HELPER void load_payloads(Payload* payloads, const global Payload* from, Row row, uint length,
                          uint tile, uint pass FUSED_PARAMETERS) {
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    const uint position = min(first_position(tile) + i * LANES, length - 1);
    payloads[i] = read_payload(from, row, position, pass == 0 FUSED_ARGUMENTS);
  }
}

#if LOOKS_BACK

// Adds to `counts`, which is [rows][PASSES][DIGITS]. Each row has `groups` groups.
GROUP_KERNEL void count_rows(const global Key* keys_from, global uint* counts, uint length,
                             ulong inner, uint tiles, uint groups, Key flip FUSED_PARAMETERS) {
  local uint found[PASSES * DIGITS];
  const ulong row = get_group_id(0) / groups;
  clear_local(found, PASSES * DIGITS);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint tile = get_group_id(0) % groups; tile < tiles; tile += groups) {
    Key keys[ITEMS];
    load_keys(keys, keys_from, find_row(row, length, inner), length, tile, flip FUSED_ARGUMENTS);
#pragma unroll
    for (int i = 0; i < ITEMS * PASSES; ++i) {
      atomic_inc(found + i % PASSES * DIGITS + digit_of(keys[i / PASSES], flip, i % PASSES));
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = get_local_id(0); i < PASSES * DIGITS; i += GROUP) {
    atomic_add(counts + row * PASSES * DIGITS + i, found[i]);
  }
}

// A tile reports on each digit twice: first its own count, and then where its run ends in the row.
// One word tells them apart by range, and 0 means that neither is known yet.
#define REPORTED_COUNT 1
#define REPORTED_END (TILE + 2)
// The reports that are asked for at once, since each takes a trip to the cache.
#define WINDOW 4

// Where the run of one digit starts, for a tile other than its row's first.
HELPER uint look_back(const global uint* row_reports, uint tile) {
  uint counted = 0;
  for (int nearest = tile - 1;; nearest -= WINDOW) {
    uint reports[WINDOW];
#pragma unroll
    for (int i = 0; i < WINDOW; ++i) {
      reports[i] = peek_uint(row_reports + max(nearest - i, 0) * DIGITS);
    }
#pragma unroll
    for (int i = 0; i < WINDOW; ++i) {
      if (reports[i] == 0) reports[i] = await_uint(row_reports + (nearest - i) * DIGITS);
      if (reports[i] >= REPORTED_END) return counted + reports[i] - REPORTED_END;
      counted += reports[i] - REPORTED_COUNT;
    }
  }
}

#else

// Writes `counts`, which is [rows][DIGITS][tiles].
GROUP_KERNEL void count_tiles(const global Key* keys_from, global uint* counts, uint length,
                              ulong inner, uint tiles, uint pass, Key flip FUSED_PARAMETERS) {
  local uint found[DIGITS];
  const ulong row = get_group_id(0) / tiles;
  const uint tile = get_group_id(0) % tiles;
  Key keys[ITEMS];
  load_keys(keys, keys_from, find_row(row, length, inner), length, tile, flip FUSED_ARGUMENTS);
  clear_local(found, DIGITS);
  barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) atomic_inc(found + digit_of(keys[i], flip, pass));
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR_OWN_DIGITS(own, digit) counts[(row * DIGITS + digit) * tiles + tile] = found[digit];
}

#endif

typedef struct {
  // First how many keys each sub-group has of each digit, then where in the tile the next one goes.
  uint places[SUB_GROUPS][DIGITS];
#if !HAS_WARPS
  // A bit for each lane whose present key has the digit.
  uint voters[SUB_GROUPS][DIGITS];
#endif
} Ranking;

// Gives the next free places for their digits to a sub-group's keys, in the order of the lanes.
HELPER uint take_place(local Ranking* ranking, uint digit) {
  const uint sub_group = get_local_id(0) / LANES;
  const uint lane = get_local_id(0) % LANES;
#if HAS_WARPS
#define SYNC_SUB_GROUP() sync_warp()
  const uint peers = lanes_with_byte(digit);
#else
#define SYNC_SUB_GROUP() barrier(CLK_LOCAL_MEM_FENCE)
  atomic_or(&ranking->voters[sub_group][digit], 1u << lane);
  SYNC_SUB_GROUP();
  const uint peers = ranking->voters[sub_group][digit];
#endif
  const uint place = ranking->places[sub_group][digit] + popcount(peers & ((1u << lane) - 1));
  SYNC_SUB_GROUP();
  if (peers >> lane == 1) {
    ranking->places[sub_group][digit] = place + 1;
#if !HAS_WARPS
    ranking->voters[sub_group][digit] = 0;
#endif
  }
  SYNC_SUB_GROUP();
  return place;
}

HELPER uint count_of(const local Ranking* ranking, uint digit) {
  uint count = 0;
#pragma unroll
  for (int sub_group = 0; sub_group < SUB_GROUPS; ++sub_group) count += ranking->places[sub_group][digit];
  return count;
}

// Turns the sub-groups' counts of a digit into places from `start` on, and gives where they end.
HELPER uint assign_places(local Ranking* ranking, uint digit, uint start) {
#pragma unroll
  for (int sub_group = 0; sub_group < SUB_GROUPS; ++sub_group) {
    const uint count = ranking->places[sub_group][digit];
    ranking->places[sub_group][digit] = start;
    start += count;
  }
  return start;
}

// `starts` is the scan of the counts. `reports` is [rows][tiles][DIGITS] and then the counter for
// tickets, all zero; this pass clears `next_reports` for the next. Only the first `kept` keys of
// each row are written.
GROUP_KERNEL void scatter_tiles(const global Key* keys_from, global Key* keys_to,
                                const global Payload* payloads_from, global Payload* payloads_to,
                                const global uint* starts, uint length, uint kept, ulong inner_from,
                                ulong inner_to, uint tiles, uint pass, Key flip
#if LOOKS_BACK
                                , global uint* reports, global uint* next_reports
#endif
                                FUSED_PARAMETERS) {
  local Ranking ranking;
  local GroupScan scan;
  local Key sorted_keys[TILE];
  local Payload sorted_payloads[HAS_PAYLOAD ? TILE : 1];
  // From a key's place in the tile to its position in the row, for each digit.
  local uint shifts[DIGITS];
  const uint item = get_local_id(0);

  clear_local((local uint*)&ranking, sizeof(Ranking) / sizeof(uint));
#if LOOKS_BACK
  local uint ticket;
  const ulong counter = get_num_groups(0) * DIGITS;
  const uint index = take_ticket(reports + counter, &ticket);
  if (index == 0 && item == 0) next_reports[counter] = 0;
#else
  const uint index = get_group_id(0);
  barrier(CLK_LOCAL_MEM_FENCE);
#endif
  const ulong row = index / tiles;
  const uint tile = index % tiles;

  Key keys[ITEMS];
  Payload payloads[ITEMS];
  const Row from = find_row(row, length, inner_from);
  load_keys(keys, keys_from, from, length, tile, flip FUSED_ARGUMENTS);
  load_payloads(payloads, payloads_from, from, length, tile, pass FUSED_ARGUMENTS);
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    atomic_inc(&ranking.places[item / LANES][digit_of(keys[i], flip, pass)]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  uint run_lengths[DIGITS_EACH];
  uint own_keys = 0;
  FOR_OWN_DIGITS(own, digit) {
    own_keys += run_lengths[own] = count_of(&ranking, digit);
#if LOOKS_BACK
    const ulong report = (ulong)index * DIGITS + digit;
    if (tile > 0) publish_uint(reports + report, REPORTED_COUNT + run_lengths[own]);
    next_reports[report] = 0;
#endif
  }
  scan_group(&scan, own_keys, 0);
  const uint own_start = scan.totals[item] - own_keys;
  uint run_start = own_start;
  FOR_OWN_DIGITS(own, digit) run_start = assign_places(&ranking, digit, run_start);
  barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    const uint place = take_place(&ranking, digit_of(keys[i], flip, pass));
    sorted_keys[place] = keys[i];
    if (HAS_PAYLOAD) sorted_payloads[place] = payloads[i];
  }

  run_start = own_start;
  FOR_OWN_DIGITS(own, digit) {
#if LOOKS_BACK
    global uint* row_reports = reports + row * tiles * DIGITS + digit;
    const uint position = tile == 0 ? starts[(row * PASSES + pass) * DIGITS + digit]
                                    : look_back(row_reports, tile);
    publish_uint(row_reports + tile * DIGITS, REPORTED_END + position + run_lengths[own]);
#else
    const uint position = starts[(row * DIGITS + digit) * tiles + tile];
#endif
    shifts[digit] = position - run_start;
    run_start += run_lengths[own];
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  const Row to = find_row(row, kept, inner_to);
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    const uint place = i * GROUP + item;
    const Key key = sorted_keys[place];
    const uint position = shifts[digit_of(key, flip, pass)] + place;
    if (position < kept) {
      write_entry(keys_to, payloads_to, address(to, position), key,
                  HAS_PAYLOAD ? sorted_payloads[place] : 0, pass == PASSES - 1 FUSED_ARGUMENTS);
    }
  }
}
