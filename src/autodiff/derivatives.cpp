#include <clade/autodiff/derivatives.hpp>

#include <fmt/format.h>

#include "autodiff/backward.hpp"
#include "graph/promotion.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"

namespace clade::detail {
namespace {

void require_like(std::string_view action, std::string_view what, const Tensors& given,
                  const Tensors& models) {
  for (std::size_t i = 0; i < given.size(); ++i) {
    static_cast<void>(common_stream(action, std::array<Operand, 2>{given[i], models[i]}));
    if (given[i].shape() != models[i].shape()) {
      throw ShapeError(fmt::format("{}: {} {} must have shape {}, but has {}", action, what, i,
                                   to_string(models[i].shape()), to_string(given[i].shape())));
    }
    if (graph::is_complex(given[i].dtype()) && !graph::is_complex(models[i].dtype()))
      throw ArgumentError(fmt::format("{}: {} {} is complex, but must be real", action, what, i));
  }
}

// One call of a function, on a tape.
class RecordedCall {
 public:
  RecordedCall(std::string_view action, const FlatFunction& function, const Tensors& inputs) {
    const graph::DerivativeScope scope;
    for (const Tensor& input : inputs) {
      if (!graph::is_floating(input.dtype())) {
        throw ArgumentError(fmt::format(
            "{}: input {} is {}, but only floats have derivatives; convert it with astype", action,
            variables_.size(), to_string(input.dtype())));
      }
      variables_.push_back(derive(input, tape_.watch(node_of(input))));
    }
    outputs_ = function(variables_);
    tape_.close();
  }

  [[nodiscard]] const Tensors& outputs() const noexcept { return outputs_; }

  [[nodiscard]] Tensors pull_back(const Tensors& cotangents) const {
    const graph::DerivativeScope scope;
    return autodiff::backward_pass(tape_, variables_, outputs_, cotangents);
  }

 private:
  graph::Tape tape_;
  Tensors variables_;
  Tensors outputs_;
};

}  // namespace

void throw_other_structure(std::string_view what) {
  throw ArgumentError(
      fmt::format("{} must have the same keys and lengths as what it belongs to", what));
}

FlatFunction record_call(std::string_view action, const FlatFunction& function,
                         const Tensors& inputs) {
  return [action, call = std::make_shared<const RecordedCall>(action, function, inputs)](
             const Tensors& cotangents) {
    require_like(action, "cotangent", cotangents, call->outputs());
    return call->pull_back(cotangents);
  };
}

Tensors gradient_of(std::string_view action, const FlatFunction& function, const Tensors& inputs) {
  const RecordedCall call(action, function, inputs);
  const Tensor& value = call.outputs().front();
  if (value.size() != 1) {
    throw ShapeError(
        fmt::format("{}: the function must give one number, but gives shape {}; take its sum or "
                    "mean, or use vjp",
                    action, to_string(value.shape())));
  }
  if (kind_of(value.dtype()) != DTypeKind::real) {
    throw ArgumentError(fmt::format("{}: the function must give a real float, but gives {}", action,
                                    to_string(value.dtype())));
  }
  return call.pull_back({ones_like(value)});
}

// The pullback is linear, so its own pullback is the Jacobian-vector product, at whatever point it
// is taken. The value at that point is never computed.
Tensors push_forward(const FlatFunction& function, const Tensors& inputs, const Tensors& tangents) {
  require_like("jvp", "tangent", tangents, inputs);
  const RecordedCall call("jvp", function, inputs);
  Tensors origin;
  for (const Tensor& output : call.outputs())
    origin.push_back(zeros(output.shape(), floating_dtype(output), output.stream()));
  const auto pull_back = [&](const Tensors& cotangents) { return call.pull_back(cotangents); };
  return RecordedCall("jvp", pull_back, origin).pull_back(tangents);
}

}  // namespace clade::detail
