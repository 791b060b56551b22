// GEMM and implicit GEMM: the arguments that all their kernels share, and how they read the
// operands.
//
// An operand is indexed by an outer position (M for A, N for B) and an inner one (K), over which
// the sum runs. A convolution is an implicit GEMM: a row of A is a window of an image, and the
// inner position counts its taps and channels. Besides those of elements.cl, these macros are set:
//
//   INDEX                      int, or long for large operands
//   A_ALONG_INNER, B_...       whether neighbours in memory are neighbours in the sum
//   A_VECTORS, B_...           whether they can be read a whole vector at a time
//   CONVOLVES, BATCHED, SPLIT  whether it is a convolution, has a batch, and uses split-K

#define HAS_FUSED_LOADS (LOAD0_WIDTH || LOAD1_WIDTH)

typedef struct {
  int height, width, channels, filter_width, rows_out, columns_out;
  int2 stride, padding, dilation;  // x, y
} Window;

typedef struct {
  global const ELEMENT* data;
  int extent;
  INDEX outer_stride, inner_stride, x_stride, y_stride;
  bool along_inner, vectors, is_image;
#if HAS_FUSED_LOADS
  int index;  // 0 for A, and 1 for B.
  long start;
#endif
} Operand;

#define AS_FIELD(type, name) type name;
#define FROM_PROBLEM(type, name) , p->name

typedef struct {
  Operand a, b;
  Window window;
  int first, end;  // This part's range of K.
  INDEX batch, part;
  LOADS_EACH(AS_FIELD)
} Problem;

// A position along one index of an operand: what it adds to an address, and to a pixel's coordinates.
typedef struct {
  INDEX offset;
  int2 pixel;
} Place;

typedef struct {
  int channel, x, y;
} Tap;

#if CONVOLVES
#define WINDOW_PARAMETER , long16 window
#define WINDOW_ARGUMENT window
#else
#define WINDOW_PARAMETER
#define WINDOW_ARGUMENT (long16)(0)
#endif

#define PROBLEM_PARAMETERS \
  global const ELEMENT* restrict a, global const ELEMENT* restrict b, long16 sizes, \
      long8 batches WINDOW_PARAMETER LOADS_EACH(AS_PARAMETER)

#define ROWS ((int)sizes.s0)
#define COLUMNS ((int)sizes.s1)
#define BATCH_COUNT (BATCHED ? (INDEX)sizes.sa : 1)
#define SPLIT_COUNT (SPLIT ? (INDEX)sizes.sb : 1)

// A part is one matrix of the batch or, under split-K, one split of it.
#define PROBLEM_OF(part) read_problem(a, b, sizes, batches, WINDOW_ARGUMENT, part LOADS_EACH(AS_ARGUMENT))

HELPER Problem read_problem(global const ELEMENT* a, global const ELEMENT* b, long16 sizes,
                            long8 batches, long16 window, INDEX part LOADS_EACH(AS_PARAMETER)) {
  const int split = SPLIT ? part / BATCH_COUNT : 0;
  const INDEX batch = BATCHED ? part - split * BATCH_COUNT : 0;
  long2 start = (long2)(sizes.s4, sizes.s7);
  if (BATCHED) {
    const INDEX above = batch / (INDEX)batches.s1;
    start += (long)(above / (INDEX)batches.s0) * batches.s23 +
             (long)(above % (INDEX)batches.s0) * batches.s45 +
             (long)(batch % (INDEX)batches.s1) * batches.s67;
  }
  const int first = split * (int)sizes.s3;
  const Problem problem = {
      {a + start.x, ROWS, sizes.s5, sizes.s6, window.sc, window.sd, A_ALONG_INNER, A_VECTORS,
       CONVOLVES,
#if HAS_FUSED_LOADS
       0, start.x
#endif
      },
      {b + start.y, COLUMNS, sizes.s8, sizes.s9, window.se, window.sf, B_ALONG_INNER, B_VECTORS,
       false,
#if HAS_FUSED_LOADS
       1, start.y
#endif
      },
      {window.s0, window.s1, window.s2, window.s3, window.s4, window.s5, convert_int2(window.s67),
       convert_int2(window.s89), convert_int2(window.sab)},
      first,
      SPLIT ? min(first + (int)sizes.s3, (int)sizes.s2) : (int)sizes.s2,
      batch,
      part LOADS_EACH(AS_ARGUMENT)};
  return problem;
}

