#include "tensor/linalg/steps.hpp"

#include <fmt/format.h>
#include <clade/tensor/eval.hpp>

#include <algorithm>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/views.hpp"
#include "ops/executor.hpp"
#include "tensor/access.hpp"
#include "tensor/linalg/matrices.hpp"
#include "tensor/storage.hpp"

namespace clade::detail {
namespace {

using ops::linalg::TinyProblem;
using MatrixArrays = std::vector<TinyProblem::Array>;

// With all batch axes as one.
std::vector<Tensor> call_on_batch(std::shared_ptr<const graph::Operation> operation,
                                  const Shape& batch, const std::vector<Tensor>& operands,
                                  const MatrixArrays& results) {
  const Shape count{batch.element_count()};
  std::vector<graph::NodePtr> inputs;
  for (const Tensor& operand : operands) {
    const Shape each(std::span(operand.shape().begin() + batch.rank(), operand.shape().end()));
    inputs.push_back(node_of(operand.reshape(with_batch(count, each))));
  }
  graph::Call call{std::move(operation)};
  for (const auto& [shape, dtype] : results)
    call.results.push_back({dtype, with_batch(count, shape)});
  const std::vector<graph::NodePtr> nodes = graph::call(std::move(call), std::move(inputs));
  std::vector<Tensor> tensors;
  tensors.reserve(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i)
    tensors.push_back(derive(operands[0], nodes[i]).reshape(with_batch(batch, results[i].shape)));
  return tensors;
}

std::vector<Tensor> call_fused(const TinyProblem& problem, const Shape& batch,
                               const std::vector<Tensor>& operands) {
  std::vector<graph::NodePtr> reals;
  for (const Tensor& operand : operands) {
    const std::int64_t count = operand.shape()[-2] * operand.shape()[-1];
    const Tensor flat = operand.reshape(with_batch(batch, {count}));
    for (std::int64_t i = 0; i < count; ++i) {
      const Tensor element = flat.slice(-1, i, i + 1);
      reals.push_back(node_of(real(element)));
      if (graph::is_complex(problem.dtype)) reals.push_back(node_of(imag(element)));
    }
  }
  const std::shared_ptr<const graph::UserFunction> function = problem.as_function();
  std::int64_t taken = 0;
  const auto next_real = [&] {
    return graph::custom(function, graph::part_dtype(problem.dtype), reals, {taken++});
  };
  std::vector<Tensor> results;
  for (const auto& [shape, dtype] : problem.results()) {
    std::vector<graph::NodePtr> elements(shape.element_count());
    for (graph::NodePtr& element : elements) {
      element = next_real();
      if (graph::is_complex(dtype)) element = graph::complex(element, next_real());
    }
    results.push_back(derive(operands[0], graph::concatenate(std::move(elements), batch.rank()))
                          .reshape(with_batch(batch, shape)));
  }
  return results;
}

bool fits_registers(const TinyProblem& problem, const Stream& stream) {
  StreamState& state = StreamState::of(stream);
  const auto lock = state.lock();
  return problem.fits(ops::Executor::of(state).hardware());
}

bool suits_host(const TinyProblem& problem, const std::vector<Tensor>& operands) {
  const Tensor& a = operands[0];
  const auto fits = [&, count = a.size() / (problem.rows * problem.columns)](const auto& result) {
    return fits_host(count * result.shape.element_count(), a.stream());
  };
  return fits_host(a.size(), a.stream()) && std::ranges::all_of(problem.results(), fits) &&
         std::ranges::all_of(operands, evaluated_on_host);
}

MatrixArrays results_of_step(MatrixTask task, const std::vector<Tensor>& operands) {
  const DType dtype = operands[0].dtype();
  const DType real = graph::part_dtype(dtype);
  const Shape& last = operands.back().shape();
  const std::int64_t columns = last[-1];
  const std::int64_t rows = task >= MatrixTask::tridiagonal_eigh ? columns : last[-2];
  const std::int64_t steps = std::min(rows, columns);
  const TinyProblem::Array alike{{rows, columns}, dtype};
  const TinyProblem::Array line{{rows}, real};
  const TinyProblem::Array reflectors{{steps, ops::linalg::reflector_length(rows)}, dtype};
  const TinyProblem::Array divisors{{steps}, dtype};
  switch (task) {
    case MatrixTask::cholesky: return {alike, {{}, DType::boolean}};
    case MatrixTask::lu: return {alike, {{rows}, DType::i32}, {{}, dtype}, {{}, dtype}, {{}, real}};
    case MatrixTask::qr: return {alike, reflectors, divisors};
    case MatrixTask::tridiagonalize: return {line, line, reflectors, divisors};
    case MatrixTask::bidiagonalize: return {line, line, reflectors, divisors, reflectors, divisors};
    case MatrixTask::tridiagonal_eigh: return {line, alike};
    case MatrixTask::bidiagonal_svd: return {line, alike, alike};
    default: return {alike};
  }
}

}  // namespace

std::optional<std::vector<Tensor>> solve_tiny(TinyTask task, const std::vector<Tensor>& operands,
                                              std::int64_t wide) {
  const Tensor& a = operands[0];
  const TinyProblem problem{task, a.dtype(), a.shape()[-2], a.shape()[-1], wide};
  const bool is_for_host = suits_host(problem, operands);
  if (!is_for_host && !fits_registers(problem, a.stream())) return std::nullopt;
  if (!is_for_host && problem.fuses()) return call_fused(problem, batch_of(a), operands);
  std::vector<Tensor> results =
      call_on_batch(std::make_shared<const ops::linalg::TinyKernel>(problem), batch_of(a), operands,
                    problem.results());
  // The host takes matrices that no kernel does, so the stream's limit must not change in between.
  if (is_for_host) eval(results);
  return results;
}

std::vector<Tensor> run_step(MatrixTask task, const std::vector<Tensor>& operands,
                             const ops::linalg::Step::Options& options) {
  const Tensor& last = operands.back();
  const bool takes_vectors = task >= MatrixTask::tridiagonal_eigh;
  if (!takes_vectors && std::max(last.shape()[-2], last.shape()[-1]) > ops::linalg::max_side) {
    throw Unsupported(fmt::format("linalg: a matrix is {}x{}, but a side may be at most {}",
                                  last.shape()[-2], last.shape()[-1], ops::linalg::max_side));
  }
  return call_on_batch(std::make_shared<const ops::linalg::Step>(task, options),
                       batch_of(last, takes_vectors ? 1 : 2), operands,
                       results_of_step(task, operands));
}

}  // namespace clade::detail
