// The sum over `team` neighbouring work-items, a power of two, for the first of them.
HELPER Vector sum_of_team(Vector sums, int team, local Vector* shared) {
  const int item = get_local_id(0);
  for (int distance = team / 2; distance > 0; distance /= 2) {
    const int member = item & (team - 1);
    if (member >= distance && member < 2 * distance) shared[item] = sums;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (member < distance) sums += shared[item + distance];
  }
  return sums;
}
