// Stockham's algorithm on a CPU. A work-item takes a band of LANES neighbouring lines at a time,
// one in each lane. The stages go back and forth between two arrays of its own, `from` and `to`.
// A kernel is a list of the steps below.

#define OF_REAL(name) CLADE_PASTE(name##_, Real)

// The `side` of a transfer: a band is loaded from the input, passed through the fused formula, or
// stored to the output.
#define INPUT 0
#define FORMULA 1
#define OUTPUT 2

typedef union {
  Real whole;
  Lane lanes[LANES];
} Lanes;

typedef struct {
  global const Lane* input;
  global Lane* output;
  Index input_size;
  bool is_first, is_last, streams;
} Memory;

// Calls a fused function of single elements for each live lane of `z`.
#define BY_LANES(statement)                           \
  Lanes re = {z.x}, im = {z.y};                       \
  ROLLED for (int lane = 0; lane < live; ++lane) {    \
    Lane parts[2] = {re.lanes[lane], im.lanes[lane]}; \
    statement;                                        \
    re.lanes[lane] = parts[0];                        \
    im.lanes[lane] = parts[1];                        \
  }                                                   \
  return complex_of(re.whole, im.whole)

// These three take `live` neighbouring elements. Real ones have no imaginary parts.
HELPER Complex load_run(Memory memory, Index position, int live FUSED_PARAMETERS) {
  const Complex z = complex_of((Real)(0), (Real)(0));
  if (memory.is_first) {
#if LOAD0_WIDTH == 1 && TAKES_REALS
    BY_LANES(parts[0] = load0(position + lane, 1 LOAD0_EACH(AS_ARGUMENT)));
#elif LOAD0_WIDTH == 1
    BY_LANES(load0(position + lane, 1, parts LOAD0_EACH(AS_ARGUMENT)));
#elif LOAD0_WIDTH && TAKES_REALS
    return complex_of(load0(position, live LOAD0_EACH(AS_ARGUMENT)), z.y);
#elif LOAD0_WIDTH
    Real parts[2];
    load0(position, live, parts LOAD0_EACH(AS_ARGUMENT));
    return complex_of(parts[0], parts[1]);
#elif TAKES_REALS
    return complex_of(OF_REAL(load_strided)(memory.input, position, memory.input_size - 1, 1), z.y);
#endif
  }
  const long last = 2 * memory.input_size - 1;
  const Real low = OF_REAL(load_strided)(memory.input, 2 * position, last, 1);
  const Real high = OF_REAL(load_strided)(memory.input, 2 * position + LANES, last, 1);
  return complex_of((Real)(low.even, high.even), (Real)(low.odd, high.odd));
}

HELPER Complex apply_to_run(Complex z, Index position, int live FUSED_PARAMETERS) {
#if LOAD1_WIDTH == 1
  BY_LANES(load1(position + lane, 1, parts LOAD1_EACH(AS_ARGUMENT)));
#else
  Real parts[2] = {z.x, z.y};
#if LOAD1_WIDTH
  load1(position, live, parts LOAD1_EACH(AS_ARGUMENT));
#endif
  return complex_of(parts[0], parts[1]);
#endif
}

HELPER Complex store_run(Memory memory, Complex z, Index position, int live FUSED_PARAMETERS) {
  if (memory.is_last) {
#if EPILOGUE_WIDTH == 1 && GIVES_REALS
    BY_LANES(epilogue(position + lane, 1, parts[0] EPILOGUE_EACH(AS_ARGUMENT)));
#elif EPILOGUE_WIDTH == 1
    BY_LANES(epilogue(position + lane, 1, parts[0], parts[1] EPILOGUE_EACH(AS_ARGUMENT)));
#elif EPILOGUE_WIDTH && GIVES_REALS
    epilogue(position, live, z.x EPILOGUE_EACH(AS_ARGUMENT));
    return z;
#elif EPILOGUE_WIDTH
    epilogue(position, live, z.x, z.y EPILOGUE_EACH(AS_ARGUMENT));
    return z;
#elif GIVES_REALS
    if (live == LANES) {
      OF_REAL(store)(memory.output + position, z.x, memory.streams);
    } else {
      OF_REAL(store_first)(memory.output, position, z.x, live);
    }
    return z;
#endif
  }
  OF_REAL(store_pairs)(memory.output + 2 * position, z.x, z.y, live, memory.streams);
  return z;
}

