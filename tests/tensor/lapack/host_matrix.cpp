#include "host_matrix.hpp"

// NOLINTBEGIN(readability-identifier-naming): LAPACKE asks for these names.
#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
// NOLINTEND(readability-identifier-naming)
#include <cblas.h>
#include <lapacke.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <functional>
#include <stdexcept>

#include "graph/promotion.hpp"

namespace clade::test {
namespace {

void require_lapack_success(int info) {
  if (info != 0) throw std::runtime_error("LAPACK failed with " + std::to_string(info));
}

int narrowed(std::int64_t size) { return static_cast<int>(size); }

HostMatrix column_of(const std::vector<double>& values) {
  HostMatrix column(std::ssize(values), 1);
  std::ranges::copy(values, column.elements.begin());
  return column;
}

class MatrixGenerator {
 public:
  MatrixGenerator(std::int64_t rows, std::int64_t columns, DType dtype, Symmetry symmetry)
      : rows_(rows),
        columns_(columns),
        is_complex_(graph::is_complex(dtype)),
        symmetry_(symmetry) {}

  // `value` takes an index and its place from 0 to 1. Every third eigenvalue of a matrix that need
  // not be definite is negated.
  HostMatrix with_values(const std::function<double(std::int64_t, double)>& value,
                         int bandwidth = INT32_MAX) {
    const std::int64_t count = std::min(rows_, columns_);
    std::vector<double> values(count);
    for (std::int64_t i = 0; i < count; ++i) {
      values[i] = value(i, static_cast<double>(i) / std::max(static_cast<double>(count - 1), 1.0));
      if (symmetry_ == Symmetry::hermitian && i % 3 == 1) values[i] *= -1;
    }
    const int m = narrowed(rows_);
    const int n = narrowed(columns_);
    const int below = std::min(bandwidth, m - 1);
    const int above = std::min(bandwidth, n - 1);
    const char kind = symmetry_ == Symmetry::general ? 'N' : 'H';
    HostMatrix a(rows_, columns_);
    if (is_complex_) {
      require_lapack_success(LAPACKE_zlatms(LAPACK_ROW_MAJOR, m, n, 'S', seed_.data(), kind,
                                            values.data(), 0, 1, 1, below, above, 'N',
                                            a.elements.data(), n));
    } else {
      std::vector<double> reals(a.elements.size());
      require_lapack_success(LAPACKE_dlatms(LAPACK_ROW_MAJOR, m, n, 'S', seed_.data(), kind,
                                            values.data(), 0, 1, 1, below, above, 'N', reals.data(),
                                            n));
      std::ranges::copy(reals, a.elements.begin());
    }
    return a;
  }

  HostMatrix with_condition(double condition, int bandwidth = INT32_MAX) {
    return with_values([=](std::int64_t, double place) { return std::pow(condition, -place); },
                       bandwidth);
  }

  // A well-conditioned matrix, times a factor for each element.
  HostMatrix times(const std::function<double(std::int64_t, std::int64_t)>& factor) {
    HostMatrix a = with_condition(2);
    for (std::int64_t i = 0; i < rows_; ++i)
      for (std::int64_t j = 0; j < columns_; ++j) a(i, j) *= factor(i, j);
    return a;
  }

  [[nodiscard]] HostMatrix filled(
      const std::function<double(std::int64_t, std::int64_t)>& element) const {
    HostMatrix a(rows_, columns_);
    for (std::int64_t i = 0; i < rows_; ++i)
      for (std::int64_t j = 0; j < columns_; ++j) a(i, j) = element(i, j);
    return a;
  }

