// What the kernels share in which a work-group works on a panel: a whole matrix, or some of its columns.
//
// A panel lies column by column in the group's workspace, which is CAPACITY packs of local memory or,
// if that is 0, global memory. A pack is a vector of PACK_REALS reals from one column. Columns end with
// zeros up to a whole pack, and a vector is zero before its first element, so no pack needs a mask.
//
// The group's ITEMS work-items form column groups of `lanes` each. On a CPU there is only one work-item.

#define PACK (PACK_REALS / (1 + COMPLEX))
#define UNROLLED _Pragma("unroll")
#define KERNEL kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) VECTOR_HINT void

typedef CLADE_PASTE(T, PACK_REALS) Pack;
typedef CLADE_PASTE(T, 2) Pair;

#if ITEMS == 1
// This keeps Intel's CPU runtime from vectorising across work-items.
#define VECTOR_HINT __attribute__((vec_type_hint(Pack)))
#define RANK 0
#define SYNC()
#define SEVERAL_AT_ONCE
#define EXCHANGED 1
#else
#define VECTOR_HINT
#define RANK ((int)clade_rank())
#define SYNC() barrier(CAPACITY ? CLK_LOCAL_MEM_FENCE : CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define SEVERAL_AT_ONCE _Pragma("unroll 4")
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
#define PACKS_OF(rows) (((rows) + PACK - 1) / PACK)
#define MY_LANE (RANK & (LANES - 1))
#define MY_COLUMN (RANK >> (31 - clz(LANES)))
#define COLUMN_GROUPS (ITEMS >> (31 - clz(LANES)))

#define FOR_SHARE(i, first, end) for (int i = (first) + RANK; i < (end); i += ITEMS)
#define FOR_MY_COLUMNS(j, first, end) for (int j = (first) + MY_COLUMN; j < (end); j += COLUMN_GROUPS)
#define FOR_MY_PACKS(p, first, end) SEVERAL_AT_ONCE for (int p = (first) + MY_LANE; p < (end); p += LANES)

// A matrix in global memory. Its layout has an offset, and the strides of the batch, a row and a column.
#define MATRIX(name) global Number* name, long4 name##_layout
#define AT(name, i, j) name[name##_layout.x + batch * name##_layout.y + (i) * name##_layout.z + (j) * name##_layout.w]
#define IS_BY_ROWS(name) (abs(name##_layout.w) < abs(name##_layout.z))

// Shares out the elements of a matrix, so that neighbours in memory go to neighbouring work-items.
#define FOR_ELEMENTS(i, j, rows, columns, by_rows, statement)                                   \
  {                                                                                             \
    const bool by_rows_ = (by_rows);                                                            \
    const int length_ = by_rows_ ? (columns) : (rows);                                          \
    int line_ = RANK / length_, along_ = RANK % length_;                                        \
    const int turns_ = ((long)(rows) * (columns) - RANK + ITEMS - 1) / ITEMS;                   \
    SEVERAL_AT_ONCE for (int turn_ = 0; turn_ < turns_; ++turn_) {                              \
      const int i = by_rows_ ? line_ : along_, j = by_rows_ ? along_ : line_;                   \
      statement;                                                                                \
      line_ += ITEMS == 1 ? 0 : ITEMS / length_;                                                \
      along_ += ITEMS == 1 ? 1 : ITEMS % length_;                                               \
      if (along_ >= length_) along_ -= length_, ++line_;                                        \
    }                                                                                           \
  }

// Fills whole packs of some columns of the panel with a formula of `i` and `j`, and with zeros where
// `condition` does not hold.
#define LOAD_PANEL(first_column, rows, columns, by_rows, condition, element) \
  FOR_ELEMENTS(i, j, PACKS_OF(rows) * PACK, columns, by_rows,                \
               NUMBERS(COLUMN((first_column) + j))[i] = i < (rows) && (condition) ? (element) : FROM_REAL(0))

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
    int done = min(lanes, (int)clade_sub_group_width());                                             \
    value = name##_by_shuffles(value, done);                                                         \
    while (done < lanes) {                                                                           \
      const int count = min(lanes / done, CLADE_WARPS ? 32 : 8);                                     \
      const int first = (RANK & -(count * done)) / done;                                             \
      barrier(CLK_LOCAL_MEM_FENCE);                                                                  \
      if (RANK % done == 0) values[RANK / done] = value;                                             \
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
