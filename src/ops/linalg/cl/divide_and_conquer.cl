// Cuppen's divide and conquer for a symmetric tridiagonal matrix or, with BIDIAGONAL, Gu and Eisenstat's for
// the singular values of an upper bidiagonal one.
//
// It starts from blocks of one element. Each level merges pairs of neighbours: in the basis of their vectors,
// the merged block is diagonal plus rank one, `D + z z'`. Its values are the roots of the secular equation
// `1 + sum(z^2 / (d - x))`, whose poles are the old values, or their squares.
//
// A bidiagonal block leaves out its last row unless that is the matrix's, and so has a null vector. That is
// its last column, and has the value NULL_VALUE. Merging adds the left block's last row, which is z.
//
// `sizes` has the side, the side of the old blocks, the tasks of the launch, and those of a work-item.

#define NULL_VALUE (-1)
#define MOST_ITERATIONS (4 * FRACTION_BITS)
// For a block whose largest element is between 1 and 2.
#define TOLERANCE (2 * EPSILON)
#define SIDE ((int)sizes.x)
#define HALF ((int)sizes.y)

// What deflation has made of a pole that is not kept.
#define NO_WEIGHT (-1)
#define ROTATED_AWAY (-2)

// Each array has an element for each index of each matrix. These are in the order of the sorted poles:
#define POLE REALS(0)
#define WEIGHT REALS(1)
#define COSINE REALS(2)
#define SINE REALS(3)
#define NEW_VALUE REALS(4)
#define OLD_COLUMN INTEGERS(0)
#define KEPT_AS INTEGERS(1)
#define ROTATED_WITH INTEGERS(2)
// These are for the kept poles and their roots. A root is held as its distance from the nearest pole:
#define KEPT_POLE REALS(5)
#define KEPT_WEIGHT REALS(6)
#define NEAREST_POLE REALS(7)
#define DISTANCE REALS(8)
#define EXACT_WEIGHT REALS(9)
// These have one element for each block:
#define SCALE REALS(10)[0]
#define KEPT_COUNT INTEGERS(3)[0]
#define REALS(array) (reals + (batch * 11 + (array)) * SIDE + low)
#define INTEGERS(array) (integers + (batch * 4 + (array)) * SIDE + low)

#define PARAMETERS                                                                                   \
  global const T* diagonal, global const T* off_diagonal, global T* values, global T* reals, \
      global int* integers, long4 sizes
#define KERNEL kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void
#define FOR_TASKS(task) \
  for (long task = get_global_id(0) * sizes.w; task < min((long)(get_global_id(0) + 1) * sizes.w, sizes.z); ++task)
#define FIND_BLOCK(matrix, index)                      \
  const long batch = (matrix);                         \
  const int low = (index) & -(2 * HALF);               \
  const int count = min(2 * HALF, SIDE - low);         \
  const int own = (index) - low;                       \
  const long start = batch * SIDE + low
#define FIND_OWN_BLOCK(task) FIND_BLOCK(task / SIDE, (int)(task - batch * SIDE))
// An element of the block in a matrix of vectors.
#define IN_BLOCK(vectors, i, j) (vectors)[(start + (i)) * SIDE + low + (j)]

HELPER T gap(T a, T b) { return BIDIAGONAL ? (a - b) * (a + b) : a - b; }

// Of a normal number whose inverse is one too. The branch in an exact quotient would stall the loops below.
HELPER T inverse_of(T x) {
#if CLADE_PTX && BITS == 32
  const T estimate = native_recip(x);
  return fma(fma(-x, estimate, 1.0f), estimate, estimate);
#else
  return 1 / x;
#endif
}

// How many keys come before one, in a stable sort.
HELPER int rank_of(global const T* keys, int count, int own, T direction) {
  const T key = keys[own] * direction;
  int rank = 0;
  for (int i = 0; i < own; ++i) rank += keys[i] * direction <= key;
  for (int i = own + 1; i < count; ++i) rank += keys[i] * direction < key;
  return rank;
}

