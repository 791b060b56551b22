#define N (2 + 1)
#define FIELD(T, name) T name[N];
enum { wide = sizeof(float4) << 1 };
typedef struct Node Node;
struct Node { char tag; FIELD(float3, corners) global Node* next; };
#pragma pack(push, 2)
typedef union { Node node; unsigned long bits __attribute__((aligned(wide))); } Either;
#pragma pack(pop)
#if defined(cl_khr_fp64) && N > 2 ? 1 : 0
kernel void k(global const Either* in, local float (*rows)[N], read_only image2d_t picture) { }
#else
#error no doubles
#endif
