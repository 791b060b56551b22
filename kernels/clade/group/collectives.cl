// Part of <clade/group.cl>: reductions and scans for any type and operation.
//
// Each works within sub-groups by shuffles, and then on their totals in local memory. Every
// work-item goes through up to 32 totals by itself. More take a tree, or Hillis and Steele's scan.
#ifndef CLADE_GROUP_COLLECTIVES_CL
#define CLADE_GROUP_COLLECTIVES_CL

#include <clade/group/shuffle.cl>

// The steps below take a name with an underscore in front, since a driver may define `min` as a macro.

// A device with warps has no groups of over 1024.
#define CLADE_ARE_FEW(totals, width_) ((width_) > 1 && (CLADE_WARPS || (totals) <= 32))

// Combines `total` with those from `first` up to `end`, of `count` in all.
#if CLADE_WARPS
// It reads four at a time, which the assembler makes one load of floats. So `scratch` must reach to
// the next multiple of four, as it does with an element for each work-item of two warps or more. A
// loop would cost more than its body.
#define CLADE_FOLD_FOUR(T, combine, total_, first_, end_, scratch_, at_)                                \
  if (at_ < end_) {                                                                                     \
    const T a_ = scratch_[at_], b_ = scratch_[at_ + 1], c_ = scratch_[at_ + 2], d_ = scratch_[at_ + 3]; \
    if (at_ >= first_) total_ = combine(total_, a_);                                                    \
    if (at_ + 1 >= first_ && at_ + 1 < end_) total_ = combine(total_, b_);                              \
    if (at_ + 2 >= first_ && at_ + 2 < end_) total_ = combine(total_, c_);                              \
    if (at_ + 3 >= first_ && at_ + 3 < end_) total_ = combine(total_, d_);                              \
  }
#define CLADE_FOLD_EIGHT(T, combine, total_, first_, end_, scratch_, at_) \
  CLADE_FOLD_FOUR(T, combine, total_, first_, end_, scratch_, at_)        \
  CLADE_FOLD_FOUR(T, combine, total_, first_, end_, scratch_, at_ + 4)
#define CLADE_FOLD_TOTALS(T, combine, total_, first_, end_, count_, scratch_) \
  CLADE_FOLD_EIGHT(T, combine, total_, first_, end_, scratch_, 0)             \
  if (count_ > 8) {                                                           \
    CLADE_FOLD_EIGHT(T, combine, total_, first_, end_, scratch_, 8)           \
    CLADE_FOLD_EIGHT(T, combine, total_, first_, end_, scratch_, 16)          \
    CLADE_FOLD_EIGHT(T, combine, total_, first_, end_, scratch_, 24)          \
  }
#else
#define CLADE_FOLD_TOTALS(T, combine, total_, first_, end_, count_, scratch_)                     \
  for (uint other_ = first_; other_ < end_; ++other_) total_ = combine(total_, scratch_[other_]);
#endif

// Gives lane 0 the combination of a sub-group's values, in a group of `size` work-items.
#define CLADE_GROUP_FOLD_STEP(name, T, combine)                                       \
  CLADE_SHUFFLE_OF_WORDS(clade_across##name, T, clade_word_across)                    \
  CLADE_FUNCTION T clade_fold_lanes##name(T value_, uint lane_, uint size_) {         \
    const uint width_ = clade_sub_group_width();                                      \
    if (size_ % width_ == 0) {                                                        \
      for (uint mask_ = 1; mask_ < width_; mask_ *= 2) {                              \
        const T other_ = clade_across##name(value_, mask_);                           \
        value_ = combine(value_, other_);                                             \
      }                                                                               \
      return value_;                                                                  \
    }                                                                                 \
    for (uint mask_ = 1; mask_ < width_; mask_ *= 2) {                                \
      const T other_ = clade_across##name(value_, mask_);                             \
      if ((lane_ ^ mask_) < clade_sub_group_size()) value_ = combine(value_, other_); \
    }                                                                                 \
    return value_;                                                                    \
  }

