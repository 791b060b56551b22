// A privatised histogram over sorted edges. A bin holds its lower edge, and the last one its upper
// edge too. The host sets the types Input and Edge; LOAD_INPUT and LOAD_EDGE, which turn them into
// a Value and a Bound; and Common, in which those two are compared.
//
// Up to LOCAL_BINS bins, a group counts in local memory. On a CPU it is one work-item.

HELPER Bound edge(const global Edge* edges, uint index) { return LOAD_EDGE(edges[index]); }

// Whether `a <= b`. Where Common rounds an integer, a tie is settled in that integer's type, Whole,
// unless the other operand is a float just past that type's values.
#ifdef WHOLE_END
#define IN_ORDER(a, a_is_real, b, b_is_real)                      \
  ((Common)(a) != (Common)(b) ? (Common)(a) < (Common)(b)         \
   : (a_is_real || b_is_real) && (Common)(a) >= WHOLE_END ? b_is_real \
                                                          : (Whole)(a) <= (Whole)(b))
#else
#define IN_ORDER(a, a_is_real, b, b_is_real) ((Common)(a) <= (Common)(b))
#endif

HELPER bool reaches(Value value, Bound bound) {
  return IN_ORDER(bound, BOUND_IS_REAL, value, VALUE_IS_REAL);
}

HELPER bool stays_within(Value value, Bound bound) {
  return IN_ORDER(value, VALUE_IS_REAL, bound, BOUND_IS_REAL);
}

// The bin of a value within the outer edges. Where bins are even, the guess is seldom wrong.
HELPER uint find_bin(const global Edge* edges, uint bins, Value value, float guess) {
  // With an infinite edge, the guess is NaN.
  uint bin = guess >= 0 && guess < 0x1p31f ? min((uint)guess, bins - 1) : 0;
  if (reaches(value, edge(edges, bin)) && !reaches(value, edge(edges, bin + 1))) return bin;
  bin = 0;
  for (uint open = bins - 1; open > 0; open /= 2) {
    const uint step = open - open / 2;
    if (reaches(value, edge(edges, bin + step))) bin += step;
  }
  return bin;
}

kernel void clear_counts(global long* counts, uint bins) {
  if (get_global_id(0) < bins) counts[get_global_id(0)] = 0;
}

// Each group takes `chunk` values.
kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void count_bins(
    const global Input* values, const global Edge* edges, global long* counts, ulong count,
    uint chunk, uint bins) {
  local uint found[LOCAL_BINS];
  const uint local_bins = bins <= LOCAL_BINS ? bins : 0;
  for (uint bin = get_local_id(0); bin < local_bins; bin += GROUP) found[bin] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  const Bound lowest = edge(edges, 0);
  const Bound highest = edge(edges, bins);
  const float bins_per_unit = bins / ((float)highest - (float)lowest);
  const ulong start = get_group_id(0) * (ulong)chunk;
  const uint size = min(count - start, (ulong)chunk);
  for (uint first = get_local_id(0); first < size; first += BATCH * GROUP) {
    Value batch[BATCH];
#pragma unroll
    for (int i = 0; i < BATCH; ++i) {
      batch[i] = (Value)LOAD_INPUT(values[start + min(first + i * GROUP, size - 1)]);
    }
#pragma unroll
    for (int i = 0; i < BATCH; ++i) {
      const Value value = batch[i];
      if (!(first + i * GROUP < size && reaches(value, lowest) && stays_within(value, highest))) {
        continue;
      }
      const uint bin = find_bin(edges, bins, value, ((float)value - (float)lowest) * bins_per_unit);
      if (local_bins == 0) {
        global_atomic_add_long(counts + bin, 1);
      } else if (GROUP == 1) {
        ++found[bin];
      } else {
        atomic_inc(found + bin);
      }
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint bin = get_local_id(0); bin < local_bins; bin += GROUP) {
    if (found[bin] != 0) global_atomic_add_long(counts + bin, found[bin]);
  }
}
