// Atomic updates, such as `global_atomic_add_int`, by native atomics or by compare-and-swap.
// IS_LOCAL tells which memory they are for. They need <clade/group/atomic.cl>.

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

HELPER void IN_SPACE(add)(volatile SPACE T* target, T value) {
  // Adding zero changes nothing; updates that are to be dropped come as zeros.
  if (value == 0) return;
#if IS_REAL
  clade_atomic_add(target, value);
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
    const T before = clade_atomic_add(pair, value);
    const T sum = before + value;
    const T taken = sum - before;
    const T error = (before - (sum - taken)) + (value - taken);
    if (error == 0 || !(fabs(error) < INFINITY)) return;
    if (fabs(clade_atomic_add(pair + 1, error) + error) <= fabs(sum) * FLT_EPSILON) return;
    value = atomic_xchg(pair + 1, 0.0f);
  }
}
#endif

#ifdef ATOMIC
#if BITS == 32
#define ATOMICALLY(function, next) CLADE_ATOMIC_UPDATE(function, SPACE, T, U, atomic_, next)
#else
#define ATOMICALLY(function, next) CLADE_ATOMIC_UPDATE(function, SPACE, T, U, atom_, next)
#endif

#if IS_REAL
ATOMICALLY(IN_SPACE(multiply), old_ * value_)
ATOMICALLY(IN_SPACE(divide), old_ / value_)
#else
ATOMICALLY(IN_SPACE(multiply), (U)old_ * (U)value_)
#endif

#if IS_REAL || BITS == 64
ATOMICALLY(IN_SPACE(min), value_ < old_ || value_ != value_ ? value_ : old_)
ATOMICALLY(IN_SPACE(max), value_ > old_ || value_ != value_ ? value_ : old_)
#else
HELPER void IN_SPACE(min)(volatile SPACE T* target, T value) { atomic_min(target, value); }
HELPER void IN_SPACE(max)(volatile SPACE T* target, T value) { atomic_max(target, value); }
#endif
#endif

#undef ATOMICALLY
#undef ATOMIC
#undef IN_SPACE
#undef SPACE