HELPER Complex exchange_run(int side, Memory memory, Complex z, Index position, int live FUSED_PARAMETERS) {
  if (side == INPUT) return load_run(memory, position, live FUSED_ARGUMENTS);
  if (side == FORMULA) return apply_to_run(z, position, live FUSED_ARGUMENTS);
  return store_run(memory, z, position, live FUSED_ARGUMENTS);
}

// Element `k` of a band. Real elements lie in its array as the parts of complex ones.
HELPER bool has_reals(int side) { return side == INPUT ? TAKES_REALS : side == OUTPUT && GIVES_REALS; }

HELPER Complex element_of(int side, global const Complex* band, int k) {
  if (side == INPUT) return complex_of((Real)(0), (Real)(0));
  return has_reals(side) ? complex_of(((global const Real*)band)[k], (Real)(0)) : band[k];
}

HELPER void set_element(int side, global Complex* band, int k, Complex z) {
  if (has_reals(side)) {
    ((global Real*)band)[k] = z.x;
  } else {
    band[k] = z;
  }
}

// Exchanges `count` elements of a band, from `first` on, with rows that follow one another from
// `start`. Squares of them are transposed in registers.
HELPER void exchange_rows(int side, Memory memory, global Complex* band, int lines, int first, int count,
                          Index start FUSED_PARAMETERS) {
  ROLLED for (int done = 0; done < count; done += LANES) {
    const int live = min(count - done, LANES);
    Real re[LANES], im[LANES];
    UNROLLED for (int i = 0; i < LANES; ++i) {
      const Complex z = element_of(side, band, first + done + i);
      re[i] = z.x;
      im[i] = z.y;
    }
    if (side != INPUT) OF_REAL(transpose)(re);
    if (side != INPUT && !has_reals(side)) OF_REAL(transpose)(im);
    ROLLED for (int line = 0; line < lines; ++line) {
      const Complex z = exchange_run(side, memory, complex_of(re[line], im[line]), start + line * count + done,
                                     live FUSED_ARGUMENTS);
      re[line] = z.x;
      im[line] = z.y;
    }
    if (side == OUTPUT) continue;
    OF_REAL(transpose)(re);
    if (!has_reals(side)) OF_REAL(transpose)(im);
    UNROLLED for (int i = 0; i < LANES; ++i) set_element(side, band, first + done + i, complex_of(re[i], im[i]));
  }
}

HELPER Real without_first_lanes(Real lanes, int count) {
  Lanes moved = {lanes};
  ROLLED for (int lane = count; lane < LANES; ++lane) moved.lanes[lane - count] = moved.lanes[lane];
  return moved.whole;
}

// The same with columns, whose elements are `stride` apart from `place` on. Only the `span` places
// from `start` on are kept of a slice.
HELPER void exchange_columns(int side, Memory memory, global Complex* band, int lines, int count, Index start,
                             Index place, Index stride, Index span FUSED_PARAMETERS) {
  ROLLED for (int k = 0; k < count; ++k) {
    Complex z = element_of(side, band, k);
    Index at = place + k * stride;
    int live = lines;
    if (IS_SLICED && side == OUTPUT) {
      live = min(at + lines, span) - max(at, (Index)0);
      if (at >= span || at + lines <= 0) continue;
      if (at < 0) z = complex_of(without_first_lanes(z.x, -at), without_first_lanes(z.y, -at));
      at = max(at, (Index)0);
    }
    z = exchange_run(side, memory, z, start + at, live FUSED_ARGUMENTS);
    if (side != OUTPUT) set_element(side, band, k, z);
  }
}

// A band never passes the end of a run of `run` lines. An array has room for a whole last square.
#define EACH_BAND(run)                                                          \
  const Memory memory = {input, output, sizes.s5, IS_FIRST, IS_LAST, sizes.s6}; \
  global Complex* from = work + get_global_id(0) * 2 * (LENGTH + LANES);        \
  global Complex* to = from + LENGTH + LANES;                                   \
  const Index run_lines = run;                                                  \
  const Index run_bands = (run_lines + LANES - 1) / LANES;                      \
  const long bands = sizes.s0 / run_lines * run_bands;                          \
  const Index end = bands * (get_global_id(0) + 1) / get_global_size(0);        \
  ROLLED for (Index band = bands * get_global_id(0) / get_global_size(0); band < end; ++band)

