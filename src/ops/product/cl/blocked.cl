// GEMM on a CPU by Goto's algorithm: cache blocking with packed operands, around a microkernel. A
// job is a block of the result. For each BLOCK_INNER positions along K, the job packs its part of
// both operands into memory that stays in the core's cache. The microkernel, `multiply_tile`, then
// accumulates tiles of TILE_ROWS by TILE_VECTORS in registers.

#define TILE_COLUMNS (TILE_VECTORS * WIDTH)
#define TILE_SIZE (TILE_ROWS * TILE_VECTORS)
// One more vector in each line keeps a tile's rows from competing for the same cache sets.
#define A_LINE (BLOCK_INNER + WIDTH)

// Both forms of `pack_a` give where the strip starts. The sums of rows past the edge are never used.
#if !A_ALONG_INNER && A_VECTORS && !CONVOLVES && TILE_ROWS <= WIDTH
// An operand that lies across the sum stays so, with a vector for each position.
#define A_AT(row, inner) ((inner) * WIDTH + (row))

static global const VALUE* pack_a(const Problem* p, int top, int first, int count, global Vector* packed) {
  const Operand* a = &p->a;
  const int start = clamp(a->extent - WIDTH, 0, top);
  packed[count] = 0;
  for (int i = 0; i < count; ++i) {
    const Place inner = inner_place(p, a, tap_at(p, first + i));
    if (a->extent >= WIDTH) {
      packed[i] = load_vector(p, a, outer_place(p, a, start), inner);
    } else {
      packed[i] = 0;
      UNROLLED for (int row = 0; row < TILE_ROWS; ++row) {
        if (top + row < a->extent)
          ((global VALUE*)packed)[A_AT(top + row, i)] = load_one(p, a, outer_place(p, a, top + row), inner);
      }
    }
  }
  return (global const VALUE*)packed + (top - start);
}
#else
#define A_AT(row, inner) ((row) * A_LINE + (inner))

// Away from an image's sides, the taps in one line of the filter are often contiguous. They are
// copied in whole vectors, which must lie within the image's row. The excess of the last vector is
// never used.
HELPER bool pack_lines(const Problem* p, Place outer, Tap tap, int count, global VALUE* to) {
  const Operand* a = &p->a;
  const Window* w = &p->window;
  const int line = w->filter_width * w->channels;
  int skipped = tap.x * w->channels + tap.channel;
  const int excess = (line | skipped) % WIDTH == 0 ? 0 : WIDTH - 1;
  if (!CONVOLVES || a->inner_stride != 1 || a->x_stride != w->channels || w->dilation.x != 1 ||
      outer.pixel.x < 0 || (long)(w->width - outer.pixel.x) * w->channels - line < excess) {
    return false;
  }
  tap.x = tap.channel = 0;
  for (int done = 0; done < count; done += line - skipped, skipped = 0, ++tap.y) {
    const Place inner = inner_place(p, a, tap);
    const int run = min(line - skipped, count - done);
    const bool has_pixels = is_inside(p, a, outer, inner);
    ROLLED for (int i = 0; i < run; i += WIDTH) {
      Vector values = 0;
      if (has_pixels) values = decode_vector(address_of(a, outer, inner) + skipped + i);
      VECTOR_OF(vstore)(values, 0, to + done + i);
    }
  }
  return true;
}

static global const VALUE* pack_a(const Problem* p, int top, int first, int count, global Vector* packed) {
  const Operand* a = &p->a;
  // An operand that lies across the sum is walked in strips, which use each cache line whole.
  const int strip = a->along_inner || CONVOLVES ? count : WIDTH;
  for (int start = 0; start < count; start += strip) {
    const Tap first_tap = tap_at(p, first + start);
    for (int row = 0; row < TILE_ROWS; ++row) {
      const Place outer = outer_place(p, a, min(top + row, a->extent - 1));
      global VALUE* to = (global VALUE*)packed + A_AT(row, 0);
      const int end = min(start + strip, count);
      Tap tap = first_tap;
      if (pack_lines(p, outer, tap, count, to)) continue;
      for (int done = start; done < end;) {
        const int run = CONVOLVES ? min(end - done, p->window.channels - tap.channel) : end - done;
        Place inner = inner_place(p, a, tap);
        int i = 0;
        for (; a->vectors && a->along_inner && i + WIDTH <= run; i += WIDTH) {
          VECTOR_OF(vstore)(load_vector(p, a, outer, inner), 0, to + done + i);
          inner.offset += WIDTH;
        }
        for (; i < run; ++i, inner.offset += a->inner_stride) {
          to[done + i] = load_one(p, a, outer, inner);
        }
        done += run;
        tap = next_tap(p, tap, run);
      }
    }
  }
  return (global const VALUE*)packed;
}
#endif