// The two steps of a scan, in sub-groups of `width`, which is the device's or 1. A work-item
// combines the values from lane or rank `first` on, so these can scan segments too.
//
// clade_scan_lanes is inclusive, within the sub-group. clade_scan_totals takes its result and gives
// the combination of the earlier sub-groups; it writes `scratch` at once, with no barrier before.
#define CLADE_GROUP_SCAN_STEPS(name, T, combine, identity)                                                \
  CLADE_SHUFFLE_OF_WORDS(clade_from##name, T, clade_word_from)                                            \
  CLADE_SHUFFLE_OF_WORDS(clade_before##name, T, clade_word_before)                                        \
  CLADE_FUNCTION T clade_scan_lanes##name(T value_, uint lane_, uint first_, uint width_) {               \
    for (uint distance_ = 1; distance_ < width_; distance_ *= 2) {                                        \
      const T earlier_ = clade_before##name(value_, distance_);                                           \
      if (lane_ >= first_ + distance_) value_ = combine(earlier_, value_);                                \
    }                                                                                                     \
    return value_;                                                                                        \
  }                                                                                                       \
  CLADE_FUNCTION T clade_scan_totals##name(T value_, uint rank_, uint first_, uint size_, uint width_,    \
                                            local T* scratch_) {                                          \
    const uint own_ = rank_ / width_;                                                                     \
    const uint count_ = (size_ + width_ - 1) / width_;                                                    \
    const bool has_total_ = rank_ % width_ == width_ - 1 || rank_ == size_ - 1;                           \
    first_ /= width_;                                                                                     \
    if (has_total_) scratch_[own_] = value_;                                                              \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                         \
    for (uint distance_ = 1; !CLADE_ARE_FEW(count_, width_) && distance_ < count_; distance_ *= 2) {      \
      if (has_total_ && own_ >= first_ + distance_) value_ = combine(scratch_[own_ - distance_], value_); \
      barrier(CLK_LOCAL_MEM_FENCE);                                                                       \
      if (has_total_) scratch_[own_] = value_;                                                            \
      barrier(CLK_LOCAL_MEM_FENCE);                                                                       \
    }                                                                                                     \
    T before_ = identity;                                                                                 \
    if (CLADE_ARE_FEW(count_, width_)) {                                                                  \
      CLADE_FOLD_TOTALS(T, combine, before_, first_, own_, count_, scratch_)                              \
    } else if (own_ > first_) {                                                                           \
      before_ = scratch_[own_ - 1];                                                                       \
    }                                                                                                     \
    return before_;                                                                                       \
  }

