// A stencil by tiles in local memory, with a sliding window in registers.
//
// A group of ITEMS_Y x ITEMS_X work-items gives one tile of the last two axes, and each of them
// ROWS values below one another. A value is a vector of LANES elements. The filter is taken in
// parts of at most PART_HEIGHT x PART_WIDTH taps of one plane, for each of which the group loads
// what lies under it. A rank is found bit by bit, by counting the elements below a candidate.

#define UNROLLED _Pragma("unroll")
#define ROLLED _Pragma("unroll 1")

#define TILE_WIDTH (ITEMS_X * LANES)
#define TILE_HEIGHT (ITEMS_Y * ROWS)
#define PARTS_DOWN ((FILTER_HEIGHT + PART_HEIGHT - 1) / PART_HEIGHT)
#define PARTS_ACROSS ((FILTER_WIDTH + PART_WIDTH - 1) / PART_WIDTH)
#define PARTS (PLANES * PARTS_DOWN * PARTS_ACROSS)
#define FINDS_RANK (FOLD == 3)

typedef struct __attribute__((packed)) {
  Value value;
} Unaligned;

typedef union {
  Value whole;
  Element lanes[LANES];
} Lanes;

HELPER Value folded(Value total, Value value, Element weight, Value candidate) {
#if FOLD == 0
  return total + value * weight;
#elif FOLD == 1
  return value < total || value != value ? value : total;
#elif FOLD == 2
  return value > total || value != value ? value : total;
#else
  return value < candidate ? total + (Value)(1) : total;
#endif
}

HELPER Value load_value(global const Element* input, Index position, int live, Index size FUSED_PARAMETERS) {
#if LOAD0_WIDTH == LANES
  return load0(position, live LOAD0_EACH(AS_ARGUMENT));
#elif LOAD0_WIDTH
  Lanes loaded = {(Value)(0)};
  ROLLED for (int lane = 0; lane < live; ++lane) loaded.lanes[lane] = load0(position + lane, 1 LOAD0_EACH(AS_ARGUMENT));
  return loaded.whole;
#elif LANES == 1
  return input[position];
#else
  return CLADE_PASTE(load_strided_, Value)(input, position, size - 1, 1);
#endif
}

HELPER void store_value(global Element* output, Index position, int live, Value value FUSED_PARAMETERS) {
#if EPILOGUE_WIDTH == LANES
  epilogue(position, live, value EPILOGUE_EACH(AS_ARGUMENT));
#elif EPILOGUE_WIDTH
  const Lanes stored = {value};
  ROLLED for (int lane = 0; lane < live; ++lane) epilogue(position + lane, 1, stored.lanes[lane] EPILOGUE_EACH(AS_ARGUMENT));
#elif LANES == 1
  output[position] = value;
#else
  if (live == LANES) {
    CLADE_PASTE(store_, Value)(output + position, value, false);
  } else {
    CLADE_PASTE(store_first_, Value)(output, position, value, live);
  }
#endif
}

// The element that a border repeats. What no result needs may lie further out, and is clamped.
HELPER Index within(Index at, Index extent) {
#if BORDER == 2 || BORDER == 3
  const int beyond = BORDER == 3;
  at = at < 0 ? -at - beyond : at < extent ? at : (extent - 2 + beyond) - (at - extent);
#elif BORDER == 4
  at += at < 0 ? extent : at >= extent ? -extent : 0;
#endif
  return clamp(at, (Index)0, extent - 1);
}

HELPER Index within_row(Index x, Index width) {
  const Index pixel = (x + LEFT) / DILATION - LEFT / DILATION;
  return within(pixel, width / DILATION) * DILATION + (x - pixel * DILATION);
}

#define TILE_VALUES ((TILE_HEIGHT + PART_HEIGHT - 1) * (PITCH / LANES))
#define VALUES_PER_ITEM ((TILE_VALUES + ITEMS_X * ITEMS_Y - 1) / (ITEMS_X * ITEMS_Y))

