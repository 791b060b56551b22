// Scans an array of [outer][length][inner] along its middle axis, with no barriers: any axis on a
// CPU, and leading axes on a GPU.
//
// A task walks down BAND neighbouring lines, DEPTH elements at a time. Where there are too few
// lines to fill the device, they are cut into chunks: `total_lines` combines each chunk, the host
// has those totals scanned, and `scan_lines` starts each chunk from the result.

// A CPU's compiler should use vectors across a wide band, although the output may be the input.
// A narrow one goes deep instead, and is three times slower if it tries.
#if DEPTH == 1
#define ACROSS_BAND _Pragma("clang loop vectorize(assume_safety)")
#elif BAND > 1
#define ACROSS_BAND _Pragma("clang loop vectorize(disable) unroll(disable)")
#else
#define ACROSS_BAND
#endif

typedef struct {
  ulong start;  // Of its first line in the array,
  ulong total;  // and in the chunks' totals, which are [outer][chunks][inner].
  ulong steps;
  uint lines;
} Task;

HELPER Task find_task(ulong index, ulong length, ulong inner, ulong chunk_length, ulong chunks) {
  const ulong bands = (inner + BAND - 1) / BAND;
  const ulong line = index % bands * BAND;
  const ulong outer = index / bands / chunks;
  const ulong step = index / bands % chunks * chunk_length;
  return (Task){.start = (outer * length + step) * inner + line,
                .total = index / bands * inner + line,
                .steps = min(chunk_length, length - step),
                .lines = BAND == 1 ? 1 : min(inner - line, (ulong)BAND)};
}

// What a walk does besides finding totals. Streaming writes past a CPU's cache.
typedef enum { ONLY_READS, WRITES, STREAMS } Effect;

// A sum of floats keeps what rounding lost.
HELPER void extend_total(Value* total, Value* lost, Value block) {
#ifdef ADD_COMPENSATED
  ADD_COMPENSATED(total, lost, block);
#else
  *total = combine(*total, block);
#endif
}

#ifdef SUMS_IN_VECTORS

#define WRAPPING(lanes) CLADE_PASTE(Wrapping, lanes)

HELPER WRAPPING(16) moved_up_one(WRAPPING(16) v) {
  return (WRAPPING(16))((Wrapping)0, v.s012, v.s3456, v.s789abcde);
}

// `advance` for 16 steps of a contiguous sum.
HELPER void advance_in_vector(const global Input* input, global Output* output, Effect effect,
                              Value* total, Value* lost) {
  WRAPPING(16) sums = CLADE_PASTE(load_, WRAPPING(16))((const global Wrapping*)input);
  sums += moved_up_one(sums);
  sums += (WRAPPING(16))((WRAPPING(2))0, sums.s01, sums.s2345, sums.s6789abcd);
  sums += (WRAPPING(16))((WRAPPING(4))0, sums.s0123, sums.s456789ab);
  sums += (WRAPPING(16))((WRAPPING(8))0, sums.lo);
  if (effect != ONLY_READS) {
    CLADE_PASTE(store_, WRAPPING(16))((global Wrapping*)output,
                                      (Wrapping)*total + (EXCLUSIVE ? moved_up_one(sums) : sums),
                                      effect == STREAMS && (size_t)output % sizeof(sums) == 0);
  }
  extend_total(total, lost, sums.sf);
}

#endif

// Takes `depth` steps along a line. They are combined apart from the running total, which shortens
// the chain of dependent operations.
HELPER void advance(const global Input* input, global Output* output, Effect effect, ulong stride,
                    int depth, Value* total, Value* lost) {
#ifdef SUMS_IN_VECTORS
  if (depth == 16) {
    advance_in_vector(input, output, effect, total, lost);
    return;
  }
#endif
  Value values[DEPTH];
#pragma unroll
  for (int i = 0; i < depth; ++i) values[i] = load(input[i * stride]);
  Value block = IDENTITY;
#pragma unroll
  for (int i = 0; i < depth; ++i) {
    const Value next = i == 0 ? values[0] : combine(block, values[i]);
    if (effect != ONLY_READS) output[i * stride] = store(combine(*total, EXCLUSIVE ? block : next));
    block = next;
  }
  extend_total(total, lost, block);
}

HELPER void walk(const global Input* input, global Output* output, Effect effect, Task task,
                 ulong stride, Value* totals) {
  Value lost[BAND];
  for (uint line = 0; line < task.lines; ++line) lost[line] = (Value)(0);
  ulong at = task.start;
  for (ulong blocks = task.steps / DEPTH; blocks > 0; --blocks, at += DEPTH * stride) {
    ACROSS_BAND
    for (uint line = 0; line < task.lines; ++line) {
      advance(input + at + line, output + at + line, effect, stride, DEPTH, totals + line,
              lost + line);
    }
  }
  for (uint rest = task.steps % DEPTH; rest > 0; --rest, at += stride) {
    for (uint line = 0; line < task.lines; ++line) {
      advance(input + at + line, output + at + line, effect, stride, 1, totals + line, lost + line);
    }
  }
}

// Each work-item does `share` tasks.
#define FOR_EACH_TASK(index)                                                          \
  for (ulong index = get_global_id(0) * share, end = min(index + share, tasks); index < end; \
       ++index)
#define INNER (IS_CONTIGUOUS ? 1 : inner)

kernel void total_lines(const global Input* input, global Value* chunk_totals, ulong length,
                        ulong inner, ulong chunk_length, ulong chunks, ulong tasks, ulong share) {
  FOR_EACH_TASK(index) {
    const Task task = find_task(index, length, INNER, chunk_length, chunks);
    Value totals[BAND];
    for (uint line = 0; line < task.lines; ++line) totals[line] = IDENTITY;
    walk(input, 0, ONLY_READS, task, INNER, totals);
    for (uint line = 0; line < task.lines; ++line) chunk_totals[task.total + line] = totals[line];
  }
}

kernel void scan_lines(const global Input* input, global Output* output,
                       const global Value* carries, ulong length, ulong inner, ulong chunk_length,
                       ulong chunks, ulong tasks, ulong share) {
  FOR_EACH_TASK(index) {
    const Task task = find_task(index, length, INNER, chunk_length, chunks);
    Value totals[BAND];
    for (uint line = 0; line < task.lines; ++line) {
      totals[line] = chunks > 1 ? carries[task.total + line] : IDENTITY;
    }
    walk(input, output, tasks * chunk_length > MOST_CACHED ? STREAMS : WRITES, task, INNER, totals);
  }
}
