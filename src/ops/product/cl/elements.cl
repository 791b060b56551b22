// The element and vector types that the kernels of products and of attention share. The host sets:
//
//   ELEMENT, IS_F16, IS_BF16   the type in memory
//   VALUE                      the type of the accumulators
//   DECODE, DECODE_VECTOR      the conversions from ELEMENT to VALUE
//   WIDTH                      the lanes of a vector

#define UNROLLED _Pragma("unroll")
#define ROLLED _Pragma("unroll 1")
#define VECTOR_OF(type) CLADE_PASTE(type, WIDTH)
#define GROUP_OF(items) __attribute__((reqd_work_group_size(items, 1, 1)))

typedef VECTOR_OF(VALUE) Vector;

typedef union {
  Vector whole;
  VALUE lanes[WIDTH];
} Lanes;

// A GPU's vectors are aligned, and a CPU's need not be.
typedef struct
#if CLADE_CPU
    __attribute__((packed))
#endif
{
  VECTOR_OF(ELEMENT) elements;
} Stored;
