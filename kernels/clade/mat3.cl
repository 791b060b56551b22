// 3x3 matrices of floats. They are stored by columns, and multiply column vectors from the left.
#ifndef CLADE_MAT3_CL
#define CLADE_MAT3_CL

/// On the host it is `clade::Mat3`.
typedef struct {
  float3 columns[3];
} clade_mat3;

static inline clade_mat3 clade_mat3_from_columns(float3 first, float3 second, float3 third) {
  const clade_mat3 m = {{first, second, third}};
  return m;
}

static inline clade_mat3 clade_mat3_from_rows(float3 a, float3 b, float3 c) {
  return clade_mat3_from_columns((float3)(a.x, b.x, c.x), (float3)(a.y, b.y, c.y),
                                 (float3)(a.z, b.z, c.z));
}

static inline clade_mat3 clade_mat3_from_diagonal(float3 d) {
  return clade_mat3_from_columns((float3)(d.x, 0, 0), (float3)(0, d.y, 0), (float3)(0, 0, d.z));
}

static inline clade_mat3 clade_mat3_zero(void) { return clade_mat3_from_diagonal((float3)(0)); }

static inline clade_mat3 clade_mat3_identity(void) { return clade_mat3_from_diagonal((float3)(1)); }

/// A rotation by `angle` radians, anticlockwise as seen from the tip of `axis`, of any length.
static inline clade_mat3 clade_mat3_from_angle_axis(float angle, float3 axis) {
  const float3 unit = normalize(axis);
  const float c = cos(angle);
  const float3 s = sin(angle) * unit;
  const float3 along = (1 - c) * unit;
  return clade_mat3_from_columns(along * unit.x + (float3)(c, s.z, -s.y),
                                 along * unit.y + (float3)(-s.z, c, s.x),
                                 along * unit.z + (float3)(s.y, -s.x, c));
}

/// The rotation that takes `direction` to -z and `up` towards +y, as OpenGL's cameras look.
static inline clade_mat3 clade_mat3_look_at(float3 direction, float3 up) {
  const float3 forward = normalize(direction);
  const float3 right = normalize(cross(forward, up));
  return clade_mat3_from_rows(right, cross(right, forward), -forward);
}

static inline clade_mat3 clade_mat3_transpose(clade_mat3 m) {
  return clade_mat3_from_rows(m.columns[0], m.columns[1], m.columns[2]);
}

/// Columns and rows count from 0.
static inline float3 clade_mat3_column(clade_mat3 m, int index) { return m.columns[index]; }

static inline float3 clade_mat3_row(clade_mat3 m, int index) {
  return clade_mat3_column(clade_mat3_transpose(m), index);
}

static inline float3 clade_mat3_diagonal(clade_mat3 m) {
  return (float3)(m.columns[0].x, m.columns[1].y, m.columns[2].z);
}

static inline clade_mat3 clade_mat3_add(clade_mat3 a, clade_mat3 b) {
  for (int i = 0; i < 3; ++i) a.columns[i] += b.columns[i];
  return a;
}

static inline clade_mat3 clade_mat3_mul_scalar(clade_mat3 m, float factor) {
  for (int i = 0; i < 3; ++i) m.columns[i] *= factor;
  return m;
}

static inline float3 clade_mat3_mul_vector(clade_mat3 m, float3 v) {
  return m.columns[0] * v.x + m.columns[1] * v.y + m.columns[2] * v.z;
}

/// The product `a b`, which applies `b` first.
static inline clade_mat3 clade_mat3_mul(clade_mat3 a, clade_mat3 b) {
  for (int i = 0; i < 3; ++i) b.columns[i] = clade_mat3_mul_vector(a, b.columns[i]);
  return b;
}

static inline float clade_mat3_determinant(clade_mat3 m) {
  return dot(m.columns[0], cross(m.columns[1], m.columns[2]));
}

/// The classical adjoint, or adjugate: the inverse times the determinant.
static inline clade_mat3 clade_mat3_adjoint(clade_mat3 m) {
  return clade_mat3_from_rows(cross(m.columns[1], m.columns[2]), cross(m.columns[2], m.columns[0]),
                              cross(m.columns[0], m.columns[1]));
}

/// Not finite if the determinant is 0.
static inline clade_mat3 clade_mat3_inverse(clade_mat3 m) {
  return clade_mat3_mul_scalar(clade_mat3_adjoint(m), 1 / clade_mat3_determinant(m));
}

/// The unit normal of a surface after `m` has been applied to it, uneven scales and shears included.
static inline float3 clade_mat3_mul_normal(clade_mat3 m, float3 normal) {
  const clade_mat3 cofactors = clade_mat3_transpose(clade_mat3_adjoint(m));
  const float3 unit = normalize(clade_mat3_mul_vector(cofactors, normal));
  return clade_mat3_determinant(m) < 0 ? -unit : unit;
}

/// Whether no element differs by more than `tolerance`. A NaN equals nothing.
static inline bool clade_mat3_equal(clade_mat3 a, clade_mat3 b, float tolerance) {
  for (int i = 0; i < 3; ++i) {
    const float3 left = a.columns[i], right = b.columns[i];
    if (!all((left == right) | (fabs(left - right) <= tolerance))) return false;
  }
  return true;
}

#endif
