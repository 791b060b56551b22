#if BITS == 64
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#define ATOMIC(operation) atom_##operation
#else
#define ATOMIC(operation) atomic_##operation
#endif

#if IS_REAL
// Adds a value, and gives what was there before.
HELPER T FOR_T(fetch_add)(volatile global T* target, T value) {
  U seen = 0;
  U expected;
  do {
    expected = seen;
    seen = ATOMIC(cmpxchg)((volatile global U*)target, expected, AS(U, AS(T, expected) + value));
  } while (seen != expected);
  return AS(T, seen);
}
#endif

HELPER void FOR_T(atomically_add)(volatile global T* target, T value) {
  // Adding zero changes nothing; updates that are to be dropped come as zeros.
  if (value == 0) return;
  // Where many work-items meet, NVIDIA's instructions are hundreds of times faster than the loop.
#if IS_REAL && BITS == 32 && CLADE_PTX
  // This one flushes subnormal operands and results, which cannot show beside a value this large.
  if (!(fabs(value) < 0x1p-100f)) {
    asm volatile("red.global.add.f32 [%0], %1;" ::"l"(target), "f"(value) : "memory");
    return;
  }
#endif
#if IS_REAL && BITS == 64 && CLADE_SM >= 60
  asm volatile("red.global.add.f64 [%0], %1;" ::"l"(target), "d"(value) : "memory");
#elif IS_REAL
  FOR_T(fetch_add)(target, value);
#else
  ATOMIC(add)(target, value);
#endif
}

#if IS_REAL && BITS == 32
// For long sums on a device that cannot add doubles. The sum is `pair[0] + pair[1]`, where the second
// collects the first's rounding errors (Knuth's two-sum). Once it amounts to a unit of the first it is
// moved over, so that it stays small and loses next to nothing itself.
HELPER void FOR_T(atomically_add_to_pair)(volatile global T* pair, T value) {
  while (value != 0) {
    const T before = FOR_T(fetch_add)(pair, value);
    const T sum = before + value;
    const T taken = sum - before;
    const T error = (before - (sum - taken)) + (value - taken);
    if (error == 0 || !(fabs(error) < INFINITY)) return;
    if (fabs(FOR_T(fetch_add)(pair + 1, error) + error) <= fabs(sum) * FLT_EPSILON) return;
    value = atomic_xchg(pair + 1, 0.0f);
  }
}
#endif

// Replaces `old` by `next`, unless that changes nothing.
#define ATOMICALLY(name, next)                                          \
  HELPER void FOR_T(name)(volatile global T* target, T value) {         \
    volatile global U* const word = (volatile global U*)target;         \
    for (U seen = ATOMIC(add)(word, (U)0);;) {                          \
      const T old = AS(T, seen);                                        \
      const U expected = seen;                                          \
      const U wanted = AS(U, next);                                     \
      if (wanted == expected) return;                                   \
      seen = ATOMIC(cmpxchg)(word, expected, wanted);                   \
      if (seen == expected) return;                                     \
    }                                                                   \
  }

#if IS_REAL
ATOMICALLY(atomically_multiply, old * value)
#else
ATOMICALLY(atomically_multiply, (U)old * (U)value)
#endif

#if IS_REAL || BITS == 64
ATOMICALLY(atomically_min, value < old || value != value ? value : old)
ATOMICALLY(atomically_max, value > old || value != value ? value : old)
#else
HELPER void FOR_T(atomically_min)(volatile global T* target, T value) { atomic_min(target, value); }
HELPER void FOR_T(atomically_max)(volatile global T* target, T value) { atomic_max(target, value); }
#endif

#undef ATOMICALLY
#undef ATOMIC
