#include <clade/group.cl>

#define AT (get_group_id(0) * clade_local_size() + clade_local_id())
#define ITEMS (get_num_groups(0) * clade_local_size())

// Each result takes one row of `out`.
#define COLLECTIVES(T)                                                            \
  kernel void whole_##T(global const T* in, global T* out, local T* scratch) {    \
    const T value = in[AT];                                                       \
    T total;                                                                      \
    out[AT] = clade_group_reduce_add(value, scratch);                             \
    out[AT + ITEMS] = clade_group_broadcast(clade_group_reduce_to_first_min(value, scratch), 0, scratch); \
    out[AT + 2 * ITEMS] = clade_group_scan_inclusive_max(value, scratch);         \
    out[AT + 3 * ITEMS] = clade_group_scan_exclusive_add(value, scratch, &total); \
    out[AT + 4 * ITEMS] = total;                                                  \
    out[AT + 5 * ITEMS] = clade_group_broadcast(value, clade_local_size() / 3, scratch); \
    out[AT + 6 * ITEMS] = clade_group_sort(value, scratch);                       \
  }                                                                               \
  kernel void sub_##T(global const T* in, global T* out, global uint* places) {   \
    const T value = in[AT];                                                       \
    vstore3((uint3)(clade_sub_group_id(), clade_sub_group_lane(), clade_sub_group_size()), AT, places); \
    out[AT] = clade_sub_group_reduce_add(value);                                  \
    out[AT + ITEMS] = clade_sub_group_reduce_min(value);                          \
    out[AT + 2 * ITEMS] = clade_sub_group_scan_inclusive_max(value);              \
    out[AT + 3 * ITEMS] = clade_sub_group_scan_exclusive_add(value);              \
    out[AT + 4 * ITEMS] = clade_shuffle(clade_sub_group_scan_inclusive_add(value), clade_sub_group_size() - 1); \
    out[AT + 5 * ITEMS] = clade_sub_group_broadcast(value, clade_sub_group_size() / 3); \
    out[AT + 6 * ITEMS] = clade_sub_group_sort(value);                            \
  }

// A test builds those of one NUMBER, or only the OTHERS.
#define COLLECTIVES_OF(T) COLLECTIVES(T)
#ifdef NUMBER
COLLECTIVES_OF(NUMBER)
#else
#ifndef OTHERS
COLLECTIVES(float)
#endif

// x -> x * scale + shift. Composing these is not commutative.
typedef struct {
  uint scale, shift;
} Line;
Line compose(Line first, Line second) {
  const Line both = {first.scale * second.scale, first.shift * second.scale + second.shift};
  return both;
}
#define SAME_LINE ((Line){1, 0})
CLADE_GROUP_OPERATION(compose, Line, compose, SAME_LINE)

kernel void recur(global Line* lines, local Line* scratch) {
  lines[AT] = clade_group_scan_inclusive_compose(lines[AT], scratch);
}

kernel void argsort(global const float* keys, global uint* order, local float* scratch, local uint* tags) {
  uint from = clade_local_id();
  clade_group_sort(keys[AT], scratch, &from, tags);
  order[AT] = from;
}

#define ATOMICS(T)                                                                \
  kernel void atomics_##T(global const T* in, global T* out, global T* before) { \
    local T own[3];                                                               \
    if (clade_local_id() == 0) own[0] = 0, own[1] = INFINITY, own[2] = -INFINITY; \
    barrier(CLK_LOCAL_MEM_FENCE);                                                 \
    clade_atomic_add(own, in[AT]);                                                \
    clade_atomic_min(own + 1, in[AT]);                                            \
    clade_atomic_max(own + 2, in[AT]);                                            \
    before[AT] = clade_atomic_add(out + 3, 1);                                    \
    barrier(CLK_LOCAL_MEM_FENCE);                                                 \
    if (clade_local_id() != 0) return;                                            \
    clade_atomic_add(out, own[0]);                                                \
    clade_atomic_min(out + 1, own[1]);                                            \
    clade_atomic_max(out + 2, own[2]);                                            \
  }
ATOMICS(float)
#if defined(cl_khr_fp64) && defined(cl_khr_int64_base_atomics)
ATOMICS(double)
#endif
#endif
