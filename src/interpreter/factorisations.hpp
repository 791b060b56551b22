#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdint>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

// Textbook factorisations of one small matrix, of `double` or `std::complex<double>`. They follow
// the conventions of ops/linalg/cl/tiny.cl.
namespace clade::interpreter {

inline double conjugate(double x) { return x; }
inline std::complex<double> conjugate(std::complex<double> z) { return std::conj(z); }
inline double times_power_of_two(double x, int exponent) { return std::ldexp(x, exponent); }
inline std::complex<double> times_power_of_two(std::complex<double> z, int exponent) {
  return {std::ldexp(z.real(), exponent), std::ldexp(z.imag(), exponent)};
}
/// The exponent of the larger part, or 0 if that is zero or not finite.
inline int exponent_of(std::complex<double> z) {
  const double size = std::max(std::fabs(z.real()), std::fabs(z.imag()));
  return std::isfinite(size) && size != 0 ? std::ilogb(size) : 0;
}

template <class T>
struct Dense {
  Dense(std::int64_t height, std::int64_t width)
      : rows(height), columns(width), elements(height * width) {}

  [[nodiscard]] static Dense identity(std::int64_t height, std::int64_t width) {
    Dense result(height, width);
    for (std::int64_t i = 0; i < std::min(height, width); ++i) result(i, i) = 1;
    return result;
  }

  T& operator()(std::int64_t row, std::int64_t column) {
    return elements[(row * columns) + column];
  }

  [[nodiscard]] bool is_finite() const {
    return std::ranges::all_of(
        elements, [](T x) { return std::isfinite(std::real(x)) && std::isfinite(std::imag(x)); });
  }

  /// Scales the elements to about 1, and gives the exponent that undoes it.
  int normalize() {
    const int exponent =
        exponent_of(std::ranges::max(elements, {}, [](T x) { return std::abs(x / 2.0); }));
    for (T& x : elements) x = times_power_of_two(x, -exponent);
    return exponent;
  }

  /// The length of a column from some row on. It overflows or underflows only if its value does.
  double column_norm(std::int64_t column, std::int64_t top = 0) {
    double norm = 0;
    for (std::int64_t i = top; i < rows; ++i) norm = std::hypot(norm, std::abs((*this)(i, column)));
    return norm;
  }

  void swap_rows(std::int64_t a, std::int64_t b) {
    for (std::int64_t j = 0; j < columns; ++j) std::swap((*this)(a, j), (*this)(b, j));
  }

  void subtract_row(std::int64_t to, T factor, std::int64_t from, std::int64_t first_column = 0) {
    for (std::int64_t j = first_column; j < columns; ++j)
      (*this)(to, j) -= factor * (*this)(from, j);
  }

  Dense columns_in(const std::vector<std::int64_t>& order) {
    Dense result(rows, columns);
    for (std::int64_t i = 0; i < rows * columns; ++i)
      result.elements[i] = (*this)(i / columns, order[i % columns]);
    return result;
  }

