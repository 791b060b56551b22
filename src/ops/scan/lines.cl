// A sequential scan along the middle axis of [outer][length][inner], with no barriers. It serves
// any axis on a CPU, and leading axes on a GPU.
//
// A task walks down BAND neighbouring lines, DEPTH elements at a time. Where there are too few
// lines to fill the device, it is a reduce-then-scan over chunks: `total_lines` reduces each chunk,
// another launch scans those totals, and `scan_lines` starts each chunk from the result.

// A CPU's compiler should vectorise across a wide band, even though the output may be the input. A
// narrow band is unrolled along its lines instead, and is three times slower if it is vectorised.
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

// A sum of floats is compensated: `lost` carries its rounding error.
HELPER void extend_total(Value* total, Value* lost, Value block) {
#ifdef ADD_COMPENSATED
  ADD_COMPENSATED(total, lost, block);
#else
  *total = combine_in_order(*total, block);
#endif
}

// A formula on vectors is only fused into a scan of contiguous lines.
HELPER void read_steps(Input* steps, const global Input* input, ulong at, ulong stride,
                       int depth FUSED_PARAMETERS) {
#if LOAD0_WIDTH > 1
  if (depth == DEPTH) {
#pragma unroll
    for (int i = 0; i < DEPTH; i += LOAD0_WIDTH) {
      CLADE_PASTE(vstore, LOAD0_WIDTH)(load0(at + i, LOAD0_WIDTH LOAD0_EACH(AS_ARGUMENT)), 0, steps + i);
    }
    return;
  }
#endif
#pragma unroll
  for (int i = 0; i < depth; ++i) steps[i] = READ(at + i * stride);
}

HELPER void write_steps(const Output* steps, global Output* output, ulong at, ulong stride,
                        int depth FUSED_PARAMETERS) {
#if EPILOGUE_WIDTH > 1
  if (depth == DEPTH) {
#pragma unroll
    for (int i = 0; i < DEPTH; i += EPILOGUE_WIDTH) {
      epilogue(at + i, EPILOGUE_WIDTH,
               CLADE_PASTE(vload, EPILOGUE_WIDTH)(0, steps + i) EPILOGUE_EACH(AS_ARGUMENT));
    }
    return;
  }
#endif
#pragma unroll
  for (int i = 0; i < depth; ++i) WRITE(at + i * stride, steps[i]);
}

#ifdef SUMS_IN_VECTORS

#define WRAPPING(lanes) CLADE_PASTE(Wrapping, lanes)

HELPER WRAPPING(16) moved_up_one(WRAPPING(16) v) {
  return (WRAPPING(16))((Wrapping)0, v.s012, v.s3456, v.s789abcde);
}

// `advance_line` for 16 steps of a contiguous sum, by Hillis and Steele's scan within a vector.
HELPER void advance_in_vector(const global Input* input, global Output* output, ulong at,
                              Effect effect, Value* total, Value* lost FUSED_PARAMETERS) {
  union {
    WRAPPING(16) whole;
    Value steps[16];
  } run;
#if LOAD0_WIDTH
  read_steps(run.steps, input, at, 1, 16 FUSED_ARGUMENTS);
#else
  run.whole = CLADE_PASTE(load_, WRAPPING(16))((const global Wrapping*)input + at);
#endif
  WRAPPING(16) sums = run.whole;
  sums += moved_up_one(sums);
  sums += (WRAPPING(16))((WRAPPING(2))0, sums.s01, sums.s2345, sums.s6789abcd);
  sums += (WRAPPING(16))((WRAPPING(4))0, sums.s0123, sums.s456789ab);
  sums += (WRAPPING(16))((WRAPPING(8))0, sums.lo);
  if (effect != ONLY_READS) {
    run.whole = (Wrapping)*total + (EXCLUSIVE ? moved_up_one(sums) : sums);
#if EPILOGUE_WIDTH
    write_steps(run.steps, output, at, 1, 16 FUSED_ARGUMENTS);
#else
    CLADE_PASTE(store_, WRAPPING(16))((global Wrapping*)output + at, run.whole,
                                      effect == STREAMS && (size_t)(output + at) % sizeof(sums) == 0);
#endif
  }
  extend_total(total, lost, sums.sf);
}

