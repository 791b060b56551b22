// Part of <clade/group.cl>: reductions and scans for any type and operation.
//
// Each works within sub-groups by shuffles, and then on their totals in local memory. Every
// work-item goes through up to 32 totals by itself. More take a tree, or Hillis and Steele's scan.
#ifndef CLADE_GROUP_COLLECTIVES_CL
#define CLADE_GROUP_COLLECTIVES_CL

#include <clade/group/shuffle.cl>

// The steps below take a name with an underscore in front, since a driver may define `min` as a macro.

// A device with warps has no groups of over 1024.
#define CLADE_ARE_FEW(totals, width) ((width) > 1 && (CLADE_WARPS || (totals) <= 32))

// Combines `total` with those from `first` up to `end`, of `count` in all.
#if CLADE_WARPS
// It reads four at a time, which the assembler makes one load of floats. So `scratch` must reach to
// the next multiple of four, as it does with an element for each work-item of two warps or more. A
// loop would cost more than its body.
#define CLADE_FOLD_FOUR(T, combine, total, first, end, scratch, at)                         \
  if (at < end) {                                                                           \
    const T a = scratch[at], b = scratch[at + 1], c = scratch[at + 2], d = scratch[at + 3]; \
    if (at >= first) total = combine(total, a);                                             \
    if (at + 1 >= first && at + 1 < end) total = combine(total, b);                         \
    if (at + 2 >= first && at + 2 < end) total = combine(total, c);                         \
    if (at + 3 >= first && at + 3 < end) total = combine(total, d);                         \
  }
#define CLADE_FOLD_EIGHT(T, combine, total, first, end, scratch, at) \
  CLADE_FOLD_FOUR(T, combine, total, first, end, scratch, at)        \
  CLADE_FOLD_FOUR(T, combine, total, first, end, scratch, at + 4)
#define CLADE_FOLD_TOTALS(T, combine, total, first, end, count, scratch) \
  CLADE_FOLD_EIGHT(T, combine, total, first, end, scratch, 0)            \
  if (count > 8) {                                                       \
    CLADE_FOLD_EIGHT(T, combine, total, first, end, scratch, 8)          \
    CLADE_FOLD_EIGHT(T, combine, total, first, end, scratch, 16)         \
    CLADE_FOLD_EIGHT(T, combine, total, first, end, scratch, 24)         \
  }
#else
#define CLADE_FOLD_TOTALS(T, combine, total, first, end, count, scratch)                 \
  for (uint other = first; other < end; ++other) total = combine(total, scratch[other]);
#endif

// Gives lane 0 the combination of a sub-group's values, in a group of `size` work-items.
#define CLADE_GROUP_FOLD_STEP(name, T, combine)                                  \
  CLADE_SHUFFLE_OF_WORDS(clade_across##name, T, clade_word_across)               \
  CLADE_FUNCTION T clade_fold_lanes##name(T value, uint lane, uint size) {       \
    const uint width = clade_sub_group_width();                                  \
    if (size % width == 0) {                                                     \
      for (uint mask = 1; mask < width; mask *= 2) {                             \
        const T other = clade_across##name(value, mask);                         \
        value = combine(value, other);                                           \
      }                                                                          \
      return value;                                                              \
    }                                                                            \
    for (uint mask = 1; mask < width; mask *= 2) {                               \
      const T other = clade_across##name(value, mask);                           \
      if ((lane ^ mask) < clade_sub_group_size()) value = combine(value, other); \
    }                                                                            \
    return value;                                                                \
  }

// The two steps of a scan, in sub-groups of `width`, which is the device's or 1. A work-item
// combines the values from lane or rank `first` on, so these can scan segments too.
//
// clade_scan_lanes is inclusive, within the sub-group. clade_scan_totals takes its result and gives
// the combination of the earlier sub-groups; it writes `scratch` at once, with no barrier before.
#define CLADE_GROUP_SCAN_STEPS(name, T, combine, identity)                                        \
  CLADE_SHUFFLE_OF_WORDS(clade_from##name, T, clade_word_from)                                    \
  CLADE_SHUFFLE_OF_WORDS(clade_before##name, T, clade_word_before)                                \
  CLADE_FUNCTION T clade_scan_lanes##name(T value, uint lane, uint first, uint width) {           \
    for (uint distance = 1; distance < width; distance *= 2) {                                    \
      const T earlier = clade_before##name(value, distance);                                      \
      if (lane >= first + distance) value = combine(earlier, value);                              \
    }                                                                                             \
    return value;                                                                                 \
  }                                                                                               \
  CLADE_FUNCTION T clade_scan_totals##name(T value, uint rank, uint first, uint size, uint width, \
                                            local T* scratch) {                                   \
    const uint own = rank / width;                                                                \
    const uint count = (size + width - 1) / width;                                                \
    const bool has_total = rank % width == width - 1 || rank == size - 1;                         \
    first /= width;                                                                               \
    if (has_total) scratch[own] = value;                                                          \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                 \
    for (uint distance = 1; !CLADE_ARE_FEW(count, width) && distance < count; distance *= 2) {    \
      if (has_total && own >= first + distance) value = combine(scratch[own - distance], value);  \
      barrier(CLK_LOCAL_MEM_FENCE);                                                               \
      if (has_total) scratch[own] = value;                                                        \
      barrier(CLK_LOCAL_MEM_FENCE);                                                               \
    }                                                                                             \
    T before = identity;                                                                          \
    if (CLADE_ARE_FEW(count, width)) {                                                            \
      CLADE_FOLD_TOTALS(T, combine, before, first, own, count, scratch)                           \
    } else if (own > first) {                                                                     \
      before = scratch[own - 1];                                                                  \
    }                                                                                             \
    return before;                                                                                \
  }