  std::int64_t rows;
  std::int64_t columns;
  std::vector<T> elements;
};

/// Leaves the lower factor. False unless the matrix is positive definite.
template <class T>
bool factor_cholesky(Dense<T>& a) {
  for (std::int64_t k = 0; k < a.rows; ++k) {
    const double pivot = std::real(a(k, k));
    if (!(pivot > 0) || std::isinf(pivot)) return false;
    a(k, k) = std::sqrt(pivot);
    for (std::int64_t i = k + 1; i < a.rows; ++i) {
      a(i, k) /= std::sqrt(pivot);
      a(k, i) = 0;
      for (std::int64_t j = k + 1; j <= i; ++j) a(i, j) -= a(i, k) * conjugate(a(j, k));
    }
  }
  return true;
}

/// Gaussian elimination with partial pivoting, which leaves L and U, and swaps the rows of `b`
/// along. It gives the sign of the permutation.
template <class T>
double factor_lu(Dense<T>& a, Dense<T>& b) {
  const auto size = [](T x) { return std::fabs(std::real(x)) + std::fabs(std::imag(x)); };
  double sign = 1;
  for (std::int64_t k = 0; k < std::min(a.rows, a.columns); ++k) {
    std::int64_t pivot = k;
    for (std::int64_t i = k + 1; i < a.rows; ++i) {
      if (size(a(i, k)) > size(a(pivot, k)) || std::isnan(size(a(i, k)))) pivot = i;
    }
    a.swap_rows(k, pivot);
    b.swap_rows(k, pivot);
    if (pivot != k) sign = -sign;
    for (std::int64_t i = k + 1; i < a.rows; ++i) {
      if (a(k, k) != 0.0) a(i, k) /= a(k, k);
      a.subtract_row(i, a(i, k), k, k + 1);
    }
  }
  return sign;
}

/// Solves with the lower triangle, whose diagonal is taken as ones.
template <class T>
void substitute_forward(Dense<T>& a, Dense<T>& b) {
  for (std::int64_t k = 0; k < a.rows; ++k) {
    for (std::int64_t i = k + 1; i < a.rows; ++i) b.subtract_row(i, a(i, k), k);
  }
}

/// Solves with the upper triangle. False if that is singular.
template <class T>
bool substitute_back(Dense<T>& a, Dense<T>& b) {
  for (std::int64_t k = a.rows; k-- > 0;) {
    if (a(k, k) == 0.0) return false;
    for (std::int64_t j = 0; j < b.columns; ++j) b(k, j) /= a(k, k);
    for (std::int64_t i = 0; i < k; ++i) b.subtract_row(i, a(i, k), k);
  }
  return true;
}

/// Multiplies the columns from `first` on by `1 - tau v v*`.
template <class T>
void apply_reflector(const std::vector<T>& v, T tau, Dense<T>& a, std::int64_t first) {
  const std::int64_t top = a.rows - std::ssize(v);
  for (std::int64_t j = first; j < a.columns; ++j) {
    T dot = 0;
    for (std::int64_t i = top; i < a.rows; ++i) dot += conjugate(v[i - top]) * a(i, j);
    for (std::int64_t i = top; i < a.rows; ++i) a(i, j) -= tau * dot * v[i - top];
  }
}

/// Householder's method, with LAPACK's signs. It leaves R, and gives `wide` columns of Q.
template <class T>
Dense<T> factor_qr(Dense<T>& a, std::int64_t wide) {
  std::vector<std::vector<T>> reflectors;
  std::vector<T> taus;
  for (std::int64_t k = 0; k < std::min(a.rows, a.columns); ++k) {
    Dense<T> x(a.rows - k, 1);
    for (std::int64_t i = k; i < a.rows; ++i) x(i - k, 0) = std::exchange(a(i, k), 0);
    const int exponent = x.normalize();
    const T alpha = x(0, 0);
    const bool is_done = x.column_norm(0, 1) == 0 && std::imag(alpha) == 0;
    const double beta =
        is_done ? std::real(alpha) : -std::copysign(x.column_norm(0), std::real(alpha));
    for (T& each : x.elements) each = is_done ? 0 : each / (alpha - beta);
    x(0, 0) = 1;
    a(k, k) = std::ldexp(beta, exponent);
    taus.push_back(is_done ? 0 : (beta - alpha) / beta);
    reflectors.push_back(std::move(x.elements));
    apply_reflector(reflectors.back(), conjugate(taus.back()), a, k + 1);
  }
  Dense<T> q = Dense<T>::identity(a.rows, wide);
  for (std::int64_t k = std::ssize(taus); k-- > 0;) apply_reflector(reflectors[k], taus[k], q, k);
  return q;
}

/// Jacobi's rotation, which makes the Hermitian matrix `((first, off), (off*, second))` diagonal.
template <class T>
struct Rotation {
  Rotation(double first, double second, T off) {
    const double ratio = (second - first) / (2 * std::abs(off));
    const double tangent = std::copysign(1 / (std::fabs(ratio) + std::hypot(1.0, ratio)), ratio);
    cosine = 1 / std::hypot(1.0, tangent);
    sine = off / std::abs(off) * (tangent * cosine);
    moved = tangent * std::abs(off);
  }

