// The multistage `cp.async` pipeline of the GEMMs on tensor cores. Slices of both operands are
// copied to local memory in their own layout, STAGES at a time, in lines of 128 bytes. A line runs
// along K or across it, as the operand's memory does; across it, each LINE outer positions make a
// block of LINE lines. The 16-byte chunks of a line are permuted by its number, so that reading a
// column of chunks meets every bank once. This is the hardware's "128-byte swizzle".
//
// NVIDIA allows more than 48 KiB of local memory only as a variable, and not as an argument.

#define LINE (128 / (int)sizeof(ELEMENT))
#define CHUNK (16 / (int)sizeof(ELEMENT))
#define LINES_AT_ONCE (GROUP_ITEMS / 8)
#define STAGE_BYTES ((TILE_ROWS + TILE_COLUMNS) * 128)
// The pitch of the result's tile, in accumulators. The padding spreads a fragment's rows over the
// banks.
#define RESULT_LINE (TILE_COLUMNS + 8)

// Floats that lie across the sum are read singly, four lines of two chunks at a time. So are doubles,
// from lines that are four apart.
HELPER uint chunk_offset(const Operand* operand, uint line, uint chunk) {
  const bool is_read_singly = sizeof(ELEMENT) > 2 && !operand->along_inner;
  const uint turn = !is_read_singly ? line % 8 : (sizeof(ELEMENT) == 8 ? line / 4 : line) % 4 * 2;
  return line * 128 + (chunk ^ turn) * 16;
}

HELPER uint line_of_item(int copy) { return get_local_id(0) % GROUP_ITEMS / 8 + copy * LINES_AT_ONCE; }

// Where a work-item's chunk starts in a slice, as (outer, inner).
HELPER int2 chunk_place(const Operand* operand, int copy) {
  const uint line = line_of_item(copy), in_line = get_local_id(0) % 8 * CHUNK;
  return operand->along_inner ? (int2)(line, in_line)
                             : (int2)(line / LINE * LINE + in_line, line % LINE);
}

// Positions past the operand's edge read other rows, whose sums are never used.
HELPER void find_places(const Problem* p, const Operand* operand, int extent, int start, Place* places) {
  const int last = (operand->extent - 1) & (operand->vectors && !operand->along_inner ? -CHUNK : -1);
  UNROLLED for (int i = 0; i < extent / LINES_AT_ONCE; ++i) {
    places[i] = outer_place(p, operand, min(start + chunk_place(operand, i).x, last));
  }
}

typedef union {
  uint4 whole;
  ELEMENT lanes[CHUNK];
} Chunk;

// For an operand whose chunks are not aligned in memory. Every lane loads something, so that all the
// loads can be on their way together.
HELPER uint4 gather_chunk(const Problem* p, const Operand* operand, Place row, int outer, int inner) {
  Chunk chunk;
  Tap tap = tap_at(p, inner);
  UNROLLED for (int lane = 0; lane < CHUNK; ++lane) {
    const Place in_sum = inner_place(p, operand, tap);
    if (!operand->along_inner) row = outer_place(p, operand, min(outer + lane, operand->extent - 1));
    const bool counts =
        inner + (operand->along_inner ? lane : 0) < p->end && is_inside(p, operand, row, in_sum);
    chunk.lanes[lane] = operand->data[counts ? row.offset + in_sum.offset : 0];
    if (!counts) chunk.lanes[lane] = 0;
    if (operand->along_inner) tap = next_tap(p, tap, 1);
  }
  return chunk.whole;
}

// Finding a position's tap by division would take as long as the products. So the caller tracks
// `tap`, which is that of the work-item's chunks if those lie along K.
HELPER Place place_in_sum(const Problem* p, const Operand* operand, int inner, Tap tap) {
  if (DENSE_FILTERS && !operand->is_image) return (Place){inner * operand->inner_stride, (int2)(0)};
  return inner_place(p, operand, CONVOLVES && operand->along_inner ? tap : tap_at(p, inner));
}

HELPER void stage_operand(const Problem* p, const Operand* operand, int extent, int start,
                         const Place* places, int slice_start, Tap tap, local uchar* stage) {
  UNROLLED for (int i = 0; i < extent / LINES_AT_ONCE; ++i) {
    const int2 place = chunk_place(operand, i) + (int2)(start, slice_start);
    local uchar* to =
        stage + chunk_offset(operand, line_of_item(0), get_local_id(0) % 8) + i * LINES_AT_ONCE * 128;
    if (operand->vectors) {
      const Place inner = place_in_sum(p, operand, place.y, tap);
      copy_async(to, address_of(operand, places[i], inner),
                 place.y < p->end && is_inside(p, operand, places[i], inner));
    } else {
      *(local uint4*)to = gather_chunk(p, operand, places[i], place.x, place.y);
    }
  }
}

typedef struct {
  local uchar* memory;
  int2 tile;
  Tap tap, slice_in_taps;
  Place a_places[TILE_ROWS / LINES_AT_ONCE];
  Place b_places[TILE_COLUMNS / LINES_AT_ONCE];
} Stages;

HELPER void begin_pipeline(const Problem* p, int2 tile, local uchar* memory, Stages* stages) {
  stages->memory = memory + (-(size_t)memory & 1023);
  stages->tile = tile;
  stages->tap = tap_at(p, p->first + get_local_id(0) % 8 * CHUNK);
  stages->slice_in_taps = tap_at(p, LINE);
  find_places(p, &p->a, TILE_ROWS, tile.x, stages->a_places);
  find_places(p, &p->b, TILE_COLUMNS, tile.y, stages->b_places);
}

