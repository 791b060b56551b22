#include <clade/tensor/element_function.hpp>
#include <clade/tensor/rearranging.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "ops/scan/operation.hpp"
#include "ops/scan/several.hpp"
#include "program/assemble.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"
#include "tensor/reduction_axes.hpp"

namespace clade {
namespace {

// With this limit, the result still fits among a kernel's buffers.
constexpr std::size_t max_parameters = 64;
constexpr std::size_t max_results = 16;

bool is_c_identifier(std::string_view name) {
  constexpr std::string_view allowed =
      "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  return !name.empty() && name.find_first_not_of(allowed) == std::string_view::npos &&
         name.front() > '9';
}

// The dtype in which the user's code sees a value: true is 1 there.
DType seen_as(DType dtype) {
  if (graph::is_complex(dtype)) {
    throw ArgumentError(fmt::format(
        "ElementFunction: not defined for dtype {}; pass real and imag apart", to_string(dtype)));
  }
  return dtype == DType::boolean ? DType::i32 : dtype;
}

void require_parameter_count(const graph::UserFunction& function, std::size_t count) {
  if (function.parameters.size() != count) {
    throw ArgumentError(
        fmt::format("ElementFunction: it has {} parameters, but is given {} operands",
                    function.parameters.size(), count));
  }
}

void require_names(const std::vector<std::string>& names, std::size_t parameters) {
  if (parameters == 0 || parameters > max_parameters || names.size() - parameters > max_results) {
    throw ArgumentError(
        fmt::format("ElementFunction: it takes 1 to {} parameters and gives up to {} results, but "
                    "got {} and {}",
                    max_parameters, max_results, parameters,
                    std::max<std::size_t>(names.size() - parameters, 1)));
  }
  for (const std::string& name : names) {
    if (!is_c_identifier(name) || std::ranges::count(names, name) > 1) {
      throw ArgumentError(fmt::format(
          "ElementFunction: parameter \"{}\" must be an identifier that no other parameter has",
          name));
    }
  }
}

void require_operator(std::string_view action, const graph::UserFunction& function) {
  require_parameter_count(function, 2);
  if (!function.results.empty()) {
    throw ArgumentError(fmt::format("{}: the operator must return its one value", action));
  }
}

}  // namespace

ElementFunction::ElementFunction(std::span<const std::string> parameters, std::string_view code,
                                 std::optional<DType> result)
    : function_(std::make_shared<graph::UserFunction>(
          graph::UserFunction{{parameters.begin(), parameters.end()}, graph::to_statements(code)})),
      dtypes_{result} {
  require_names(function_->parameters, parameters.size());
}

ElementFunction::ElementFunction(const std::vector<std::string>& parameters,
                                 const std::vector<Result>& results, std::string_view code) {
  if (results.empty()) throw ArgumentError("ElementFunction: its list of results is empty");
  graph::UserFunction function{parameters, std::string(code)};
  std::vector<std::string> names = parameters;
  for (const auto& [name, dtype] : results) {
    names.push_back(name);
    function.results.push_back({name, DType::f32});
    dtypes_.push_back(dtype);
  }
  require_names(names, parameters.size());
  function_ = std::make_shared<graph::UserFunction>(std::move(function));
}

ElementFunction ElementFunction::with_helpers(std::string_view source,
                                              const BuildOptions& options) const {
  const detail::CompilerInput input =
      detail::assemble({{detail::make_source_text("helpers", source)}}, options);
  if (!input.is_self_contained || input.options != detail::keep_argument_info) {
    throw ArgumentError(
        "ElementFunction: helpers take no compiler flags, and no #include whose name comes from a "
        "macro of the driver's");
  }
  graph::UserFunction function = *function_;
  function.helpers += input.text + '\n';
  ElementFunction result = *this;
  result.function_ = std::make_shared<graph::UserFunction>(std::move(function));
  return result;
}

Tensor ElementFunction::apply(std::span<const Operand> operands) const {
  if (dtypes_.size() > 1) {
    throw ArgumentError(
        fmt::format("ElementFunction: it has {} results; call `results`", dtypes_.size()));
  }
  return apply_all(operands).front();
}

std::vector<Tensor> ElementFunction::apply_all(std::span<const Operand> operands) const {
  constexpr std::string_view action = "ElementFunction";
  require_parameter_count(*function_, operands.size());
  const DType common = detail::common_dtype(action, operands);
  std::vector<graph::NodePtr> inputs;
  for (const Operand& operand : operands) {
    const DType given = detail::dtype_of_operand(operand);
    // A floating number takes the tensors' dtype, as in arithmetic. An integer may be a count, so
    // it stays an integer.
    const bool follows =
        detail::TensorAccess::tensor(operand) == nullptr && graph::is_floating(given);
    inputs.push_back(
        detail::to_node(action, operand, seen_as(follows ? graph::widen_half(common) : given)));
  }
  std::shared_ptr<const graph::UserFunction> function = function_;
  if (!function->results.empty()) {
    graph::UserFunction typed = *function;
    for (std::size_t i = 0; i < dtypes_.size(); ++i)
      typed.results[i].dtype = seen_as(dtypes_[i].value_or(common));
    function = std::make_shared<graph::UserFunction>(std::move(typed));
  }
  const Stream& stream = detail::common_stream(action, operands);
  std::vector<Tensor> results;
  for (const std::optional<DType>& given : dtypes_) {
    const DType dtype = given.value_or(common);
    results.push_back(detail::TensorAccess::wrap(
        graph::cast(graph::custom(function, seen_as(dtype), inputs, {std::ssize(results)}), dtype),
        stream));
  }
  return results;
}

Tensor reduce(const Tensor& x, const ElementFunction& combine, Scalar identity, KeepDims keep) {
  return reduce(x, combine, identity, detail::all_axes(x), keep);
}

Tensor reduce(const Tensor& x, const ElementFunction& combine, Scalar identity, const Axes& axes,
              KeepDims keep) {
  require_operator("reduce", *combine.function_);
  const detail::ReductionAxes over("reduce", x, axes);
  const DType dtype = combine.dtypes_.front().value_or(x.dtype());
  const DType carried =
      graph::is_floating(dtype) ? graph::register_dtype(seen_as(dtype)) : seen_as(dtype);
  const graph::NodePtr reduced =
      graph::custom_reduce(combine.function_, detail::to_node("reduce", x, carried),
                           graph::constant("reduce", identity, carried), over.mask());
  return over.shaped(detail::derive(x, reduced).astype(dtype), keep);
}

Tensor scan(const Tensor& x, const ElementFunction& combine, Scalar identity, std::int64_t axis,
            ScanKind kind) {
  require_operator("scan", *combine.function_);
  const DType dtype = combine.dtypes_.front().value_or(x.dtype());
  const DType carried = seen_as(dtype);
  auto operation = std::make_shared<const ops::Scan>(
      graph::resolve_axis("scan", axis, x.shape()),
      ops::ScanOperator{.kind = kind,
                        .function = combine.function_,
                        .identity = graph::constant("scan", identity, carried)->bits()});
  const graph::NodePtr scanned =
      graph::call(std::move(operation), {detail::to_node("scan", x, carried)}, carried, x.shape());
  return detail::derive(x, scanned).astype(dtype);
}

std::vector<Tensor> scan(const std::vector<Tensor>& tensors, const ElementFunction& combine,
                         const std::vector<Scalar>& identities, std::int64_t axis, ScanKind kind) {
  constexpr std::string_view action = "scan";
  graph::UserFunction function = *combine.function_;
  const std::size_t count = tensors.size();
  if (count == 0 || count > ops::max_scanned_arrays || function.parameters.size() != 2 * count ||
      function.results.size() != count || identities.size() != count) {
    throw ArgumentError(fmt::format(
        "scan: it takes 1 to {} tensors, and for each two parameters, a named result and an "
        "identity, but got {}, {}, {} and {}",
        ops::max_scanned_arrays, count, function.parameters.size(), function.results.size(),
        identities.size()));
  }
  const Stream& stream =
      detail::common_stream(action, std::vector<Operand>(tensors.begin(), tensors.end()));
  std::vector<Tensor> scanned = broadcast_arrays(tensors);
  const Shape shape = scanned.front().shape();
  const std::size_t along = graph::resolve_axis(action, axis, shape);
  ops::ScanOperator operation{.kind = kind};
  graph::Call call;
  std::vector<graph::NodePtr> inputs(count);
  for (std::size_t i = 0; i < count; ++i) {
    const DType dtype = combine.dtypes_[i].value_or(tensors[i].dtype());
    const DType carried = graph::register_dtype(seen_as(dtype));
    function.results[i].dtype = carried;
    operation.identities.push_back(graph::constant(action, identities[i], carried)->bits());
    call.results.push_back({carried, shape});
    inputs[i] = detail::to_node(action, scanned[i], carried);
  }
  operation.function = std::make_shared<graph::UserFunction>(std::move(function));
  call.operation = std::make_shared<const ops::ScanOfSeveral>(along, std::move(operation));
  const std::vector<graph::NodePtr> results = graph::call(std::move(call), std::move(inputs));
  for (std::size_t i = 0; i < count; ++i) {
    scanned[i] = detail::TensorAccess::wrap(results[i], stream)
                     .astype(combine.dtypes_[i].value_or(tensors[i].dtype()));
  }
  return scanned;
}

}  // namespace clade
