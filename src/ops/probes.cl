// The probes for ptx.cl. Each kernel tries one group of its functions, and every work-item reports
// whether it got the expected value.

#ifdef PROBE_WARP
kernel void probe(global int* passed) {
  const uint item = get_local_id(0);
  local uint words[128];
  words[item] = item;
  sync_warp();
  passed[item] = (clade_shuffle_xor(item, 5) == (item ^ 5)) &
                 (clade_shuffle(item, 7) == item / 32 * 32 + 7) &
                 (lanes_with_byte(0x81 << item % 8) == 0x01010101u << item % 8) &
                 (words[item ^ 1] == (item ^ 1));
}
#endif

#ifdef PROBE_LOOK_BACK
// Each pair of work-items takes turns at its two words, which they leave other than zero.
kernel void probe(global int* passed) {
  const uint item = get_local_id(0);
  global uint* own = (global uint*)passed + item;
  global ulong* pair = (global ulong*)passed + item / 2;
  if (peek_uint(own) != 0) fail_launch();
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (item % 2 == 0) publish_ulong(pair, upsample(item + 1, item));
  barrier(CLK_GLOBAL_MEM_FENCE);
  const bool is_right =
      peek_uint(own) == item && peek_ulong(pair) == upsample(item | 1u, item & ~1u);
  barrier(CLK_GLOBAL_MEM_FENCE);
  publish_uint(own, is_right);
}
#endif