 private:
  std::int64_t rows_;
  std::int64_t columns_;
  bool is_complex_;
  Symmetry symmetry_;
  std::array<int, 4> seed_{1988, 1989, 1990, 1991};
};

double second_difference(std::int64_t i, std::int64_t j) {
  if (i == j) return 2;
  return std::abs(i - j) == 1 ? -1 : 0;
}

double glued_wilkinson(std::int64_t i, std::int64_t j, double glue) {
  if (i == j) return static_cast<double>(std::abs((i % 21) - 10));
  if (std::abs(i - j) != 1) return 0;
  return std::max(i, j) % 21 == 0 ? glue : 1;
}

// The host rounds them, since the device may have no doubles.
Tensor upload_rounded(const std::vector<std::complex<double>>& all, const Shape& shape, DType dtype,
                      const Stream& stream) {
  const auto rounded_to = [&]<class T>(T /*zero*/) {
    std::vector<T> rounded;
    for (const std::complex<double> z : all) {
      if constexpr (std::is_floating_point_v<T>) {
        rounded.push_back(static_cast<T>(z.real()));
      } else {
        rounded.emplace_back(z);
      }
    }
    return Tensor::from(rounded, shape, stream);
  };
  switch (dtype) {
    case DType::f32: return rounded_to(0.0F);
    case DType::f64: return rounded_to(0.0);
    case DType::c64: return rounded_to(std::complex<float>());
    default: return rounded_to(std::complex<double>());
  }
}

}  // namespace

HostMatrix diagonal_matrix(std::int64_t rows, std::int64_t columns,
                           const std::vector<std::complex<double>>& diagonal) {
  HostMatrix a(rows, columns);
  for (std::int64_t i = 0; i < std::min(rows, columns); ++i)
    a(i, i) = diagonal.empty() ? 1 : diagonal.at(i);
  return a;
}

HostMatrix adjoint_of(const HostMatrix& a) {
  HostMatrix result(a.columns, a.rows);
  for (std::int64_t i = 0; i < a.rows; ++i)
    for (std::int64_t j = 0; j < a.columns; ++j) result(j, i) = std::conj(a(i, j));
  return result;
}

HostMatrix operator*(const HostMatrix& a, const HostMatrix& b) {
  if (a.columns != b.rows) throw std::invalid_argument("the matrices cannot be multiplied");
  HostMatrix c(a.rows, b.columns);
  const std::complex<double> one = 1;
  const std::complex<double> zero = 0;
  cblas_zgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, narrowed(a.rows), narrowed(b.columns),
              narrowed(a.columns), &one, a.elements.data(), narrowed(a.columns), b.elements.data(),
              narrowed(b.columns), &zero, c.elements.data(), narrowed(c.columns));
  return c;
}

HostMatrix operator-(const HostMatrix& a, const HostMatrix& b) {
  if (a.rows != b.rows || a.columns != b.columns) throw std::invalid_argument("the shapes differ");
  HostMatrix difference = a;
  const std::complex<double> minus_one = -1;
  cblas_zaxpy(narrowed(a.rows * a.columns), &minus_one, b.elements.data(), 1,
              difference.elements.data(), 1);
  return difference;
}

double one_norm(const HostMatrix& a) {
  const double norm = LAPACKE_zlange(LAPACK_ROW_MAJOR, '1', narrowed(a.rows), narrowed(a.columns),
                                     a.elements.data(), narrowed(a.columns));
  return norm >= 0 ? norm : HUGE_VAL;
}

HostMatrix lapack_eigenvalues(HostMatrix a) {
  std::vector<double> values(a.rows);
  require_lapack_success(LAPACKE_zheev(LAPACK_ROW_MAJOR, 'N', 'L', narrowed(a.rows),
                                       a.elements.data(), narrowed(a.rows), values.data()));
  return column_of(values);
}

// LAPACKE sees the transpose, which has the same values.
HostMatrix lapack_singular_values(HostMatrix a) {
  std::vector<double> values(std::min(a.rows, a.columns));
  require_lapack_success(LAPACKE_zgesdd(LAPACK_COL_MAJOR, 'N', narrowed(a.columns),
                                        narrowed(a.rows), a.elements.data(), narrowed(a.columns),
                                        values.data(), nullptr, 1, nullptr, 1));
  return column_of(values);
}