// The functions that users call, from those steps.
#define CLADE_GROUP_FUNCTIONS(name, T, combine, identity)                                                   \
  CLADE_FUNCTION T clade_sub_group_reduce##name(T value_) {                                                 \
    return clade_from##name(clade_fold_lanes##name(value_, clade_sub_group_lane(), clade_local_size()), 0); \
  }                                                                                                         \
  CLADE_FUNCTION T clade_sub_group_scan_inclusive##name(T value_) {                                         \
    return clade_scan_lanes##name(value_, clade_sub_group_lane(), 0, clade_sub_group_width());              \
  }                                                                                                         \
  CLADE_FUNCTION T clade_sub_group_scan_exclusive##name(T value_) {                                         \
    value_ = clade_before##name(clade_sub_group_scan_inclusive##name(value_), 1);                           \
    if (clade_sub_group_lane() == 0) value_ = identity;                                                     \
    return value_;                                                                                          \
  }                                                                                                         \
  CLADE_FUNCTION T clade_fold_totals##name(uint count_, local T* scratch_) {                                \
    if (count_ == 1) return scratch_[0];                                                                    \
    T total_ = identity;                                                                                    \
    CLADE_FOLD_TOTALS(T, combine, total_, 0, count_, count_, scratch_)                                      \
    return total_;                                                                                          \
  }                                                                                                         \
  CLADE_FUNCTION uint clade_leave_totals##name(T value_, local T* scratch_) {                               \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                           \
    value_ = clade_fold_lanes##name(value_, clade_sub_group_lane(), clade_local_size());                    \
    if (clade_sub_group_lane() == 0) scratch_[clade_sub_group_id()] = value_;                               \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                           \
    uint count_ = clade_sub_group_count();                                                                  \
    while (!CLADE_ARE_FEW(count_, clade_sub_group_width()) && count_ > 1) {                                 \
      const uint rank_ = clade_rank();                                                                      \
      const uint kept_ = (count_ + 1) / 2;                                                                  \
      if (rank_ + kept_ < count_) scratch_[rank_] = combine(scratch_[rank_], scratch_[rank_ + kept_]);      \
      barrier(CLK_LOCAL_MEM_FENCE);                                                                         \
      count_ = kept_;                                                                                       \
    }                                                                                                       \
    return count_;                                                                                          \
  }                                                                                                         \
  CLADE_FUNCTION T clade_group_reduce##name(T value_, local T* scratch_) {                                  \
    return clade_fold_totals##name(clade_leave_totals##name(value_, scratch_), scratch_);                   \
  }                                                                                                         \
  CLADE_FUNCTION T clade_group_reduce_to_first##name(T value_, local T* scratch_) {                         \
    const uint count_ = clade_leave_totals##name(value_, scratch_);                                         \
    if (clade_local_id() == 0) value_ = clade_fold_totals##name(count_, scratch_);                          \
    return value_;                                                                                          \
  }                                                                                                         \
  CLADE_FUNCTION T clade_group_scan##name(T value_, bool is_inclusive_, T* total_, local T* scratch_) {     \
    const uint width_ = clade_sub_group_width();                                                            \
    const uint count_ = clade_sub_group_count();                                                            \
    CLADE_REORDER(value_, clade_local_id(), clade_rank(), scratch_);                                        \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                           \
    value_ = clade_sub_group_scan_inclusive##name(value_);                                                  \
    T result_ = clade_scan_totals##name(value_, clade_rank(), 0, clade_local_size(), width_, scratch_);     \
    if (CLADE_ARE_FEW(count_, width_)) {                                                                    \
      *total_ = clade_fold_totals##name(count_, scratch_);                                                  \
    } else {                                                                                                \
      *total_ = scratch_[count_ - 1];                                                                       \
    }                                                                                                       \
    if (!is_inclusive_) value_ = clade_before##name(value_, 1);                                             \
    if (is_inclusive_ || clade_sub_group_lane() != 0) result_ = combine(result_, value_);                   \
    CLADE_REORDER(result_, clade_rank(), clade_local_id(), scratch_);                                       \
    return result_;                                                                                         \
  }                                                                                                         \
  CLADE_GROUP_SCAN_FORMS(_inclusive##name, T, clade_group_scan##name, true)                                 \
  CLADE_GROUP_SCAN_FORMS(_exclusive##name, T, clade_group_scan##name, false)

#define CLADE_GROUP_SCAN_FORMS(name, T, scan, is_inclusive_)                        \
  CLADE_FUNCTION T clade_group_scan##name(T value_, local T* scratch_, T* total_) { \
    return scan(value_, is_inclusive_, total_, scratch_);                           \
  }                                                                                 \
  CLADE_FUNCTION T clade_group_scan##name(T value_, local T* scratch_) {            \
    T total_;                                                                       \
    return scan(value_, is_inclusive_, &total_, scratch_);                          \
  }

// Defines clade_group_reduce_NAME and its kin for a type. `combine(a, b)` must be associative, and
// for a reduction commutative too. It leaves a value unchanged if the other is `identity`.
#define CLADE_GROUP_OPERATION(name, T, combine, identity) \
  CLADE_GROUP_FOLD_STEP(_##name, T, combine)              \
  CLADE_GROUP_SCAN_STEPS(_##name, T, combine, identity)   \
  CLADE_GROUP_FUNCTIONS(_##name, T, combine, identity)

#define CLADE_GROUP_BROADCAST(T)                                                                            \
  CLADE_FUNCTION T clade_sub_group_broadcast(T value_, uint lane_) { return clade_shuffle(value_, lane_); } \
  CLADE_FUNCTION T clade_group_broadcast(T value_, uint local_id_, local T* scratch_) {                     \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                           \
    if (clade_local_id() == local_id_) *scratch_ = value_;                                                  \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                           \
    return *scratch_;                                                                                       \
  }

#endif
