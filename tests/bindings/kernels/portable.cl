// Bound with no device, as float and as double.
#define QUOTED(name) #name
#define HEADER_OF(type) QUOTED(lib/type.h)
#ifndef REAL
#define REAL float
#endif
#include HEADER_OF(REAL)

typedef struct { REAL mass; float3 position; } Particle;
typedef struct { float3 origin; REAL length; } Ray;
typedef struct __attribute__((packed)) { char tag; float4 colour; short EOF; } Packed;
typedef struct {
  char first;
  Packed packed[2];
  union { uint bits; float2 pair; };
  struct { uchar low __attribute__((aligned(8))); } inner;
} Nest;

kernel void weigh(global const Particle* particles, global REAL* out) {
  const Particle each = particles[get_global_id(0)];
  out[get_global_id(0)] = each.mass * each.position.z + BYTES * TIMES;
}

kernel void unpack(Nest Nest, int EOF, global float* out) {
  *out = Nest.packed[1].colour.y + Nest.packed[1].EOF + Nest.pair.y + Nest.inner.low + EOF;
}

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
// It has no half constant, since Oclgrind cannot create such a kernel.
kernel void copy_half(global half* x) { x[0] = x[1]; }
#endif

#ifdef cl_clade_no_such_extension
kernel void absent(global Ray* rays) {}
#endif
