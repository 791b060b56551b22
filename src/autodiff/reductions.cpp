// Reductions, scans, and the functions that normalise rows.

#include <array>

#include "autodiff/rules.hpp"
#include "graph/promotion.hpp"
#include "ops/scan/operation.hpp"
#include "tensor/operands.hpp"

namespace clade::autodiff {
namespace {

using detail::widen_half;

Axes reduced_axes_of(const Backward& step) {
  return axes_in(step.node().attribute<graph::ReducedAxes>());
}

void through_extreme(const Backward& step) {
  step.add(
      0, share_among_equals(step.input(), step.output(), step.cotangent(), reduced_axes_of(step)));
}

// The product of all others along an axis. It takes no division, so it holds at zeros too.
Tensor product_of_others(const Tensor& x, std::int64_t axis) {
  return cumulative_prod(x, axis, ScanKind::exclusive) *
         cumulative_prod(x.flip(axis), axis, ScanKind::exclusive).flip(axis);
}

void through_prod(const Backward& step) {
  Tensor rest = step.input();
  Tensor others = ones({}, rest.dtype(), rest.stream());
  for (const std::int64_t axis : reduced_axes_of(step)) {
    others *= product_of_others(rest, axis);
    rest = prod(rest, axis, keepdims);
  }
  step.add(0, chain(step.cotangent(), conj(others)));
}

// `out[i] = x[i + distance]`, and 0 past the end.
Tensor ahead(const Tensor& x, std::int64_t axis, std::int64_t distance) {
  std::vector<std::int64_t> offsets(x.rank());
  offsets[axis] = -distance;
  return x.translate(offsets);
}

// Solves `r[i] = terms[i] + factors[i] r[i + 1]` by recursive doubling.
Tensor solve_recurrence(Tensor terms, Tensor factors, std::int64_t axis) {
  for (std::int64_t distance = 1; distance < terms.shape()[axis]; distance *= 2) {
    terms += chain(ahead(terms, axis, distance), factors);
    factors = chain(factors, ahead(factors, axis, distance));
  }
  return terms;
}

void through_scan(const Backward& step) {
  const auto& operation = operation_of<ops::Scan>(step);
  const ops::ScanOperator& combine = operation.combine();
  if (combine.function) throw_no_rule("scan with an ElementFunction");
  const auto axis = static_cast<std::int64_t>(operation.axis());
  if (combine.built_in == ReduceOp::sum)
    return step.add(0, cumsum(step.cotangent().flip(axis), axis, combine.kind).flip(axis));
  const Tensor x = widen_half(step.input());
  const Tensor given = widen_half(step.cotangent());
  const Tensor inclusive = combine.kind == ScanKind::inclusive ? given : ahead(given, axis, 1);
  if (combine.built_in == ReduceOp::prod) {
    return step.add(0, chain(solve_recurrence(inclusive, conj(ahead(x, axis, 1)), axis),
                             conj(cumulative_prod(x, axis, ScanKind::exclusive))));
  }
  const Tensor is_record = x == scan(x, combine.built_in, axis) || isnan(x);
  const Tensor sources = scan(where(is_record, positions_along(x, axis), 0), ReduceOp::max, axis);
  step.add(0, add_at_positions(inclusive, sources, axis, x.shape()[axis]));
}

Axes normalised_axes_of(const Backward& step) {
  return axes_in(step.node().attribute<graph::Composite>().axes);
}

void through_softmax(const Backward& step) {
  const Tensor y = widen_half(step.output());
  const Tensor terms = chain(widen_half(step.cotangent()), y);
  step.add(0, terms - chain(sum(terms, normalised_axes_of(step), keepdims), y));
}

// A 16-bit result has too few digits to take the exponential of. `softmax` would share its powers
// with the forward pass, which would then store them.
void through_log_softmax(const Backward& step) {
  const Axes axes = normalised_axes_of(step);
  const Tensor cotangent = widen_half(step.cotangent());
  const Tensor logarithms = graph::is_half(step.node().dtype())
                                ? log_softmax(widen_half(step.input()), axes)
                                : step.output();
  step.add(0, cotangent - chain(sum(cotangent, axes, keepdims), exp(logarithms)));
}

void through_logsumexp(const Backward& step) {
  step.add(0, chain(step.cotangent(), softmax(step.input(), step.settings<Axes>())));
}

// The second input is what the deviations were divided by.
void through_layer_norm(const Backward& step) {
  const Axes axes = normalised_axes_of(step);
  const Tensor y = widen_half(step.output());
  const Tensor cotangent = widen_half(step.cotangent());
  const Tensor along_y = chain(mean(chain(cotangent, y), axes, keepdims), y);
  step.add(0, chain(cotangent - mean(cotangent, axes, keepdims) - along_y, 1 / step.input(1)));
}

void through_euclidean_norm(const Backward& step) {
  step.add(0, chain(step.cotangent(), where(step.output() == 0, 0, step.input() / step.output())));
}

constexpr auto rules_of_reductions = std::to_array<Rule>({
    {"sum",
     [](const Backward& step) { step.add(0, step.cotangent().broadcast(step.input_shape())); }},
    {"prod", through_prod},
    {"min", through_extreme},
    {"max", through_extreme},
    {"scan", through_scan},
    {"softmax", through_softmax},
    {"log_softmax", through_log_softmax},
    {"logsumexp", through_logsumexp},
    {"layer_norm", through_layer_norm},
    {"euclidean_norm", through_euclidean_norm},
});

}  // namespace

std::span<const Rule> reduction_rules() { return rules_of_reductions; }

Tensor share_among_equals(const Tensor& elements, const Tensor& result, const Tensor& cotangent,
                          const Axes& axes, const Tensor& mask) {
  Tensor is_equal = elements == result || (isnan(elements) && isnan(result));
  if (mask.has_value()) is_equal = is_equal && mask;
  const Tensor wide = widen_half(cotangent);
  return where(is_equal, wide / sum(is_equal.astype(wide.dtype()), axes, keepdims), 0);
}

}  // namespace clade::autodiff
