#include <clade/mat3.cl>
#include <clade/philox.cl>

// A cloud to the right of the centre.
kernel void spawn(global float3* particles, ulong seed) {
  const size_t i = get_global_id(0);
  particles[i] = (float3)(0.1f + 0.5f * clade_random_uniform(seed, 2 * i),
                          clade_random_uniform(seed, 2 * i + 1) - 0.5f, 0);
}

kernel void orbit(global float3* particles, float angle) {
  const size_t i = get_global_id(0);
  const clade_mat3 turn = clade_mat3_from_angle_axis(angle, (float3)(0, 0, 1));
  particles[i] = clade_mat3_mul_vector(turn, particles[i]);
}
