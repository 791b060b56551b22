#include <clade/tensor/combine.hpp>

#include <fmt/format.h>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/views.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"

namespace clade {
namespace {

Tensor concatenate_checked(std::string_view action, const std::vector<Tensor>& tensors,
                           std::size_t axis) {
  const std::vector<Operand> operands(tensors.begin(), tensors.end());
  const Stream& stream = detail::common_stream(action, operands);
  const DType dtype = detail::common_dtype(action, operands);
  std::vector<graph::NodePtr> inputs;
  inputs.reserve(operands.size());
  for (const Operand& operand : operands) inputs.push_back(detail::to_node(action, operand, dtype));
  return detail::TensorAccess::wrap(graph::concatenate(std::move(inputs), axis), stream);
}

const Shape& first_shape(std::string_view action, const std::vector<Tensor>& tensors) {
  if (tensors.empty()) throw ShapeError(fmt::format("{}: the list of tensors is empty", action));
  return tensors.front().shape();
}

}  // namespace

Tensor join(const std::vector<Tensor>& tensors, std::int64_t axis) {
  const Shape& first = first_shape("join", tensors);
  const std::size_t along = graph::resolve_axis("join", axis, first, 1);
  std::vector<Tensor> layers;
  layers.reserve(tensors.size());
  for (const Tensor& tensor : tensors) {
    if (tensor.shape() != first) {
      throw ShapeError(fmt::format("join: shapes {} and {} differ", to_string(first),
                                   to_string(tensor.shape())));
    }
    layers.push_back(tensor.expand_dims(along));
  }
  return concatenate_checked("join", layers, along);
}

Tensor concatenate(const std::vector<Tensor>& tensors, std::int64_t axis) {
  const Shape& first = first_shape("concatenate", tensors);
  const std::size_t along = graph::resolve_axis("concatenate", axis, first);
  for (const Tensor& tensor : tensors) {
    if (tensor.rank() != first.rank() ||
        graph::with_extent(tensor.shape(), along, first[along]) != first) {
      throw ShapeError(fmt::format("concatenate: shapes {} and {} differ other than along axis {}",
                                   to_string(first), to_string(tensor.shape()), axis));
    }
  }
  return concatenate_checked("concatenate", tensors, along);
}

}  // namespace clade
