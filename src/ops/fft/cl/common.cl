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

// The hint keeps Intel's CPU runtime from making vectors of work-items, which takes seconds.
#define PASS(name, group_size)                                                                   \
  kernel __attribute__((reqd_work_group_size(group_size, 1, 1), vec_type_hint(Real))) void name( \
      global const Lane* restrict input, global Lane* restrict output,                           \
      global const Pair* restrict roots, global Complex* restrict work, long8 sizes FUSED_PARAMETERS)

// Mesa would keep a struct in memory, and llvmpipe lose it there at a barrier.
#if LANES == 1
typedef Pair Complex;
#else
typedef struct {
  Real x, y;
} Complex;
#endif

HELPER Complex complex_of(Real re, Real im) {
  const Complex z = {re, im};
  return z;
}
HELPER Complex from_pair(Pair pair) { return complex_of((Real)(pair.x), (Real)(pair.y)); }
HELPER Complex times(Complex a, Complex b) {
  return complex_of(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
// An inverse transform is a forward one between two such swaps.
HELPER Complex swapped_if(bool swaps, Complex z) {
  return complex_of(swaps ? z.y : z.x, swaps ? z.x : z.y);
}

// Transforms `radix` points in place. They are point `k` of as many transforms of `done` points.
#define BUTTERFLY(v, k, radix, done, twiddles, is_inverse, scale)                                       \
  {                                                                                                     \
    UNROLLED for (int r = 0; r < radix; ++r) {                                                          \
      (v)[r] = swapped_if(is_inverse, (v)[r]);                                                          \
      if (done > 1 && r > 0) (v)[r] = times((v)[r], from_pair(roots[twiddles + (r - 1) * done + (k)])); \
    }                                                                                                   \
    dft##radix(v);                                                                                      \
    UNROLLED for (int r = 0; r < radix; ++r) {                                                          \
      (v)[r] = swapped_if(is_inverse, complex_of((v)[r].x * scale, (v)[r].y * scale));                  \
    }                                                                                                   \
  }

// A power of the root of unity of order LENGTH * BLOCKS, from two short tables.
#define LONG_ROOT(power)                                               \
  times(from_pair(roots[COARSE_ROOTS + ((uint)(power) >> FINE_BITS)]), \
        from_pair(roots[FINE_ROOTS + ((uint)(power) & ((1 << FINE_BITS) - 1))]))
#define TWIDDLED(z, root) swapped_if(ENDS_INVERSE, times(swapped_if(ENDS_INVERSE, z), root))

// A real transform of 2 n points is a complex one of n, with the odd points as imaginary parts.
// This turns points k and n - k of that into twice the real one's, given root k of order 2 n.
HELPER void untangle(Complex* low, Complex* high, Pair root) {
  const Complex even = complex_of(low->x + high->x, low->y - high->y);
  const Complex odd = times(complex_of(low->y + high->y, high->x - low->x), from_pair(root));
  *low = complex_of(even.x + odd.x, even.y + odd.y);
  *high = complex_of(even.x - odd.x, odd.y - even.y);
}

// The inverse of `untangle`. The first and the last bin count as real.
HELPER void tangle(Complex* low, Complex* high, Pair root, int k) {
  if (k == 0) low->y = high->y = (Real)(0);
  const Complex even = complex_of(low->x + high->x, low->y - high->y);
  const Complex odd =
      times(complex_of(low->x - high->x, low->y + high->y), from_pair((Pair)(root.x, -root.y)));
  *low = complex_of(even.x - odd.y, even.y + odd.x);
  *high = complex_of(even.x + odd.y, odd.x - even.y);
}

// How many elements a line has in the input, and in the spectrum between two transforms.
#define LOADED (TAKES_REALS ? 2 * LENGTH : BINS)
#define BINS (LENGTH + IS_REAL_TRANSFORM)

// Where the line of some number lies. Its elements are BLOCKS * inner apart in the input, and inner
// in the output.
#define OUTER_OF(line) (Index)((Unsigned)(line) / (Unsigned)(BLOCKS * inner))
#define COLUMN_OF(line) ((line) - OUTER_OF(line) * BLOCKS * inner)
#define BLOCK_OF(line) (BLOCKS == 1 ? 0 : (Index)((Unsigned)COLUMN_OF(line) / (Unsigned)inner))
// The position of its first element, among lines of `count`.
#define START_OF(line, count) (OUTER_OF(line) * (count) * BLOCKS * inner + COLUMN_OF(line))
// The same in the output: where its [outer] starts, and its place from there, which may be negative.
#define KEPT_START_OF(line) (OUTER_OF(line) * (Index)sizes.s3)
#define PLACE_OF(line) (COLUMN_OF(line) + BLOCK_OF(line) * (LENGTH - 1) * inner - (IS_SLICED ? (Index)sizes.s2 : 0))