HostMatrix lapack_least_squares(HostMatrix a, const HostMatrix& b, double rtol) {
  HostMatrix x = b;
  x.elements.resize(std::max(a.rows, a.columns) * b.columns);
  std::vector<double> values(std::min(a.rows, a.columns));
  int rank = 0;
  require_lapack_success(LAPACKE_zgelsd(LAPACK_ROW_MAJOR, narrowed(a.rows), narrowed(a.columns),
                                        narrowed(b.columns), a.elements.data(), narrowed(a.columns),
                                        x.elements.data(), narrowed(b.columns), values.data(), rtol,
                                        &rank));
  x.rows = a.columns;
  x.elements.resize(x.rows * x.columns);
  return x;
}

std::vector<HostMatrix> matrices_of(const Tensor& tensor) {
  const auto all = tensor.to_vector<std::complex<double>>();
  std::vector<HostMatrix> matrices(tensor.shape()[0],
                                   {tensor.shape()[1], tensor.rank() == 3 ? tensor.shape()[2] : 1});
  auto next = all.begin();
  for (HostMatrix& matrix : matrices) {
    matrix.elements.assign(next, next + std::ssize(matrix.elements));
    next += std::ssize(matrix.elements);
  }
  return matrices;
}

double ulp_of(DType dtype) {
  return graph::part_dtype(dtype) == DType::f64 ? DBL_EPSILON : double{FLT_EPSILON};
}

HardMatrices::HardMatrices(std::int64_t rows, std::int64_t columns, DType dtype, Symmetry symmetry,
                           Rank rank, const Stream& stream) {
  using Place = std::int64_t;
  MatrixGenerator make(rows, columns, dtype, symmetry);
  std::vector<std::complex<double>> all;
  const auto add = [&](const std::string& name, const HostMatrix& a) {
    names.push_back(name);
    all.insert(all.end(), a.elements.begin(), a.elements.end());
  };
  const double ulp = ulp_of(dtype);
  const auto side = static_cast<double>(std::max(rows, columns));
  // Rounding must leave such a matrix regular, or definite.
  const double worst = rank == Rank::full ? 0.1 / ulp / std::sqrt(side) : 1 / ulp;
  const double tiny = (graph::part_dtype(dtype) == DType::f64 ? DBL_MIN : double{FLT_MIN}) / ulp;
  const auto grade = [&](Place i) { return std::pow(ulp, static_cast<double>(i) / side); };

  add("well-conditioned", make.with_condition(2));
  add("ill-conditioned", make.with_condition(worst));
  add("evenly spaced", make.with_values([](Place, double place) { return 1.01 - place; }));
  add("one large value", make.with_values([&](Place i, double) { return i == 0 ? 1 : 1 / worst; }));
  add("one small value", make.with_values([&](Place i, double) { return i == 0 ? 1 / worst : 1; }));
  add("clustered",
      make.with_values([&](Place i, double) { return 1 + (4 * ulp * static_cast<double>(i)); }));
  add("repeated", make.with_values([](Place i, double) { return 1 + static_cast<double>(i % 2); }));
  add("diagonal", make.with_condition(1000, 0));
  add("tridiagonal", make.with_condition(1000, 1));
  add("graded down", make.times([&](Place i, Place j) { return grade(i) * grade(j); }));
  add("graded up", make.times([&](Place i, Place j) { return 1 / (grade(i) * grade(j)); }));
  add("near overflow", make.times([&](Place, Place) { return 0.25 / tiny; }));
  add("near underflow", make.times([&](Place, Place) { return 4 * tiny; }));
  add("identity", diagonal_matrix(rows, columns));
  add("second differences", make.filled(second_difference));
  if (rank == Rank::any) {
    add("half rank",
        make.with_values([](Place, double place) { return place < 0.5 ? 1 - place : 0; }));
    add("ones", make.filled([](Place, Place) { return 1; }));
    add("zeros", make.filled([](Place, Place) { return 0; }));
    add("a path", make.filled([](Place i, Place j) { return std::abs(i - j) == 1 ? 1 : 0; }));
    add("glued Wilkinson",
        make.filled([&](Place i, Place j) { return glued_wilkinson(i, j, std::sqrt(ulp)); }));
  }
  batch = upload_rounded(all, {std::ssize(names), rows, columns}, dtype, stream);
  each = matrices_of(batch);
}

}  // namespace clade::test
