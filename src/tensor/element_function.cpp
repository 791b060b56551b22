#include <clade/tensor/element_function.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "ops/scan/operation.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/reduction_axes.hpp"

namespace clade {
namespace {

// Leaves room for the result among a kernel's buffers.
constexpr std::size_t max_parameters = 64;

bool is_c_identifier(std::string_view name) {
  constexpr std::string_view allowed =
      "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  return !name.empty() && name.find_first_not_of(allowed) == std::string_view::npos &&
         name.front() > '9';
}

// The dtype in which the user's code sees a value: true is 1 there.
DType seen_as(DType dtype) {
  if (dtype == DType::c64) {
    throw ArgumentError("ElementFunction: not defined for dtype c64; pass real and imag apart");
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

}  // namespace

ElementFunction::ElementFunction(std::span<const std::string> parameters, std::string_view code,
                                 std::optional<DType> result)
    : function_(std::make_shared<graph::UserFunction>(
          graph::UserFunction{{parameters.begin(), parameters.end()}, graph::to_statements(code)})),
      result_(result) {
  if (parameters.empty() || parameters.size() > max_parameters) {
    throw ArgumentError(fmt::format("ElementFunction: it takes 1 to {} parameters, but got {}",
                                    max_parameters, parameters.size()));
  }
  for (const std::string& name : parameters) {
    if (!is_c_identifier(name) || std::ranges::count(parameters, name) > 1) {
      throw ArgumentError(fmt::format(
          "ElementFunction: parameter \"{}\" must be an identifier that no other parameter has",
          name));
    }
  }
}

Tensor ElementFunction::apply(std::span<const Operand> operands) const {
  constexpr std::string_view action = "ElementFunction";
  require_parameter_count(*function_, operands.size());
  const DType common = detail::common_dtype(action, operands);
  std::vector<graph::NodePtr> inputs;
  for (const Operand& operand : operands) {
    const DType given = detail::dtype_of_operand(operand);
    // A float goes along with the tensors, as in arithmetic. An integer may be a count, and stays
    // one.
    const bool follows =
        detail::TensorAccess::tensor(operand) == nullptr && graph::is_floating(given);
    inputs.push_back(
        detail::to_node(action, operand, seen_as(follows ? graph::widen_half(common) : given)));
  }
  const DType dtype = result_.value_or(common);
  return detail::TensorAccess::wrap(
      graph::cast(graph::custom(function_, seen_as(dtype), std::move(inputs)), dtype),
      detail::common_stream(action, operands));
}

Tensor reduce(const Tensor& x, const ElementFunction& combine, Scalar identity, KeepDims keep) {
  return reduce(x, combine, identity, detail::all_axes(x), keep);
}

Tensor reduce(const Tensor& x, const ElementFunction& combine, Scalar identity, const Axes& axes,
              KeepDims keep) {
  require_parameter_count(*combine.function_, 2);
  const detail::ReductionAxes over("reduce", x, axes);
  const DType dtype = combine.result_.value_or(x.dtype());
  const DType carried =
      graph::is_floating(dtype) ? graph::register_dtype(seen_as(dtype)) : seen_as(dtype);
  const graph::NodePtr reduced =
      graph::custom_reduce(combine.function_, detail::to_node("reduce", x, carried),
                           graph::constant("reduce", identity, carried), over.mask());
  return over.shaped(detail::derive(x, reduced).astype(dtype), keep);
}

Tensor scan(const Tensor& x, const ElementFunction& combine, Scalar identity, std::int64_t axis,
            ScanKind kind) {
  require_parameter_count(*combine.function_, 2);
  const DType dtype = combine.result_.value_or(x.dtype());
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

}  // namespace clade