  [[nodiscard]] static bool is_needed(double first, double second, T off, double epsilons) {
    const double size = std::sqrt(std::fabs(first)) * std::sqrt(std::fabs(second));
    return std::abs(off) >
           std::max(epsilons * std::numeric_limits<double>::epsilon() * size, 1e-290);
  }

  void turn_columns(Dense<T>& a, std::int64_t p, std::int64_t q) const {
    for (std::int64_t i = 0; i < a.rows; ++i) {
      const T left = a(i, p);
      a(i, p) = (cosine * left) - (conjugate(sine) * a(i, q));
      a(i, q) = (sine * left) + (cosine * a(i, q));
    }
  }

  double cosine;
  T sine;
  /// What the rotation takes from `first` and adds to `second`.
  double moved;
};

/// Calls `rotate(p, q)` on all pairs, again and again, until none rotates.
template <class Rotate>
void sweep_pairs(std::int64_t count, const Rotate& rotate) {
  constexpr int most_sweeps = 60;
  bool goes_on = true;
  for (int sweep = 0; sweep < most_sweeps && std::exchange(goes_on, false); ++sweep) {
    for (std::int64_t p = 0; p < count; ++p) {
      for (std::int64_t q = p + 1; q < count; ++q) goes_on |= rotate(p, q);
    }
  }
}

/// Sorts values, and gives where each came from.
inline std::vector<std::int64_t> sort_values(std::vector<double>& values, double direction) {
  std::vector<std::int64_t> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::int64_t i) { return std::pair(direction * values[i], i); });
  std::ranges::sort(values, {}, [&](double value) { return direction * value; });
  return order;
}

/// The ascending eigenvalues of a finite Hermitian matrix, by the cyclic Jacobi method. `vectors`
/// starts as the identity, or has no rows.
template <class T>
std::vector<double> jacobi_eigh(Dense<T>& a, Dense<T>& vectors) {
  const int exponent = a.normalize();
  std::vector<double> values(a.rows);
  for (std::int64_t i = 0; i < a.rows; ++i) values[i] = std::real(a(i, i));
  sweep_pairs(a.rows, [&](std::int64_t p, std::int64_t q) {
    if (!Rotation<T>::is_needed(values[p], values[q], a(p, q), 0.25)) return false;
    const Rotation<T> rotation(values[p], values[q], a(p, q));
    values[p] -= rotation.moved;
    values[q] += rotation.moved;
    rotation.turn_columns(a, p, q);
    rotation.turn_columns(vectors, p, q);
    a(p, q) = a(q, p) = 0;
    for (std::int64_t i = 0; i < a.rows; ++i) {
      a(p, i) = conjugate(a(i, p));
      a(q, i) = conjugate(a(i, q));
    }
    return true;
  });
  vectors = vectors.columns_in(sort_values(values, 1));
  for (double& value : values) value = std::ldexp(value, exponent);
  return values;
}

/// The descending singular values of a finite matrix with no more columns than rows, by the
/// one-sided Jacobi method. That leaves its columns orthogonal, and turns `right` as it does those.
template <class T>
std::vector<double> jacobi_svd(Dense<T>& a, Dense<T>& right) {
  const int exponent = a.normalize();
  sweep_pairs(a.columns, [&](std::int64_t p, std::int64_t q) {
    double first = 0;
    double second = 0;
    T off = 0;
    for (std::int64_t i = 0; i < a.rows; ++i) {
      first += std::norm(a(i, p));
      second += std::norm(a(i, q));
      off += conjugate(a(i, p)) * a(i, q);
    }
    if (!Rotation<T>::is_needed(first, second, off, std::sqrt(a.rows))) return false;
    const Rotation<T> rotation(first, second, off);
    rotation.turn_columns(a, p, q);
    rotation.turn_columns(right, p, q);
    return true;
  });
  std::vector<double> values(a.columns);
  for (std::int64_t j = 0; j < a.columns; ++j) values[j] = a.column_norm(j);
  const std::vector<std::int64_t> order = sort_values(values, -1);
  a = a.columns_in(order);
  right = right.columns_in(order);
  for (double& value : values) value = std::ldexp(value, exponent);
  return values;
}

}  // namespace clade::interpreter
