// Goes after a program's source, so that its compiler can say what the program's type names mean.
// Each answer takes CLADE_PROBE_BYTES: the size of the type in four bytes, lowest first, and then
// the name of the built-in type that it is, if any.

void clade_probe_answer(__global char* clade_out, uint clade_size, __constant char* clade_name) {
  for (int clade_shift = 0; clade_shift < 32; clade_shift += 8) {
    *clade_out++ = (char)(clade_size >> clade_shift);
  }
  while (*clade_name) *clade_out++ = *clade_name++;
}

#define CLADE_PROBE_IS(T, U) __builtin_types_compatible_p(T, U)

// An enum is compatible with its integer type, but not with another enum.
enum clade_probe_unsigned { clade_probe_zero };
enum clade_probe_signed { clade_probe_minus = -1 };
#define CLADE_PROBE_ENUM(T)                                                                \
  CLADE_PROBE_IS(T, uint) && !CLADE_PROBE_IS(T, enum clade_probe_unsigned) ? "enum uint" : \
  CLADE_PROBE_IS(T, int) && !CLADE_PROBE_IS(T, enum clade_probe_signed) ? "enum int" :

#define CLADE_PROBE_TRY(T, U) CLADE_PROBE_IS(T, U) ? #U :
#define CLADE_PROBE_VECTORS(T, U)                                             \
  CLADE_PROBE_TRY(T, U##2) CLADE_PROBE_TRY(T, U##3) CLADE_PROBE_TRY(T, U##4)  \
  CLADE_PROBE_TRY(T, U##8) CLADE_PROBE_TRY(T, U##16)
#define CLADE_PROBE_WIDTHS(T, U) CLADE_PROBE_TRY(T, U) CLADE_PROBE_VECTORS(T, U)

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define CLADE_PROBE_DOUBLE(T) CLADE_PROBE_WIDTHS(T, double)
#else
#define CLADE_PROBE_DOUBLE(T)
#endif

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define CLADE_PROBE_HALF(T) CLADE_PROBE_WIDTHS(T, half)
#else
#define CLADE_PROBE_HALF(T) CLADE_PROBE_TRY(T, half)
#endif

#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_device_enqueue)
#define CLADE_PROBE_QUEUE(T) CLADE_PROBE_TRY(T, queue_t)
#else
#define CLADE_PROBE_QUEUE(T)
#endif

#define CLADE_PROBE(index, T)                                                             \
  clade_probe_answer(clade_answers + index * CLADE_PROBE_BYTES, sizeof(T),                \
                     CLADE_PROBE_ENUM(T) CLADE_PROBE_IS(T, signed char) ? "char" :        \
                     CLADE_PROBE_WIDTHS(T, char) CLADE_PROBE_WIDTHS(T, uchar)             \
                     CLADE_PROBE_WIDTHS(T, short) CLADE_PROBE_WIDTHS(T, ushort)           \
                     CLADE_PROBE_WIDTHS(T, int) CLADE_PROBE_WIDTHS(T, uint)               \
                     CLADE_PROBE_WIDTHS(T, long) CLADE_PROBE_WIDTHS(T, ulong)             \
                     CLADE_PROBE_WIDTHS(T, float) CLADE_PROBE_DOUBLE(T)                   \
                     CLADE_PROBE_HALF(T) CLADE_PROBE_QUEUE(T)                             \
                     CLADE_PROBE_TRY(T, sampler_t) "");
