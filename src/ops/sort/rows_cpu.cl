// A segmented sort of rows of up to CAPACITY keys on a CPU, in one launch: a rank sort for short
// rows, and an LSD radix sort for the others. A work-item copies a row into local memory, which
// stays in its core's cache, and sorts it there.

// Up to here, comparing every pair in vectors is faster than clearing and scanning counters.
#define MOST_COMPARED 128

typedef struct {
  Key keys[CAPACITY];
  Payload payloads[HAS_PAYLOAD ? CAPACITY : 1];
} Entries;

HELPER void move(const local Entries* from, uint at, local Entries* to, uint place) {
  to->keys[place] = from->keys[at];
  if (HAS_PAYLOAD) to->payloads[place] = from->payloads[at];
}

// A key's place is the number of keys that go before it. Sixteen keys find theirs together.
HELPER void sort_by_comparing(const local Entries* from, local Entries* to, uint length, Key flip) {
  Key ranks[MOST_COMPARED];
  for (uint at = 0; at < length; ++at) ranks[at] = rank_of(from->keys[at], flip);
  for (uint first = 0; first < length; first += 16) {
    const CLADE_PASTE(Key, 16) own = vload16(0, ranks + first);
    const int16 own_at = (int16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15) + (int)first;
    int16 before = 0;
    for (int other = 0; other < length; ++other) {
      // A vector's comparison gives -1.
      before -= convert_int16(ranks[other] < own) |
                (convert_int16(ranks[other] == own) & (other < own_at));
    }
    int places[16];
    vstore16(before, 0, places);
    for (uint i = 0; i < min(length - first, 16u); ++i) move(from, first + i, to, places[i]);
  }
}

// Gives the half of `halves` that holds the result.
HELPER uint sort_by_digits(local Entries* halves, uint length, Key flip) {
  uint places[PASSES][DIGITS] = {{0}};
  for (uint at = 0; at < length; ++at) {
    const Key key = halves[0].keys[at];
#pragma unroll
    for (int pass = 0; pass < PASSES; ++pass) ++places[pass][digit_of(key, flip, pass)];
  }
  uint side = 0;
  for (int pass = 0; pass < PASSES; ++pass) {
    const local Entries* from = halves + side;
    if (places[pass][digit_of(from->keys[0], flip, pass)] == length) continue;
    for (uint digit = 0, start = 0; digit < DIGITS; ++digit) {
      const uint count = places[pass][digit];
      places[pass][digit] = start;
      start += count;
    }
    side = 1 - side;
    for (uint at = 0; at < length; ++at) {
      move(from, at, halves + side, places[pass][digit_of(from->keys[at], flip, pass)]++);
    }
  }
  return side;
}

kernel void sort_rows(const global Key* keys_from, global Key* keys_to,
                      const global Payload* payloads_from, global Payload* payloads_to, ulong rows,
                      uint length, uint kept, ulong inner, uint group_rows,
                      Key flip FUSED_PARAMETERS) {
  local Entries halves[2];
  const ulong first_row = get_group_id(0) * (ulong)group_rows;
  for (ulong row = first_row; row < min(first_row + group_rows, rows); ++row) {
    const Row from = find_row(row, length, inner);
    for (uint at = 0; at < length; ++at) {
      halves[0].keys[at] = READ_KEY(keys_from, address(from, at));
      if (HAS_PAYLOAD) {
        halves[0].payloads[at] = read_payload(payloads_from, from, at, true FUSED_ARGUMENTS);
      }
    }
    uint side = 1;
    if (length <= MOST_COMPARED) {
      sort_by_comparing(halves, halves + 1, length, flip);
    } else {
      side = sort_by_digits(halves, length, flip);
    }
    const Row to = find_row(row, kept, inner);
    for (uint at = 0; at < kept; ++at) {
      write_entry(keys_to, payloads_to, address(to, at), halves[side].keys[at],
                  HAS_PAYLOAD ? halves[side].payloads[at] : 0, true FUSED_ARGUMENTS);
    }
  }
}
