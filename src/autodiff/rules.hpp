#pragma once

#include <span>
#include <string_view>

#include "autodiff/backward.hpp"
#include "tensor/along_axis.hpp"

namespace clade::autodiff {

using detail::padded_along;
using detail::positions_along;

/// Adds to the cotangents of a record's inputs.
struct Rule {
  /// Of a recorded function, a library operation, or a row in the table of operations.
  std::string_view name;
  void (*apply)(const Backward&);
};

/// Throws `Unsupported` if the record has no rule.
void apply_rule(const Backward& step);
[[noreturn]] void throw_no_rule(std::string_view name);

[[nodiscard]] std::span<const Rule> elementwise_rules();
[[nodiscard]] std::span<const Rule> view_rules();
[[nodiscard]] std::span<const Rule> indexing_rules();
[[nodiscard]] std::span<const Rule> reduction_rules();
[[nodiscard]] std::span<const Rule> product_rules();
[[nodiscard]] std::span<const Rule> attention_rules();
[[nodiscard]] std::span<const Rule> signal_rules();
[[nodiscard]] std::span<const Rule> solver_rules();
[[nodiscard]] std::span<const Rule> factorisation_rules();
[[nodiscard]] std::span<const Rule> custom_rules();

/// By the derivatives in the table of operations.
void through_table(const Backward& step, graph::Op op);

/// The product of the chain rule, in which zero times anything is zero. So a branch that is not
/// taken adds nothing, even where its derivative is infinite.
[[nodiscard]] Tensor chain(const Tensor& cotangent, const Tensor& derivative);

/// The library operation of a record.
template <class Operation>
[[nodiscard]] const Operation& operation_of(const Backward& step) {
  return static_cast<const Operation&>(
      step.record().function.empty() ? step.node().operation()
                                     : *step.settings<std::shared_ptr<const graph::Operation>>());
}

[[nodiscard]] inline Axes axes_in(graph::ReducedAxes mask) {
  std::vector<std::int64_t> axes;
  for (std::size_t axis = 0; axis < graph::max_rank; ++axis) {
    if (mask.contains(axis)) axes.push_back(static_cast<std::int64_t>(axis));
  }
  return axes;
}

/// Divides a cotangent evenly among the elements that equal `result`. Both keep the reduced axes.
/// `mask`, if given, says which elements take part.
[[nodiscard]] Tensor share_among_equals(const Tensor& elements, const Tensor& result,
                                        const Tensor& cotangent, const Axes& axes,
                                        const Tensor& mask = {});

/// The transpose of `gather` from a tensor that has `extent` elements along the axis.
[[nodiscard]] Tensor add_at_positions(const Tensor& values, const Tensor& positions,
                                      std::int64_t axis, std::int64_t extent);

}  // namespace clade::autodiff
