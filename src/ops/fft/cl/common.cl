// Stockham's fast Fourier transform: what the kernels of GPUs and CPUs have in common.
//
// A kernel is one pass, which transforms lines of LENGTH points. It reads [outer][LENGTH][BLOCKS]
// [inner] and writes [outer][BLOCKS][LENGTH][inner]. With one block that is a whole transform.
// Otherwise it also multiplies by twiddle factors, and the next pass takes the blocks as its points.
//
// `Real` is a `Lane`, or a vector with a lane for each of LANES lines. The constants in capitals
// that are not defined as macros are enumerators at the top of each kernel. `sizes` holds:
//
//   s0  the lines           s2, s3  the start and the size of what is kept of each [outer]
//   s1  inner               s4      the extent of the tensor's own inner axis
//   s5  the input's size    s6      whether to write past the cache

#define UNROLLED _Pragma("unroll")
#define ROLLED _Pragma("unroll 1")

#define PASS(name, group_size)                                                                \
  kernel __attribute__((reqd_work_group_size(group_size, 1, 1))) void name(                   \
      global const Lane* restrict input, global Lane* restrict output,                        \
      global const Pair* restrict roots, global Complex* restrict work, long8 sizes FUSED_PARAMETERS)

typedef struct {
  Real re, im;
} Complex;

HELPER Complex complex_of(Real re, Real im) {
  const Complex z = {re, im};
  return z;
}
HELPER Complex from_pair(Pair pair) { return complex_of((Real)(pair.x), (Real)(pair.y)); }
HELPER Complex times(Complex a, Complex b) {
  return complex_of(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re);
}
// An inverse transform is a forward one between two such swaps.
HELPER Complex swapped_if(bool swaps, Complex z) {
  return complex_of(swaps ? z.im : z.re, swaps ? z.re : z.im);
}

// Transforms `radix` points in place. They are point `k` of as many transforms of `done` points.
#define BUTTERFLY(v, k, radix, done, twiddles, is_inverse, scale)                                \
  {                                                                                              \
    UNROLLED for (int r = 0; r < radix; ++r) {                                                   \
      (v)[r] = swapped_if(is_inverse, (v)[r]);                                                   \
      if (done > 1 && r > 0) (v)[r] = times((v)[r], from_pair(roots[twiddles + (r - 1) * done + (k)])); \
    }                                                                                            \
    dft##radix(v);                                                                               \
    UNROLLED for (int r = 0; r < radix; ++r) {                                                   \
      (v)[r] = swapped_if(is_inverse, complex_of((v)[r].re * scale, (v)[r].im * scale));         \
    }                                                                                            \
  }

// A power of the root of unity of order LENGTH * BLOCKS, from two short tables.
#define LONG_ROOT(power)                                                 \
  times(from_pair(roots[COARSE_ROOTS + ((uint)(power) >> FINE_BITS)]),   \
        from_pair(roots[FINE_ROOTS + ((uint)(power) & ((1 << FINE_BITS) - 1))]))
#define TWIDDLED(z, root) swapped_if(ENDS_INVERSE, times(swapped_if(ENDS_INVERSE, z), root))

// A real transform of 2 n points is a complex one of n, with the odd points as imaginary parts.
// This turns points k and n - k of that into twice the real one's, given root k of order 2 n.
HELPER void untangle(Complex* low, Complex* high, Pair root) {
  const Complex even = complex_of(low->re + high->re, low->im - high->im);
  const Complex odd = times(complex_of(low->im + high->im, high->re - low->re), from_pair(root));
  *low = complex_of(even.re + odd.re, even.im + odd.im);
  *high = complex_of(even.re - odd.re, odd.im - even.im);
}

// The opposite. The first and the last bin count as real.
HELPER void tangle(Complex* low, Complex* high, Pair root, int k) {
  if (k == 0) low->im = high->im = (Real)(0);
  const Complex even = complex_of(low->re + high->re, low->im - high->im);
  const Complex odd =
      times(complex_of(low->re - high->re, low->im + high->im), from_pair((Pair)(root.x, -root.y)));
  *low = complex_of(even.re - odd.im, even.im + odd.re);
  *high = complex_of(even.re + odd.im, odd.re - even.im);
}

// The elements of a line in the input, and in the spectrum between two transforms.
#define LOADED (TAKES_REALS ? 2 * LENGTH : BINS)
#define BINS (LENGTH + IS_REAL_TRANSFORM)

// Where a line starts. Its elements are BLOCKS * inner apart in the input, and inner in the output.
typedef struct {
  Index outer, column, block;
  // Within what is kept of the output's [outer]. It may be negative.
  Index place;
} Line;

HELPER Line line_of(Index number, int length, int blocks, Index inner, Index skipped) {
  Line line;
  line.outer = (Unsigned)number / (Unsigned)(blocks * inner);
  line.column = number - line.outer * blocks * inner;
  line.block = blocks == 1 ? 0 : (Unsigned)line.column / (Unsigned)inner;
  line.place = line.column + line.block * (length - 1) * inner - skipped;
  return line;
}

#define LINE(number) line_of(number, LENGTH, BLOCKS, inner, IS_SLICED ? (Index)sizes.s2 : 0)
// The position of a line's first element, among lines of `count`.
#define START_OF(line, count) ((line).outer * (count) * BLOCKS * inner + (line).column)
