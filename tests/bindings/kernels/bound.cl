#include <clade/mat3.cl>
#include <types.h>

// Text that must survive embedding: "quotes", a back\slash, ??/ and é.
kernel void saxpy(real a, global const real* x, global real* y) {
  y[get_global_id(0)] += a * x[get_global_id(0)] + BIAS;
}

kernel void weigh(Body body, float2 scale, constant Body* others, local int* tile, global void* out) {
  *(global float*)out = scale.y * (body.position.z + (others ? others->position.z : 0));
}

kernel void look(read_only image2d_t picture, sampler_t lens) {}

// Names that C++ or the generated class has a use for.
kernel void program(global int* new, int queue, int grid, int errno) {
  *new = queue + 10 * grid + 100 * errno * (int)clade_mat3_determinant(clade_mat3_identity());
}

kernel void saxpy_async(int unused) {}
