// The last-block-done pattern: an atomic counter finds the group that ends last, which can then
// read what all of them have written. No group waits for another.

HELPER void fence_for_device(void) {
#if CLADE_PTX
  asm volatile("membar.gl;" ::: "memory");
#else
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acq_rel, memory_scope_device);
#endif
}

// All work-items of `groups` groups must call it. The counter is zero before and afterwards.
HELPER bool is_last_group(volatile global uint* counter, uint groups, local uint* arrived) {
  barrier(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) == 0) {
    fence_for_device();
    *arrived = atomic_inc(counter) + 1;
    if (*arrived == groups) {
      atomic_xchg(counter, 0);
      fence_for_device();
    }
  }
  barrier(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE);
  return *arrived == groups;
}
