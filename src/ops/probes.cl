// Each kernel tries one group of ptx.cl's functions. Every work-item says whether it got what it
// should.

#ifdef PROBE_WARP
kernel void probe(global int* passed, local uchar* memory) {
  const uint item = get_local_id(0);
  passed[item] = shuffle_xor(item, 5) == (item ^ 5);
}
#endif
