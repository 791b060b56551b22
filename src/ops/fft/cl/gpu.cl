// Stockham's algorithm on a GPU. A group takes LINES lines, with ITEMS work-items for each. These
// hold a line in their registers, `v`, and exchange it through local memory between the stages.
// A kernel is a list of the steps below.

// A complex element, or two real ones that are `step` apart.
HELPER Pair load_point(bool is_first, global const Lane* input, Index position, Index step FUSED_PARAMETERS) {
  if (is_first) {
#if LOAD0_WIDTH == 2
    return load0(position, 2 LOAD0_EACH(AS_ARGUMENT));
#elif LOAD0_WIDTH && TAKES_REALS
    return (Pair)(load0(position, 1 LOAD0_EACH(AS_ARGUMENT)), load0(position + step, 1 LOAD0_EACH(AS_ARGUMENT)));
#elif LOAD0_WIDTH
    Lane parts[2];
    load0(position, 1, parts LOAD0_EACH(AS_ARGUMENT));
    return (Pair)(parts[0], parts[1]);
#elif TAKES_REALS
    return step == 1 ? *(global const Pair*)(input + position) : (Pair)(input[position], input[position + step]);
#endif
  }
  return ((global const Pair*)input)[position];
}

// The same for the output, of which `span` elements from `start` on are kept.
HELPER void store_point(bool is_last, global Lane* output, Index start, Index span, Index place, Index step,
                        Pair point FUSED_PARAMETERS) {
  const Index position = start + place;
#if GIVES_REALS && EPILOGUE_WIDTH == 1
  if (!IS_SLICED || (Unsigned)place < span) epilogue(position, 1, point.x EPILOGUE_EACH(AS_ARGUMENT));
  if (!IS_SLICED || (Unsigned)(place + step) < span) epilogue(position + step, 1, point.y EPILOGUE_EACH(AS_ARGUMENT));
#elif GIVES_REALS && EPILOGUE_WIDTH
  if (!IS_SLICED || (Unsigned)place < span) epilogue(position, 2, point EPILOGUE_EACH(AS_ARGUMENT));
#elif GIVES_REALS
  if (step == 1) {
    *(global Pair*)(output + position) = point;
  } else {
    output[position] = point.x;
    output[position + step] = point.y;
  }
#else
#if EPILOGUE_WIDTH
  if (is_last) {
    if (!IS_SLICED || (Unsigned)place < span) epilogue(position, 1, point.x, point.y EPILOGUE_EACH(AS_ARGUMENT));
    return;
  }
#endif
  ((global Pair*)output)[position] = point;
#endif
}

#if LOAD1_WIDTH
HELPER Complex apply_formula(Complex z, Index position FUSED_PARAMETERS) {
  Lane parts[2] = {z.x, z.y};
  load1(position, 1, parts LOAD1_EACH(AS_ARGUMENT));
  return complex_of(parts[0], parts[1]);
}
#endif

// Lines past the last one repeat it, and store nothing.
#define NUMBER_OF(row) ((Index)get_group_id(0) * LINES + (row))
#define LINE_AT(row) min(NUMBER_OF(row), (Index)sizes.s0 - 1)

#define GET(row, k)                                                                                      \
  load_point(IS_FIRST, input, START_OF(LINE_AT(row), LOADED) + (k) * (1 + TAKES_REALS) * BLOCKS * inner, \
                       BLOCKS * inner FUSED_ARGUMENTS)
#define PUT(row, k, z)                                                                                            \
  if (NUMBER_OF(row) < (Index)sizes.s0) {                                                                         \
    const Index line = LINE_AT(row);                                                                              \
    store_point(IS_LAST, output, KEPT_START_OF(line), sizes.s3, PLACE_OF(line) + (k) * (1 + GIVES_REALS) * inner, \
                inner, z FUSED_ARGUMENTS);                                                                        \
  }
#define FORMULA(row, k, z) apply_formula(z, START_OF(LINE_AT(row), BINS) + (k) * BLOCKS * inner FUSED_ARGUMENTS)

// Neighbouring work-items take neighbouring points of a line, or neighbouring lines.
#define ALONG row = id / ITEMS, item = id % ITEMS;
#define ACROSS row = id % LINES, item = id / LINES;
#define WAIT barrier(CLK_LOCAL_MEM_FENCE);

#define TURNS(count) (((count) + ITEMS - 1) / ITEMS)
// The work-item's butterflies `j`, with their registers `points`.
#define EACH_BUTTERFLY(radix, statements)                                      \
  UNROLLED for (int turn = 0; turn < TURNS(LENGTH / radix); ++turn) {          \
    const int j = item + turn * ITEMS;                                         \
    Complex* const points = v + turn * radix;                                  \
    if ((turn + 1) * ITEMS <= LENGTH / radix || j < LENGTH / radix) statements \
  }
