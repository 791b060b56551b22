#include <array>

#include "autodiff/formula.hpp"
#include "autodiff/rules.hpp"
#include "graph/promotion.hpp"
#include "tensor/arithmetic.hpp"
#include "tensor/operands.hpp"

namespace clade::autodiff {
namespace {

using detail::widen_half;
using graph::Op;

void pass_on(const Backward& step) { step.add(0, step.cotangent()); }

void through_where(const Backward& step) {
  if (step.wants(1)) step.add(1, where(step.input(0), step.cotangent(), 0));
  if (step.wants(2)) step.add(2, where(step.input(0), 0, step.cotangent()));
}

void through_complex(const Backward& step) {
  step.add(0, real(step.cotangent()));
  step.add(1, imag(step.cotangent()));
}

// All but `abs` and `sign` are holomorphic or constant, and follow the table.
void through_complex_function(const Backward& step) {
  const Op op = step.node().attribute<graph::Composite>().op;
  if (op != Op::abs && op != Op::sign) return through_table(step, op);
  const Tensor z = step.input();
  const Tensor direction = sign(z);
  if (op == Op::abs) return step.add(0, chain(step.cotangent(), direction));
  const Tensor turn = imag(conj(direction) * step.cotangent());
  step.add(0,
           chain(turn, where(z == 0, 0, make_complex(-imag(direction), real(direction)) / abs(z))));
}

void through_sigmoid(const Backward& step) {
  const Tensor x = widen_half(step.input());
  step.add(0, chain(widen_half(step.cotangent()), sigmoid(x) * sigmoid(-x)));
}

void through_logaddexp(const Backward& step) {
  const Tensor a = step.input(0);
  const Tensor b = step.input(1);
  const Tensor difference = where(a == b && isinf(a), 0, a - b);
  if (step.wants(0)) step.add(0, chain(step.cotangent(), sigmoid(difference)));
  if (step.wants(1)) step.add(1, chain(step.cotangent(), sigmoid(-difference)));
}

// Beyond 20 the slope is 0 or 1.
void through_gelu_by_tanh(const Backward& step) {
  const auto [linear, cubic] = step.settings<std::array<double, 2>>();
  const Tensor x = clip(step.input(), -20, 20);
  const Tensor squares = square(x);
  const Tensor weight = sigmoid(x * (linear + (cubic * squares)));
  const Tensor slope = x * (linear + ((3 * cubic) * squares));
  step.add(0, chain(step.cotangent(), weight * (1 + ((1 - weight) * slope))));
}

constexpr auto rules_of_elements = std::to_array<Rule>({
    {"identity", pass_on},
    {"astype", pass_on},
    {"check", pass_on},
    {"real", pass_on},
    {"barrier", pass_on},
    {"imag", [](const Backward& step) { step.add(0, make_complex(0, step.cotangent())); }},
    {"to", [](const Backward& step) { step.add(0, step.cotangent().to(step.settings<Stream>())); }},
    {"relu",
     [](const Backward& step) { step.add(0, where(step.output() <= 0, 0, step.cotangent())); }},
    {"where", through_where},
    {"complex", through_complex},
    {"complex_function", through_complex_function},
    {"sigmoid", through_sigmoid},
    {"logaddexp", through_logaddexp},
    {"gelu_by_tanh", through_gelu_by_tanh},
});

}  // namespace

std::span<const Rule> elementwise_rules() { return rules_of_elements; }

Tensor chain(const Tensor& cotangent, const Tensor& derivative) {
  const auto times = [](const Tensor& a, const Tensor& b) {
    return detail::apply(Op::multiply_or_zero, a, b);
  };
  if (!graph::is_complex(cotangent.dtype()) && !graph::is_complex(derivative.dtype()))
    return times(cotangent, derivative);
  const std::array g{real(cotangent), imag(cotangent)};
  const std::array d{real(derivative), imag(derivative)};
  return make_complex(times(g[0], d[0]) - times(g[1], d[1]), times(g[0], d[1]) + times(g[1], d[0]));
}

void through_table(const Backward& step, Op op) {
  const std::size_t last = step.record().inputs.size() - 1;
  for (std::size_t i = 0; i <= last; ++i) {
    const std::string_view formula = info(op).derivatives.at(i);
    if (!step.wants(i) || formula == "0") continue;
    if (formula == "1" || formula == "-1") {
      step.add(i, formula == "1" ? step.cotangent() : -step.cotangent());
    } else {
      const Tensor derivative =
          partial_derivative(op, i, widen_half(step.input(0)), widen_half(step.input(last)),
                             widen_half(step.output()));
      step.add(i, chain(widen_half(step.cotangent()), conj(derivative)));
    }
  }
}

}  // namespace clade::autodiff
