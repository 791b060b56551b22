// Atomic updates, such as `global_atomic_add_int`. IS_LOCAL tells which memory they are for.

#if BITS == 32
#define ATOMIC(operation) atomic_##operation
#elif defined(cl_khr_int64_base_atomics)
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#define ATOMIC(operation) atom_##operation
#endif
#if IS_LOCAL
#define SPACE local
#define IN_SPACE(name) CLADE_PASTE(local_atomic_##name##_, T)
#else
#define SPACE global
#define IN_SPACE(name) CLADE_PASTE(global_atomic_##name##_, T)
#endif

// The features of cl_ext_float_atomics.
#if __OPENCL_C_VERSION__ >= 200 && (__OPENCL_C_VERSION__ < 300 || defined(__opencl_c_atomic_scope_device)) && \
    (BITS == 32 ? (IS_LOCAL ? defined(__opencl_c_ext_fp32_local_atomic_add)                                   \
                            : defined(__opencl_c_ext_fp32_global_atomic_add))                                 \
                : (IS_LOCAL ? defined(__opencl_c_ext_fp64_local_atomic_add)                                   \
                            : defined(__opencl_c_ext_fp64_global_atomic_add)))
#define HAS_FLOAT_ADD
#endif

#if IS_REAL
// Adds a value, and gives what was there before.
HELPER T IN_SPACE(fetch_add)(volatile SPACE T* target, T value) {
#ifdef HAS_FLOAT_ADD
  // It may flush subnormal operands and results, which cannot show beside a value this large.
  if (!(fabs(value) < 0x1p-100f)) {
    return atomic_fetch_add_explicit((volatile SPACE CLADE_PASTE(atomic_, T)*)target, value,
                                     memory_order_relaxed, memory_scope_device);
  }
#endif
  U seen = 0;
  U expected;
  do {
    expected = seen;
    seen = ATOMIC(cmpxchg)((volatile SPACE U*)target, expected, AS(U, AS(T, expected) + value));
  } while (seen != expected);
  return AS(T, seen);
}
#endif

HELPER void IN_SPACE(add)(volatile SPACE T* target, T value) {
  // Adding zero changes nothing; updates that are to be dropped come as zeros.
  if (value == 0) return;
  // Where many work-items meet, NVIDIA's instructions are hundreds of times faster than the loop.
#if IS_REAL && BITS == 32 && CLADE_PTX && !IS_LOCAL
  // This one flushes subnormals too.
  if (!(fabs(value) < 0x1p-100f)) {
    asm volatile("red.global.add.f32 [%0], %1;" ::"l"(target), "f"(value) : "memory");
    return;
  }
#endif
#if IS_REAL && BITS == 64 && CLADE_SM >= 60 && IS_LOCAL
  asm volatile("red.shared.add.f64 [%0], %1;" ::"r"((uint)(size_t)target), "d"(value) : "memory");
#elif IS_REAL && BITS == 64 && CLADE_SM >= 60
  asm volatile("red.global.add.f64 [%0], %1;" ::"l"(target), "d"(value) : "memory");
#elif IS_REAL
  IN_SPACE(fetch_add)(target, value);
#elif BITS == 32 || (defined(ATOMIC) && !IS_LOCAL)
  ATOMIC(add)(target, value);
#else
  // In two halves, which every device can do, and which is faster in local memory.
#ifdef __ENDIAN_LITTLE__
  const int low = 0;
#else
  const int low = 1;
#endif
  volatile SPACE uint* const halves = (volatile SPACE uint*)target;
  const uint carry = atomic_add(halves + low, (uint)value) > UINT_MAX - (uint)value;
  const uint high = (uint)((ulong)value >> 32) + carry;
  if (high != 0) atomic_add(halves + 1 - low, high);
#endif
}

#if IS_REAL && BITS == 32
// For long sums on a device that cannot add doubles. The sum is `pair[0] + pair[1]`, where the second
// collects the first's rounding errors (Knuth's two-sum). Once it amounts to a unit of the first it is
// moved over, so that it stays small and loses next to nothing itself.
HELPER void IN_SPACE(add_to_pair)(volatile SPACE T* pair, T value) {
  while (value != 0) {
    const T before = IN_SPACE(fetch_add)(pair, value);
    const T sum = before + value;
    const T taken = sum - before;
    const T error = (before - (sum - taken)) + (value - taken);
    if (error == 0 || !(fabs(error) < INFINITY)) return;
    if (fabs(IN_SPACE(fetch_add)(pair + 1, error) + error) <= fabs(sum) * FLT_EPSILON) return;
    value = atomic_xchg(pair + 1, 0.0f);
  }
}
#endif

#ifdef ATOMIC
// Replaces `old` by `next`, unless that changes nothing.
#define ATOMICALLY(function, next)                            \
  HELPER void function(volatile SPACE T* target, T value) {   \
    volatile SPACE U* const word = (volatile SPACE U*)target; \
    for (U seen = ATOMIC(add)(word, (U)0);;) {                \
      const T old = AS(T, seen);                              \
      const U expected = seen;                                \
      const U wanted = AS(U, next);                           \
      if (wanted == expected) return;                         \
      seen = ATOMIC(cmpxchg)(word, expected, wanted);         \
      if (seen == expected) return;                           \
    }                                                         \
  }

#if IS_REAL
ATOMICALLY(IN_SPACE(multiply), old * value)
ATOMICALLY(IN_SPACE(divide), old / value)
#else
ATOMICALLY(IN_SPACE(multiply), (U)old * (U)value)
#endif

#if IS_REAL || BITS == 64
ATOMICALLY(IN_SPACE(min), value < old || value != value ? value : old)
ATOMICALLY(IN_SPACE(max), value > old || value != value ? value : old)
#else
HELPER void IN_SPACE(min)(volatile SPACE T* target, T value) { atomic_min(target, value); }
HELPER void IN_SPACE(max)(volatile SPACE T* target, T value) { atomic_max(target, value); }
#endif
#endif

#undef ATOMICALLY
#undef ATOMIC
#undef IN_SPACE
#undef HAS_FLOAT_ADD
#undef SPACE
