// Copies an operand into lines that start at multiples of 16 bytes and end in zeros.
//
// `source` is its offset, the strides of a line and along one, the length of a line, the chunks in
// a line of the copy, the lines of a matrix, and all lines. `batches` is the extents of the last two
// batch axes, and the strides of all three.

kernel GROUP_OF(256) void align_operand(global const ELEMENT* restrict from,
                                       global uint4* restrict to, long8 source, long8 batches) {
  const INDEX chunk = get_global_id(0);
  const INDEX line = chunk / (INDEX)source.s4;
  if (line >= source.s6) return;
  const int first = (chunk - line * (INDEX)source.s4) * CHUNK;
  const INDEX batch = line / (INDEX)source.s5;
  const INDEX above = batch / (INDEX)batches.s1;
  from += source.s0 + (line - batch * source.s5) * source.s1 + above / (INDEX)batches.s0 * batches.s2 +
          above % (INDEX)batches.s0 * batches.s3 + (batch - above * batches.s1) * batches.s4;
  Chunk values;
  UNROLLED for (int lane = 0; lane < CHUNK; ++lane) {
    values.lanes[lane] = first + lane < source.s3 ? from[(first + lane) * source.s2] : 0;
  }
  to[chunk] = values.whole;
}
