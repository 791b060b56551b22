#include <clade/tensor/elementwise.hpp>

#include "bindings.hpp"

namespace clade::python {
namespace {

#define CLADE_NAMED(function) {#function, function}

// clang-format off
constexpr auto unary_functions = std::to_array<std::pair<const char*, Tensor (*)(const Tensor&)>>({
    CLADE_NAMED(abs), CLADE_NAMED(acos), CLADE_NAMED(acosh), CLADE_NAMED(asin), CLADE_NAMED(asinh),
    CLADE_NAMED(atan), CLADE_NAMED(atanh), CLADE_NAMED(bitwise_invert), CLADE_NAMED(cbrt),
    CLADE_NAMED(ceil), CLADE_NAMED(conj), CLADE_NAMED(cos), CLADE_NAMED(cosh), CLADE_NAMED(digamma),
    CLADE_NAMED(erf), CLADE_NAMED(erfc), CLADE_NAMED(erfinv), CLADE_NAMED(exp), CLADE_NAMED(expm1),
    CLADE_NAMED(floor), CLADE_NAMED(isfinite), CLADE_NAMED(isinf), CLADE_NAMED(isnan),
    CLADE_NAMED(lgamma), CLADE_NAMED(log), CLADE_NAMED(log10), CLADE_NAMED(log1p), CLADE_NAMED(log2),
    CLADE_NAMED(logical_not), CLADE_NAMED(negative), CLADE_NAMED(positive), CLADE_NAMED(reciprocal),
    CLADE_NAMED(relu), CLADE_NAMED(round), CLADE_NAMED(sigmoid), CLADE_NAMED(sign),
    CLADE_NAMED(signbit), CLADE_NAMED(sin), CLADE_NAMED(sinh), CLADE_NAMED(sqrt), CLADE_NAMED(square),
    CLADE_NAMED(tan), CLADE_NAMED(tanh), CLADE_NAMED(trunc),
});

constexpr auto binary_functions = std::to_array<std::pair<const char*, Tensor (*)(const Operand&, const Operand&)>>({
    CLADE_NAMED(add), CLADE_NAMED(atan2), CLADE_NAMED(bitwise_and), CLADE_NAMED(bitwise_left_shift),
    CLADE_NAMED(bitwise_or), CLADE_NAMED(bitwise_right_shift), CLADE_NAMED(bitwise_xor),
    CLADE_NAMED(copysign), CLADE_NAMED(divide), CLADE_NAMED(equal), CLADE_NAMED(floor_divide),
    CLADE_NAMED(greater), CLADE_NAMED(greater_equal), CLADE_NAMED(hypot), CLADE_NAMED(less),
    CLADE_NAMED(less_equal), CLADE_NAMED(logaddexp), CLADE_NAMED(logical_and), CLADE_NAMED(logical_or),
    CLADE_NAMED(logical_xor), CLADE_NAMED(maximum), CLADE_NAMED(minimum), CLADE_NAMED(multiply),
    CLADE_NAMED(nextafter), CLADE_NAMED(not_equal), CLADE_NAMED(pow), CLADE_NAMED(remainder),
    CLADE_NAMED(subtract),
});
// clang-format on

#undef CLADE_NAMED

}  // namespace

void bind_elementwise(nb::module_& module) {
  for (const auto& [name, function] : unary_functions) module.def(name, function);
  for (const auto& [name, function] : binary_functions) {
    module.def(name, [function](PyOperand a, PyOperand b) {
      const auto [x, y] = values_of(a, b);
      return function(x, y);
    });
  }
  const std::initializer_list<std::pair<const char*, Update>> updates{
      {"add_at", &PickedElements::add},
      {"subtract_at", &PickedElements::subtract},
      {"multiply_at", &PickedElements::multiply},
      {"minimum_at", &PickedElements::min},
      {"maximum_at", &PickedElements::max}};
  for (const auto& [name, update] : updates) {
    module.def(name, [update](const PyArray& x, nb::handle key, PyOperand values) {
      update_item(x, key, values, update);
    });
  }
  module.def("where", [](PyOperand condition, PyOperand a, PyOperand b) {
    const auto [mask, x, y] = values_of(condition, a, b);
    const Stream stream = (x.is_tensor() ? x : y.is_tensor() ? y : mask).tensor().stream();
    return where(mask.is_tensor() ? mask.tensor() : to_tensor(condition, stream), x, y);
  });
  module.def("isclose", [](PyOperand a, PyOperand b, double relative, double absolute) {
    const auto [x, y] = values_of(a, b);
    return isclose(x, y, relative, absolute);
  });
  module.def("gelu", [](const Tensor& x, bool by_tanh) {
    return gelu(x, by_tanh ? GeluForm::tanh : GeluForm::exact);
  });
  module.def("nan_to_num", nan_to_num);
}

}  // namespace clade::python