// Their points `k`, as the first stage takes them and the last one leaves them.
#define EACH_POINT(radix, statement)           \
  EACH_BUTTERFLY(radix, {                      \
    UNROLLED for (int r = 0; r < radix; ++r) { \
      const int k = j + r * (LENGTH / radix);  \
      statement;                               \
    }                                          \
  })

#define LOAD(radix) EACH_POINT(radix, points[r] = GET(row, k))
#define STORE(radix) EACH_POINT(radix, PUT(row, k, points[r]))
#define APPLY_FORMULA(radix) EACH_POINT(radix, points[r] = FORMULA(row, k, points[r]))
#define STAGE(radix, done, twiddles, is_inverse, scale) \
  EACH_BUTTERFLY(radix, BUTTERFLY(points, (uint)j % done, radix, done, twiddles, is_inverse, scale))

// The second factor is the same for all work-items of a line, so they load it as one.
#define TWIDDLE(radix)                                                                                           \
  EACH_BUTTERFLY(radix, {                                                                                        \
    const uint block = BLOCK_OF(LINE_AT(row));                                                                   \
    const Complex first = LONG_ROOT(block * j);                                                                  \
    UNROLLED for (int r = 0; r < radix; ++r) {                                                                   \
      points[r] = TWIDDLED(points[r], r == 0 ? first : times(first, LONG_ROOT(block * (r * (LENGTH / radix))))); \
    }                                                                                                            \
  })

// In local memory lines are `pitch` apart, and `gap` places follow each `period` points.
#define SPREAD(k, period, gap) ((k) + (uint)(k) / (period) * (gap))
#define WRITE(radix, done, pitch, period, gap)                                                           \
  EACH_BUTTERFLY(radix, {                                                                                \
    const int first = row * pitch + SPREAD((uint)j / done * done * radix + (uint)j % done, period, gap); \
    UNROLLED for (int r = 0; r < radix; ++r) shared[first + r * done] = points[r];                       \
  })
#define READ(radix, pitch, period, gap)                                    \
  EACH_BUTTERFLY(radix, {                                                  \
    const int first = row * pitch + SPREAD(j, period, gap);                \
    UNROLLED for (int r = 0; r < radix; ++r) {                             \
      points[r] = shared[first + r * SPREAD(LENGTH / radix, period, gap)]; \
    }                                                                      \
  })

// The first `count` points `k` of each line `at`, whose places in local memory are `places`. If
// lines are short, the group takes them all as one run.
#define EACH_PLACE(count, pitch, is_one_run, statements)                         \
  UNROLLED for (int turn = 0; turn < TURNS(count); ++turn) {                     \
    const uint index = id + turn * ITEMS * LINES;                                \
    const int at = is_one_run ? index / (count) : row;                           \
    const int k = is_one_run ? index % (count) : item + turn * ITEMS;            \
    local Pair* const places = shared + at * pitch;                              \
    if ((turn + 1) * ITEMS <= (count) || (at < LINES && k < (count))) statements \
  }

#define LOAD_LINES(pitch, is_one_run) EACH_PLACE(LENGTH, pitch, is_one_run, { places[k] = GET(at, k); })
#define STORE_LINES(pitch, is_one_run) EACH_PLACE(LENGTH, pitch, is_one_run, { PUT(at, k, places[k]) })

// These take points `k` and LENGTH - k of a real transform together.
#define READ_AND_UNTANGLE                         \
  Complex low = places[k];                        \
  Complex high = places[k == 0 ? 0 : LENGTH - k]; \
  untangle(&low, &high, roots[MIRROR_ROOTS + k]);
#define TANGLE_AND_WRITE                           \
  tangle(&low, &high, roots[MIRROR_ROOTS + k], k); \
  places[k] = low;                                 \
  if (k != 0 && 2 * k != LENGTH) places[LENGTH - k] = high;

#define LOAD_SPECTRUM(pitch, is_one_run)          \
  EACH_PLACE(LENGTH / 2 + 1, pitch, is_one_run, { \
    Complex low = GET(at, k);                     \
    Complex high = GET(at, LENGTH - k);           \
    TANGLE_AND_WRITE                              \
  })
#define STORE_SPECTRUM(pitch, is_one_run)          \
  EACH_PLACE(LENGTH / 2 + 1, pitch, is_one_run, {  \
    READ_AND_UNTANGLE                              \
    PUT(at, k, low)                                \
    if (2 * k != LENGTH) PUT(at, LENGTH - k, high) \
  })
#define APPLY_FORMULA_TO_SPECTRUM(pitch, is_one_run) \
  EACH_PLACE(LENGTH / 2 + 1, pitch, is_one_run, {    \
    READ_AND_UNTANGLE                                \
    low = FORMULA(at, k, low);                       \
    high = FORMULA(at, LENGTH - k, high);            \
    TANGLE_AND_WRITE                                 \
  })
