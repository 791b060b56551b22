#if BITS == 64
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#define ATOMIC(operation) atom_##operation
#else
#define ATOMIC(operation) atomic_##operation
#endif

HELPER void FOR_T(accumulate)(volatile global T* target, T value) {
  // Adding zero changes nothing; updates whose index was out of range come as zeros.
  if (value == 0) return;
#if IS_REAL && CLADE_PTX
  // The instruction flushes a float's subnormal operands and results, which cannot show beside a
  // value this large. Where many work-items meet, it is hundreds of times faster than the loop.
  if (BITS == 32 && !(fabs(value) < 0x1p-100f)) {
    asm volatile("red.global.add.f32 [%0], %1;" ::"l"(target), "f"((float)value) : "memory");
    return;
  }
#endif
#if IS_REAL
  U seen = 0;
  U expected;
  do {
    expected = seen;
    seen = ATOMIC(cmpxchg)((volatile global U*)target, expected, AS(U, AS(T, expected) + value));
  } while (seen != expected);
#else
  ATOMIC(add)(target, value);
#endif
}

#undef ATOMIC
