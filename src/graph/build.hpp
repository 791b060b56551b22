#pragma once

#include <clade/graph/scalar.hpp>

#include <memory>
#include <string_view>
#include <vector>

#include "graph/node.hpp"

// Makes the nodes that compute values. Whatever has no elements becomes a constant here, so the
// compiler never meets an empty operand.
namespace clade::graph {

/// Any node, from operands that have been checked.
[[nodiscard]] NodePtr make_node(Op op, DType dtype, const Shape& shape, Inputs&& inputs,
                                Attribute attribute = {},
                                std::shared_ptr<const UserFunction> function = {});

/// A node that is already in device memory.
[[nodiscard]] NodePtr data(DType dtype, const Shape& shape, std::shared_ptr<Storage> storage);

/// `value` everywhere. Throws `ArgumentError`, naming `action`, if it does not fit the dtype.
[[nodiscard]] NodePtr constant(std::string_view action, const Scalar& value, DType dtype,
                               const Shape& shape = {});

/// Zeros.
[[nodiscard]] NodePtr zeros(DType dtype, const Shape& shape);

/// Each element's row-major position, as i64.
[[nodiscard]] NodePtr position(const Shape& shape);

/// Philox4x32-10 words as u32: element `i` is word `i % 4` of block `i / 4`.
[[nodiscard]] NodePtr random_bits(const Shape& shape, std::uint64_t seed, std::uint32_t sequence);

/// A new node with the same value, which no tape records.
[[nodiscard]] NodePtr identity(NodePtr input, Identity kind = {});

[[nodiscard]] NodePtr cast(NodePtr input, DType dtype);

/// The dtype in which `op` takes operands that promote to `promoted`. Throws if there is none.
[[nodiscard]] DType operand_dtype(Op op, DType promoted);

/// An operation that the table spells, with promotion and broadcasting.
[[nodiscard]] NodePtr elementwise(Op op, Inputs&& inputs);

[[nodiscard]] NodePtr where(NodePtr condition, NodePtr if_true, NodePtr if_false);

/// `value`, with a check on the device. If `is_wrong` holds anywhere, reading anything that is
/// computed from it calls `complaint` with the element of `culprit` at such a position. All three
/// have one shape, and `culprit` is not complex.
[[nodiscard]] NodePtr check(NodePtr value, NodePtr is_wrong, NodePtr culprit, Complaint complaint);

/// The user's function of one element from each input.
[[nodiscard]] NodePtr custom(std::shared_ptr<const UserFunction> function, DType dtype,
                             Inputs inputs, ResultNumber result = {});

/// The only operations on complex numbers, besides views and `where`. Their arithmetic is written
/// out on the parts, which are both f32 or both f64.
[[nodiscard]] NodePtr complex(NodePtr real, NodePtr imag);
[[nodiscard]] NodePtr real_part(NodePtr input);
[[nodiscard]] NodePtr imag_part(NodePtr input);

/// Reduces in the input's own dtype, and keeps the reduced axes with extent 1.
[[nodiscard]] NodePtr reduce(Op op, NodePtr input, ReducedAxes axes);

/// The same with the user's operator. `identity` is a rank-0 constant of the input's dtype.
[[nodiscard]] NodePtr custom_reduce(std::shared_ptr<const UserFunction> function, NodePtr input,
                                    NodePtr identity, ReducedAxes axes);

/// A library operation with one result.
[[nodiscard]] NodePtr call(std::shared_ptr<const Operation> operation, Inputs inputs, DType dtype,
                           const Shape& shape);

/// A library operation with several results, or one whose key leaves out its arguments. It gives a
/// node for each result.
[[nodiscard]] std::vector<NodePtr> call(Call call, Inputs inputs);

[[nodiscard]] NodePtr result_node(NodePtr call, const Call::Result& result);

}  // namespace clade::graph
