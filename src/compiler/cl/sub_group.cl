// `shuffle_xor` of shuffle.cl, for devices with sub-groups. SUB_GROUP_ITEM numbers a group's work-items
// such that each SUB_GROUP_LANES neighbours lie in one sub-group, which their local IDs need not.

#ifndef CLADE_SUB_GROUPS
#define CLADE_SUB_GROUPS

#define SUB_GROUP_LANES ((int)(get_max_sub_group_size() & -get_max_sub_group_size()))
#define SUB_GROUP_ITEM (get_sub_group_id() * get_max_sub_group_size() + get_sub_group_local_id())

HELPER uint shuffle_xor(uint word, uint distance) {
#ifdef cl_intel_subgroups
  return intel_sub_group_shuffle_xor(word, distance);
#else
  return sub_group_shuffle_xor(word, distance);
#endif
}
#endif
