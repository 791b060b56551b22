// Operand packing for tensor cores: copies an operand into lines that start at multiples of 16
// bytes and end in zeros. With ROUNDS_COPIES it rounds floats to tf32.
//
// `source` is its offset, the strides of a line and along one, the length of a line, the chunks in
// a line of the copy, the lines of a matrix, and all lines. `batches` is the extents of the last two
// batch axes, and the strides of all three.

HELPER void copy_chunk(global const ELEMENT* from, global uint4* to, long8 source, long8 batches,
                       INDEX line, int chunk) {
  if (line >= source.s6 || chunk >= source.s4) return;
  const INDEX batch = line / (INDEX)source.s5;
  const INDEX above = batch / (INDEX)batches.s1;
  from += source.s0 + (line - batch * source.s5) * source.s1 + above / (INDEX)batches.s0 * batches.s2 +
          above % (INDEX)batches.s0 * batches.s3 + (batch - above * batches.s1) * batches.s4;
  Chunk values;
  UNROLLED for (int lane = 0; lane < CHUNK; ++lane) {
    const int at = chunk * CHUNK + lane;
    values.lanes[lane] = at < source.s3 ? from[at * source.s2] : 0;
  }
  to[line * source.s4 + chunk] = ROUNDS_COPIES ? round_to_tf32(values.whole) : values.whole;
}

kernel GROUP_OF(256) void align_operand(global const ELEMENT* restrict from,
                                       global uint4* restrict to, long8 source, long8 batches) {
  const INDEX line = (INDEX)get_global_id(0) / (INDEX)source.s4;
  copy_chunk(from, to, source, batches, line, get_global_id(0) - line * source.s4);
}

// For lines that lie across memory. A group takes 8 chunks of 32 lines, and a warp 4 chunks of 8.
kernel GROUP_OF(256) void transpose_operand(global const ELEMENT* restrict from,
                                           global uint4* restrict to, long8 source, long8 batches) {
  const INDEX across = (source.s4 + 7) / 8, band = (INDEX)get_group_id(0) / across;
  const int item = get_local_id(0);
  copy_chunk(from, to, source, batches, band * 32 + item / 4 % 32,
             (get_group_id(0) - band * across) * 8 + item / 128 * 4 + item % 4);
}
