// The probes for matrix_ptx.cl. Each multiplies matrices of ones at the far end of the extended
// local memory, and so shows that both the instructions and that memory work.

#define TWO_HALF_ONES 0x3c003c00u

#ifdef PROBE_MMA
kernel __attribute__((reqd_work_group_size(128, 1, 1))) void probe(global int* passed) {
  local uchar memory[97 * 1024] __attribute__((aligned(16)));
  const uint item = get_local_id(0);
  local uint4* lines = (local uint4*)(memory + 94 * 1024);
  passed[item] = TWO_HALF_ONES;
  barrier(CLK_GLOBAL_MEM_FENCE);
  copy_async(lines + item, passed + item % 32 * 4, true);
  commit_copies();
  AWAIT_COPIES(0);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  float sums[4] = {1, 2, 3, 4};
  mma_f16(load_matrices(lines + item), load_matrices_transposed(lines + item).xy, sums);
  mma_bf16((uint4)(0x3f803f80u), (uint2)(0x3f803f80u), sums);
  mma_tf32(as_uint4((float4)(1)), as_uint2((float2)(1)), sums);
  passed[item] = sums[0] == 41 && sums[3] == 44;
}
#endif

#ifdef PROBE_WARP_GROUP
kernel __attribute__((reqd_work_group_size(128, 1, 1))) void probe(global int* passed) {
  local uchar memory[200 * 1024] __attribute__((aligned(16)));
  local uint* ones = (local uint*)(memory + (-(size_t)memory & 1023) + 166 * 1024);
  for (uint i = get_local_id(0); i < 8192; i += 128) ones[i] = TWO_HALF_ONES;
  fence_async_proxy();
  barrier(CLK_LOCAL_MEM_FENCE);
  float sums[128];
#pragma unroll
  for (int i = 0; i < 128; ++i) sums[i] = 1;
  wgmma_fence();
  WGMMA_256(WGMMA_FORMAT_f16, wgmma_descriptor(ones), wgmma_descriptor(ones), ", 0, 1", sums);
  wgmma_commit();
  WGMMA_WAIT(0);
  fence_accumulators(sums, 128);
  passed[get_local_id(0)] = sums[0] == 17 && sums[127] == 17;
}
#endif
