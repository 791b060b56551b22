// The GEMM epilogue for buffers: it writes `activation(alpha * sums + beta * c + bias)`.
//
// In `layout` are the offset, and the strides of a batch, a row and a column; for a convolution,
// the rows of one image and the stride of images; then the bias's offset and stride. With
// C_VECTORS, whole aligned vectors can be written.

#define EPILOGUE_PARAMETERS \
  global ELEMENT* c, global const ELEMENT* bias, long8 layout, VALUE alpha, VALUE beta
#define EPILOGUE_ARGUMENTS c, bias, layout, alpha, beta, COLUMNS

HELPER Vector gather_live(global const ELEMENT* from, long stride, int live_lanes) {
  Lanes values;
  UNROLLED for (int lane = 0; lane < WIDTH; ++lane) {
    values.lanes[lane] = decode_one(from + min(lane, live_lanes - 1) * stride);
  }
  return values.whole;
}

HELPER void apply_epilogue(INDEX batch, int row, int column, int live_lanes, Vector sums, EPILOGUE_PARAMETERS,
                   int columns) {
  const int image = CONVOLVES ? row / (int)layout.s4 : 0;
  c += layout.s0 + batch * layout.s1 + image * layout.s5 + (row - image * layout.s4) * layout.s2 +
       column * layout.s3;
  const bool is_whole = C_VECTORS && (!CLADE_CPU || live_lanes == WIDTH);
  Vector x = alpha * sums;
  if (READS_C) x += beta * (is_whole ? decode_vector(c) : gather_live(c, layout.s3, live_lanes));
  if (HAS_BIAS) {
    const long first = CONVOLVES ? batch * columns + column : column;
    x += gather_live(bias + layout.s6 + first * layout.s7, layout.s7, live_lanes);
  }
  x = ACTIVATE(x);

  const union {
    Stored whole;
    ELEMENT lanes[WIDTH];
  } stored = {{ENCODE(x)}};
  if (is_whole) {
    *(global Stored*)c = stored.whole;
    return;
  }
  UNROLLED for (int lane = 0; lane < WIDTH; ++lane) {
    if (lane < live_lanes) c[lane * layout.s3] = stored.lanes[lane];
  }
}
