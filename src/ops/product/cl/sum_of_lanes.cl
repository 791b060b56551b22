// A tree reduction in local memory over `row_lanes` neighbouring work-items, a power of two. The
// first of them gets the sum.
HELPER Vector sum_of_lanes(Vector sums, int row_lanes, local Vector* shared) {
  const int item = get_local_id(0);
  for (int distance = row_lanes / 2; distance > 0; distance /= 2) {
    const int row_lane = item & (row_lanes - 1);
    if (row_lane >= distance && row_lane < 2 * distance) shared[item] = sums;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (row_lane < distance) sums += shared[item + distance];
  }
  return sums;
}
