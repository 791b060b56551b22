// A stable block merge sort on a GPU, in one launch, for rows that fit in local memory. Each
// work-item sorts ITEMS keys in registers by odd-even transposition, and then makes ITEMS elements
// of each merged run, which it finds by merge path. A row takes as many work-items as it needs, and
// a group takes as many rows as it has work-items for.

#define TILE (GROUP * ITEMS)

// An integer key can be recovered from its rank. Float keys and payloads are instead fetched from
// the position that each key came from.
#if HAS_PAYLOAD || defined(INFINITY_BITS)
#define TRACKS_ORIGINS 1
#else
#define TRACKS_ORIGINS 0
#endif

typedef struct {
  Key ranks[TILE + 1];  // A merge looks one past its end.
  ushort origins[TRACKS_ORIGINS ? TILE + 1 : 1];
} Entries;

// A work-item's own. They are only ever copied field by field, which keeps them in registers.
typedef struct {
  Key ranks[ITEMS];
  uint origins[ITEMS];
} Own;

HELPER uint origin_at(const local Entries* entries, int at) {
  return TRACKS_ORIGINS ? entries->origins[at] : 0;
}

HELPER void put(local Entries* entries, int first, int count, const Own* own) {
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    if (i < count) {
      entries->ranks[first + i] = own->ranks[i];
      if (TRACKS_ORIGINS) entries->origins[first + i] = own->origins[i];
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

// Only neighbours are exchanged, which keeps equal keys in order.
HELPER void sort_own(Own* own) {
#pragma unroll
  for (int round = 0; round < ITEMS; ++round) {
#pragma unroll
    for (int i = round % 2; i + 1 < ITEMS; i += 2) {
      const Key left = own->ranks[i], right = own->ranks[i + 1];
      const uint left_origin = own->origins[i], right_origin = own->origins[i + 1];
      own->ranks[i] = min(left, right);
      own->ranks[i + 1] = max(left, right);
      own->origins[i] = right < left ? right_origin : left_origin;
      own->origins[i + 1] = right < left ? left_origin : right_origin;
    }
  }
}

// Makes the elements from `skipped` on of the merge of [start, middle) with [middle, end).
HELPER void merge(const local Entries* entries, int start, int middle, int end, int skipped,
                  Own* own) {
  int left = start + max(skipped - (end - middle), 0);
  for (int bound = min(start + skipped, middle); left < bound;) {
    const int probe = (left + bound) / 2;
    if (entries->ranks[probe] <= entries->ranks[middle + skipped - 1 - (probe - start)]) {
      left = probe + 1;
    } else {
      bound = probe;
    }
  }
  int right = middle + skipped - (left - start);
  Key left_rank = entries->ranks[left], right_rank = entries->ranks[right];
  uint left_origin = origin_at(entries, left), right_origin = origin_at(entries, right);
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    const bool takes_right = left >= middle || (right < end && right_rank < left_rank);
    own->ranks[i] = takes_right ? right_rank : left_rank;
    own->origins[i] = takes_right ? right_origin : left_origin;
    left += !takes_right;
    right += takes_right;
    const int next = takes_right ? min(right, end) : left;
    const Key rank = entries->ranks[next];
    const uint origin = origin_at(entries, next);
    left_rank = takes_right ? left_rank : rank;
    left_origin = takes_right ? left_origin : origin;
    right_rank = takes_right ? rank : right_rank;
    right_origin = takes_right ? origin : right_origin;
  }
}

kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void sort_rows(
    const global Key* keys_from, global Key* keys_to, const global Payload* payloads_from,
    global Payload* payloads_to, ulong rows, uint length, uint kept, ulong inner, uint group_rows,
    Key flip FUSED_PARAMETERS) {
  local Entries entries;
  const int item = get_local_id(0);
  const ulong first_row = get_group_id(0) * (ulong)group_rows;
  const int size = min(rows - first_row, (ulong)group_rows) * length;

  Key keys[ITEMS];
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    const uint at = min(i * GROUP + item, size - 1);
    const ulong from = IS_STRIDED
                           ? address(find_row(first_row + at / length, length, inner), at % length)
                           : first_row * length + at;
    keys[i] = READ_KEY(keys_from, from);
  }
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) entries.ranks[i * GROUP + item] = rank_of(keys[i], flip);
  barrier(CLK_LOCAL_MEM_FENCE);

  const int row_lanes = (length + ITEMS - 1) / ITEMS;
  const int row_lane = item % row_lanes;
  const int row_start = item / row_lanes * length;
  const int row_end = row_start + length;
  const int first = row_start + row_lane * ITEMS;
  const int count = row_start < size ? min(row_end - first, ITEMS) : 0;
  Own own;
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    own.ranks[i] = i < count ? entries.ranks[first + i] : LAST_RANK;
    own.origins[i] = row_lane * ITEMS + i;
  }
  sort_own(&own);
  put(&entries, first, count, &own);
  for (int merged_lanes = 1; merged_lanes < row_lanes; merged_lanes *= 2) {
    const int start = row_start + (row_lane & -2 * merged_lanes) * ITEMS;
    if (count > 0) {
      merge(&entries, start, min(start + merged_lanes * ITEMS, row_end),
            min(start + 2 * merged_lanes * ITEMS, row_end), first - start, &own);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    put(&entries, first, count, &own);
  }

  // All is fetched before any is written, since the output may be the input.
  const int written = size / length * kept;
  Payload payloads[ITEMS];
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    const uint at = min(i * GROUP + item, written - 1);
    const int place = at / kept * length + at % kept;
    const uint origin = origin_at(&entries, place);
    const Row from = find_row(first_row + at / kept, length, inner);
#ifdef INFINITY_BITS
    if (!HAS_INDICES || keys_to) keys[i] = READ_KEY(keys_from, address(from, origin));
#else
    keys[i] = entries.ranks[place] ^ flip;
#endif
    payloads[i] = read_payload(payloads_from, from, origin, true FUSED_ARGUMENTS);
  }
  barrier(CLK_GLOBAL_MEM_FENCE);
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    const uint at = i * GROUP + item;
    const ulong to = IS_STRIDED ? address(find_row(first_row + at / kept, kept, inner), at % kept)
                                : first_row * kept + at;
    if (at < written) {
      write_entry(keys_to, payloads_to, to, keys[i], payloads[i], true FUSED_ARGUMENTS);
    }
  }
}
