// A segmented scan of contiguous rows on a GPU, by decoupled look-back or else by reduce-then-scan.
// The rows are taken as one array, which is divided into tiles wherever the rows start. A group
// scans a tile, and restarts at each row's first element.
//
// What a tile needs from those before it comes from a tree. Level 0 has a node for each tile, and
// each level above has one for FAN nodes of the level below. A node holds the combination of its
// elements, or of those in the last row if a row starts inside it. The tree's shape is fixed, so
// floats get the same bits each time, and are as accurate as a pairwise sum.
//
// With LOOKS_BACK, `scan_tiles` fills the tree as it goes, and reads the input only once. Without
// it, earlier launches of `total_tiles` and `total_nodes` fill the tree.
//
// With WHOLE_ROWS there is no tree: `scan_rows` gives each group the rows that fit in a tile, or one row
// of a few tiles.

// ITEMS is odd, which spreads the work-items' runs over the banks of local memory.
#define TILE (GROUP * ITEMS)
#define FAN 32
#define NODE_IS_READY (1UL << 32)

HELPER void write_node(global ulong* level, uint node, Value value) {
  const ValueWords split = words_of(value);
  for (uint i = 0; i < VALUE_WORDS; ++i) {
#if LOOKS_BACK
    publish_ulong(level + node * VALUE_WORDS + i, NODE_IS_READY | split.words[i]);
#else
    level[node * VALUE_WORDS + i] = split.words[i];
#endif
  }
}

HELPER Value read_node(const global ulong* level, uint node) {
  ValueWords split;
  for (uint i = 0; i < VALUE_WORDS; ++i) {
#if LOOKS_BACK
    split.words[i] = await_ulong(level + node * VALUE_WORDS + i);
#else
    split.words[i] = level[node * VALUE_WORDS + i];
#endif
  }
  return split.value;
}

// The work-items that call `fold_nodes` together.
#define FOLDERS (HAS_WARPS ? 32 : 1)

// The combination of at most FAN nodes.
HELPER Value fold_nodes(const global ulong* level, uint first, uint end) {
#if HAS_WARPS
  const uint node = first + get_local_id(0) % 32;
  const Value own = node < end ? read_node(level, node) : IDENTITY;
  return clade_from_value(clade_scan_lanes_value(own, get_local_id(0) % 32, 0, 32), 31);
#else
  Value total = IDENTITY;
#pragma unroll 4
  for (uint node = first; node < end; ++node) total = combine_in_order(total, read_node(level, node));
  return total;
#endif
}

// The combination of a row's elements before a tile; the row starts in `first_tile`. With
// LOOKS_BACK it also writes the nodes that end with this tile, each as early as it can.
HELPER Value carry_into(global ulong* level, uint tile, uint first_tile, Value tile_total,
                        bool has_row_start) {
  Value carry = IDENTITY;
  bool ends_node = LOOKS_BACK && tile + 1 < get_num_groups(0);
  for (uint node = tile, first = first_tile, nodes = get_num_groups(0); nodes > 0;
       node /= FAN, first /= FAN, level += nodes * VALUE_WORDS, nodes /= FAN) {
    if (ends_node && get_local_id(0) == 0) {
      write_node(level, node, has_row_start ? tile_total : combine_in_order(carry, tile_total));
    }
    ends_node = ends_node && node % FAN == FAN - 1;
    const uint first_sibling = max(node / FAN * FAN, first);
    if (first_sibling < node) carry = combine_in_order(fold_nodes(level, first_sibling, node), carry);
  }
  return carry;
}

