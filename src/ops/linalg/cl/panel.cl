// The helpers of the panel kernels. In each, a work-group works on a panel: a whole matrix, or some
// of its columns.
//
// A panel lies column by column in the group's workspace, which is CAPACITY packs of local memory or,
// if that is 0, global memory. A pack is a vector of PACK_REALS reals from one column. Columns end with
// zeros up to a whole pack, and a vector is zero before its first element, so no pack needs a mask.
//
// The group's ITEMS work-items form column groups of `lanes` each. On a CPU there is only one work-item.

#define PACK (PACK_REALS / (1 + COMPLEX))
#define UNROLLED _Pragma("unroll")
#define ROLLED _Pragma("unroll 1")
#define KERNEL kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) VECTOR_HINT void

typedef CLADE_PASTE(T, PACK_REALS) Pack;
typedef CLADE_PASTE(T, 2) Pair;

#if ITEMS == 1
// This keeps Intel's CPU runtime from vectorising across work-items.
#define VECTOR_HINT __attribute__((vec_type_hint(Pack)))
#define RANK 0
#define SYNC()
#define SYNC_LOADS()
#define PACKS_AT_ONCE 1
#define EXCHANGED 1
#else
#define VECTOR_HINT
#define RANK ((int)clade_rank())
#define SYNC() barrier(CAPACITY ? CLK_LOCAL_MEM_FENCE : CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
// Between loading a panel and storing it, since that may be in the same place.
#define SYNC_LOADS() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define PACKS_AT_ONCE 4
#define EXCHANGED (CLADE_WARPS ? 32 : ITEMS)
#endif

// Every kernel with a workspace takes these first. `form` has the packs from one column to the next, the
// lanes, and the packs of each workspace.
#define WORKSPACE_PARAMETERS global Pack* workspaces, long4 form
#define STRIDE ((int)form.x)
#define LANES (ITEMS == 1 ? 1 : (int)form.y)

#if CAPACITY
#define SPACE local
#define OPEN_PANEL(index) local Pack panel[CAPACITY]
typedef int Offset;
#else
#define SPACE global
#define OPEN_PANEL(index) global Pack* panel = workspaces + (index) * form.z
typedef long Offset;
#endif
#define OPEN_WORKSPACE(index) \
  OPEN_PANEL(index);          \
  local Pair exchange[EXCHANGED]

#define COLUMN(j) (panel + (Offset)(j) * STRIDE)
#define NUMBERS(packs) ((SPACE Number*)(packs))
#define PACK_OF(row) ((int)((uint)(row) / PACK))
#define PACKS_OF(rows) PACK_OF((rows) + PACK - 1)
#define LOG2(power) (31 - clz(power))
#define MY_LANE (RANK & (LANES - 1))
#define MY_COLUMN (RANK >> LOG2(LANES))
#define COLUMN_GROUPS (ITEMS >> LOG2(LANES))

#define FOR_STRIDED(i, first, end) ROLLED for (int i = (first) + RANK; i < (end); i += ITEMS)
#define FOR_MY_COLUMNS(j, first, end) ROLLED for (int j = (first) + MY_COLUMN; j < (end); j += COLUMN_GROUPS)
// Runs `statement` for each pack `p` of a range that falls to this lane, with `pack` set to
// `value`. It computes several values first, since a compiler cannot tell that the statement leaves
// their operands alone.
#define FOR_MY_PACKS(p, first, end, value, statement)                                            \
  {                                                                                              \
    int p_ = (first) + MY_LANE;                                                                  \
    ROLLED for (; PACKS_AT_ONCE > 1 && p_ + (PACKS_AT_ONCE - 1) * LANES < (end); p_ += PACKS_AT_ONCE * LANES) { \
      Pack packs_[PACKS_AT_ONCE];                                                                \
      UNROLLED for (int turn_ = 0; turn_ < PACKS_AT_ONCE; ++turn_) {                             \
        const int p = p_ + turn_ * LANES;                                                        \
        packs_[turn_] = (value);                                                                 \
      }                                                                                          \
      UNROLLED for (int turn_ = 0; turn_ < PACKS_AT_ONCE; ++turn_) {                             \
        const int p = p_ + turn_ * LANES;                                                        \
        const Pack pack = packs_[turn_];                                                         \
        statement;                                                                               \
      }                                                                                          \
    }                                                                                            \
    ROLLED for (int p = p_; p < (end); p += LANES) {                                             \
      const Pack pack = (value);                                                                 \
      statement;                                                                                 \
    }                                                                                            \
  }