// Takes what lies in the input from a corner on. `is_inside` promises that none of it is border.
HELPER void load_part(local Value* tile, global const Element* input, Index plane, Index top, Index left,
                      long4 sizes, bool is_inside FUSED_PARAMETERS) {
  const Index height = sizes.s0, width = sizes.s1;
#if LANES == 1
  // The loads of a batch come before its stores, so that they overlap.
  enum { BATCHES = (VALUES_PER_ITEM + 9) / 10, BATCH = (VALUES_PER_ITEM + BATCHES - 1) / BATCHES };
  ROLLED for (uint first = get_local_id(0); first < TILE_VALUES; first += BATCH * ITEMS_X * ITEMS_Y) {
    Value values[BATCH];
    UNROLLED for (int i = 0; i < BATCH; ++i) {
      const uint place = min(first + i * ITEMS_X * ITEMS_Y, (uint)TILE_VALUES - 1);
      const Index y = top + (Index)(place / PITCH), x = left + (Index)(place % PITCH);
      const Index position = (plane * height + (is_inside ? y : within(y, height))) * width + (is_inside ? x : within_row(x, width));
      values[i] = load_value(input, position, 1, sizes.s2 FUSED_ARGUMENTS);
    }
    UNROLLED for (int i = 0; i < BATCH; ++i) {
      if (first + i * ITEMS_X * ITEMS_Y < TILE_VALUES) tile[first + i * ITEMS_X * ITEMS_Y] = values[i];
    }
  }
#else
  const uint first = get_local_id(0) * VALUES_PER_ITEM;
  ROLLED for (uint place = first; place < min(first + VALUES_PER_ITEM, (uint)TILE_VALUES); ++place) {
    const Index y = top + (Index)(place / (PITCH / LANES)), x = left + (Index)(place % (PITCH / LANES) * LANES);
    const Index row = (plane * height + (is_inside ? y : within(y, height))) * width;
    Lanes loaded = {(Value)(0)};
    if (is_inside || (x >= 0 && x + LANES <= width)) {
      loaded.whole = load_value(input, row + x, LANES, sizes.s2 FUSED_ARGUMENTS);
    } else {
      // Only so many lanes can lie under the filter.
      const int live = min(width + (BORDER ? (FILTER_WIDTH - 1) * DILATION - LEFT : 0) - x, (Index)LANES);
      ROLLED for (int lane = 0; lane < live; ++lane) {
        const Index position = row + within_row(x + lane, width);
        loaded.lanes[lane] = LOAD0_WIDTH ? load_value(input, position, 1, sizes.s2 FUSED_ARGUMENTS).s0 : input[position];
      }
    }
    tile[place] = loaded.whole;
  }
#endif
}

HELPER void load_tile(local Value* tile, global const Element* input, Index plane, Index top, Index left,
                      long4 sizes FUSED_PARAMETERS) {
  if (!LOAD0_WIDTH && top >= ABOVE && left >= LEFT && top - ABOVE + TILE_HEIGHT + PART_HEIGHT - 1 <= sizes.s0 &&
      left - LEFT + PITCH <= sizes.s1) {
    load_part(tile, input, plane, top - ABOVE, left - LEFT, sizes, true FUSED_ARGUMENTS);
  } else {
    load_part(tile, input, plane, top - ABOVE, left - LEFT, sizes, false FUSED_ARGUMENTS);
  }
}

// `corner` is under the part's first tap for the first total, and `weights` at that tap's.
HELPER void fold_part(Value* totals, const Value* candidates, local const Element* corner,
                      global const Element* weights, int taps_down, int taps_across) {
#if PART_WIDTH * PART_HEIGHT <= 32
  UNROLLED
#elif PART_HEIGHT == 1
  _Pragma("unroll 4")
#else
  ROLLED
#endif
  for (int column = 0; column < PART_WIDTH; ++column) {
    if (column >= taps_across) break;
#if PART_HEIGHT <= 2 * CHUNK
    UNROLLED
#else
    ROLLED
#endif
    for (int first = 0; first < PART_HEIGHT; first += CHUNK) {
      Value window[ROWS + CHUNK - 1];
      UNROLLED for (int i = 0; i < ROWS + CHUNK - 1; ++i) {
        local const Element* const place = corner + (first + i) * PITCH + column * DILATION;
        window[i] = LANES == 1 ? (Value)(*place) : ((local const Unaligned*)place)->value;
      }
      UNROLLED for (int tap = 0; tap < CHUNK; ++tap) {
        if (first + tap >= taps_down) break;
        const Element weight = HAS_WEIGHTS ? weights[(first + tap) * FILTER_WIDTH + column] : 1;
        if (SKIPS_ZEROS && weight == 0) continue;
        UNROLLED for (int i = 0; i < ROWS; ++i) totals[i] = folded(totals[i], window[tap + i], weight, candidates[i]);
      }
    }
  }
}