#define FIND_LINES                                              \
  const Index within_run = band % run_bands * LANES;            \
  const int lines = min(run_lines - within_run, (Index)LANES);  \
  const Index line = band / run_bands * run_lines + within_run; \
  int prefetched = 0;

// Asks for one more point of the next band of columns, which the processor would not foresee.
#if __has_builtin(__builtin_prefetch) && (defined(__x86_64__) || defined(__aarch64__))
#define PREFETCH_POINT                                                                                             \
  if (BLOCKS * inner > 1 && !(IS_FIRST && (LOAD0_WIDTH || TAKES_REALS)) && prefetched < LENGTH) {                  \
    global const Lane* const point = input + 2 * (START_OF(line, LOADED) + prefetched++ * BLOCKS * inner + LANES); \
    UNROLLED for (int at = 0; at < 2 * LANES; at += 64 / sizeof(Lane)) __builtin_prefetch(point + at, 0, 2);       \
  }
#else
#define PREFETCH_POINT
#endif

#define TAKE_ROWS(side, count) exchange_rows(side, memory, from, lines, 0, count, START_OF(line, count) FUSED_ARGUMENTS);
#define TAKE_COLUMNS(side, count) \
  exchange_columns(side, memory, from, lines, count, START_OF(line, count), 0, BLOCKS * inner, 0 FUSED_ARGUMENTS);
#define STORE_ROWS                                                                     \
  exchange_rows(OUTPUT, memory, from, lines, sizes.s2, BLOCKS > 1 ? LENGTH : sizes.s3, \
                KEPT_START_OF(line) + BLOCK_OF(line) * LENGTH FUSED_ARGUMENTS);
#define STORE_COLUMNS                                                                                 \
  exchange_columns(OUTPUT, memory, from, lines, GIVES_REALS ? 2 * LENGTH : BINS, KEPT_START_OF(line), \
                   PLACE_OF(line), inner, sizes.s3 FUSED_ARGUMENTS);

#define STAGE(radix, done, twiddles, is_inverse, scale)                                   \
  {                                                                                       \
    ROLLED for (uint j = 0; j < LENGTH / radix; ++j) {                                    \
      UNROLLED for (int r = 0; r < (radix + STAGES - 1) / STAGES; ++r) { PREFETCH_POINT } \
      Complex v[radix];                                                                   \
      UNROLLED for (int r = 0; r < radix; ++r) v[r] = from[j + r * (LENGTH / radix)];     \
      BUTTERFLY(v, j % done, radix, done, twiddles, is_inverse, scale)                    \
      global Complex* const first = to + j / done * done * radix + j % done;              \
      UNROLLED for (int r = 0; r < radix; ++r) first[r * done] = v[r];                    \
    }                                                                                     \
    global Complex* const other = from;                                                   \
    from = to;                                                                            \
    to = other;                                                                           \
  }

// Where each lane has a block of its own, `lane_roots` has the steps from the first lane's factors.
#define TWIDDLE(lane_roots)                                                                   \
  ROLLED for (int k = 1; k < LENGTH; ++k) {                                                   \
    Complex root = LONG_ROOT((uint)BLOCK_OF(line) * k);                                       \
    if (lane_roots >= 0) {                                                                    \
      global const Lane* const steps = (global const Lane*)(roots + lane_roots + k * LANES);  \
      const Real low = OF_REAL(load)(steps), high = OF_REAL(load)(steps + LANES);             \
      root = times(root, complex_of((Real)(low.even, high.even), (Real)(low.odd, high.odd))); \
    }                                                                                         \
    from[k] = TWIDDLED(from[k], root);                                                        \
  }

#define EACH_MIRRORED_PAIR(statement)               \
  ROLLED for (int k = 0; 2 * k <= LENGTH; ++k) {    \
    Complex low = from[k], high = from[LENGTH - k]; \
    statement;                                      \
    from[LENGTH - k] = high;                        \
    from[k] = low;                                  \
  }
#define UNTANGLE          \
  from[LENGTH] = from[0]; \
  EACH_MIRRORED_PAIR(untangle(&low, &high, roots[MIRROR_ROOTS + k]))
#define TANGLE EACH_MIRRORED_PAIR(tangle(&low, &high, roots[MIRROR_ROOTS + k], k))
