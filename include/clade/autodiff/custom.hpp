#pragma once

#include <clade/autodiff/tree.hpp>

#include <memory>
#include <tuple>
#include <type_traits>
#include <utility>

// Ways to change how a derivative is taken. None changes a value.
namespace clade {

/// The same value, but no derivative passes through it.
[[nodiscard]] Tensor stop_gradient(const Tensor& x);

namespace detail {

/// A derivative rule. From the inputs, the outputs and the gradients by the outputs, it gives the
/// gradients by the inputs.
using FlatBackward = std::function<Tensors(const Tensors&, const Tensors&, const Tensors&)>;

/// `make_backward` is called after `forward`, and only if a derivative is being taken.
[[nodiscard]] Tensors call_with_rule(const FlatFunction& forward, const Tensors& inputs,
                                     const std::function<FlatBackward()>& make_backward);
[[nodiscard]] Tensors call_as_checkpoint(const std::function<Tensors()>& function);

/// The leaves of the gradients that a rule has given, which must have the structure of the inputs.
template <TensorTree Gradients, TensorTree... Inputs>
Tensors leaves_for(const Gradients& gradients, const std::tuple<Inputs...>& inputs) {
  constexpr std::string_view what = "custom_vjp: a gradient";
  if constexpr (std::same_as<std::tuple<Gradients>, std::tuple<Inputs...>>) {
    require_structure(what, gradients, std::get<0>(inputs));
  } else if constexpr (!std::same_as<Gradients, Tensors> &&
                       (std::same_as<Gradients, std::vector<Inputs>> && ...)) {
    require_structure(what, gradients,
                      std::apply([](const auto&... each) { return Gradients{each...}; }, inputs));
  }
  return leaves_of(gradients);
}

}  // namespace detail

/// Gives `forward` a derivative of your own, as an `ElementFunction` or `call_kernel` needs.
///
/// `forward(inputs...)` takes and gives tensors, or trees of them. `backward(inputs..., output,
/// gradient)` gives the gradient by each input: a `Tensor`, or a `std::vector` of one for each.
/// Both are copied. A tensor through which the derivative passes must be an input, and not
/// captured.
template <class Forward, class Backward>
[[nodiscard]] auto custom_vjp(Forward forward, Backward backward) {
  return [forward = std::move(forward),
          backward = std::make_shared<const Backward>(std::move(backward))]<TensorTree... Inputs>(
             const Inputs&... given) {
    using detail::Tensors;
    std::remove_cvref_t<decltype(forward(given...))> value;
    const auto call = []<class Function, class... More>(
                          const Function& function, std::tuple<Inputs...> trees,
                          const Tensors& leaves, const More&... more) {
      std::apply([&](Inputs&... each) { detail::set_leaves(leaves, each...); }, trees);
      return std::apply([&](const Inputs&... each) { return function(each..., more...); }, trees);
    };
    const Tensors outputs = detail::call_with_rule(
        [&](const Tensors& leaves) {
          return detail::leaves_of(value = call(forward, {given...}, leaves));
        },
        detail::leaves_of(given...),
        [&]() -> detail::FlatBackward {
          return [=, like = std::tuple(given...)](const Tensors& inputs, const Tensors& results,
                                                  const Tensors& gradients) {
            return detail::leaves_for(
                call(*backward, like, inputs, detail::with_leaves(value, results),
                     detail::with_leaves(value, gradients)),
                like);
          };
        });
    return detail::with_leaves(value, outputs);
  };
}

/// The same function, but a backward pass computes its inner values again, where it would keep them
/// in memory. It is still called only once, and may capture anything.
template <class Function>
[[nodiscard]] auto checkpoint(Function function) {
  return [function = std::move(function)]<class... Arguments>(Arguments&&... arguments) {
    std::remove_cvref_t<std::invoke_result_t<const Function&, Arguments...>> value;
    const detail::Tensors outputs = detail::call_as_checkpoint(
        [&] { return detail::leaves_of(value = function(std::forward<Arguments>(arguments)...)); });
    return detail::with_leaves(value, outputs);
  };
}

}  // namespace clade
