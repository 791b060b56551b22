// What the sorting kernels read and write: keys, and a Payload that moves with them. That is the
// user's values with HAS_VALUES, and each key's first position in its row with HAS_INDICES.

#define HAS_PAYLOAD (HAS_VALUES || HAS_INDICES)
#define DIGITS 256
#define PASSES ((int)sizeof(Key))

HELPER uint digit_of(Key key, Key flip, uint pass) {
  return (uint)(rank_of(key, flip) >> (8 * pass)) % DIGITS;
}

// One row of an array of [outer][length][inner]. Without IS_STRIDED, inner is 1. It is no struct,
// since Mesa keeps those that are copied in scratch memory, which llvmpipe then loses at a barrier.
typedef ulong2 Row;
HELPER ulong start_of(Row row) { return row.x; }
HELPER ulong stride_of(Row row) { return row.y; }

HELPER Row find_row(ulong row, uint length, ulong inner) {
  if (!IS_STRIDED) return (Row)(row * length, 1);
  return (Row)(row / inner * length * inner + row % inner, inner);
}

HELPER ulong address(Row row, uint position) { return start_of(row) + position * stride_of(row); }

// The first pass reads from null pointers where formulas stand for the arrays.
#if LOAD0_WIDTH
#define READ_KEY(keys, at) ((keys) ? (keys)[at] : AS(Key, load0(at, 1 LOAD0_EACH(AS_ARGUMENT))))
#else
#define READ_KEY(keys, at) (keys)[at]
#endif

// Indices are made by the first pass, and take 32 bits until the last.
HELPER Payload read_payload(const global Payload* payloads, Row row, uint position,
                            bool is_first FUSED_PARAMETERS) {
  if (!HAS_PAYLOAD) return 0;
#if LOAD1_WIDTH
  if (is_first) return AS(Payload, load1(address(row, position), 1 LOAD1_EACH(AS_ARGUMENT)));
#endif
  return HAS_INDICES && is_first ? position : payloads[address(row, position)];
}

// The last pass writes no keys if they are not wanted, and `keys` is then null.
HELPER void write_entry(global Key* keys, global Payload* payloads, ulong at, Key key,
                        Payload payload, bool is_last FUSED_PARAMETERS) {
#if EPILOGUE_WIDTH
  if (is_last) {
#if HAS_INDICES
    epilogue(at, 1, payload EPILOGUE_EACH(AS_ARGUMENT));
#else
    epilogue(at, 1, AS(StoredKey, key) EPILOGUE_EACH(AS_ARGUMENT));
#endif
    return;
  }
#endif
  if (!HAS_PAYLOAD || keys) keys[at] = key;
#if HAS_INDICES
  if (is_last) {
    ((global long*)payloads)[at] = payload;
    return;
  }
#endif
  if (HAS_PAYLOAD) payloads[at] = payload;
}