// The input's plane under one of the filter's, for one of the result's.
HELPER Index plane_under(Index result_plane, int filter_plane, long16 packed_extents) {
  const int sizes[] = {SIZES}, before[] = {BEFORE};
  long extents[16];
  vstore16(packed_extents, 0, extents);
  Index plane = 0, stride = 1;
  UNROLLED for (int axis = OUTER_AXES - 1; axis >= 0; --axis) {
    const Index extent = extents[axis], windows = BORDER ? extent : extent - sizes[axis] + 1;
    const Index at = (axis == 0 ? result_plane : result_plane % windows) + filter_plane % sizes[axis];
    plane += within(at - before[axis], extent) * stride;
    result_plane /= windows;
    filter_plane /= sizes[axis];
    stride *= extent;
  }
  return plane;
}

// `sizes` has the input's height, width and size. The hint keeps Intel's CPU runtime from making
// vectors of work-items instead.
kernel __attribute__((reqd_work_group_size(ITEMS_X * ITEMS_Y, 1, 1), vec_type_hint(Value))) void filter_tiles(
    global const Element* restrict input, global const Element* restrict weights, global Element* restrict output,
    long16 extents, long4 sizes FUSED_PARAMETERS) {
  local Value tile[TILE_ELEMENTS / LANES];
  const Index height = sizes.s0 - (BORDER ? 0 : FILTER_HEIGHT - 1);
  const Index width = sizes.s1 - (BORDER ? 0 : (FILTER_WIDTH - 1) * DILATION);
  const Index tiles_down = (height + TILE_HEIGHT - 1) / TILE_HEIGHT, tiles_across = (width + TILE_WIDTH - 1) / TILE_WIDTH;
  const Index band = (Index)get_group_id(0) / tiles_across;
  const Index plane = OUTER_AXES == 0 ? 0 : band / tiles_down;
  const Index top = (band - plane * tiles_down) * TILE_HEIGHT;
  const Index left = ((Index)get_group_id(0) - band * tiles_across) * TILE_WIDTH;
  const int y = (uint)get_local_id(0) / ITEMS_X * ROWS, x = (uint)get_local_id(0) % ITEMS_X * LANES;
  const bool is_live = top + y < height && left + x < width;

  Value totals[ROWS], found[ROWS];
  UNROLLED for (int i = 0; i < ROWS; ++i) found[i] = (Value)(0);
#if PARTS == 1
  load_tile(tile, input, plane_under(plane, 0, extents), top, left, sizes FUSED_ARGUMENTS);
  barrier(CLK_LOCAL_MEM_FENCE);
#endif
  ROLLED for (int bit = BITS - 1; bit >= 0; --bit) {
    UNROLLED for (int i = 0; i < ROWS; ++i) {
      totals[i] = (Value)((Element)(IDENTITY));
#if FINDS_RANK
      found[i] |= (Element)1 << bit;
#endif
    }
    ROLLED for (int part = 0; part < PARTS; ++part) {
      const int filter_plane = part / (PARTS_DOWN * PARTS_ACROSS);
      const int down = part / PARTS_ACROSS % PARTS_DOWN * PART_HEIGHT, across = part % PARTS_ACROSS * PART_WIDTH;
#if PARTS > 1
      barrier(CLK_LOCAL_MEM_FENCE);
      load_tile(tile, input, plane_under(plane, filter_plane, extents), top + down, left + across * DILATION,
                sizes FUSED_ARGUMENTS);
      barrier(CLK_LOCAL_MEM_FENCE);
#endif
      // A long sum is more exact if each part has its own.
      const bool sums_apart = FOLD == 0 && PARTS > 1;
      Value sums[ROWS];
      UNROLLED for (int i = 0; i < ROWS; ++i) sums[i] = sums_apart ? (Value)(0) : totals[i];
      if (is_live) {
        fold_part(sums, found, (local const Element*)tile + y * PITCH + x,
                  weights + (filter_plane * FILTER_HEIGHT + down) * FILTER_WIDTH + across,
                  min(FILTER_HEIGHT - down, PART_HEIGHT), FILTER_WIDTH - across);
      }
      UNROLLED for (int i = 0; i < ROWS; ++i) totals[i] = sums_apart ? totals[i] + sums[i] : sums[i];
    }
#if FINDS_RANK
    UNROLLED for (int i = 0; i < ROWS; ++i) found[i] = totals[i] > (Value)(RANK) ? found[i] ^ (Element)1 << bit : found[i];
#endif
  }
  UNROLLED for (int i = 0; i < ROWS; ++i) {
    if (is_live && top + y + i < height) {
      store_value(output, (plane * height + top + y + i) * width + left + x, min(width - left - x, (Index)LANES),
                  FINDS_RANK ? found[i] : totals[i] FUSED_ARGUMENTS);
    }
  }
}
