// 4x4 matrices of floats. They are stored by columns, and multiply column vectors from the left.
#ifndef CLADE_MAT4_CL
#define CLADE_MAT4_CL

#include <clade/mat3.cl>

/// On the host it is `clade::Mat4`.
typedef struct {
  float4 columns[4];
} clade_mat4;

static inline clade_mat4 clade_mat4_from_columns(float4 first, float4 second, float4 third,
                                                 float4 fourth) {
  const clade_mat4 m = {{first, second, third, fourth}};
  return m;
}

static inline clade_mat4 clade_mat4_from_rows(float4 a, float4 b, float4 c, float4 d) {
  return clade_mat4_from_columns((float4)(a.x, b.x, c.x, d.x), (float4)(a.y, b.y, c.y, d.y),
                                 (float4)(a.z, b.z, c.z, d.z), (float4)(a.w, b.w, c.w, d.w));
}

static inline clade_mat4 clade_mat4_from_diagonal(float4 d) {
  return clade_mat4_from_columns((float4)(d.x, 0, 0, 0), (float4)(0, d.y, 0, 0),
                                 (float4)(0, 0, d.z, 0), (float4)(0, 0, 0, d.w));
}

static inline clade_mat4 clade_mat4_zero(void) { return clade_mat4_from_diagonal((float4)(0)); }

static inline clade_mat4 clade_mat4_identity(void) { return clade_mat4_from_diagonal((float4)(1)); }

/// The transform that applies `linear` to a point and then adds `translation`.
static inline clade_mat4 clade_mat4_from_affine(clade_mat3 linear, float3 translation) {
  return clade_mat4_from_columns((float4)(linear.columns[0], 0), (float4)(linear.columns[1], 0),
                                 (float4)(linear.columns[2], 0), (float4)(translation, 1));
}

/// See `clade_mat3_from_angle_axis`.
static inline clade_mat4 clade_mat4_from_angle_axis(float angle, float3 axis) {
  return clade_mat4_from_affine(clade_mat3_from_angle_axis(angle, axis), (float3)(0));
}

/// The view matrix of `gluLookAt`: it takes `eye` to the origin and `target` onto -z.
static inline clade_mat4 clade_mat4_look_at(float3 eye, float3 target, float3 up) {
  const clade_mat3 rotation = clade_mat3_look_at(target - eye, up);
  return clade_mat4_from_affine(rotation, -clade_mat3_mul_vector(rotation, eye));
}

static inline clade_mat4 clade_mat4_transpose(clade_mat4 m) {
  return clade_mat4_from_rows(m.columns[0], m.columns[1], m.columns[2], m.columns[3]);
}

/// Columns and rows count from 0.
static inline float4 clade_mat4_column(clade_mat4 m, int index) { return m.columns[index]; }

static inline float4 clade_mat4_row(clade_mat4 m, int index) {
  return clade_mat4_column(clade_mat4_transpose(m), index);
}

static inline float4 clade_mat4_diagonal(clade_mat4 m) {
  return (float4)(m.columns[0].x, m.columns[1].y, m.columns[2].z, m.columns[3].w);
}

/// The upper left 3x3 elements.
static inline clade_mat3 clade_mat4_linear(clade_mat4 m) {
  return clade_mat3_from_columns(m.columns[0].xyz, m.columns[1].xyz, m.columns[2].xyz);
}

static inline float3 clade_mat4_translation(clade_mat4 m) { return m.columns[3].xyz; }

static inline clade_mat4 clade_mat4_add(clade_mat4 a, clade_mat4 b) {
  for (int i = 0; i < 4; ++i) a.columns[i] += b.columns[i];
  return a;
}

static inline clade_mat4 clade_mat4_mul_scalar(clade_mat4 m, float factor) {
  for (int i = 0; i < 4; ++i) m.columns[i] *= factor;
  return m;
}

static inline float4 clade_mat4_mul_vector(clade_mat4 m, float4 v) {
  return m.columns[0] * v.x + m.columns[1] * v.y + m.columns[2] * v.z + m.columns[3] * v.w;
}

/// The product `a b`, which applies `b` first.
static inline clade_mat4 clade_mat4_mul(clade_mat4 a, clade_mat4 b) {
  for (int i = 0; i < 4; ++i) b.columns[i] = clade_mat4_mul_vector(a, b.columns[i]);
  return b;
}

/// A point, divided by its new w, so that projections work too.
static inline float3 clade_mat4_mul_point(clade_mat4 m, float3 point) {
  const float4 moved = clade_mat4_mul_vector(m, (float4)(point, 1));
  return moved.xyz / moved.w;
}

/// A direction, which translation leaves alone.
static inline float3 clade_mat4_mul_direction(clade_mat4 m, float3 direction) {
  return clade_mat3_mul_vector(clade_mat4_linear(m), direction);
}

/// See `clade_mat3_mul_normal`.
static inline float3 clade_mat4_mul_normal(clade_mat4 m, float3 normal) {
  return clade_mat3_mul_normal(clade_mat4_linear(m), normal);
}

/// The vector whose dot product with any v is the determinant of the columns v, a, b and c.
static inline float4 clade_mat4_cofactors(float4 a, float4 b, float4 c) {
  return (float4)(dot(a.yzw, cross(b.yzw, c.yzw)), -dot(a.xzw, cross(b.xzw, c.xzw)),
                  dot(a.xyw, cross(b.xyw, c.xyw)), -dot(a.xyz, cross(b.xyz, c.xyz)));
}

static inline float clade_mat4_determinant(clade_mat4 m) {
  return dot(m.columns[0], clade_mat4_cofactors(m.columns[1], m.columns[2], m.columns[3]));
}

/// The classical adjoint, or adjugate: the inverse times the determinant.
static inline clade_mat4 clade_mat4_adjoint(clade_mat4 m) {
  const float4 a = m.columns[0], b = m.columns[1], c = m.columns[2], d = m.columns[3];
  return clade_mat4_from_rows(clade_mat4_cofactors(b, c, d), -clade_mat4_cofactors(a, c, d),
                              clade_mat4_cofactors(d, a, b), -clade_mat4_cofactors(c, a, b));
}

/// Not finite if the determinant is 0.
static inline clade_mat4 clade_mat4_inverse(clade_mat4 m) {
  return clade_mat4_mul_scalar(clade_mat4_adjoint(m), 1 / clade_mat4_determinant(m));
}

/// Whether no element differs by more than `tolerance`. A NaN equals nothing.
static inline bool clade_mat4_equal(clade_mat4 a, clade_mat4 b, float tolerance) {
  for (int i = 0; i < 4; ++i) {
    const float4 left = a.columns[i], right = b.columns[i];
    if (!all((left == right) | (fabs(left - right) <= tolerance))) return false;
  }
  return true;
}

#endif
