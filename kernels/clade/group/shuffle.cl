// Part of <clade/group.cl>: sub-groups, and the shuffles that move values within them.
//
// A sub-group here has up to 32 work-items, its lanes, and one on a device without shuffles. The
// work-items of a group are ranked so that those of a sub-group are neighbours.
#ifndef CLADE_GROUP_SHUFFLE_CL
#define CLADE_GROUP_SHUFFLE_CL

#include <clade/group/config.cl>

// CLADE_WARPS: each 32 consecutive local IDs are a sub-group, as on NVIDIA's and AMD's GPUs.
#if CLADE_SM
#define CLADE_WARPS 1
#elif CLADE_SUB_GROUPS && defined(__has_builtin)
#if __has_builtin(__builtin_amdgcn_ds_bpermute)
#define CLADE_WARPS 1
#endif
#endif
#ifndef CLADE_WARPS
#define CLADE_WARPS 0
#endif

// CLADE_RANKED: the sub-groups are OpenCL's, which need not follow the local IDs.
#if !CLADE_WARPS && CLADE_SUB_GROUPS && (defined(cl_intel_subgroups) || \
    (defined(cl_khr_subgroup_shuffle) && (defined(cl_khr_subgroups) || defined(__opencl_c_subgroups))))
#define CLADE_RANKED 1
#else
#define CLADE_RANKED 0
#endif

// The work-items of the group, and this one's place among them with dimension 0 running fastest.
// A program whose groups all have one dimension and one size may say so, since NVIDIA's compiler
// does not learn that from reqd_work_group_size.
#ifdef CLADE_GROUP_SIZE
CLADE_FUNCTION uint clade_local_size(void) { return CLADE_GROUP_SIZE; }
CLADE_FUNCTION uint clade_local_id(void) { return (uint)get_local_id(0); }
#else
CLADE_FUNCTION uint clade_local_size(void) {
  return (uint)get_local_size(0) * (uint)get_local_size(1) * (uint)get_local_size(2);
}

CLADE_FUNCTION uint clade_local_id(void) {
  const uint row_ = (uint)get_local_id(2) * (uint)get_local_size(1) + (uint)get_local_id(1);
  return row_ * (uint)get_local_size(0) + (uint)get_local_id(0);
}
#endif

// The lanes of a full sub-group, a power of two. Only a group's last sub-group may have fewer.
CLADE_FUNCTION uint clade_sub_group_width(void) {
#if CLADE_RANKED
  // In several dimensions, a driver may end a sub-group with each row.
  if (get_local_size(0) != clade_local_size()) return 1;
  return min(get_max_sub_group_size() & -get_max_sub_group_size(), 32u);
#else
  return CLADE_WARPS ? 32 : 1;
#endif
}

CLADE_FUNCTION uint clade_rank(void) {
#if CLADE_RANKED
  if (clade_sub_group_width() > 1) return get_sub_group_id() * get_max_sub_group_size() + get_sub_group_local_id();
#endif
  return clade_local_id();
}

CLADE_FUNCTION uint clade_sub_group_id(void) { return clade_rank() / clade_sub_group_width(); }
CLADE_FUNCTION uint clade_sub_group_lane(void) { return clade_rank() & (clade_sub_group_width() - 1); }

CLADE_FUNCTION uint clade_sub_group_count(void) {
  return (clade_local_size() + clade_sub_group_width() - 1) / clade_sub_group_width();
}

CLADE_FUNCTION uint clade_sub_group_size(void) {
  return min(clade_local_size() - (clade_rank() - clade_sub_group_lane()), clade_sub_group_width());
}

// The word that another lane holds. Its number is taken modulo the width.
CLADE_FUNCTION uint clade_word_from(uint word_, uint lane_) {
#if CLADE_SM
  asm volatile("shfl.sync.idx.b32 %0, %1, %2, 31, -1;" : "=r"(word_) : "r"(word_), "r"(lane_));
#elif CLADE_WARPS
  // Each half of a wave of 64 keeps to itself, since on RDNA a permutation reaches no further.
  word_ = __builtin_amdgcn_ds_bpermute(((clade_local_id() & 32) | (lane_ & 31)) * 4, word_);
#elif CLADE_RANKED
  const uint within_ = clade_sub_group_width() - 1;
  const uint source_ = (get_sub_group_local_id() & ~within_) | (lane_ & within_);
#ifdef cl_intel_subgroups
  word_ = intel_sub_group_shuffle(word_, source_);
#else
  word_ = sub_group_shuffle(word_, source_);
#endif
#endif
  return word_;
}

// That of the lane whose number differs by the bits of `mask`, which is below the width.
CLADE_FUNCTION uint clade_word_across(uint word_, uint mask_) {
#if CLADE_SM
  asm volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, -1;" : "=r"(word_) : "r"(word_), "r"(mask_));
  return word_;
#elif CLADE_RANKED && defined(cl_intel_subgroups)
  return intel_sub_group_shuffle_xor(word_, mask_);
#elif CLADE_RANKED
  return sub_group_shuffle_xor(word_, mask_);
#else
  return clade_word_from(word_, clade_sub_group_lane() ^ mask_);
#endif
}

// That of the lane which is `distance` earlier, if there is one.
CLADE_FUNCTION uint clade_word_before(uint word_, uint distance_) {
#if CLADE_SM
  asm volatile("shfl.sync.up.b32 %0, %1, %2, 0, -1;" : "=r"(word_) : "r"(word_), "r"(distance_));
  return word_;
#else
  return clade_word_from(word_, clade_sub_group_lane() - distance_);
#endif
}

// Defines `function(value, where)` for any type, from one of the three above.
#define CLADE_SHUFFLE_OF_WORDS(function, T, of_word)                                                          \
  CLADE_FUNCTION T function(T value_, uint where_) {                                                          \
    union {                                                                                                   \
      uint words_[(sizeof(T) + 3) / 4];                                                                       \
      T whole_;                                                                                               \
    } split_ = {{0}};                                                                                         \
    split_.whole_ = value_;                                                                                   \
    for (uint i_ = 0; i_ < (sizeof(T) + 3) / 4; ++i_) split_.words_[i_] = of_word(split_.words_[i_], where_); \
    return split_.whole_;                                                                                     \
  }

#define CLADE_SHUFFLES(T)                                         \
  CLADE_SHUFFLE_OF_WORDS(clade_shuffle, T, clade_word_from)       \
  CLADE_SHUFFLE_OF_WORDS(clade_shuffle_xor, T, clade_word_across)

CLADE_FOR_EACH_NUMBER(CLADE_SHUFFLES)

// Hands each work-item's value, which it puts at `from`, to the one that takes it at `to`.
#define CLADE_EXCHANGE(value_, from, to, scratch_) \
  do {                                             \
    barrier(CLK_LOCAL_MEM_FENCE);                  \
    (scratch_)[from] = (value_);                   \
    barrier(CLK_LOCAL_MEM_FENCE);                  \
    (value_) = (scratch_)[to];                     \
  } while (0)

#if CLADE_RANKED
#define CLADE_REORDER CLADE_EXCHANGE
#else
#define CLADE_REORDER(value_, from, to, scratch_)
#endif

#endif