// The steps that are taken at once where there is no pivot search. On a GPU that is a whole number
// of packs.
#define BLOCK 4
#define FOR_BLOCK(i) UNROLLED for (int i = 0; i < BLOCK; ++i)

// A matrix in global memory. Its layout has an offset, and the strides of the batch, a row and a column.
#define MATRIX(name) global Number* name, long4 name##_layout
#define AT(name, i, j) name[name##_layout.x + batch * name##_layout.y + (i) * name##_layout.z + (j) * name##_layout.w]
#define IS_BY_ROWS(name) (abs(name##_layout.w) < abs(name##_layout.z))

// Sets `target` to `value` for each element of a matrix. Neighbours in memory go to neighbouring
// work-items, which have several loads on their way at once.
#if ITEMS == 1
#define MOVE_ELEMENTS(i, j, rows, columns, by_rows, target, value)    \
  if (by_rows) {                                                      \
    ROLLED for (int i = 0; i < (rows); ++i) {                         \
      ROLLED for (int j = 0; j < (columns); ++j) target = (value);    \
    }                                                                 \
  } else {                                                            \
    ROLLED for (int j = 0; j < (columns); ++j) {                      \
      ROLLED for (int i = 0; i < (rows); ++i) target = (value);       \
    }                                                                 \
  }
#else
#define MOVED_AT_ONCE (sizeof(Number) == 4 ? 8 : 4)
#define MOVE_ELEMENTS(i, j, rows, columns, by_rows, target, value)                       \
  {                                                                                      \
    const bool by_rows_ = (by_rows);                                                     \
    const uint length_ = by_rows_ ? (columns) : (rows), lines_ = by_rows_ ? (rows) : (columns); \
    uint line_ = RANK / length_, along_ = RANK % length_;                                \
    while (line_ < lines_) {                                                             \
      Number values_[MOVED_AT_ONCE];                                                     \
      int2 places_[MOVED_AT_ONCE];                                                       \
      UNROLLED for (int turn_ = 0; turn_ < MOVED_AT_ONCE; ++turn_) {                     \
        const int i = by_rows_ ? line_ : along_, j = by_rows_ ? along_ : line_;          \
        places_[turn_] = (int2)(line_ < lines_ ? i : -1, j);                             \
        values_[turn_] = line_ < lines_ ? (value) : FROM_REAL(0);                        \
        line_ += ITEMS / length_;                                                        \
        along_ += ITEMS % length_;                                                       \
        if (along_ >= length_) along_ -= length_, ++line_;                               \
      }                                                                                  \
      UNROLLED for (int turn_ = 0; turn_ < MOVED_AT_ONCE; ++turn_) {                     \
        const int i = places_[turn_].x, j = places_[turn_].y;                            \
        if (i >= 0) target = values_[turn_];                                             \
      }                                                                                  \
    }                                                                                    \
  }
#endif

// Fills whole packs of some columns of the panel with a formula of `i` and `j`, and with zeros where
// `condition` does not hold.
#define LOAD_PANEL(first_column, rows, columns, by_rows, condition, element)                          \
  MOVE_ELEMENTS(i, j, PACKS_OF(rows) * PACK, columns, by_rows, NUMBERS(COLUMN((first_column) + j))[i], \
                i < (rows) && (condition) ? (element) : FROM_REAL(0))