HELPER Place outer_place(const Problem* p, const Operand* operand, int outer) {
  Place place = {outer * operand->outer_stride, (int2)(0)};
  if (operand->is_image) {
    const uint line = (uint)outer / p->window.columns_out;
    const int image = line / p->window.rows_out;
    const int2 pixel = (int2)(outer - line * p->window.columns_out, line - image * p->window.rows_out);
    place.pixel = pixel * p->window.stride - p->window.padding;
    place.offset = image * operand->outer_stride + place.pixel.y * operand->y_stride +
                   place.pixel.x * operand->x_stride;
  }
  return place;
}

HELPER Tap tap_at(const Problem* p, int inner) {
  Tap tap = {inner, 0, 0};
  if (CONVOLVES) {
    const uint pixel = (uint)inner / p->window.channels;
    tap.channel -= pixel * p->window.channels;
    tap.y = pixel / p->window.filter_width;
    tap.x = pixel - tap.y * p->window.filter_width;
  }
  return tap;
}

// The step must not lead past the end of the channels.
HELPER Tap next_tap(const Problem* p, Tap tap, int step) {
  tap.channel += step;
  if (CONVOLVES && tap.channel == p->window.channels) {
    tap.channel = 0;
    if (++tap.x == p->window.filter_width) {
      tap.x = 0;
      ++tap.y;
    }
  }
  return tap;
}

HELPER Place inner_place(const Problem* p, const Operand* operand, Tap tap) {
  Place place = {tap.channel * operand->inner_stride, (int2)(tap.x, tap.y)};
  if (operand->vectors && operand->along_inner) place.offset = tap.channel;
  if (operand->is_image) place.pixel *= p->window.dilation;
  if (CONVOLVES) place.offset += place.pixel.y * operand->y_stride + place.pixel.x * operand->x_stride;
  return place;
}

// False in an image's padding.
HELPER bool is_inside(const Problem* p, const Operand* operand, Place outer, Place inner) {
  const int2 pixel = outer.pixel + inner.pixel;
  return !operand->is_image ||
         ((uint)pixel.x < (uint)p->window.width && (uint)pixel.y < (uint)p->window.height);
}

HELPER global const ELEMENT* address_of(const Operand* operand, Place outer, Place inner) {
  return operand->data + (outer.offset + inner.offset);
}

HELPER VALUE decode_one(global const ELEMENT* from) { return DECODE(*from); }

HELPER Vector decode_vector(global const ELEMENT* from) {
  return DECODE_VECTOR(((global const Stored*)from)->elements);
}

#if HAS_FUSED_LOADS
HELPER bool is_fused(const Operand* operand) { return operand->index == 0 ? LOAD0_WIDTH : LOAD1_WIDTH; }

// A formula stands for a dense array, of which the operand is a view.
HELPER VALUE compute_one(const Problem* p, const Operand* operand, INDEX offset) {
  ELEMENT element = 0;
#if LOAD0_WIDTH
  if (operand->index == 0) element = load0(operand->start + offset, 1 LOAD0_EACH(FROM_PROBLEM));
#endif
#if LOAD1_WIDTH
  if (operand->index == 1) element = load1(operand->start + offset, 1 LOAD1_EACH(FROM_PROBLEM));
#endif
  return DECODE(element);
}
#endif

HELPER VALUE load_one(const Problem* p, const Operand* operand, Place outer, Place inner) {
#if HAS_FUSED_LOADS
  if (is_fused(operand)) return compute_one(p, operand, outer.offset + inner.offset);
#endif
  return is_inside(p, operand, outer, inner) ? decode_one(address_of(operand, outer, inner)) : 0;
}

// Neighbours in memory, for an operand that has `vectors`.
HELPER Vector load_vector(const Problem* p, const Operand* operand, Place outer, Place inner) {
#if HAS_FUSED_LOADS
  if (is_fused(operand)) {
    Lanes computed;
    UNROLLED for (int lane = 0; lane < WIDTH; ++lane) {
      computed.lanes[lane] = compute_one(p, operand, outer.offset + inner.offset + lane);
    }
    return computed.whole;
  }
#endif
  Vector values = (Vector)(0);
  if (is_inside(p, operand, outer, inner)) values = decode_vector(address_of(operand, outer, inner));
  return values;
}

// Neighbours in a row of B. Lanes past its end repeat other elements.
HELPER Vector load_columns(const Problem* p, int column, Place inner) {
  const Operand* b = &p->b;
  if (b->vectors && !b->along_inner && (!CLADE_CPU || column + WIDTH <= b->extent)) {
    return load_vector(p, b, outer_place(p, b, min(column, b->extent - WIDTH)), inner);
  }
  Lanes values;
  UNROLLED for (int lane = 0; lane < WIDTH; ++lane) {
    values.lanes[lane] = load_one(p, b, outer_place(p, b, min(column + lane, b->extent - 1)), inner);
  }
  return values.whole;
}
