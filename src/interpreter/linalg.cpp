// The tasks of ops/linalg/tiny.hpp. Here the matrices may have any size.

#include "interpreter/factorisations.hpp"
#include "interpreter/library.hpp"
#include "ops/linalg/tiny.hpp"

namespace clade::interpreter {
namespace {

using ops::linalg::TinyTask;

// One matrix of a batch.
template <class T>
class MatrixProblem {
 public:
  MatrixProblem(const LibraryCall& call, std::int64_t position)
      : call_(call),
        problem_(call.operation<ops::linalg::TinyKernel>().problem()),
        position_(position),
        a_(take(call.first())) {}

  void solve() {
    switch (problem_.task) {
      case TinyTask::cholesky: fail_unless(factor_cholesky(a_)); return give(0, a_.elements);
      case TinyTask::lu: return lu();
      case TinyTask::determinant: return determinant();
      case TinyTask::solve:
      case TinyTask::solve_triangular: return system();
      case TinyTask::qr:
        give(0, factor_qr(a_, problem_.wide).elements);
        return give(1, a_.elements);
      case TinyTask::eigh: return eigh();
      case TinyTask::svd: return svd();
    }
  }

 private:
  [[nodiscard]] Dense<T> take(const Array& batch) const {
    Dense<T> matrix(batch.shape[1], batch.shape[2]);
    std::int64_t at = position_ * std::ssize(matrix.elements);
    for (T& element : matrix.elements) {
      if constexpr (std::same_as<T, double>) {
        element = batch.number(at++).real();
      } else {
        element = batch.number(at++);
      }
    }
    return matrix;
  }

  // Stores as many leading values as the result has for each matrix.
  template <class Number>
  void give(std::size_t which, const std::vector<Number>& values) const {
    Array& batch = call_.results[which];
    const std::int64_t count = batch.size() / batch.shape[0];
    for (std::int64_t i = 0; i < count; ++i) batch.set((position_ * count) + i, values[i]);
  }

  void fail_unless(bool is_fine) const { call_.results.back().set(position_, is_fine ? 0 : 1); }

  void lu() {
    Dense<T> origins(a_.rows, 1);
    std::iota(origins.elements.begin(), origins.elements.end(), 0);
    factor_lu(a_, origins);
    give(0, a_.elements);
    give(1, origins.elements);
  }

  void determinant() {
    Dense<T> nothing(a_.rows, 0);
    T mantissa = factor_lu(a_, nothing);
    int exponent = 0;
    const auto apart = [&](T x) {
      exponent += exponent_of(x);
      return times_power_of_two(x, -exponent_of(x));
    };
    for (std::int64_t k = 0; k < a_.rows; ++k) mantissa = apart(mantissa * apart(a_(k, k)));
    call_.results[0].set(position_, times_power_of_two(mantissa, exponent));
    call_.results[1].set(position_, mantissa);
    call_.results[2].set(position_, exponent);
  }

  void system() {
    Dense<T> b = take(call_.last());
    if (problem_.task == TinyTask::solve) {
      factor_lu(a_, b);
      substitute_forward(a_, b);
    }
    fail_unless(substitute_back(a_, b));
    give(0, b.elements);
  }

  void eigh() {
    for (std::int64_t i = 0; i < a_.rows; ++i) {
      a_(i, i) = std::real(a_(i, i));
      for (std::int64_t j = 0; j < i; ++j) a_(j, i) = conjugate(a_(i, j));
    }
    if (!a_.is_finite()) return fail_unless(false);
    Dense<T> vectors = Dense<T>::identity(problem_.wide, a_.rows);
    give(0, jacobi_eigh(a_, vectors));
    if (problem_.wide > 0) give(1, vectors.elements);
  }

  // QR turns the orthogonal columns into U, at any rank.
  void svd() {
    if (!a_.is_finite()) return fail_unless(false);
    Dense<T> right = Dense<T>::identity(problem_.wide > 0 ? a_.columns : 0, a_.columns);
    give(0, jacobi_svd(a_, right));
    if (problem_.wide == 0) return;
    give(1, factor_qr(a_, problem_.wide).elements);
    Dense<T> adjoint = right;
    for (std::int64_t j = 0; j < a_.columns; ++j) {
      for (std::int64_t i = 0; i < a_.columns; ++i)
        adjoint(j, i) = conjugate(right(i, j)) * (std::real(a_(j, j)) < 0 ? -1.0 : 1.0);
    }
    give(2, adjoint.elements);
  }

  const LibraryCall& call_;
  const ops::linalg::TinyProblem& problem_;
  std::int64_t position_;
  Dense<T> a_;
};

}  // namespace

void run_linalg(const LibraryCall& call) {
  for (std::int64_t position = 0; position < call.first().shape[0]; ++position) {
    graph::is_complex(call.first().dtype) ? MatrixProblem<Complex>(call, position).solve()
                                          : MatrixProblem<double>(call, position).solve();
  }
}

}  // namespace clade::interpreter