// The functions that users call, from those steps.
#define CLADE_GROUP_FUNCTIONS(name, T, combine, identity)                                                  \
  CLADE_FUNCTION T clade_sub_group_reduce##name(T value) {                                                 \
    return clade_from##name(clade_fold_lanes##name(value, clade_sub_group_lane(), clade_local_size()), 0); \
  }                                                                                                        \
  CLADE_FUNCTION T clade_sub_group_scan_inclusive##name(T value) {                                         \
    return clade_scan_lanes##name(value, clade_sub_group_lane(), 0, clade_sub_group_width());              \
  }                                                                                                        \
  CLADE_FUNCTION T clade_sub_group_scan_exclusive##name(T value) {                                         \
    value = clade_before##name(clade_sub_group_scan_inclusive##name(value), 1);                            \
    if (clade_sub_group_lane() == 0) value = identity;                                                     \
    return value;                                                                                          \
  }                                                                                                        \
  CLADE_FUNCTION T clade_fold_totals##name(uint count, local T* scratch) {                                 \
    if (count == 1) return scratch[0];                                                                     \
    T total = identity;                                                                                    \
    CLADE_FOLD_TOTALS(T, combine, total, 0, count, count, scratch)                                         \
    return total;                                                                                          \
  }                                                                                                        \
  CLADE_FUNCTION uint clade_leave_totals##name(T value, local T* scratch) {                                \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                          \
    value = clade_fold_lanes##name(value, clade_sub_group_lane(), clade_local_size());                     \
    if (clade_sub_group_lane() == 0) scratch[clade_sub_group_id()] = value;                                \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                          \
    uint count = clade_sub_group_count();                                                                  \
    while (!CLADE_ARE_FEW(count, clade_sub_group_width()) && count > 1) {                                  \
      const uint rank = clade_rank();                                                                      \
      const uint kept = (count + 1) / 2;                                                                   \
      if (rank + kept < count) scratch[rank] = combine(scratch[rank], scratch[rank + kept]);               \
      barrier(CLK_LOCAL_MEM_FENCE);                                                                        \
      count = kept;                                                                                        \
    }                                                                                                      \
    return count;                                                                                          \
  }                                                                                                        \
  CLADE_FUNCTION T clade_group_reduce##name(T value, local T* scratch) {                                   \
    return clade_fold_totals##name(clade_leave_totals##name(value, scratch), scratch);                     \
  }                                                                                                        \
  CLADE_FUNCTION T clade_group_reduce_to_first##name(T value, local T* scratch) {                          \
    const uint count = clade_leave_totals##name(value, scratch);                                           \
    if (clade_local_id() == 0) value = clade_fold_totals##name(count, scratch);                            \
    return value;                                                                                          \
  }                                                                                                        \
  CLADE_FUNCTION T clade_group_scan##name(T value, bool is_inclusive, T* total, local T* scratch) {        \
    const uint width = clade_sub_group_width();                                                            \
    const uint count = clade_sub_group_count();                                                            \
    CLADE_REORDER(value, clade_local_id(), clade_rank(), scratch);                                         \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                          \
    value = clade_sub_group_scan_inclusive##name(value);                                                   \
    T result = clade_scan_totals##name(value, clade_rank(), 0, clade_local_size(), width, scratch);        \
    if (CLADE_ARE_FEW(count, width)) {                                                                     \
      *total = clade_fold_totals##name(count, scratch);                                                    \
    } else {                                                                                               \
      *total = scratch[count - 1];                                                                         \
    }                                                                                                      \
    if (!is_inclusive) value = clade_before##name(value, 1);                                               \
    if (is_inclusive || clade_sub_group_lane() != 0) result = combine(result, value);                      \
    CLADE_REORDER(result, clade_rank(), clade_local_id(), scratch);                                        \
    return result;                                                                                         \
  }                                                                                                        \
  CLADE_GROUP_SCAN_FORMS(_inclusive##name, T, clade_group_scan##name, true)                                \
  CLADE_GROUP_SCAN_FORMS(_exclusive##name, T, clade_group_scan##name, false)

#define CLADE_GROUP_SCAN_FORMS(name, T, scan, is_inclusive)                      \
  CLADE_FUNCTION T clade_group_scan##name(T value, local T* scratch, T* total) { \
    return scan(value, is_inclusive, total, scratch);                            \
  }                                                                              \
  CLADE_FUNCTION T clade_group_scan##name(T value, local T* scratch) {           \
    T total;                                                                     \
    return scan(value, is_inclusive, &total, scratch);                           \
  }

// Defines clade_group_reduce_NAME and its kin for a type. `combine(a, b)` must be associative, and
// for a reduction commutative too. It leaves a value unchanged if the other is `identity`.
#define CLADE_GROUP_OPERATION(name, T, combine, identity) \
  CLADE_GROUP_FOLD_STEP(_##name, T, combine)              \
  CLADE_GROUP_SCAN_STEPS(_##name, T, combine, identity)   \
  CLADE_GROUP_FUNCTIONS(_##name, T, combine, identity)

#define CLADE_GROUP_BROADCAST(T)                                                                        \
  CLADE_FUNCTION T clade_sub_group_broadcast(T value, uint lane) { return clade_shuffle(value, lane); } \
  CLADE_FUNCTION T clade_group_broadcast(T value, uint local_id, local T* scratch) {                    \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                       \
    if (clade_local_id() == local_id) *scratch = value;                                                 \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                       \
    return *scratch;                                                                                    \
  }

#endif
