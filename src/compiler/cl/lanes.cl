// Loads and stores of vectors on a CPU.

// The same as vload and vstore, which some drivers define lane by lane and are slow to compile.
typedef struct __attribute__((packed)) {
  T value;
} FOR_T(unaligned);

HELPER T FOR_T(load)(global const LANE* from) { return ((global const FOR_T(unaligned)*)from)->value; }

// Also asks for the line 8 KiB on, which need not exist. OpenCL's own `prefetch` is not used: on
// Intel's CPU runtime it makes a sum that fits in the cache five times as slow.
HELPER T FOR_T(load_ahead)(global const LANE* from) {
#if (defined(__x86_64__) || defined(__aarch64__)) && __has_builtin(__builtin_prefetch)
  __builtin_prefetch((global const void*)((size_t)from + 8192), 0, 2);
#endif
  return FOR_T(load)(from);
}

// A store that streams goes past the cache, which saves reading the line first. It must be aligned.
HELPER void FOR_T(store)(global LANE* to, T value, bool streams) {
#if defined(__x86_64__) && __has_builtin(__builtin_nontemporal_store)
  if (streams) {
    __builtin_nontemporal_store(value, (global T*)to);
    // Keeps the compiler from merging the two stores into a plain one. It is no instruction, and
    // unlike an empty `asm` it does not end the process on PoCL 5.0.
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    return;
  }
#endif
  ((global FOR_T(unaligned)*)to)->value = value;
}

// Exchanges the rows and columns of WIDTH vectors.
HELPER void FOR_T(transpose)(T* rows) {
#pragma unroll 1
  for (int done = 1; done < WIDTH; done *= 2) {
    T next[WIDTH];
#pragma unroll
    for (int i = 0; i < WIDTH / 2; ++i) {
      next[i] = (T)(rows[2 * i].even, rows[2 * i + 1].even);
      next[i + WIDTH / 2] = (T)(rows[2 * i].odd, rows[2 * i + 1].odd);
    }
#pragma unroll
    for (int i = 0; i < WIDTH; ++i) rows[i] = next[i];
  }
}

// These serve the edges of a tensor. Inlining them at every access would slow the build.
#define SELDOM static __attribute__((noinline))

typedef union {
  T whole;
  LANE lanes[WIDTH];
} FOR_T(lanes);

SELDOM void FOR_T(store_first)(global LANE* to, long first, T value, int count) {
  const FOR_T(lanes) values = {value};
#pragma unroll 1
  for (int i = 0; i < count; ++i) to[first + i] = values.lanes[i];
}

SELDOM void FOR_T(scatter_first)(global LANE* to, LIKE_T(long) address, T value, int count) {
  const FOR_T(lanes) values = {value};
  long addresses[WIDTH];
  LIKE_T(vstore)(address, 0, addresses);
#pragma unroll 1
  for (int i = 0; i < count; ++i) to[addresses[i]] = values.lanes[i];
}

SELDOM T FOR_T(load_clamped)(global const LANE* from, long first, long last, int stride) {
  // Wide padding lies wholly outside.
  const long final = first + (WIDTH - 1) * stride;
  if (min(first, final) >= last) return (T)(from[last]);
  if (max(first, final) <= 0) return (T)(from[0]);
  FOR_T(lanes) values;
#pragma unroll 1
  for (int i = 0; i < WIDTH; ++i) values.lanes[i] = from[clamp(first + i * stride, 0L, last)];
  return values.whole;
}

#undef SELDOM

// Picks the lanes out of whole vectors. `stride` is a constant from -2 to 4, and an address that
// lies outside the range from 0 to `last` is moved to its edge.
HELPER T FOR_T(load_strided)(global const LANE* from, long first, long last, int stride) {
  const int vectors = stride < 0 ? -stride : stride;
  const int first_lane = stride < 0 ? vectors * (WIDTH - 1) : 0;
  const long start = first - first_lane;
  if (start < 0 || start + vectors * WIDTH - 1 > last) {
    return FOR_T(load_clamped)(from, first, last, stride);
  }
  FOR_T(lanes) loaded[4], picked;
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    if (i < vectors) loaded[i].whole = FOR_T(load)(from + start + i * WIDTH);
  }
#pragma unroll
  for (int i = 0; i < WIDTH; ++i) {
    const int lane = first_lane + i * stride;
    picked.lanes[i] = loaded[lane / WIDTH].lanes[lane % WIDTH];
  }
  return picked.whole;
}

// Stores the first `count` lanes of two vectors in turn, as the parts of complex numbers lie.
HELPER void FOR_T(store_pairs)(global LANE* to, T first, T second, int count, bool streams) {
  T low = first, high = second;
  low.odd = second.lo;
  low.even = first.lo;
  high.odd = second.hi;
  high.even = first.hi;
  if (count == WIDTH) {
    FOR_T(store)(to, low, streams);
    FOR_T(store)(to + WIDTH, high, streams);
  } else {
    FOR_T(store_first)(to, 0, low, min(2 * count, WIDTH));
    FOR_T(store_first)(to, WIDTH, high, 2 * count - WIDTH);
  }
}