// Times the imaginary unit.
HELPER Pack turned(Pack pack) {
  Pack result;
  result.even = -pack.odd;
  result.odd = pack.even;
  return result;
}

HELPER Pack add_multiple(Pack sum, Pack pack, Number factor) {
  sum += pack * real_of(factor);
  return COMPLEX ? sum + turned(pack) * imag_of(factor) : sum;
}

// One step of Newton's method makes a product with an inverse as good as a quotient, at a fraction of its
// latency. That needs an inverse that is a normal number.
HELPER bool is_usable(Number inverse) { return magnitude(inverse) >= LEAST_NORMAL && magnitude(inverse) < INFINITY; }
HELPER Number quick_quotient(Number a, Number b, Number inverse) {
  const Number estimate = times(a, inverse);
  return plus_times(estimate, minus_times(a, estimate, b), inverse);
}

HELPER T sum_of_reals(Pack pack) {
#if PACK_REALS == 16
  const CLADE_PASTE(T, 4) four = (pack.lo.lo + pack.hi.lo) + (pack.lo.hi + pack.hi.hi);
#elif PACK_REALS == 8
  const CLADE_PASTE(T, 4) four = pack.lo + pack.hi;
#elif PACK_REALS == 4
  const Pack four = pack;
#endif
#if PACK_REALS == 2
  return pack.x + pack.y;
#else
  return (four.x + four.z) + (four.y + four.w);
#endif
}

// The sum of `conjugate(v) * a` over some packs.
#define BEGIN_DOT() Pack real_sums = (Pack)0, imag_sums = (Pack)0
#define ADD_TO_DOT(v, a) real_sums += (v) * (a), imag_sums += turned(v) * (a)
#define END_DOT() number(sum_of_reals(real_sums), sum_of_reals(imag_sums))

// Defines `name(value, lanes, exchange)`, which gives each of so many neighbouring work-items the same
// combination of their values. The whole group must call it.
#if ITEMS == 1
#define DEFINE_ALL_REDUCE(name, Type, combine) \
  HELPER Type name(Type value, int lanes, local Pair* exchange) { return value; }
#else
#define DEFINE_ALL_REDUCE(name, Type, combine)                                                       \
  CLADE_SHUFFLE_OF_WORDS(name##_across, Type, clade_word_across)                                     \
  HELPER Type name##_by_shuffles(Type value, int lanes) {                                            \
    UNROLLED for (int distance = 1; distance < 32; distance *= 2) {                                  \
      if (distance < lanes) value = combine(value, name##_across(value, distance));                  \
    }                                                                                                \
    return value;                                                                                    \
  }                                                                                                  \
  HELPER Type name(Type value, int lanes, local Pair* exchange) {                                    \
    local Type* values = (local Type*)exchange;                                                      \
    if (lanes == 1) return value;                                                                    \
    int done = min(lanes, (int)clade_sub_group_width());                                             \
    value = name##_by_shuffles(value, done);                                                         \
    while (done < lanes) {                                                                           \
      const int count = min(lanes >> LOG2(done), CLADE_WARPS ? 32 : 8);                                     \
      const int first = (RANK & -(count * done)) >> LOG2(done);                                            \
      barrier(CLK_LOCAL_MEM_FENCE);                                                                  \
      if ((RANK & (done - 1)) == 0) values[RANK >> LOG2(done)] = value;                                             \
      barrier(CLK_LOCAL_MEM_FENCE);                                                                  \
      if (CLADE_WARPS) return name##_by_shuffles(values[first + (RANK & (count - 1))], count);       \
      value = values[first];                                                                         \
      for (int other = 1; other < count; ++other) value = combine(value, values[first + other]);     \
      done *= count;                                                                                 \
    }                                                                                                \
    return value;                                                                                    \
  }
#endif

#define SUM_OF_TWO(a, b) ((a) + (b))
DEFINE_ALL_REDUCE(sum_over, Number, SUM_OF_TWO)
