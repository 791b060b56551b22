// `shuffle_xor` of shuffle.cl, for devices with sub-groups. SUB_GROUP_ITEM numbers a group's work-items
// such that each SUB_GROUP_LANES neighbours lie in one sub-group, which their local IDs need not.

#ifndef CLADE_SUB_GROUPS
#define CLADE_SUB_GROUPS

#if defined(cl_intel_subgroups) || defined(cl_khr_subgroup_shuffle) || \
    (defined(cl_khr_subgroups) && __has_builtin(__builtin_amdgcn_ds_bpermute))
// On RDNA, a permutation reaches only 32 lanes of a wave of 64.
#define SUB_GROUP_LANES min((int)(get_max_sub_group_size() & -get_max_sub_group_size()), 32)
#define SUB_GROUP_ITEM (get_sub_group_id() * get_max_sub_group_size() + get_sub_group_local_id())
#else
#define SUB_GROUP_LANES 1
#define SUB_GROUP_ITEM get_local_id(0)
#endif

HELPER uint shuffle_xor(uint word, uint distance) {
#if defined(cl_intel_subgroups)
  return intel_sub_group_shuffle_xor(word, distance);
#elif defined(cl_khr_subgroup_shuffle)
  return sub_group_shuffle_xor(word, distance);
#elif defined(cl_khr_subgroups) && __has_builtin(__builtin_amdgcn_ds_bpermute)
  return __builtin_amdgcn_ds_bpermute((get_sub_group_local_id() ^ distance) * 4, word);
#else
  return word;
#endif
}
#endif
