#include "ops/linalg/operation.hpp"

#include "ops/linalg/algorithms.hpp"

namespace clade::ops::linalg {
namespace {

std::string plan_task(Planner& planner, Task task, const Step::Options& options) {
  switch (task) {
    case Task::cholesky: return "Cholesky, by " + plan_cholesky(planner);
    case Task::lu: return "LU, by " + plan_lu(planner);
    case Task::solve_factored: return plan_solve_factored(planner);
    case Task::solve_triangular:
      return "a triangular solve, by " +
             plan_solve_triangular(planner, options.is_upper, options.is_unit);
    case Task::qr: return "QR, by " + plan_qr(planner);
    case Task::apply_reflectors:
      return "a product with Q, by " + plan_apply_reflectors(planner, options.starts_as_identity);
    case Task::tridiagonalize: return "tridiagonal form, by " + plan_condense(planner, false);
    case Task::bidiagonalize: return "bidiagonal form, by " + plan_condense(planner, true);
    case Task::tridiagonal_eigh:
      return "eigenvalues, by " + plan_divide_and_conquer(planner, false);
    case Task::bidiagonal_svd: break;
  }
  return "singular values, by " + plan_divide_and_conquer(planner, true);
}

}  // namespace

void Step::write_key(std::vector<std::int64_t>& key) const {
  add_to_key(key, task_, options_.is_upper, options_.is_unit, options_.starts_as_identity);
}

graph::Access Step::access() const {
  return task_ >= Task::tridiagonal_eigh ? graph::Access::dense : graph::Access::strided;
}

Routine Step::plan(const Invocation& invocation, const Hardware& hardware) const {
  Planner planner(invocation, hardware);
  std::string strategy = plan_task(planner, task_, options_);
  return std::move(planner).finish(std::move(strategy));
}

}  // namespace clade::ops::linalg
