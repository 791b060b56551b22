// Derivatives of functions from lists of arrays to lists of arrays.

#include <clade/autodiff.hpp>

#include <algorithm>

#include "bindings.hpp"

namespace clade::python {
namespace {

using detail::FlatFunction;

// A backward pass may read its inputs long after this call.
Tensors own_copies(Tensors tensors) {
  std::ranges::transform(tensors, tensors.begin(), detach_from_shared);
  return tensors;
}

FlatFunction flat(nb::handle function) {
  return [function](const Tensors& inputs) { return to_tensors(function(inputs)); };
}

// A graph may be freed by a thread that has given up the GIL.
detail::FlatBackward flat_backward(nb::handle function) {
  const std::shared_ptr<PyObject> kept(function.inc_ref().ptr(), [](PyObject* object) {
    if (!nb::is_alive()) return;
    const nb::gil_scoped_acquire gil;
    nb::handle(object).dec_ref();
  });
  return [kept](const Tensors& inputs, const Tensors& outputs, const Tensors& cotangents) {
    const nb::object given = nb::handle(kept.get())(inputs, outputs, cotangents);
    Tensors gradients;
    for (const nb::handle each : given)
      gradients.push_back(each.is_none() ? Tensor() : to_tensor(each, inputs.front().stream()));
    return gradients;
  };
}

struct Pullback {
  FlatFunction function;
};

}  // namespace

void bind_autodiff(nb::module_& module) {
  nb::class_<Pullback>(module, "Pullback")
      .def("__call__", [](const Pullback& pullback, const Tensors& cotangents) {
        return pullback.function(cotangents);
      });
  module.def("record_call", [](nb::handle function, const Tensors& inputs) {
    return Pullback{detail::record_call("vjp", flat(function), own_copies(inputs))};
  });
  module.def("gradient_of", [](nb::handle function, const Tensors& inputs) {
    return detail::gradient_of("grad", flat(function), own_copies(inputs));
  });
  module.def("push_forward",
             [](nb::handle function, const Tensors& inputs, const Tensors& tangents) {
               return detail::push_forward(flat(function), own_copies(inputs), tangents);
             });
  module.def("call_with_rule", [](nb::handle forward, nb::handle backward, const Tensors& inputs) {
    return detail::call_with_rule(flat(forward), inputs, [&] { return flat_backward(backward); });
  });
  module.def("call_as_checkpoint", [](nb::handle function) {
    return detail::call_as_checkpoint([&] { return to_tensors(function()); });
  });
  module.def("stop_gradient", stop_gradient);
}

}  // namespace clade::python
