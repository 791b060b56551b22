// Tiled GEMM for any GPU, with register blocking and double buffering. A work-group computes a tile
// of TILE_ROWS by TILE_COLUMNS, from slices of TILE_INNER that pass through local memory. A
// work-item holds ITEM_ROWS by ITEM_COLUMNS of it, as blocks of 4 by 4. While one slice is
// multiplied, the next is loaded. K must be at least one slice long.

#define DOWN (TILE_ROWS / ITEM_ROWS)
#define ACROSS (TILE_COLUMNS / ITEM_COLUMNS)
#define GROUP_ITEMS (DOWN * ACROSS)
// The values of each operand that a work-item carries from global to local memory.
#define A_CARRIED (TILE_ROWS * TILE_INNER / GROUP_ITEMS)
#define B_CARRIED (TILE_COLUMNS * TILE_INNER / GROUP_ITEMS)
// One more vector in each line spreads a transposing store over the banks.
#define LINE(extent) ((extent) / 4 + 1)

#if A_CARRIED % 4 != 0 || B_CARRIED % 4 != 0
#error "each work-item must carry whole vectors"
#endif

HELPER int run_of(const Operand* operand) { return operand->vectors ? 4 : 1; }

// Where a value that a work-item carries lies in the slice, as (outer, inner).
HELPER int2 place_in_slice(const Operand* operand, int extent, int value) {
  const uint item = get_local_id(0) % GROUP_ITEMS;
  const uint length = operand->along_inner ? TILE_INNER : extent;
  const uint mine = item * run_of(operand), earlier = value * GROUP_ITEMS;
  const int2 place = (int2)(mine % length + earlier % length, mine / length + earlier / length);
  return operand->along_inner ? place.yx : place;
}

// Positions past the operand's edge read other rows, whose sums are never used.
HELPER void find_places(const Problem* p, const Operand* operand, int extent, int carried, int start,
                        Place* places) {
  const int last = operand->extent - (operand->along_inner ? 1 : run_of(operand));
  UNROLLED for (int i = 0; i < carried; i += run_of(operand)) {
    places[i] = outer_place(p, operand, min(start + place_in_slice(operand, extent, i).x, last));
  }
}

// Only the first slice can be partial, and then it begins before the sum does.
HELPER void fetch(const Problem* p, const Operand* operand, int extent, int carried,
                  const Place* places, int slice_start, bool is_first, VALUE* values) {
  UNROLLED for (int i = 0; i < carried; i += run_of(operand)) {
    const int inner = slice_start + place_in_slice(operand, extent, i).y;
    const bool counts = !is_first || inner >= p->first;
    const Place place = inner_place(p, operand, tap_at(p, counts ? inner : p->first));
    if (operand->vectors) {
      Lanes run = {(Vector)(0)};
      if (counts) run.whole = load_vector(p, operand, places[i], place);
      UNROLLED for (int lane = 0; lane < 4; ++lane) values[i + lane] = run.lanes[lane];
    } else {
      values[i] = counts ? load_one(p, operand, places[i], place) : 0;
    }
  }
}

HELPER void stash(const Operand* operand, int extent, int carried, const VALUE* values,
                  local Vector* slice) {
  UNROLLED for (int i = 0; i < carried; i += run_of(operand)) {
    const int2 place = place_in_slice(operand, extent, i);
    local VALUE* to = (local VALUE*)(slice + place.y * LINE(extent)) + place.x;
    if (operand->vectors && !operand->along_inner) {
      *(local Vector*)to = (Vector)(values[i], values[i + 1], values[i + 2], values[i + 3]);
    } else {
      UNROLLED for (int lane = 0; lane < run_of(operand); ++lane) {
        to[lane * 4 * LINE(extent)] = values[i + lane];
      }
    }
  }
}

// One column of A's slice and one row of B's, as far as a work-item needs them.
typedef struct {
  Vector a[ITEM_ROWS / 4];
  Vector b[ITEM_COLUMNS / 4];
} Strips;

HELPER void read_strips(local const Vector* a, local const Vector* b, int inner, Strips* strips) {
  UNROLLED for (int i = 0; i < ITEM_ROWS / 4; ++i) {
    strips->a[i] = a[inner * LINE(TILE_ROWS) + i * DOWN];
  }
  UNROLLED for (int j = 0; j < ITEM_COLUMNS / 4; ++j) {
    strips->b[j] = b[inner * LINE(TILE_COLUMNS) + j * ACROSS];
  }
}

