#include <clade/mat4.cl>

// What both sizes have. A vector or a number comes back as the diagonal of a matrix.
#define COMMON_RESULTS(mat)                                          \
  *out++ = mat##_zero();                                             \
  *out++ = mat##_identity();                                         \
  *out++ = mat##_transpose(a);                                       \
  *out++ = mat##_add(a, mat##_mul_scalar(*b, 3));                    \
  *out++ = mat##_mul(a, *b);                                         \
  *out++ = mat##_adjoint(a);                                         \
  *out++ = mat##_inverse(a);                                         \
  *out++ = mat##_mul_scalar(mat##_identity(), mat##_determinant(a)); \
  *out++ = mat##_from_diagonal(mat##_diagonal(a));                   \
  *out++ = mat##_from_diagonal(mat##_row(a, 2));                     \
  *out++ = mat##_from_diagonal(mat##_column(a, 1));                  \
  *out++ = mat##_from_diagonal(mat##_mul_vector(a, b->columns[0]));

kernel void mat3_algebra(global clade_mat3* out, clade_mat3 a, global const clade_mat3* b) {
  COMMON_RESULTS(clade_mat3)
}

kernel void mat4_algebra(global clade_mat4* out, clade_mat4 a, global const clade_mat4* b) {
  COMMON_RESULTS(clade_mat4)
}

kernel void geometry(global clade_mat4* out, clade_mat4 m, float3 u, float3 v, float3 up) {
  out[0] = clade_mat4_from_angle_axis(0.7f, u);
  out[1] = clade_mat4_look_at(u, v, up);
  out[2] = clade_mat4_from_affine(clade_mat4_linear(m), clade_mat4_translation(m));
  out[3] = clade_mat4_from_columns((float4)(clade_mat4_mul_point(m, u), 0),
                                   (float4)(clade_mat4_mul_direction(m, u), 0),
                                   (float4)(clade_mat4_mul_normal(m, u), 0), (float4)(0));
}

kernel void compare(global int* out, clade_mat4 a, clade_mat4 b, float tolerance) {
  out[0] = clade_mat3_equal(clade_mat4_linear(a), clade_mat4_linear(b), tolerance);
  out[1] = clade_mat4_equal(a, b, tolerance);
}