static void pack_b(const Problem* p, int left, int panels, int first, int count,
                   global Vector* packed) {
  // Strips read whole cache lines along the sum. Across it, they write whole ones into each panel.
  const int strip = p->b.along_inner ? WIDTH : 8;
  for (int start = 0; start < count; start += strip) {
    const Tap first_tap = tap_at(p, first + start);
    for (int vector = 0; vector < panels * TILE_VECTORS; ++vector) {
      global Vector* to =
          packed + vector / TILE_VECTORS * count * TILE_VECTORS + vector % TILE_VECTORS;
      Tap tap = first_tap;
      for (int inner = start; inner < min(start + strip, count); ++inner) {
        to[inner * TILE_VECTORS] = load_columns(p, left + vector * WIDTH, inner_place(p, &p->b, tap));
        tap = next_tap(p, tap, 1);
      }
    }
  }
}

// By default Clang splits vectors of 512 bits in two, and the tile then no longer fits the
// registers.
#if defined(__clang__) && __clang_major__ >= 7
__attribute__((min_vector_width(32 * WIDTH)))
#endif
static __attribute__((noinline)) void
multiply_tile(global const VALUE* restrict a, global const Vector* restrict b, int count,
              bool goes_on, global Vector* restrict tile) {
  Vector sums[TILE_SIZE];
  UNROLLED for (int i = 0; i < TILE_SIZE; ++i) sums[i] = (Vector)(0);
#pragma unroll 2
  for (long inner = 0; inner < count; ++inner) {
    UNROLLED for (int i = 0; i < TILE_ROWS; ++i) {
      const Vector from_a = (Vector)(a[A_AT(i, inner)]);
      UNROLLED for (int j = 0; j < TILE_VECTORS; ++j) {
        sums[i * TILE_VECTORS + j] += from_a * b[inner * TILE_VECTORS + j];
      }
    }
  }
  if (goes_on) {
    UNROLLED for (int i = 0; i < TILE_SIZE; ++i) sums[i] += tile[i];
  }
  UNROLLED for (int i = 0; i < TILE_SIZE; ++i) tile[i] = sums[i];
}

kernel GROUP_OF(1) void reset_tickets(global uint* tickets) { tickets[0] = tickets[1] = 0; }

// Drivers deal work-groups out to their threads unevenly, so workers take tickets instead: one for
// a workspace, and then one for each job. A worker that is alone has no tickets.
//
// `blocks` is a block's rows and columns, the number of workspaces, and the vectors in each.
kernel GROUP_OF(1) void product_blocked(PROBLEM_PARAMETERS, int4 blocks,
                                        volatile global uint* tickets, global Vector* workspaces,
                                        OUTPUT_PARAMETERS) {
  const uint worker = tickets ? atomic_inc(&tickets[0]) : 0;
  if (worker >= blocks.z) return;
  global Vector* packed_b = workspaces + (long)worker * blocks.w;
  global Vector* packed_a = packed_b + blocks.y / WIDTH * BLOCK_INNER;
  global Vector* tiles = packed_a + max(TILE_ROWS, WIDTH) * (A_LINE / WIDTH);
  const int down = (ROWS + blocks.x - 1) / blocks.x;
  const int across = (COLUMNS + blocks.y - 1) / blocks.y;
  const long jobs = (long)BATCH_COUNT * SPLIT_COUNT * down * across;

  for (long turn = 0;; ++turn) {
    const long job = tickets ? atomic_inc(&tickets[1]) : turn;
    if (job >= jobs) return;
    const Problem p = PROBLEM_OF(job / across / down);
    const int top = job / across % down * blocks.x;
    const int left = job % across * blocks.y;
    const int strips = (min(blocks.x, ROWS - top) + TILE_ROWS - 1) / TILE_ROWS;
    const int panels = (min(blocks.y, COLUMNS - left) + TILE_COLUMNS - 1) / TILE_COLUMNS;
    const bool is_one_pass = p.end - p.first <= BLOCK_INNER;

    for (int first = p.first; first < p.end; first += BLOCK_INNER) {
      const int count = min(BLOCK_INNER, p.end - first);
      pack_b(&p, left, panels, first, count, packed_b);
      for (int strip = 0; strip < strips; ++strip) {
        global const VALUE* rows = pack_a(&p, top + strip * TILE_ROWS, first, count, packed_a);
        BEGIN_SEGMENTS(TILE_ROWS);
        for (int panel = 0; panel < panels; ++panel) {
          global Vector* tile = tiles + (is_one_pass ? 0 : (strip * panels + panel) * TILE_SIZE);
          multiply_tile(rows, packed_b + panel * count * TILE_VECTORS,
                        count, first != p.first, tile);
          if (first + count < p.end) continue;
          ROLLED for (int i = 0; i < TILE_SIZE; ++i) {
            EMIT(p, top + strip * TILE_ROWS + i / TILE_VECTORS,
                 left + panel * TILE_COLUMNS + i % TILE_VECTORS * WIDTH, tile[i], i / TILE_VECTORS);
          }
        }
        ROLLED for (int i = 0; i < TILE_ROWS && HAS_SEGMENTS && first + count == p.end; ++i) {
          END_SEGMENT(p, top + strip * TILE_ROWS + i, job % across, i);
        }
      }
    }
  }
}