KERNEL make_leaves(PARAMETERS, global T* right, global T* left) {
  FOR_TASKS(task) {
    const int i = task % SIDE;
    right[task * SIDE + i] = 1;
#if BIDIAGONAL
    values[task] = i == SIDE - 1 ? fabs(diagonal[task]) : NULL_VALUE;
    left[task * SIDE + i] = i == SIDE - 1 && diagonal[task] < 0 ? -1 : 1;
#else
    values[task] = diagonal[task] - fabs(off_diagonal[task]) - (i > 0 ? fabs(off_diagonal[task - 1]) : 0);
#endif
  }
}

// Scales and sorts the poles, with their weights. Null vectors come first.
KERNEL sort_poles(PARAMETERS, global const T* right) {
  FOR_TASKS(task) {
    FIND_OWN_BLOCK(task);
    global const T* old = values + start;
    const bool merges = count > HALF;
    const T link = merges ? off_diagonal[start + HALF - 1] : 0;
    const T corner = merges && BIDIAGONAL ? diagonal[start + HALF - 1] : 0;
    // Each old block is sorted, so its extremes are at its ends.
    const int middle = min(HALF, count - 1);
    const T ends = BIDIAGONAL ? fmax(old[0], old[middle])
                              : fmax(fmax(fabs(old[0]), fabs(old[max(middle - 1, 0)])),
                                     fmax(fabs(old[middle]), fabs(old[count - 1])));
    const T largest = fmax(ends, fmax(fabs(link), fabs(corner)));
    const I exponent = exponent_of(largest);
    const T scale = power_of_two(-exponent);
    const T component = merges ? IN_BLOCK(right, own < HALF ? HALF - 1 : HALF, own) : 0;
    const int rank = rank_of(old, count, own, 1);
#if BIDIAGONAL
    // The right block's null vector is to stay one, so it comes before the left one's.
    const bool is_null = old[own] == NULL_VALUE;
    const int place = is_null && old[count - 1] == NULL_VALUE ? 1 - rank : rank;
    POLE[place] = is_null ? NULL_VALUE : old[own] * scale;
    WEIGHT[place] = component * ((own < HALF ? corner : link) * scale);
#else
    const int place = rank;
    POLE[place] = old[own] * scale;
    WEIGHT[place] = (own >= HALF && link < 0 ? -component : component) * sqrt(fabs(link) * scale);
#endif
    OLD_COLUMN[place] = own;
    if (own == 0) SCALE = largest == 0 ? 0 : power_of_two(exponent);
  }
}

// A pole with no weight is a value already. Of two that are close, a rotation makes one so. A task is a block.
KERNEL deflate(PARAMETERS) {
  const int blocks = (SIDE + 2 * HALF - 1) / (2 * HALF);
  FOR_TASKS(task) {
    FIND_BLOCK(task / blocks, (int)(task % blocks) * 2 * HALF);
    global const T* restrict poles = POLE;
    global const T* restrict weights = WEIGHT;
    const T scale = SCALE;
    T length = 0;
    for (int i = 0; i < count && !BIDIAGONAL; ++i) length += weights[i] * weights[i];
    length = BIDIAGONAL ? 1 : sqrt(length);
    int kept = 0, last = -1;
    T last_pole = 0, last_weight = 0;
    bool last_is_null = false;
    for (int i = 0; i < count; ++i) {
      T pole = poles[i], weight = weights[i];
      const bool is_null = BIDIAGONAL && pole == NULL_VALUE;
      ROTATED_WITH[i] = -1;
      if (!is_null && fabs(weight) * length <= TOLERANCE) {
        KEPT_AS[i] = NO_WEIGHT;
        NEW_VALUE[i] = pole * scale;
        continue;
      }
      if (BIDIAGONAL) pole = is_null ? 0 : fmax(pole, TOLERANCE / 2);
      const T both = weight * weight + last_weight * last_weight;
      const bool is_close = BIDIAGONAL ? is_null || (!last_is_null && pole - last_pole <= TOLERANCE)
                                       : fabs((pole - last_pole) * weight * last_weight) <= TOLERANCE * both;
      if (last >= 0 && is_close) {
        const T joint = sqrt(both);
        const T cosine = COSINE[i] = both < NEGLIGIBLE_SQUARE ? 1 : weight / joint;
        const T sine = SINE[i] = both < NEGLIGIBLE_SQUARE ? 0 : last_weight / joint;
        const T shift = BIDIAGONAL ? 0 : (pole - last_pole) * sine * sine;
        ROTATED_WITH[i] = last;
        KEPT_AS[last] = ROTATED_AWAY;
        NEW_VALUE[last] = is_null ? NULL_VALUE : (last_pole + shift) * scale;
        pole = fmax(pole - shift, last_pole);
        weight = joint;
        --kept;
      }
      KEPT_AS[i] = kept;
      KEPT_POLE[kept] = last_pole = pole;
      // The added row cannot be deflated, so it needs some weight.
      KEPT_WEIGHT[kept++] = is_null ? copysign(fmax(fabs(weight), TOLERANCE / 16), weight) : weight;
      last_weight = weight;
      last_is_null = is_null;
      last = i;
    }
    KEPT_COUNT = kept;
  }
}

