#include <clade/autodiff/custom.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "autodiff/rules.hpp"
#include "graph/promotion.hpp"
#include "tensor/recording.hpp"

namespace clade {
namespace {

void through_custom_vjp(const autodiff::Backward& step) {
  detail::Tensors inputs;
  detail::Tensors outputs;
  detail::Tensors cotangents;
  while (inputs.size() < step.record().inputs.size()) inputs.push_back(step.input(inputs.size()));
  while (outputs.size() < step.record().outputs.size()) {
    cotangents.push_back(step.cotangent(outputs.size()));
    outputs.push_back(step.output(outputs.size()));
  }
  const detail::Tensors gradients =
      step.settings<detail::FlatBackward>()(inputs, outputs, cotangents);
  if (gradients.size() != inputs.size()) {
    throw ArgumentError(
        fmt::format("custom_vjp: the function has {} inputs, but its rule gives {} gradients",
                    inputs.size(), gradients.size()));
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (!step.wants(i)) continue;
    if (!gradients[i].has_value())
      throw Unsupported(fmt::format(
          "custom_vjp: the gradient by input {} is needed, but its rule gives none", i));
    // The function may have broadcast an input.
    const Shape& shape = gradients[i].shape();
    const bool covers =
        shape.rank() >= inputs[i].rank() &&
        std::equal(inputs[i].shape().begin(), inputs[i].shape().end(),
                   shape.end() - inputs[i].rank(),
                   [](std::int64_t own, std::int64_t given) { return own == given || own == 1; });
    if (!covers) {
      throw ShapeError(fmt::format("custom_vjp: input {} has shape {}, but its gradient {}", i,
                                   to_string(inputs[i].shape()), to_string(shape)));
    }
    step.add(i, gradients[i]);
  }
}

constexpr auto rules_of_users = std::to_array<autodiff::Rule>({{"custom_vjp", through_custom_vjp}});

}  // namespace

std::span<const autodiff::Rule> autodiff::custom_rules() { return rules_of_users; }

Tensor stop_gradient(const Tensor& x) { return detail::detached(x); }

detail::Tensors detail::call_with_rule(const FlatFunction& forward, const Tensors& inputs,
                                       const std::function<FlatBackward()>& make_backward) {
  Tensors constants(inputs.size());
  std::ranges::transform(inputs, constants.begin(), detached);
  Tensors outputs = forward(constants);
  if (std::ranges::any_of(outputs, is_recorded)) {
    throw ArgumentError(
        "custom_vjp: the function captures a tensor through which a derivative is being taken, "
        "and its rule cannot give that gradient; pass the tensor as an input");
  }
  if (std::ranges::any_of(inputs, is_recorded))
    record("custom_vjp", inputs, outputs, make_backward());
  return outputs;
}

}  // namespace clade