HELPER local uchar* stage_of(const Stages* stages, uint slice) {
  return stages->memory + slice % STAGES * STAGE_BYTES;
}

HELPER Tap add_taps(const Problem* p, Tap a, Tap b) {
  const bool ends_pixel = a.channel + b.channel >= p->window.channels;
  const bool ends_row = a.x + b.x + ends_pixel >= p->window.filter_width;
  return (Tap){a.channel + b.channel - (ends_pixel ? p->window.channels : 0),
               a.x + b.x + ends_pixel - (ends_row ? p->window.filter_width : 0), a.y + b.y + ends_row};
}

// Starts one group of copies, which is empty past the end of the sum. Each slice must come in turn.
HELPER void stage_slice(const Problem* p, Stages* stages, int slice) {
  const int start = p->first + slice * LINE;
  if (start < p->end) {
    local uchar* stage = stage_of(stages, slice);
    stage_operand(p, &p->a, TILE_ROWS, stages->tile.x, stages->a_places, start, stages->tap, stage);
    stage_operand(p, &p->b, TILE_COLUMNS, stages->tile.y, stages->b_places, start, stages->tap,
                 stage + TILE_ROWS * 128);
    stages->tap = add_taps(p, stages->tap, stages->slice_in_taps);
  }
  commit_copies();
}

// What each kernel starts with.
#define BEGIN_TILE(p, stages)                                             \
  local uchar memory[LOCAL_BYTES] __attribute__((aligned(16)));           \
  INDEX part;                                                             \
  const int2 tile = tile_of_group(sizes, TILE_ROWS, TILE_COLUMNS, &part); \
  const Problem p = PROBLEM_OF(part);                                     \
  Stages stages;                                                          \
  begin_pipeline(&p, tile, memory, &stages)

// Tensor cores ignore a float's last 13 bits, so this adds half a unit of the others. It adds as a
// float, since an integer would carry out of some NaNs.
HELPER uint4 round_to_tf32(uint4 bits) {
  return as_uint4(as_float4(bits & 0xff800000u) * 0x1p-11f + as_float4(bits));
}

// Puts a warp's 16 by 8 accumulators where `EMIT_TILE` finds them. That overwrites the stages, so
// all reads of those must have ended.
HELPER void keep_fragment(const Stages* stages, int row, int column, const VALUE* sums) {
  typedef CLADE_PASTE(VALUE, 2) Pair;
  const uint lane = get_local_id(0) % 32;
  local VALUE* to =
      (local VALUE*)stages->memory + (row + lane / 4) * RESULT_LINE + column + lane % 4 * 2;
  *(local Pair*)to = (Pair)(sums[0], sums[1]);
  *(local Pair*)(to + 8 * RESULT_LINE) = (Pair)(sums[2], sums[3]);
}

#define FROM_TILE(emit, p, stages, row, column)            \
  emit(p, (stages).tile.x + row, (stages).tile.y + column, \
       *(local const Vector*)((local VALUE*)(stages).memory + row * RESULT_LINE + column), 0)

// Going through local memory makes the result's rows coalesce, with few copies of the epilogue. If
// that reduces, two work-items share each row, which spreads their reads over all banks.
#if HAS_SEGMENTS
#define EMIT_TILE(p, stages)                                                             \
  barrier(CLK_LOCAL_MEM_FENCE);                                                          \
  ROLLED for (uint i = get_local_id(0); i < 2 * TILE_ROWS; i += GROUP_ITEMS) {           \
    const int row = i / 2;                                                               \
    BEGIN_SEGMENTS(1);                                                                   \
    _Pragma("unroll 4") for (int step = 0; step < TILE_COLUMNS / 8; ++step) {            \
      const int column = 8 * step + i % 2 * 4;                                           \
      FROM_TILE(EMIT, p, stages, row, column);                                           \
    }                                                                                    \
    END_SEGMENT(p, (stages).tile.x + row, (stages).tile.y / TILE_COLUMNS * 2 + i % 2, 0); \
  }
#else
// Within a whole tile no test comes between the rows, so that their work overlaps.
#define ROWS_AT_ONCE (GROUP_ITEMS * 4 / TILE_COLUMNS)
#define EMIT_TILE(p, stages)                                                                 \
  barrier(CLK_LOCAL_MEM_FENCE);                                                              \
  const int first_row = get_local_id(0) % GROUP_ITEMS / (TILE_COLUMNS / 4);                  \
  const int column = get_local_id(0) % (TILE_COLUMNS / 4) * 4;                               \
  if ((stages).tile.x + TILE_ROWS <= ROWS && (stages).tile.y + TILE_COLUMNS <= COLUMNS) {    \
    _Pragma("unroll 4") for (int turn = 0; turn < TILE_ROWS / ROWS_AT_ONCE; ++turn) {        \
      const int row = first_row + turn * ROWS_AT_ONCE;                                       \
      FROM_TILE(EMIT_INSIDE, p, stages, row, column);                                        \
    }                                                                                        \
  } else {                                                                                   \
    ROLLED for (int row = first_row; row < TILE_ROWS; row += ROWS_AT_ONCE) {                 \
      FROM_TILE(EMIT, p, stages, row, column);                                               \
    }                                                                                        \
  }
#endif