HELPER void multiply(const Strips* strips, Vector sums[ITEM_ROWS][ITEM_COLUMNS / 4]) {
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
    const Lanes a = {strips->a[i / 4]};
    UNROLLED for (int j = 0; j < ITEM_COLUMNS / 4; ++j) sums[i][j] += a.lanes[i % 4] * strips->b[j];
  }
}

// A warp is laid out as 4 by 8 in a zigzag, which lets its reads of local memory be broadcast.
HELPER int2 place_of_item(void) {
  const uint item = get_local_id(0) % GROUP_ITEMS;
  if (ACROSS % 8 != 0 || DOWN % 4 != 0) return (int2)(item / ACROSS, item % ACROSS);
  const uint warp = item / 32, lane = item % 32, warps_across = max(ACROSS / 8, 1);
  return (int2)(warp / warps_across * 4 + lane / 16 * 2 + lane % 2,
                warp % warps_across * 8 + lane / 2 % 8);
}

// NVIDIA's compiler ignores a limit on registers for a kernel that states its group size.
#if LIMITS_REGISTERS
#define TILED_KERNEL kernel
#else
#define TILED_KERNEL kernel GROUP_OF(GROUP_ITEMS)
#endif

TILED_KERNEL void product_tiled(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  local Vector a_slices[2][TILE_INNER * LINE(TILE_ROWS)];
  local Vector b_slices[2][TILE_INNER * LINE(TILE_COLUMNS)];
  INDEX part;
  const int2 tile = tile_of_group(sizes, TILE_ROWS, TILE_COLUMNS, &part);
  const Problem p = PROBLEM_OF(part);
  const int2 mine = place_of_item();

  Place a_places[A_CARRIED], b_places[B_CARRIED];
  find_places(&p, &p.a, TILE_ROWS, A_CARRIED, tile.x, a_places);
  find_places(&p, &p.b, TILE_COLUMNS, B_CARRIED, tile.y, b_places);
  Vector sums[ITEM_ROWS][ITEM_COLUMNS / 4];
  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
    UNROLLED for (int j = 0; j < ITEM_COLUMNS / 4; ++j) sums[i][j] = (Vector)(0);
  }

  VALUE a_values[A_CARRIED], b_values[B_CARRIED];
  int start = p.end - (p.end - p.first + TILE_INNER - 1) / TILE_INNER * TILE_INNER;
  fetch(&p, &p.a, TILE_ROWS, A_CARRIED, a_places, start, true, a_values);
  fetch(&p, &p.b, TILE_COLUMNS, B_CARRIED, b_places, start, true, b_values);
  stash(&p.a, TILE_ROWS, A_CARRIED, a_values, a_slices[0]);
  stash(&p.b, TILE_COLUMNS, B_CARRIED, b_values, b_slices[0]);
  barrier(CLK_LOCAL_MEM_FENCE);

  Strips strips[2];
  int side = 0;
  read_strips(a_slices[0] + mine.x, b_slices[0] + mine.y, 0, &strips[0]);
  do {
    start += TILE_INNER;
    // The last iteration fetches its own slice again. With a branch to skip that, compilers sink
    // the loads to the stores, and no load overlaps the multiplications.
    const int next = min(start, p.end - TILE_INNER);
    fetch(&p, &p.a, TILE_ROWS, A_CARRIED, a_places, next, false, a_values);
    fetch(&p, &p.b, TILE_COLUMNS, B_CARRIED, b_places, next, false, b_values);
    UNROLLED for (int inner = 1; inner < TILE_INNER; ++inner) {
      read_strips(a_slices[side] + mine.x, b_slices[side] + mine.y, inner, &strips[inner % 2]);
      multiply(&strips[(inner - 1) % 2], sums);
    }
    side ^= 1;
    stash(&p.a, TILE_ROWS, A_CARRIED, a_values, a_slices[side]);
    stash(&p.b, TILE_COLUMNS, B_CARRIED, b_values, b_slices[side]);
    barrier(CLK_LOCAL_MEM_FENCE);
    read_strips(a_slices[side] + mine.x, b_slices[side] + mine.y, 0, &strips[0]);
    multiply(&strips[1], sums);
  } while (start < p.end);

  UNROLLED for (int i = 0; i < ITEM_ROWS; ++i) {
    const int row = tile.x + (i / 4 * DOWN + mine.x) * 4 + i % 4;
    BEGIN_SEGMENTS(1);
    UNROLLED for (int j = 0; j < ITEM_COLUMNS / 4; ++j) {
      EMIT(p, row, tile.y + (j * ACROSS + mine.y) * 4, sums[i][j], 0);
    }
    END_SEGMENT(p, row, tile.y / TILE_COLUMNS * ACROSS + mine.y, 0);
  }
}
