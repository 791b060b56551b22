// A stable LSD radix sort of long rows on a CPU, a byte in each pass, with software
// write-combining. A row is divided into a few tiles. In each pass a work-item counts the digits in
// its tile, another launch scans the counts, and a work-item scatters the tile's keys.

typedef struct {
  ulong row;
  uint index;
  uint first;
  uint end;
} Tile;

HELPER Tile own_tile(uint length, uint tiles) {
  const uint index = get_global_id(0) % tiles;
  return (Tile){.row = get_global_id(0) / tiles,
                .index = index,
                .first = (ulong)length * index / tiles,
                .end = (ulong)length * (index + 1) / tiles};
}

// Writes `counts`, which is [rows][DIGITS][tiles].
kernel void count_tiles(const global Key* keys_from, global uint* counts, uint length, ulong inner,
                        uint tiles, uint pass, Key flip FUSED_PARAMETERS) {
  const Tile tile = own_tile(length, tiles);
  const Row from = find_row(tile.row, length, inner);
  // With several tables, equal neighbours need not wait for each other.
  uint found[4][DIGITS] = {{0}};
  ulong at = tile.first;
  for (; at + 4 <= tile.end; at += 4) {
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      ++found[i][digit_of(READ_KEY(keys_from, address(from, at + i)), flip, pass)];
    }
  }
  for (; at < tile.end; ++at) {
    ++found[0][digit_of(READ_KEY(keys_from, address(from, at)), flip, pass)];
  }
  for (uint digit = 0; digit < DIGITS; ++digit) {
    counts[(tile.row * DIGITS + digit) * tiles + tile.index] =
        found[0][digit] + found[1][digit] + found[2][digit] + found[3][digit];
  }
}

// Writing single keys to 256 places would miss the cache at each, so they are gathered in lines of
// LINE entries. An entry lies in its line as it does in the row's aligned blocks of that size.
typedef struct __attribute__((aligned(64))) {
  Key keys[DIGITS][LINE];
  Payload payloads[HAS_PAYLOAD ? DIGITS : 1][LINE];
} Lines;

typedef struct {
  global Key* keys;
  global Payload* payloads;
  Row row;
  uint kept;
  bool is_last;
  bool streams;
} Destination;

HELPER uint slot_of(Destination to, uint position) { return (start_of(to.row) + position) % LINE; }

HELPER void copy_line(global void* to, const local void* from, uint bytes, bool streams) {
  const bool is_aligned = (size_t)to % 64 == 0;
#pragma unroll
  for (uint i = 0; i < bytes / 16; ++i) {
    store_uint4((global uint*)to + 4 * i, ((const local uint4*)from)[i], streams && is_aligned);
  }
}

// Writes the last `count` entries of a digit, which end at position `end`.
HELPER void flush(const local Lines* lines, uint digit, const Destination* to, uint end,
                  uint count FUSED_PARAMETERS) {
  const bool is_plain_copy =
      LINE >= 16 && stride_of(to->row) == 1 && !((HAS_INDICES || EPILOGUE_WIDTH) && to->is_last);
  if (count == LINE && end <= to->kept && is_plain_copy) {
    const ulong at = address(to->row, end - LINE);
    copy_line(to->keys + at, lines->keys[digit], LINE * sizeof(Key), to->streams);
    if (HAS_PAYLOAD) {
      copy_line(to->payloads + at, lines->payloads[digit], LINE * sizeof(Payload), to->streams);
    }
    return;
  }
  for (uint position = end - count; position < min(end, to->kept); ++position) {
    const uint slot = slot_of(*to, position);
    write_entry(to->keys, to->payloads, address(to->row, position), lines->keys[digit][slot],
                HAS_PAYLOAD ? lines->payloads[digit][slot] : 0, to->is_last FUSED_ARGUMENTS);
  }
}

// `starts` is the scan of the counts. Only the first `kept` keys of each row are written.
kernel void scatter_tiles(const global Key* keys_from, global Key* keys_to,
                          const global Payload* payloads_from, global Payload* payloads_to,
                          const global uint* starts, uint length, uint kept, ulong inner_from,
                          ulong inner_to, uint tiles, uint pass, Key flip FUSED_PARAMETERS) {
  local Lines lines;
  const Tile tile = own_tile(length, tiles);
  const Row from = find_row(tile.row, length, inner_from);
  const Destination to = {.keys = keys_to,
                          .payloads = payloads_to,
                          .row = find_row(tile.row, kept, inner_to),
                          .kept = kept,
                          .is_last = pass == PASSES - 1,
                          .streams = get_global_size(0) / tiles * length > MOST_CACHED};
  uint first[DIGITS];
  uint next[DIGITS];
  for (uint digit = 0; digit < DIGITS; ++digit) {
    first[digit] = next[digit] = starts[(tile.row * DIGITS + digit) * tiles + tile.index];
  }
  for (ulong at = tile.first; at < tile.end; ++at) {
    const Key key = READ_KEY(keys_from, address(from, at));
    const uint digit = digit_of(key, flip, pass);
    const uint position = next[digit]++;
    const uint slot = slot_of(to, position);
    lines.keys[digit][slot] = key;
    if (HAS_PAYLOAD) {
      lines.payloads[digit][slot] = read_payload(payloads_from, from, at, pass == 0 FUSED_ARGUMENTS);
    }
    if (slot == LINE - 1) {
      flush(&lines, digit, &to, position + 1,
            min(position + 1 - first[digit], (uint)LINE) FUSED_ARGUMENTS);
    }
  }
  for (uint digit = 0; digit < DIGITS; ++digit) {
    const uint end = next[digit];
    flush(&lines, digit, &to, end, min(end - first[digit], slot_of(to, end)) FUSED_ARGUMENTS);
  }
}