// Adds up the terms of some poles, and fits `level + weight / from_edge` to the sum's value and slope.
HELPER void fit_terms(global const T* poles, global const T* weights, int first, int end, T origin, T distance,
                      T from_edge, T* sum, T* level, T* weight) {
  *sum = *weight = 0;
  _Pragma("unroll 4") for (int i = first; i < end; ++i) {
    const T from_pole = gap(poles[i], origin) - distance;
    const T inverse = inverse_of(from_pole);
    const T term = weights[i] * weights[i] * inverse;
    *sum += term;
    *level += term * ((from_pole - from_edge) * inverse);
    *weight += term * from_edge * (from_edge * inverse);
  }
}

// Each step fits the poles on either side by one, Li's "middle way". Bisection keeps it in bounds.
KERNEL find_roots(PARAMETERS) {
  FOR_TASKS(task) {
    FIND_OWN_BLOCK(task);
    const int root = KEPT_AS[own], kept = KEPT_COUNT;
    if (root < 0) continue;
    global const T* poles = KEPT_POLE;
    global const T* weights = KEPT_WEIGHT;
    const bool is_last = root == kept - 1;
    T width = is_last ? 0 : gap(poles[root + 1], poles[root]);
    for (int i = 0; i < kept && is_last; ++i) width += 2 * weights[i] * weights[i];
    const T tolerance = EPSILON * (1 + sqrt((T)kept) / 4);

    // The root is `fraction` of the width away from the nearer end, which the first turn finds.
    bool is_from_right = false;
    T fraction = 0.5f, least = 0, most = 1;
    for (int turn = 0; turn < MOST_ITERATIONS; ++turn) {
      const T origin = poles[root + is_from_right];
      const T distance = (is_from_right ? -fraction : fraction) * width;
      T below, above, left_weight, right_weight, level = 1;
      fit_terms(poles, weights, 0, root + 1, origin, distance, (is_from_right ? -width : 0) - distance, &below,
                &level, &left_weight);
      fit_terms(poles, weights, root + 1, kept, origin, distance, (is_from_right ? 0 : width) - distance, &above,
                &level, &right_weight);
      const T residual = 1 + below + above;
      if (turn == 0) is_from_right = residual < 0 && !is_last;
      if ((residual < 0) == is_from_right) most = fraction;
      else least = fraction;

      const T near = is_from_right ? right_weight : left_weight, far = is_from_right ? left_weight : right_weight;
      const T slope = (is_from_right ? -level : level) * width;
      // Solves `slope - near / share + far / (1 - share) = 0`, with the three scaled against underflow.
      const T unit = 1 / (fabs(slope) + near + far);
      const T a = near * unit, b = far * unit, c = slope * unit;
      const T radical = sqrt((c - a + b) * (c - a + b) + 4 * a * b);
      const T next = c + a + b > 0 ? 2 * a / (c + a + b + radical) : (c + a + b - radical) / (2 * c);
      const bool is_done = fabs(residual) <= tolerance * (1 - below + above) || fabs(next - fraction) <= 2 * EPSILON * fraction;
      if (next > least && next < most) fraction = next;
      else if (!is_done) fraction = (least + most) / 2;
      if (is_done || most - least <= 2 * EPSILON * most) break;
    }
    const T origin = NEAREST_POLE[root] = poles[root + is_from_right];
    const T distance = DISTANCE[root] = (is_from_right ? -fraction : fraction) * width;
    NEW_VALUE[own] = (BIDIAGONAL ? sqrt(origin * origin + distance) : origin + distance) * SCALE;
  }
}

