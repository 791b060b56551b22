// Block-sparse attention: skips the tiles that a mask rules out. `find_bounds` gives each tile a
// bound. That is the highest score if the mask decides all of its scores, infinity if it decides
// none (the tile is "open"), and NaN if it decides some.
//
// A first round takes the tiles of the last two kinds. The others get a second round if their bound
// could still carry weight, as -1e9 does in a row that has no higher score.

#if HAS_BOUNDS
HELPER VALUE join_bounds(VALUE a, VALUE b) {
  return isnan(a) || isnan(b) || (a == INFINITY) != (b == INFINITY) ? NAN : fmax(a, b);
}

kernel GROUP_OF(BOUND_ITEMS) void find_bounds(global VALUE* restrict bounds,
                                              int16 sizes SCORE_EACH(AS_PARAMETER)) {
  local VALUE found[BOUND_ITEMS];
  const uint above = (uint)get_group_id(0) / KEY_TILES;
  const int top = above % ROW_TILES * TILE_ROWS;
  const int left = (uint)get_group_id(0) % KEY_TILES * TILE_KEYS;
  const int item = get_local_id(0);
  VALUE highest = 0;
  _Pragma("unroll 4") for (int done = 0; done < TILE_ROWS / SCORE_WIDTH * TILE_KEYS; done += BOUND_ITEMS) {
    const int i = done + item;
    const int row = min(top + i / TILE_KEYS * SCORE_WIDTH, ROWS - 1);
    const union {
      Score whole;
      VALUE lanes[SCORE_WIDTH];
    } bound = {score(above / ROW_TILES, row, min(left + i % TILE_KEYS, KEYS - 1),
                     min(ROWS - row, SCORE_WIDTH), 0, SCORE_BOUND SCORE_EACH(AS_ARGUMENT))};
    UNROLLED for (int lane = 0; lane < SCORE_WIDTH; ++lane) {
      highest = done == 0 && lane == 0 ? bound.lanes[0] : join_bounds(highest, bound.lanes[lane]);
    }
  }
  for (int distance = BOUND_ITEMS / 2; distance > 0; distance /= 2) {
    if (item >= distance && item < 2 * distance) found[item] = highest;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < distance) highest = join_bounds(highest, found[item + distance]);
  }
  if (item == 0) bounds[get_group_id(0)] = highest;
}
#endif

typedef struct {
  global const VALUE* bounds;
  int next, end;
  bool is_first_round;
  bool is_open;  // The tile that it gave last.
  VALUE highest_skipped;
} Round;

HELPER Round begin_round(const Problem* p, global const VALUE* bounds, int16 sizes, bool is_first) {
  const int first = p->split * SPLIT_TILES;
  if (HAS_BOUNDS) bounds += ((long)p->batch * BOUNDS_STEP + p->top / TILE_ROWS) * KEY_TILES;
  const Round round = {bounds, first, min(first + SPLIT_TILES, KEY_TILES), is_first, false, -INFINITY};
  return round;
}

// The first key of the round's next tile, or -1.
HELPER int next_tile(Round* round) {
  for (; HAS_BOUNDS && round->next < round->end; ++round->next) {
    const VALUE bound = round->bounds[round->next];
    round->is_open = bound == INFINITY;
    if (bound != -INFINITY && !(bound < INFINITY) == round->is_first_round) break;
    round->highest_skipped = fmax(round->highest_skipped, bound);
  }
  return round->next < round->end ? round->next++ * TILE_KEYS : -1;
}

// `least` is the lowest of the highest scores of this work-item's rows.
HELPER bool needs_second_round(const Round* round, VALUE least, local int* vote) {
  if (!HAS_BOUNDS || !round->is_first_round || round->highest_skipped == -INFINITY) return false;
  // So far below the highest score, a weight is zero.
  const bool counts = least - round->highest_skipped < (sizeof(VALUE) == 4 ? 104 : 746);
  if (GROUP_ITEMS == 1) return counts;
  if (get_local_id(0) == 0) *vote = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (counts) atomic_or(vote, 1);
  barrier(CLK_LOCAL_MEM_FENCE);
  return *vote != 0;
}
