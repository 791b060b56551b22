// Calls `compute` of tiny.cl on dense arrays, for WIDTH matrices in each turn.
//
// `OPERANDS(X)` and `RESULTS(X)` have `X(name, place, count, run)` for each array: where its reals are
// in `in` or `out`, how many each matrix has, and a power of two up to 4 that divides that.

#define AS_INPUT(name, place, count, run) global const LANE* restrict name,
#define AS_OUTPUT(name, place, count, run) global LANE* restrict name,

#if WIDTH == 1
#define TURNS 1

typedef LANE Run1;
typedef CLADE_PASTE(LANE, 2) Run2;
typedef CLADE_PASTE(LANE, 4) Run4;

#define FOR_RUNS(count, run) _Pragma("unroll") for (int at = 0; at < count; at += run)
#define FOR_RUN(run) _Pragma("unroll") for (int i = 0; i < run; ++i)
#define READ(name, place, count, run)                                                                   \
  FOR_RUNS(count, run) {                                                                                \
    const union { Run##run whole; LANE each[run]; } some = {*(global const Run##run*)(name + first * count + at)}; \
    FOR_RUN(run) in[place + at + i] = some.each[i];                                                     \
  }
#define WRITE(name, place, count, run)                          \
  FOR_RUNS(count, run) {                                        \
    union { Run##run whole; LANE each[run]; } some;             \
    FOR_RUN(run) some.each[i] = out[place + at + i];            \
    *(global Run##run*)(name + first * count + at) = some.whole; \
  }
#else
#define TURNS 16

// Lanes past the end of the batch repeat its last matrix.
#define READ(name, place, count, run)                                               \
  for (int lane = 0; lane < WIDTH; ++lane) {                                        \
    global const LANE* from = name + min(first + lane, batch - 1) * count;          \
    for (int at = 0; at < count; ++at) ((LANE*)in)[(place + at) * WIDTH + lane] = from[at]; \
  }
#define WRITE(name, place, count, run)                                              \
  for (int lane = 0; lane < WIDTH && first + lane < batch; ++lane) {                \
    global LANE* to = name + (first + lane) * count;                                \
    for (int at = 0; at < count; ++at) to[at] = ((LANE*)out)[(place + at) * WIDTH + lane]; \
  }
#endif

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1), vec_type_hint(T)))
void tiny_matrices(OPERANDS(AS_INPUT) RESULTS(AS_OUTPUT) long batch) {
  _Pragma("unroll 1") for (int turn = 0; turn < TURNS; ++turn) {
    const long first = ((long)get_global_id(0) * TURNS + turn) * WIDTH;
    if (first >= batch) return;
    T in[INPUT_REALS], out[OUTPUT_REALS];
    OPERANDS(READ)
    compute(in, out);
    RESULTS(WRITE)
  }
}
