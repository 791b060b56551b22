// Part of <clade/group.cl>: sorts one key from each work-item, with or without a tag.
//
// A bitonic network in the form whose comparisons all go one way. It needs no padding to a power of
// two, since a work-item that does not exist would only keep the greatest key.
#ifndef CLADE_GROUP_SORT_CL
#define CLADE_GROUP_SORT_CL

#include <clade/group/shuffle.cl>

// With NaN after all numbers.
#define CLADE_KEY_IS_LESS(a, b) ((a) < (b) || (isnan((float)(b)) && !isnan((float)(a))))

#define CLADE_GROUP_SORT(T)                                                                              \
  CLADE_FUNCTION bool clade_comes_before(T key, uint tag, T other_key, uint other_tag) {                 \
    return CLADE_KEY_IS_LESS(key, other_key) || (!CLADE_KEY_IS_LESS(other_key, key) && tag < other_tag); \
  }                                                                                                      \
  CLADE_FUNCTION T clade_sort_network(T key, uint* tag, bool has_tags, bool is_whole_group,              \
                                      local T* keys, local uint* tags) {                                 \
    const uint width = clade_sub_group_width();                                                          \
    const uint own = is_whole_group ? clade_rank() : clade_sub_group_lane();                             \
    const uint size = is_whole_group ? clade_local_size() : clade_sub_group_size();                      \
    for (uint run = 1; run < (is_whole_group ? size : width); run *= 2) {                                \
      for (uint step = run; step > 0; step /= 2) {                                                       \
        const uint mask = step == run ? 2 * run - 1 : step;                                              \
        const uint partner = own ^ mask;                                                                 \
        T other_key = key;                                                                               \
        uint other_tag = *tag;                                                                           \
        if (!is_whole_group || ((CLADE_WARPS || CLADE_RANKED) && mask < width)) {                        \
          other_key = clade_shuffle_xor(key, mask);                                                      \
          if (has_tags) other_tag = clade_shuffle_xor(*tag, mask);                                       \
        } else {                                                                                         \
          barrier(CLK_LOCAL_MEM_FENCE);                                                                  \
          keys[own] = key;                                                                               \
          if (has_tags) tags[own] = *tag;                                                                \
          barrier(CLK_LOCAL_MEM_FENCE);                                                                  \
          other_key = keys[min(partner, size - 1)];                                                      \
          if (has_tags) other_tag = tags[min(partner, size - 1)];                                        \
        }                                                                                                \
        if (partner < size && (own < partner ? clade_comes_before(other_key, other_tag, key, *tag)       \
                                             : clade_comes_before(key, *tag, other_key, other_tag))) {   \
          key = other_key;                                                                               \
          *tag = other_tag;                                                                              \
        }                                                                                                \
      }                                                                                                  \
    }                                                                                                    \
    return key;                                                                                          \
  }                                                                                                      \
  CLADE_FUNCTION T clade_sub_group_sort(T key, uint* tag) {                                              \
    return clade_sort_network(key, tag, true, false, (local T*)0, (local uint*)0);                       \
  }                                                                                                      \
  CLADE_FUNCTION T clade_sub_group_sort(T key) {                                                         \
    uint tag = 0;                                                                                        \
    return clade_sort_network(key, &tag, false, false, (local T*)0, (local uint*)0);                     \
  }                                                                                                      \
  CLADE_FUNCTION T clade_group_sort(T key, local T* scratch, uint* tag, local uint* tag_scratch) {       \
    key = clade_sort_network(key, tag, true, true, scratch, tag_scratch);                                \
    CLADE_REORDER(key, clade_rank(), clade_local_id(), scratch);                                         \
    CLADE_REORDER(*tag, clade_rank(), clade_local_id(), tag_scratch);                                    \
    return key;                                                                                          \
  }                                                                                                      \
  CLADE_FUNCTION T clade_group_sort(T key, local T* scratch) {                                           \
    uint tag = 0;                                                                                        \
    key = clade_sort_network(key, &tag, false, true, scratch, (local uint*)0);                           \
    CLADE_REORDER(key, clade_rank(), clade_local_id(), scratch);                                         \
    return key;                                                                                          \
  }

#endif