#endif

// Takes `depth` steps along a line. They are combined apart from the running total, which shortens
// the chain of dependent operations.
HELPER void advance_line(const global Input* input, global Output* output, ulong at, Effect effect,
                    ulong stride, int depth, Value* total, Value* lost FUSED_PARAMETERS) {
#ifdef SUMS_IN_VECTORS
  if (depth == 16) {
    advance_in_vector(input, output, at, effect, total, lost FUSED_ARGUMENTS);
    return;
  }
#endif
  Input inputs[DEPTH];
  Output outputs[DEPTH];
  read_steps(inputs, input, at, stride, depth FUSED_ARGUMENTS);
  Value block = IDENTITY;
#pragma unroll
  for (int i = 0; i < depth; ++i) {
    const Value next = i == 0 ? value_of_input(inputs[0]) : combine_in_order(block, value_of_input(inputs[i]));
    outputs[i] = output_of_value(combine_in_order(*total, EXCLUSIVE ? block : next));
    block = next;
  }
  if (effect != ONLY_READS) write_steps(outputs, output, at, stride, depth FUSED_ARGUMENTS);
  extend_total(total, lost, block);
}

HELPER void walk_line(const global Input* input, global Output* output, Effect effect, Task task,
                 ulong stride, Value* totals FUSED_PARAMETERS) {
  Value lost[BAND];
  for (uint line = 0; line < task.lines; ++line) lost[line] = (Value)(0);
  ulong at = task.start;
  for (ulong blocks = task.steps / DEPTH; blocks > 0; --blocks, at += DEPTH * stride) {
    ACROSS_BAND
    for (uint line = 0; line < task.lines; ++line) {
      advance_line(input, output, at + line, effect, stride, DEPTH, totals + line,
              lost + line FUSED_ARGUMENTS);
    }
  }
  for (uint rest = task.steps % DEPTH; rest > 0; --rest, at += stride) {
    for (uint line = 0; line < task.lines; ++line) {
      advance_line(input, output, at + line, effect, stride, 1, totals + line,
              lost + line FUSED_ARGUMENTS);
    }
  }
}

// Each work-item does `tasks_per_item` tasks.
#define FOR_EACH_TASK(index)                            \
  for (ulong index = get_global_id(0) * tasks_per_item, \
             end = min(index + tasks_per_item, tasks);  \
       index < end; ++index)
#define INNER (IS_CONTIGUOUS ? 1 : inner)

kernel void total_lines(const global Input* input, global Value* chunk_totals, ulong length,
                        ulong inner, ulong chunk_length, ulong chunks, ulong tasks,
                        ulong tasks_per_item FUSED_PARAMETERS) {
  FOR_EACH_TASK(index) {
    const Task task = find_task(index, length, INNER, chunk_length, chunks);
    Value totals[BAND];
    for (uint line = 0; line < task.lines; ++line) totals[line] = IDENTITY;
    walk_line(input, 0, ONLY_READS, task, INNER, totals FUSED_ARGUMENTS);
    for (uint line = 0; line < task.lines; ++line) chunk_totals[task.total + line] = totals[line];
  }
}

kernel void scan_lines(const global Input* input, global Output* output,
                       const global Value* carries, ulong length, ulong inner, ulong chunk_length,
                       ulong chunks, ulong tasks,
                        ulong tasks_per_item FUSED_PARAMETERS) {
  FOR_EACH_TASK(index) {
    const Task task = find_task(index, length, INNER, chunk_length, chunks);
    Value totals[BAND];
    for (uint line = 0; line < task.lines; ++line) {
      totals[line] = chunks > 1 ? carries[task.total + line] : IDENTITY;
    }
    walk_line(input, output, tasks * chunk_length > MOST_CACHED ? STREAMS : WRITES, task, INNER,
         totals FUSED_ARGUMENTS);
  }
}
