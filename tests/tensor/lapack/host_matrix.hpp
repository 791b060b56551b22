#pragma once

#include <clade/tensor.hpp>

#include <complex>
#include <cstdint>
#include <string>
#include <vector>

// Matrices on the host, all as complex doubles, and LAPACK's view of them.
namespace clade::test {

struct HostMatrix {
  HostMatrix(std::int64_t row_count, std::int64_t column_count)
      : rows(row_count), columns(column_count), elements(rows * columns) {}

  [[nodiscard]] std::complex<double>& operator()(std::int64_t i, std::int64_t j) {
    return elements[(i * columns) + j];
  }
  [[nodiscard]] std::complex<double> operator()(std::int64_t i, std::int64_t j) const {
    return elements[(i * columns) + j];
  }

  std::int64_t rows;
  std::int64_t columns;
  std::vector<std::complex<double>> elements;
};

/// With the first elements of `diagonal`, or ones if it is empty.
HostMatrix diagonal_matrix(std::int64_t rows, std::int64_t columns,
                           const std::vector<std::complex<double>>& diagonal = {});
HostMatrix adjoint_of(const HostMatrix& a);
HostMatrix operator*(const HostMatrix& a, const HostMatrix& b);
HostMatrix operator-(const HostMatrix& a, const HostMatrix& b);
/// The largest sum of a column; infinite if there is a NaN.
double one_norm(const HostMatrix& a);

/// These are columns, in the order of Clade's.
HostMatrix lapack_eigenvalues(HostMatrix a);
HostMatrix lapack_singular_values(HostMatrix a);
/// The shortest least-squares solution.
HostMatrix lapack_least_squares(HostMatrix a, const HostMatrix& b, double rtol);

/// The matrices of a tensor `[batch, rows, columns]`, or the columns of one `[batch, rows]`.
std::vector<HostMatrix> matrices_of(const Tensor& tensor);

/// LAPACK's "precision", the distance from 1 to the next number.
double ulp_of(DType dtype);

enum class Symmetry : std::uint8_t { general, hermitian, definite };
enum class Rank : std::uint8_t { any, full };

/// Matrices that are hard in different ways: ill-conditioned, graded, rank-deficient, with
/// clustered and repeated values, and near overflow and underflow. Most are from LAPACK's `xLATMS`.
struct HardMatrices {
  HardMatrices(std::int64_t rows, std::int64_t columns, DType dtype, Symmetry symmetry, Rank rank,
               const Stream& stream);

  std::vector<std::string> names;
  Tensor batch;
  /// As the dtype has rounded them.
  std::vector<HostMatrix> each;
};

}  // namespace clade::test
