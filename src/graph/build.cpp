#include "graph/build.hpp"

#include <clade/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "graph/axes.hpp"
#include "graph/node_allocator.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "graph/tape.hpp"
#include "graph/views.hpp"

namespace clade::graph {
namespace {

template <class... Arguments>
NodePtr allocate_node(Arguments&&... arguments) {
  return std::allocate_shared<Node>(NodeAllocator<Node>(), std::forward<Arguments>(arguments)...);
}

NodePtr finished(NodePtr node) {
  for (const NodePtr& input : node->inputs()) {
    if (!input->recorders()) continue;
    record_operation(node);
    break;
  }
  if (node->element_count() != 0) return node;
  return allocate_node(Op::constant, node->dtype(), node->shape(), Inputs(), Bits{}, nullptr);
}

// The compiler broadcasts operands itself, so the inputs may keep their own shapes.
template <class... More>
NodePtr broadcasting(Op op, DType dtype, Inputs&& inputs, More&&... more) {
  const Shape* shape = &inputs.front()->shape();
  std::optional<Shape> wider;
  for (const NodePtr& input : std::span(inputs.begin() + 1, inputs.end())) {
    if (shape->empty()) {
      shape = &input->shape();
    } else if (!input->shape().empty() && input->shape() != *shape) {
      shape = &wider.emplace(broadcast_shapes(info(op).name, *shape, input->shape()));
    }
  }
  return finished(allocate_node(op, dtype, *shape, std::move(inputs), std::forward<More>(more)...));
}

Shape reduced_shape(const Shape& shape, ReducedAxes axes) {
  ListBuilder extents(shape);
  for (std::size_t axis = 0; axis < extents.size(); ++axis) {
    if (axes.contains(axis)) extents.entry(axis) = 1;
  }
  return extents;
}

NodePtr reduce_nothing(Op op, const Node& input, const Shape& shape) {
  const bool gives_one = op == Op::prod || op == Op::all;
  if (!gives_one && op != Op::sum && op != Op::any) {
    throw ShapeError(fmt::format("{}: shape {} has no elements along the reduced axes",
                                 info(op).name, to_string(input.shape())));
  }
  return constant(info(op).name, gives_one, input.dtype(), shape);
}

}  // namespace

NodePtr make_node(Op op, DType dtype, const Shape& shape, Inputs&& inputs, Attribute attribute,
                  std::shared_ptr<const UserFunction> function) {
  return finished(allocate_node(op, dtype, shape, std::move(inputs), std::move(attribute),
                                std::move(function)));
}

NodePtr data(DType dtype, const Shape& shape, std::shared_ptr<Storage> storage) {
  NodePtr node = allocate_node(Op::data, dtype, shape, Inputs());
  node->keep(std::move(storage));
  return node;
}

NodePtr constant(std::string_view action, const Scalar& value, DType dtype, const Shape& shape) {
  if (is_complex(dtype)) {
    return complex(constant(action, value.real(), part_dtype(dtype), shape),
                   constant(action, value.imag(), part_dtype(dtype)));
  }
  if (!fits(value, dtype)) throw_misfit(action, value, dtype);
  return make_node(Op::constant, dtype, shape, {}, Bits{register_bits(value, dtype)});
}

NodePtr zeros(DType dtype, const Shape& shape) { return constant("zeros", 0, dtype, shape); }

NodePtr position(const Shape& shape) { return make_node(Op::position, DType::i64, shape, {}); }

NodePtr random_bits(const Shape& shape, std::uint64_t seed, std::uint32_t sequence) {
  return make_node(Op::random_bits, DType::u32, shape, {}, RandomSource{{seed}, sequence});
}

NodePtr identity(NodePtr input, Identity kind) {
  const Node& below = *input;
  if (below.element_count() == 0) return zeros(below.dtype(), below.shape());
  return allocate_node(Op::reshape, below.dtype(), below.shape(), Inputs(std::move(input)), kind,
                       nullptr);
}

NodePtr cast(NodePtr input, DType dtype) {
  if (input->dtype() == dtype) return input;
  if (is_complex(dtype)) {
    const DType part = part_dtype(dtype);
    return complex(cast(real_part(input), part),
                   is_complex(input->dtype()) ? cast(imag_part(input), part) : zeros(part, {}));
  }
  if (!is_complex(input->dtype())) return broadcasting(Op::cast, dtype, {std::move(input)});
  NodePtr real = cast(real_part(input), dtype);
  if (dtype != DType::boolean) return real;
  return elementwise(Op::bitwise_or, {std::move(real), cast(imag_part(input), dtype)});
}

DType operand_dtype(Op op, DType promoted) {
  const TypeRule rule = info(op).rule;
  DType dtype = promoted;
  if (rule == TypeRule::floating || rule == TypeRule::real_predicate) dtype = to_floating(dtype);
  if (dtype == DType::boolean && spelling(op, dtype).empty()) dtype = DType::i8;
  if (spelling(op, dtype).empty()) {
    throw ArgumentError(
        fmt::format("{}: not defined for dtype {}", info(op).name, to_string(promoted)));
  }
  return dtype;
}

NodePtr elementwise(Op op, Inputs&& inputs) {
  const DType dtype = operand_dtype(op, promote(inputs.front()->dtype(), inputs.back()->dtype()));
  for (NodePtr& input : inputs) {
    if (input->dtype() != dtype) input = cast(std::move(input), dtype);
  }
  return broadcasting(op, is_predicate(op) ? DType::boolean : dtype, std::move(inputs));
}

NodePtr where(NodePtr condition, NodePtr if_true, NodePtr if_false) {
  const DType dtype = promote(if_true->dtype(), if_false->dtype());
  return broadcasting(Op::where, dtype,
                      {cast(std::move(condition), DType::boolean), cast(std::move(if_true), dtype),
                       cast(std::move(if_false), dtype)});
}

NodePtr check(NodePtr value, NodePtr is_wrong, NodePtr culprit, Complaint complaint) {
  const DType dtype = value->dtype();
  const Shape& shape = value->shape();
  return make_node(Op::check, dtype, shape,
                   {std::move(value), std::move(is_wrong), std::move(culprit)},
                   std::move(complaint));
}

NodePtr custom(std::shared_ptr<const UserFunction> function, DType dtype, Inputs inputs,
               ResultNumber result) {
  return broadcasting(Op::custom, dtype, std::move(inputs), result, std::move(function));
}

NodePtr complex(NodePtr real, NodePtr imag) {
  const DType dtype = to_complex(real->dtype());
  return broadcasting(Op::complex, dtype, {std::move(real), std::move(imag)});
}

NodePtr real_part(NodePtr input) {
  const DType dtype = input->dtype();
  return is_complex(dtype) ? broadcasting(Op::real, part_dtype(dtype), {std::move(input)}) : input;
}

NodePtr imag_part(NodePtr input) {
  const DType dtype = input->dtype();
  if (!is_complex(dtype)) return zeros(dtype, input->shape());
  return broadcasting(Op::imag, part_dtype(dtype), {std::move(input)});
}

NodePtr reduce(Op op, NodePtr input, ReducedAxes axes) {
  if (is_complex(input->dtype()) && op == Op::sum) {
    return complex(reduce(op, real_part(input), axes), reduce(op, imag_part(input), axes));
  }
  if (is_complex(input->dtype()) && op != Op::prod) {
    throw ArgumentError(
        fmt::format("{}: not defined for dtype {}", info(op).name, to_string(input->dtype())));
  }
  const Shape shape = reduced_shape(input->shape(), axes);
  const std::int64_t count = count_along(input->shape(), axes);
  const bool gives_index = op == Op::argmin || op == Op::argmax;
  if (count == 0) return reduce_nothing(op, *input, shape);
  if (count == 1) return gives_index ? zeros(DType::i64, shape) : input;
  const DType dtype = gives_index ? DType::i64 : input->dtype();
  return make_node(op, dtype, shape, {std::move(input)}, axes);
}

NodePtr custom_reduce(std::shared_ptr<const UserFunction> function, NodePtr input, NodePtr identity,
                      ReducedAxes axes) {
  const Shape shape = reduced_shape(input->shape(), axes);
  const std::int64_t count = count_along(input->shape(), axes);
  if (count == 0) return broadcast("reduce", std::move(identity), shape);
  if (count == 1) return input;
  const DType dtype = input->dtype();
  return make_node(Op::custom_reduce, dtype, shape, {std::move(input), std::move(identity)}, axes,
                   std::move(function));
}

NodePtr call(std::shared_ptr<const Operation> operation, Inputs inputs, DType dtype,
             const Shape& shape) {
  return make_node(Op::library, dtype, shape, std::move(inputs), Call{std::move(operation)});
}

std::vector<NodePtr> call(Call call, Inputs inputs) {
  const NodePtr caller =
      make_node(Op::library, DType::boolean, {}, std::move(inputs), std::move(call));
  std::vector<NodePtr> nodes;
  for (Call::Result& result : caller->call().results) {
    const bool is_empty = checked_element_count(result.shape) == 0;
    nodes.push_back(is_empty ? zeros(result.dtype, result.shape) : result_node(caller, result));
    if (!is_empty) result.node = nodes.back();
  }
  record_function(caller->operation().name(), caller->inputs(), nodes, caller->call().operation);
  return nodes;
}

NodePtr result_node(NodePtr call, const Call::Result& result) {
  return allocate_node(Op::result, result.dtype, result.shape, Inputs(std::move(call)));
}

}  // namespace clade::graph
