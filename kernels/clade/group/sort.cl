// Part of <clade/group.cl>: sorts one key from each work-item, with or without a tag.
//
// A bitonic network in the form whose comparisons all go one way. It needs no padding to a power of
// two, since a work-item that does not exist would only keep the greatest key.
//
// Its steps are one loop. Where Intel's CPU runtime does not vectorise a kernel, shuffles in nested
// loops give wrong values.
#ifndef CLADE_GROUP_SORT_CL
#define CLADE_GROUP_SORT_CL

#include <clade/group/shuffle.cl>

// With NaN after all numbers.
#define CLADE_KEY_IS_LESS(a_, b_) ((a_) < (b_) || (isnan((float)(b_)) && !isnan((float)(a_))))

#define CLADE_GROUP_SORT(T)                                                                                    \
  CLADE_FUNCTION bool clade_comes_before(T key_, uint tag_, T other_key_, uint other_tag_) {                   \
    return CLADE_KEY_IS_LESS(key_, other_key_) || (!CLADE_KEY_IS_LESS(other_key_, key_) && tag_ < other_tag_); \
  }                                                                                                            \
  CLADE_FUNCTION T clade_sort_network(T key_, uint* tag_, bool has_tags_, bool is_whole_group_,                \
                                      local T* keys_, local uint* tags_) {                                     \
    const uint width_ = clade_sub_group_width();                                                               \
    const uint own_ = is_whole_group_ ? clade_rank() : clade_sub_group_lane();                                 \
    const uint size_ = is_whole_group_ ? clade_local_size() : clade_sub_group_size();                          \
    for (uint run_ = 1, step_ = 1; run_ < (is_whole_group_ ? size_ : width_);) {                               \
      const uint mask_ = step_ == run_ ? 2 * run_ - 1 : step_;                                                 \
      const uint partner_ = own_ ^ mask_;                                                                      \
      T other_key_ = key_;                                                                                     \
      uint other_tag_ = *tag_;                                                                                 \
      if (!is_whole_group_ || ((CLADE_WARPS || CLADE_RANKED) && mask_ < width_)) {                             \
        other_key_ = clade_shuffle_xor(key_, mask_);                                                           \
        if (has_tags_) other_tag_ = clade_shuffle_xor(*tag_, mask_);                                           \
      } else {                                                                                                 \
        barrier(CLK_LOCAL_MEM_FENCE);                                                                          \
        keys_[own_] = key_;                                                                                    \
        if (has_tags_) tags_[own_] = *tag_;                                                                    \
        barrier(CLK_LOCAL_MEM_FENCE);                                                                          \
        other_key_ = keys_[min(partner_, size_ - 1)];                                                          \
        if (has_tags_) other_tag_ = tags_[min(partner_, size_ - 1)];                                           \
      }                                                                                                        \
      if (partner_ < size_ && (own_ < partner_ ? clade_comes_before(other_key_, other_tag_, key_, *tag_)       \
                                           : clade_comes_before(key_, *tag_, other_key_, other_tag_))) {       \
        key_ = other_key_;                                                                                     \
        *tag_ = other_tag_;                                                                                    \
      }                                                                                                        \
      if (step_ == 1) run_ *= 2;                                                                               \
      step_ = step_ == 1 ? run_ : step_ / 2;                                                                   \
    }                                                                                                          \
    return key_;                                                                                               \
  }                                                                                                            \
  CLADE_FUNCTION T clade_sub_group_sort(T key_, uint* tag_) {                                                  \
    return clade_sort_network(key_, tag_, true, false, (local T*)0, (local uint*)0);                           \
  }                                                                                                            \
  CLADE_FUNCTION T clade_sub_group_sort(T key_) {                                                              \
    uint tag_ = 0;                                                                                             \
    return clade_sort_network(key_, &tag_, false, false, (local T*)0, (local uint*)0);                         \
  }                                                                                                            \
  CLADE_FUNCTION T clade_group_sort(T key_, local T* scratch_, uint* tag_, local uint* tag_scratch_) {         \
    key_ = clade_sort_network(key_, tag_, true, true, scratch_, tag_scratch_);                                 \
    CLADE_REORDER(key_, clade_rank(), clade_local_id(), scratch_);                                             \
    CLADE_REORDER(*tag_, clade_rank(), clade_local_id(), tag_scratch_);                                        \
    return key_;                                                                                               \
  }                                                                                                            \
  CLADE_FUNCTION T clade_group_sort(T key_, local T* scratch_) {                                               \
    uint tag_ = 0;                                                                                             \
    key_ = clade_sort_network(key_, &tag_, false, true, scratch_, (local uint*)0);                             \
    CLADE_REORDER(key_, clade_rank(), clade_local_id(), scratch_);                                             \
    return key_;                                                                                               \
  }

#endif
