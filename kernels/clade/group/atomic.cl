// Part of <clade/group.cl>: atomic operations on floating-point numbers, in global and local memory.
// Each gives what was there before.
#ifndef CLADE_GROUP_ATOMIC_CL
#define CLADE_GROUP_ATOMIC_CL

#include <clade/group/config.cl>

// Defines a function that replaces `old` by `next`, by compare-and-swap on the unsigned type U.
// `atomic` starts the names of the driver's functions for U.
#define CLADE_ATOMIC_UPDATE(function, space, T, U, atomic, next)   \
  CLADE_FUNCTION T function(volatile space T* target_, T value_) { \
    volatile space U* const word_ = (volatile space U*)target_;    \
    for (U seen_ = atomic##add(word_, (U)0);;) {                   \
      const T old_ = CLADE_BITS_AS(T, seen_);                      \
      const U expected_ = seen_;                                   \
      const U wanted_ = CLADE_BITS_AS(U, next);                    \
      if (wanted_ == expected_) return old_;                       \
      seen_ = atomic##cmpxchg(word_, expected_, wanted_);          \
      if (seen_ == expected_) return old_;                         \
    }                                                              \
  }
#define CLADE_BITS_AS(T, value_) as_##T(value_)

// An instruction may flush subnormal operands and results, which cannot show beside such a value.
// Where many work-items meet, it is hundreds of times faster than the loop.
#define CLADE_ATOMICS(space, T, U, atomic, add_by_instruction)                      \
  CLADE_ATOMIC_UPDATE(clade_atomic_min, space, T, U, atomic, fmin(old_, value_))    \
  CLADE_ATOMIC_UPDATE(clade_atomic_max, space, T, U, atomic, fmax(old_, value_))    \
  CLADE_ATOMIC_UPDATE(clade_atomic_add_by_loop, space, T, U, atomic, old_ + value_) \
  CLADE_FUNCTION T clade_atomic_add(volatile space T* target_, T value_) {          \
    if ((CLADE_SM != 0 && sizeof(T) == 8) || !(fabs(value_) < 0x1p-100f)) {         \
      add_by_instruction;                                                           \
    }                                                                               \
    return clade_atomic_add_by_loop(target_, value_);                               \
  }

#define CLADE_ADD_IN_PTX(instruction, address, kind)                                                \
  asm volatile(instruction " %0, [%1], %2;" : "=" kind(value_) : address, kind(value_) : "memory"); \
  return value_
#define CLADE_GLOBAL_ADDRESS "l"(target_)
#define CLADE_LOCAL_ADDRESS "r"((uint)(size_t)target_)

// That of cl_ext_float_atomics.
#define CLADE_ADD_IN_OPENCL(space, T)                                                                 \
  return atomic_fetch_add_explicit((volatile space atomic_##T*)target_, value_, memory_order_relaxed, \
                                   memory_scope_device)
#if __OPENCL_C_VERSION__ >= 200 && (__OPENCL_C_VERSION__ < 300 || defined(__opencl_c_atomic_scope_device))
#define CLADE_C11_ATOMICS 1
#else
#define CLADE_C11_ATOMICS 0
#endif

#if CLADE_SM
CLADE_ATOMICS(global, float, uint, atomic_, CLADE_ADD_IN_PTX("atom.global.add.f32", CLADE_GLOBAL_ADDRESS, "f"))
#elif CLADE_C11_ATOMICS && defined(__opencl_c_ext_fp32_global_atomic_add)
CLADE_ATOMICS(global, float, uint, atomic_, CLADE_ADD_IN_OPENCL(global, float))
#else
CLADE_ATOMICS(global, float, uint, atomic_, )
#endif

#if CLADE_SM
CLADE_ATOMICS(local, float, uint, atomic_, CLADE_ADD_IN_PTX("atom.shared.add.f32", CLADE_LOCAL_ADDRESS, "f"))
#elif CLADE_C11_ATOMICS && defined(__opencl_c_ext_fp32_local_atomic_add)
CLADE_ATOMICS(local, float, uint, atomic_, CLADE_ADD_IN_OPENCL(local, float))
#else
CLADE_ATOMICS(local, float, uint, atomic_, )
#endif

#if defined(cl_khr_fp64) && defined(cl_khr_int64_base_atomics)
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

#if CLADE_SM >= 60
CLADE_ATOMICS(global, double, ulong, atom_, CLADE_ADD_IN_PTX("atom.global.add.f64", CLADE_GLOBAL_ADDRESS, "d"))
#elif CLADE_C11_ATOMICS && defined(__opencl_c_ext_fp64_global_atomic_add)
CLADE_ATOMICS(global, double, ulong, atom_, CLADE_ADD_IN_OPENCL(global, double))
#else
CLADE_ATOMICS(global, double, ulong, atom_, )
#endif

#if CLADE_SM >= 60
CLADE_ATOMICS(local, double, ulong, atom_, CLADE_ADD_IN_PTX("atom.shared.add.f64", CLADE_LOCAL_ADDRESS, "d"))
#elif CLADE_C11_ATOMICS && defined(__opencl_c_ext_fp64_local_atomic_add)
CLADE_ATOMICS(local, double, ulong, atom_, CLADE_ADD_IN_OPENCL(local, double))
#else
CLADE_ATOMICS(local, double, ulong, atom_, )
#endif
#endif

#endif
