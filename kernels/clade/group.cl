// What the work-items of a group or a sub-group do together: reduce, scan, broadcast and sort. Also
// atomic operations on floating-point numbers. docs/kernel-libraries.md lists the functions.
//
// Its variables end in an underscore, since the user may have macros such as `width` or `size`.
#ifndef CLADE_GROUP_CL
#define CLADE_GROUP_CL

#include <clade/group/atomic.cl>
#include <clade/group/collectives.cl>
#include <clade/group/sort.cl>

#define CLADE_ADD(a_, b_) ((a_) + (b_))

#define CLADE_GROUP_NUMBER(T, smaller, larger, least, greatest) \
  CLADE_GROUP_OPERATION(add, T, CLADE_ADD, 0)                   \
  CLADE_GROUP_OPERATION(min, T, smaller, greatest)              \
  CLADE_GROUP_OPERATION(max, T, larger, least)

#if CLADE_SM >= 80
// One instruction reduces a warp's integers.
#define CLADE_GROUP_REDUX(name, T, operation, combine, identity)                       \
  CLADE_FUNCTION T clade_fold_lanes_##name(T value_, uint lane_, uint size_) {         \
    asm volatile("redux.sync." operation " %0, %1, -1;" : "=r"(value_) : "r"(value_)); \
    return value_;                                                                     \
  }                                                                                    \
  CLADE_GROUP_SCAN_STEPS(_##name, T, combine, identity)                                \
  CLADE_GROUP_FUNCTIONS(_##name, T, combine, identity)

CLADE_GROUP_REDUX(add, int, "add.s32", CLADE_ADD, 0)
CLADE_GROUP_REDUX(min, int, "min.s32", min, INT_MAX)
CLADE_GROUP_REDUX(max, int, "max.s32", max, INT_MIN)
CLADE_GROUP_REDUX(add, uint, "add.u32", CLADE_ADD, 0)
CLADE_GROUP_REDUX(min, uint, "min.u32", min, UINT_MAX)
CLADE_GROUP_REDUX(max, uint, "max.u32", max, 0)
#else
CLADE_GROUP_NUMBER(int, min, max, INT_MIN, INT_MAX)
CLADE_GROUP_NUMBER(uint, min, max, 0, UINT_MAX)
#endif
CLADE_GROUP_NUMBER(long, min, max, LONG_MIN, LONG_MAX)
CLADE_GROUP_NUMBER(ulong, min, max, 0, ULONG_MAX)
CLADE_GROUP_NUMBER(float, fmin, fmax, -INFINITY, INFINITY)
#ifdef cl_khr_fp64
CLADE_GROUP_NUMBER(double, fmin, fmax, -INFINITY, INFINITY)
#endif

CLADE_FOR_EACH_NUMBER(CLADE_GROUP_BROADCAST)
CLADE_FOR_EACH_NUMBER(CLADE_GROUP_SORT)

#endif