// By Loewner's formula: the weights of which the roots are the exact ones. Vectors made from these are
// orthogonal however close the roots are.
KERNEL find_weights(PARAMETERS) {
  FOR_TASKS(task) {
    FIND_OWN_BLOCK(task);
    const int kept = KEPT_COUNT;
    if (own >= kept) continue;
    const T pole = KEPT_POLE[own];
    T product = gap(NEAREST_POLE[kept - 1], pole) + DISTANCE[kept - 1];
    for (int j = 0; j < kept - 1; ++j)
      product *= (gap(NEAREST_POLE[j], pole) + DISTANCE[j]) * inverse_of(gap(KEPT_POLE[j + (j >= own)], pole));
    EXACT_WEIGHT[own] = copysign(sqrt(fabs(product)), KEPT_WEIGHT[own]);
  }
}

// Sorts the values, and writes each one's vectors in the basis of the old ones, unless `right` is null.
KERNEL form_vectors(PARAMETERS, global T* restrict right, global T* restrict left) {
  FOR_TASKS(task) {
    FIND_OWN_BLOCK(task);
    const int column = rank_of(NEW_VALUE, count, own, BIDIAGONAL ? -1 : 1);
    values[start + column] = NEW_VALUE[own];
    if (!right) continue;
    const int root = KEPT_AS[own];
    const T origin = root < 0 ? 0 : NEAREST_POLE[root], distance = root < 0 ? 0 : DISTANCE[root];
    const T inverse_value = BIDIAGONAL && root >= 0 ? 1 / sqrt(origin * origin + distance) : 0;
    // The factor `distance` keeps these from overflowing.
#define RIGHT_COMPONENT(i) (EXACT_WEIGHT[i] * (distance * inverse_of(gap(KEPT_POLE[i], origin) - distance)))
#define COMPONENTS(i, of_right) (Pair)(of_right, (i == 0 ? -distance : KEPT_POLE[i] * of_right) * inverse_value)
    typedef CLADE_PASTE(T, 2) Pair;
    Pair squares = (Pair)0;
    for (int i = 0; i < KEPT_COUNT && root >= 0; ++i) {
      const T component = RIGHT_COMPONENT(i);
      squares += COMPONENTS(i, component) * COMPONENTS(i, component);
    }
    const Pair inverse_length = root < 0 ? (Pair)0 : (Pair)(1 / sqrt(squares.x), BIDIAGONAL ? 1 / sqrt(squares.y) : 0);

    // Undoes the rotations of deflation, the last one first.
    Pair carried = (Pair)0;
    for (int i = count - 1; i >= 0; --i) {
      const int kept_as = KEPT_AS[i], partner = ROTATED_WITH[i];
      Pair element = kept_as == ROTATED_AWAY ? carried : (Pair)(kept_as == NO_WEIGHT && i == own);
      if (kept_as >= 0 && root >= 0) {
        const T component = RIGHT_COMPONENT(kept_as);
        element = COMPONENTS(kept_as, component) * inverse_length;
      }
      if (partner >= 0) {
        // The two null vectors are rotated only on the right.
        const bool is_null = BIDIAGONAL && POLE[i] == NULL_VALUE;
        const Pair cosine = (Pair)(COSINE[i], is_null ? 1 : COSINE[i]), sine = (Pair)(SINE[i], is_null ? 0 : SINE[i]);
        const T other = partner == own;
        carried = cosine * other + sine * element;
        element = cosine * element - sine * other;
      }
      IN_BLOCK(right, OLD_COLUMN[i], column) = element.x;
      if (BIDIAGONAL) IN_BLOCK(left, OLD_COLUMN[i], column) = element.y;
    }
  }
}

// For blocks that are too small for the kernels of products. A task is an element of a new block.
KERNEL multiply_blocks(global const T* restrict old, global const T* restrict change, global T* restrict merged,
                       long4 sizes) {
  FOR_TASKS(task) {
    const long row = task >> (32 - clz(HALF));
    const int j = task & (2 * HALF - 1);
    FIND_OWN_BLOCK(row);
    if (j >= count) continue;
    T sum = 0;
    for (int k = own & HALF; k < min((own & HALF) + HALF, count); ++k) sum += IN_BLOCK(old, own, k) * IN_BLOCK(change, k, j);
    IN_BLOCK(merged, own, j) = sum;
  }
}
