// The primitives of decoupled look-back, by which the groups of one launch wait for each other's
// results. LOOKS_BACK says whether the device allows that. A result shares one word with its ready
// flag, so no fence is needed.

#if LOOKS_BACK

// Far longer than any group can take. Failing the launch then is better than hanging the device.
#define MAX_POLLS (1 << 24)

kernel void clear_words(global uint* words, ulong count) {
  if (get_global_id(0) < count) words[get_global_id(0)] = 0;
}

// Numbers the groups as they start, so that one only ever waits for groups that are running.
HELPER uint take_ticket(global uint* counter, local uint* ticket) {
  if (get_local_id(0) == 0) *ticket = atomic_inc(counter);
  barrier(CLK_LOCAL_MEM_FENCE);
  return *ticket;
}

// Defines a function that waits until a word is not zero, and gives it.
#define DEFINE_AWAIT(Word)                                       \
  HELPER Word await_##Word(const global Word* address) {         \
    Word word;                                                   \
    for (int polls = 0; (word = peek_##Word(address)) == 0;) {   \
      if (++polls == MAX_POLLS) fail_launch();                   \
    }                                                            \
    return word;                                                 \
  }

DEFINE_AWAIT(uint)
DEFINE_AWAIT(ulong)

#endif
