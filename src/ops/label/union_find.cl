// Connected components by concurrent union-find. An element's parent is always an earlier element
// of its component, so a stale one does no harm, and the root ends up as the first element. Only
// a root is linked, by compare-and-swap, and only others have their paths shortened.
#define HAS_BENIGN_RACES 1

// Runs of a row are linked without atomics, in segments of at most this length.
#define SEGMENT (ITEMS > 1 ? ITEMS : 32)

#define EACH_ELEMENT(i) \
  for (int i = get_global_id(0) * ITEMS, end = min(i + ITEMS, (int)count); i < end; ++i)

kernel void link_runs(global const uchar* restrict is_set, global int* restrict parents, uint count) {
  int start = get_global_id(0) * ITEMS;
  if (ITEMS == 1 && JOINS_ROWS && start < count && is_set[start]) {
    while (start % SEGMENT != 0 && is_set[start - 1]) --start;
  }
  EACH_ELEMENT(i) {
    parents[i] = is_set[i] ? start : -1;
    if (!JOINS_ROWS || !is_set[i]) start = i + 1;
  }
}

HELPER int root_of(volatile global int* parents, int element, bool halves_path) {
  for (int parent = parents[element]; parent != element;) {
    const int next = parents[parent];
    if (halves_path && next != parent) parents[element] = next;
    element = parent;
    parent = next;
  }
  return element;
}

HELPER void join(volatile global int* parents, int a, int b) {
  while (true) {
    a = root_of(parents, a, true);
    b = root_of(parents, b, true);
    if (a == b) return;
    const int later = max(a, b);
    b = min(a, b);
    a = atomic_cmpxchg(parents + later, later, b);
    if (a == later) return;
  }
}

#if DISTANCES_IN_BUFFER
kernel void join_neighbours(global const uchar* restrict is_set, volatile global int* parents, uint count,
                            global const int* distances) {
#else
kernel void join_neighbours(global const uchar* restrict is_set, volatile global int* parents, uint count,
                            int16 packed) {
  int distances[16];
  vstore16(packed, 0, distances);
#endif
  EACH_ELEMENT(i) {
    if (!is_set[i]) continue;
    const bool continues_run = JOINS_ROWS && i > 0 && is_set[i - 1];
    if (continues_run && i % SEGMENT == 0) join(parents, i, i - 1);
    for (int neighbour = 0; neighbour < NEIGHBOURS; ++neighbour) {
      const int other = i - distances[neighbour];
      if (other < 0 || !is_set[other]) continue;
      // Two runs that lie side by side are joined only where they first meet.
      if (!continues_run || other == 0 || !is_set[other - 1]) join(parents, i, other);
    }
  }
}

kernel void point_at_roots(volatile global int* parents, uint count) {
  EACH_ELEMENT(i) {
    const int parent = parents[i];
    if (parent >= 0 && parent != i) parents[i] = root_of(parents, parent, false);
  }
}
