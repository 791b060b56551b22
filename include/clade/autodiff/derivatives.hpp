#pragma once

#include <clade/autodiff/tree.hpp>

#include <string_view>
#include <type_traits>
#include <utility>

// Each of these calls its function once, and gives lazy tensors. They nest, for higher orders. An
// operation that has no derivative throws `Unsupported`.
namespace clade {

namespace detail {

/// Calls `function`, and gives its pullback.
[[nodiscard]] FlatFunction record_call(std::string_view action, const FlatFunction& function,
                                       const Tensors& inputs);
[[nodiscard]] Tensors gradient_of(std::string_view action, const FlatFunction& function,
                                  const Tensors& inputs);
[[nodiscard]] Tensors push_forward(const FlatFunction& function, const Tensors& inputs,
                                   const Tensors& tangents);

template <class Function, class Input>
using ValueOf = std::remove_cvref_t<std::invoke_result_t<Function&, const Input&>>;

/// Wraps a function of trees as a function of their leaves. It also stores the result in `value`.
template <class Function, TensorTree Input, TensorTree Value>
FlatFunction flattened(Function& function, const Input& like, Value& value) {
  return [&](const Tensors& leaves) {
    const Input input = with_leaves(like, leaves);
    return leaves_of(value = function(input));
  };
}

}  // namespace detail

/// What the function from `value_and_grad` gives.
template <TensorTree Input>
struct ValueAndGrad {
  Tensor value;
  /// With the structure, shapes and dtypes of the input.
  Input gradient;
};

/// From a function that gives one real number, makes one that also gives the gradient by its first
/// argument. Other arguments are passed on. The gradient by a complex `z` is `d/d real(z) + i d/d
/// imag(z)`.
template <class Function>
[[nodiscard]] auto value_and_grad(Function function) {
  return [function = std::move(function)]<TensorTree Input, class... Rest>(const Input& input,
                                                                           Rest&&... rest) {
    Tensor value;
    auto bound = [&](const Input& x) { return function(x, std::forward<Rest>(rest)...); };
    const detail::Tensors leaves = detail::gradient_of(
        "grad", detail::flattened(bound, input, value), detail::leaves_of(input));
    return ValueAndGrad<Input>{value, detail::with_leaves(input, leaves)};
  };
}

/// The same with the gradient alone: `grad(f)(x)`.
template <class Function>
[[nodiscard]] auto grad(Function function) {
  return [both = value_and_grad(std::move(function))]<TensorTree Input, class... Rest>(
             const Input& input, Rest&&... rest) {
    return both(input, std::forward<Rest>(rest)...).gradient;
  };
}

/// What `vjp` gives.
template <TensorTree Value, TensorTree Input>
struct Vjp {
  Value value;
  /// Maps a gradient by the value to the gradient by the input. It may be called many times, and
  /// keeps the function's graph alive.
  std::function<Input(const Value&)> pullback;
};

/// Reverse mode: a function's value, and the product of any vector with its Jacobian.
template <class Function, TensorTree Input>
[[nodiscard]] auto vjp(Function&& function, const Input& input) {
  using Value = detail::ValueOf<Function, Input>;
  Vjp<Value, Input> result;
  const detail::FlatFunction flat = detail::record_call(
      "vjp", detail::flattened(function, input, result.value), detail::leaves_of(input));
  result.pullback = [input, flat, value = result.value](const Value& cotangent) {
    detail::require_structure("vjp: the cotangent", cotangent, value);
    return detail::with_leaves(input, flat(detail::leaves_of(cotangent)));
  };
  return result;
}

/// What `jvp` gives.
template <TensorTree Value>
struct Jvp {
  Value value;
  Value tangent;
};

/// Forward mode: a function's value, and its derivative in the direction of `tangent`.
template <class Function, TensorTree Input>
[[nodiscard]] auto jvp(Function&& function, const Input& input, const Input& tangent) {
  using Value = detail::ValueOf<Function, Input>;
  detail::require_structure("jvp: the tangent", tangent, input);
  Value value;
  const detail::Tensors leaves =
      detail::push_forward(detail::flattened(function, input, value), detail::leaves_of(input),
                           detail::leaves_of(tangent));
  return Jvp<Value>{value, detail::with_leaves(value, leaves)};
}

}  // namespace clade