// Reads the elements from `first` up to `end`, and gives the rest IDENTITY.
HELPER void load_tile(local Value* tile, const global Input* input, ulong start, int first,
                      int end FUSED_PARAMETERS) {
  const int item = get_local_id(0);
  if (WHOLE_ROWS || (first == 0 && end == TILE)) {
    Input elements[ITEMS];
#pragma unroll
    for (int i = 0; i < ITEMS; ++i) {
      elements[i] = READ(start + (WHOLE_ROWS ? min(item + i * GROUP, end - 1) : item + i * GROUP));
    }
#pragma unroll
    for (int i = 0; i < ITEMS; ++i) {
      const int at = i * GROUP + item;
      tile[at] = !WHOLE_ROWS || at < end ? value_of_input(elements[i]) : IDENTITY;
    }
  } else {
    for (int at = item; at < TILE; at += GROUP) {
      tile[at] = at >= first && at < end ? value_of_input(READ(start + at)) : IDENTITY;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

#if EPILOGUE_REDUCES
// Each ITEMS elements of a row are a segment. `done` of the row's elements were in earlier tiles.
HELPER void reduce_tile(const local Value* tile, ulong start, int size, ulong first_row, int done,
                        int period, uint segments FUSED_PARAMETERS PARTIALS_EACH(AS_PARAMETER)) {
  const int length = min(period, size);
  const uint in_row = (length + ITEMS - 1) / ITEMS;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint task = get_local_id(0); task < size / length * in_row; task += GROUP) {
    const int row = task / in_row, column = task % in_row * ITEMS, at = row * length + column;
    Partial partial;
    clear_partial(&partial);
#pragma unroll 4
    for (int i = 0; i < min(length - column, ITEMS); ++i) {
      epilogue(start + at + i, 1, output_of_value(tile[at + i]), &partial EPILOGUE_EACH(AS_ARGUMENT));
    }
    write_partial(&partial,
                  (first_row + row) * segments + (done + column) / ITEMS PARTIALS_EACH(AS_ARGUMENT));
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}
#else
HELPER void store_tile(const local Value* tile, global Output* output, ulong start,
                       int end FUSED_PARAMETERS) {
  const int item = get_local_id(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (WHOLE_ROWS || end == TILE) {
#pragma unroll
    for (int i = 0; i < ITEMS; ++i) {
      const int at = i * GROUP + item;
      if (!WHOLE_ROWS || at < end) WRITE(start + item + i * GROUP, output_of_value(tile[at]));
    }
  } else {
    for (int at = item; at < end; at += GROUP) WRITE(start + at, output_of_value(tile[at]));
  }
}
#endif

// Where rows start in a tile: at `first`, and then every `period` elements. Neither is above TILE.
typedef struct {
  int first;
  int period;
} RowStarts;

// The last start before an element, or -1.
HELPER int start_before(RowStarts starts, int at) {
  return starts.first < at ? at - 1 - (uint)(at - 1 - starts.first) % starts.period : -1;
}

// The combination of a run's elements from `first` on.
HELPER Value total_of_run(const local Value* run, int first) {
  Value total = IDENTITY;
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) total = combine_in_order(total, i >= first ? run[i] : IDENTITY);
  return total;
}

// The run is summed apart from what came before it, which may be far larger. Its row starts are not
// kept as a mask, since NVIDIA's assembler 13.0 can mix up the tests of a mask's bits.
HELPER void scan_run(local Value* run, int next_start, int period, Value carry) {
  Value total = IDENTITY;
#pragma unroll
  for (int i = 0; i < ITEMS; ++i) {
    if (i == next_start) {
      carry = total = IDENTITY;
      next_start += period;
    }
    const Value next = combine_in_order(total, run[i]);
    run[i] = combine_in_order(carry, EXCLUSIVE ? total : next);
    total = next;
  }
}

// Each work-item has a run of ITEMS elements.
HELPER void scan_totals_of_runs(local GroupScan* scan, const local Value* tile, RowStarts starts) {
  const int run = get_local_id(0) * ITEMS;
  const int last_row = max(start_before(starts, run + ITEMS), 0);
  scan_group(scan, total_of_run(tile + run, last_row - run), last_row / ITEMS);
}

HELPER void scan_runs(const local GroupScan* scan, local Value* tile, RowStarts starts, Value carry) {
  const int item = get_local_id(0), run = item * ITEMS;
  const int own_row = start_before(starts, run);
  scan_run(tile + run, (own_row < 0 ? starts.first : own_row + starts.period) - run, starts.period,
           combine_in_order(own_row < 0 ? carry : IDENTITY, item > 0 ? scan->totals[item - 1] : IDENTITY));
}

#if WHOLE_ROWS

GROUP_KERNEL void scan_rows(const global Input* input, global Output* output, ulong count, uint span,
                            uint length FUSED_PARAMETERS PARTIALS_EACH(AS_PARAMETER)) {
  local Value tile[TILE];
  local GroupScan scan;
  const int period = min(length, (uint)TILE);
  const ulong first = get_group_id(0) * (ulong)span;
  const int end = min(count - first, (ulong)span);
  Value carry = IDENTITY;
  for (int done = 0; done < end; done += TILE) {
    const int size = min(end - done, TILE);
    const RowStarts starts = {.first = done == 0 ? 0 : TILE, .period = period};
    load_tile(tile, input, first + done, 0, size FUSED_ARGUMENTS);
    scan_totals_of_runs(&scan, tile, starts);
    scan_runs(&scan, tile, starts, carry);
    carry = combine_in_order(carry, scan.totals[GROUP - 1]);
#if EPILOGUE_REDUCES
    reduce_tile(tile, first + done, size, get_group_id(0) * (ulong)(span / length), done, period,
                (length + ITEMS - 1) / ITEMS FUSED_ARGUMENTS PARTIALS_EACH(AS_ARGUMENT));
#else
    store_tile(tile, output, first + done, size FUSED_ARGUMENTS);
#endif
  }
}

#else

// `tree` holds the counter for tickets, and then the levels. A single tile has none.
GROUP_KERNEL void scan_tiles(const global Input* input, global Output* output, global ulong* tree,
                             ulong count, ulong length FUSED_PARAMETERS) {
  local Value tile[TILE];
  local GroupScan scan;
  local Value tile_carry;
#if LOOKS_BACK
  local uint ticket;
  const uint index = tree ? take_ticket((global uint*)tree, &ticket) : 0;
#else
  const uint index = get_group_id(0);
#endif
  const int item = get_local_id(0);
  const ulong start = (ulong)index * TILE;
  const int size = min(count - start, (ulong)TILE);
  load_tile(tile, input, start, 0, size FUSED_ARGUMENTS);

  const ulong column = start < length ? start : start % length;
  const RowStarts starts = {.first = column == 0 ? 0 : min(length - column, (ulong)TILE),
                            .period = min(length, (ulong)TILE)};
  scan_totals_of_runs(&scan, tile, starts);
  if (item < FOLDERS) {
    const Value carry = carry_into(tree + 1, index, (start - column) / TILE, scan.totals[GROUP - 1],
                                   starts.first < TILE);
    if (item == 0) tile_carry = carry;
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  scan_runs(&scan, tile, starts, tile_carry);
  store_tile(tile, output, start, size FUSED_ARGUMENTS);
}

#if !LOOKS_BACK

// Fills level 0 of the tree.
GROUP_KERNEL void total_tiles(const global Input* input, global ulong* tree, ulong count,
                              ulong length FUSED_PARAMETERS) {
  local Value tile[TILE];
  local GroupScan scan;
  const ulong start = get_group_id(0) * (ulong)TILE;
  const ulong row_start = (start + TILE - 1) / length * length;
  load_tile(tile, input, start, max(row_start, start) - start,
            min(count - start, (ulong)TILE) FUSED_ARGUMENTS);
  scan_group(&scan, total_of_run(tile + get_local_id(0) * ITEMS, 0), 0);
  if (get_local_id(0) == 0) write_node(tree + 1, get_group_id(0), scan.totals[GROUP - 1]);
}

// Fills the level above the one that starts at word `below` and has `nodes` nodes of `span`
// elements each. A group of FOLDERS work-items makes one node.
kernel void total_nodes(global ulong* tree, ulong below, ulong nodes, ulong span, ulong length) {
  const uint node = get_group_id(0);
  const uint end = (node + 1) * FAN;
  const uint first_in_row = (end * span - 1) / length * length / span;
  const Value total = fold_nodes(tree + below, max(node * FAN, first_in_row), end);
  if (get_local_id(0) == 0) write_node(tree + below + nodes * VALUE_WORDS, node, total);
}

#endif
#endif
