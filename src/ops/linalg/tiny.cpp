#include "ops/linalg/tiny.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

#include "graph/promotion.hpp"
#include "ops/linalg/planner.hpp"

namespace clade::ops::linalg {
namespace {

using Arrays = std::vector<TinyProblem::Array>;

constexpr std::string_view tiny_source =
#include "ops/linalg/cl/tiny.cl.inc"
    ;
constexpr std::string_view tiny_kernel_source =
#include "ops/linalg/cl/tiny_kernel.cl.inc"
    ;

constexpr std::int64_t longest_tiny_side = 8;
constexpr std::int64_t longest_fused_side = 4;
// A function's operands and results count among a kernel's buffers.
constexpr std::int64_t most_fused_reals = 32;
// As in tiny_kernel.cl.
constexpr std::int64_t turns_on_cpu = 16;

std::int64_t longest_side(const TinyProblem& problem) {
  return std::max({problem.rows, problem.columns, problem.wide});
}

std::int64_t count_reals(const Arrays& arrays) {
  return std::transform_reduce(arrays.begin(), arrays.end(), std::int64_t{0}, std::plus(),
                               std::mem_fn(&TinyProblem::Array::reals));
}

// The most that are in use at once.
std::int64_t live_numbers(const TinyProblem& problem) {
  const std::int64_t all = problem.rows * problem.columns;
  const std::int64_t triangle = problem.rows * (problem.rows + 1) / 2;
  const std::int64_t beside = problem.rows * problem.wide;
  switch (problem.task) {
    case TinyTask::cholesky: return triangle;
    case TinyTask::solve_triangular:
    case TinyTask::eigh: return triangle + beside;
    case TinyTask::svd:
      return all + beside + (problem.wide > 0 ? problem.columns * problem.columns : 0);
    default: return all + beside;
  }
}

std::string macros_of(const TinyProblem& problem, bool unrolls) {
  Routine routine;
  routine.define({{"TASK", static_cast<std::int64_t>(problem.task)},
                  {"ROWS", problem.rows},
                  {"COLUMNS", problem.columns},
                  {"WIDE", problem.wide},
                  {"UNROLLS", unrolls}});
  return std::move(routine.source.text);
}

graph::UserFunction make_tiny_function(const TinyProblem& problem) {
  static const std::string templates = std::string(numbers_source()).append(tiny_source);
  graph::UserFunction function{
      .parameters = {},
      .body = {},
      .helpers = fmt::format("#define COMPLEX {:d}\n{}", graph::is_complex(problem.dtype),
                             macros_of(problem, true)),
      .templates = templates};
  for (std::int64_t i = 0; i < count_reals(problem.operands()); ++i)
    function.parameters.push_back(fmt::format("a{}", i));
  const std::int64_t results = count_reals(problem.results());
  function.body = fmt::format("const T in[] = {{{}}};\nT out[{}];\ncompute(in, out);",
                              fmt::join(function.parameters, ", "), results);
  for (std::int64_t i = 0; i < results; ++i) {
    function.results.push_back({fmt::format("x{}", i), graph::part_dtype(problem.dtype)});
    function.body += fmt::format("\n*x{0} = out[{0}];", i);
  }
  return function;
}

// For `OPERANDS` or `RESULTS`.
std::string list_arrays(std::string_view name, const Arrays& arrays) {
  std::string list;
  std::int64_t place = 0;
  for (const TinyProblem::Array& array : arrays) {
    list += fmt::format(" X({0}{1}, {1}, {2}, {3})", name, place, array.reals(),
                        std::gcd(array.reals(), 4));
    place += array.reals();
  }
  return list;
}

}  // namespace

std::int64_t TinyProblem::Array::reals() const {
  return shape.element_count() * graph::part_count(dtype);
}

Arrays TinyProblem::operands() const {
  Arrays arrays{{{rows, columns}, dtype}};
  if (task == TinyTask::solve || task == TinyTask::solve_triangular)
    arrays.push_back({{rows, wide}, dtype});
  return arrays;
}

Arrays TinyProblem::results() const {
  const DType real = graph::part_dtype(dtype);
  const Array flag{{}, real};
  const Array values{{columns}, real};
  const Array beside{{rows, wide}, dtype};
  switch (task) {
    case TinyTask::cholesky: return {{{rows, rows}, dtype}, flag};
    case TinyTask::lu: return {{{rows, columns}, dtype}, {{rows}, real}};
    case TinyTask::determinant: return {{{}, dtype}, {{}, dtype}, flag};
    case TinyTask::solve:
    case TinyTask::solve_triangular: return {beside, flag};
    case TinyTask::qr: return {beside, {{wide, columns}, dtype}};
    case TinyTask::eigh: return wide == 0 ? Arrays{values, flag} : Arrays{values, beside, flag};
    case TinyTask::svd: break;
  }
  return wide == 0 ? Arrays{values, flag}
                   : Arrays{values, beside, {{columns, columns}, dtype}, flag};
}

bool TinyProblem::fits(const Hardware& hardware) const {
  const std::int64_t registers = hardware.driver.has_many_registers ? 160 : 64;
  return longest_side(*this) <= longest_tiny_side &&
         (hardware.is_cpu() ||
          live_numbers(*this) * static_cast<std::int64_t>(size_of(dtype)) <= 4 * registers);
}

// Results of different shapes are each computed by a kernel of their own.
bool TinyProblem::fuses() const {
  const bool has_two_factors =
      task == TinyTask::lu || task == TinyTask::qr || (task == TinyTask::svd && wide > 0);
  return longest_side(*this) <= longest_fused_side && !has_two_factors &&
         count_reals(operands()) <= most_fused_reals;
}

std::shared_ptr<const graph::UserFunction> TinyProblem::as_function() const {
  static std::mutex mutex;
  static std::map<TinyProblem, std::shared_ptr<const graph::UserFunction>> functions;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<const graph::UserFunction>& function = functions[*this];
  if (!function) function = std::make_shared<const graph::UserFunction>(make_tiny_function(*this));
  return function;
}

void TinyKernel::write_key(std::vector<std::int64_t>& key) const {
  add_to_key(key, problem_.task, problem_.rows, problem_.columns, problem_.wide);
}

Routine TinyKernel::plan(const Invocation& invocation, const Hardware& hardware) const {
  const bool is_cpu = hardware.is_cpu();
  const int width = is_cpu ? hardware.target.vector_width : 1;
  const std::int64_t items = hardware.group_or_one(64);
  Routine routine;
  routine.source = begin_source(problem_.dtype, width, items, hardware);
  routine.source.text +=
      macros_of(problem_, !is_cpu || longest_side(problem_) <= longest_fused_side);
  routine.define("OPERANDS(X)", list_arrays("operand", problem_.operands()));
  routine.define("RESULTS(X)", list_arrays("result", problem_.results()));
  routine.define({{"INPUT_REALS", count_reals(problem_.operands())},
                  {"OUTPUT_REALS", count_reals(problem_.results())}});
  routine.source.text.append(tiny_source).append(tiny_kernel_source);
  routine.strategy = is_cpu ? "a matrix in each lane" : "a matrix in each work-item's registers";
  std::vector<Parameter> parameters;
  while (parameters.size() < invocation.operands.size() + invocation.results.size())
    parameters.emplace_back(Slot{parameters.size()});
  const Size batch = invocation.operands[0].layout.shape[0];
  parameters.emplace_back(as_longs({batch}));
  routine.launch("tiny_matrices", ceil_div(batch, is_cpu ? width * turns_on_cpu : items), items,
                 std::move(parameters));
  return routine;
}

}  // namespace clade::ops::linalg
