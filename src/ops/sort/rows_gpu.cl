// Sorts rows that fit in local memory, on a GPU, in one launch. It is a stable merge sort: each
// work-item sorts ITEMS keys in registers, and then makes ITEMS elements of each merged run. A row
// takes as many work-items as it needs, and a group as many rows as it has work-items for.

#define TILE (GROUP * ITEMS)

// An integer's rank gives back its key. All else is fetched from the place that a key came from.
#if HAS_PAYLOAD || defined(INFINITY_BITS)
#define TRACKS_ORIGINS 1
#else
#define TRACKS_ORIGINS 0
#endif

typedef struct {
  Key rank;
  uint origin;
} Entry;

typedef struct {
  Key ranks[TILE + 1];  // A merge looks one past its end.
  ushort origins[TRACKS_ORIGINS ? TILE + 1 : 1];
} Entries;

HELPER Entry get(const local Entries* entries, int at) {
  return (Entry){entries->ranks[at], TRACKS_ORIGINS ? entries->origins[at] : 0};
}

HELPER void put(local Entries* entries, int first, int count, const Entry* own) {
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    if (i < count) {
      entries->ranks[first + i] = own[i].rank;
      if (TRACKS_ORIGINS) entries->origins[first + i] = own[i].origin;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

// Only neighbours are exchanged, which keeps equal keys in order.
HELPER void sort_own(Entry* own) {
#pragma unroll
  for (int round = 0; round < ITEMS; ++round) {
#pragma unroll
    for (int i = round % 2; i + 1 < ITEMS; i += 2) {
      const Entry left = own[i];
      const Entry right = own[i + 1];
      const bool swaps = right.rank < left.rank;
      own[i] = (Entry){min(left.rank, right.rank), swaps ? right.origin : left.origin};
      own[i + 1] = (Entry){max(left.rank, right.rank), swaps ? left.origin : right.origin};
    }
  }
}

// Makes the elements from `skipped` on of the merge of [start, middle) with [middle, end).
HELPER void merge(const local Entries* entries, int start, int middle, int end, int skipped,
                  Entry* own) {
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
  Entry from_left = get(entries, left);
  Entry from_right = get(entries, right);
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    const bool takes_right = left >= middle || (right < end && from_right.rank < from_left.rank);
    own[i] = takes_right ? from_right : from_left;
    left += !takes_right;
    right += takes_right;
    const Entry next = get(entries, takes_right ? min(right, end) : left);
    from_left = takes_right ? from_left : next;
    from_right = takes_right ? next : from_right;
  }
}

kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void sort_rows(
    const global Key* keys_from, global Key* keys_to, const global Payload* payloads_from,
    global Payload* payloads_to, ulong rows, uint length, uint kept, ulong inner, uint group_rows,
    Key flip) {
  local Entries entries;
  const int item = get_local_id(0);
  const ulong first_row = get_group_id(0) * (ulong)group_rows;
  const int size = min(rows - first_row, (ulong)group_rows) * length;

  Key keys[ITEMS];
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    const uint at = min(i * GROUP + item, size - 1);
    keys[i] = keys_from[IS_STRIDED
                            ? address(find_row(first_row + at / length, length, inner), at % length)
                            : first_row * length + at];
  }
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) entries.ranks[i * GROUP + item] = rank_of(keys[i], flip);
  barrier(CLK_LOCAL_MEM_FENCE);

  const int team = (length + ITEMS - 1) / ITEMS;
  const int member = item % team;
  const int row_start = item / team * length;
  const int row_end = row_start + length;
  const int first = row_start + member * ITEMS;
  const int count = row_start < size ? min(row_end - first, ITEMS) : 0;
  Entry own[ITEMS];
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    own[i] = (Entry){i < count ? entries.ranks[first + i] : LAST_RANK, member * ITEMS + i};
  }
  sort_own(own);
  put(&entries, first, count, own);
  for (int members = 1; members < team; members *= 2) {
    const int start = row_start + (member & -2 * members) * ITEMS;
    if (count > 0) {
      merge(&entries, start, min(start + members * ITEMS, row_end),
            min(start + 2 * members * ITEMS, row_end), first - start, own);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    put(&entries, first, count, own);
  }

  // All is fetched before any is written, since the output may be the input.
  const int written = size / length * kept;
  Payload payloads[ITEMS];
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    const uint at = min(i * GROUP + item, written - 1);
    const Entry entry = get(&entries, at / kept * length + at % kept);
    const Row from = find_row(first_row + at / kept, length, inner);
#ifdef INFINITY_BITS
    if (keys_to) keys[i] = keys_from[address(from, entry.origin)];
#else
    keys[i] = entry.rank ^ flip;
#endif
    payloads[i] = read_payload(payloads_from, from, entry.origin, true);
  }
  barrier(CLK_GLOBAL_MEM_FENCE);
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    const uint at = i * GROUP + item;
    const ulong to = IS_STRIDED ? address(find_row(first_row + at / kept, kept, inner), at % kept)
                                : first_row * kept + at;
    if (at < written) write_entry(keys_to, payloads_to, to, keys[i], payloads[i], true);
  }
}
