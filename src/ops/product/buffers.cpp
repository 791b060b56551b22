// The public products on buffers: their checks, and complex products as four real ones.

#include <clade/ops/products.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "memory/overlap.hpp"
#include "ops/buffer_call.hpp"
#include "ops/buffer_checks.hpp"
#include "ops/product/buffer_epilogue.hpp"
#include "ops/product/operation.hpp"

namespace clade::ops {
namespace {

// One real product, from the layouts of its two operands and its result.
using Describe = std::function<std::pair<Product, Destination>(
    DType dtype, const Strided& a, const Strided& b, const Strided& result)>;

struct ProductCall {
  std::string_view action;
  std::array<std::string_view, 2> names;
  const Stream& stream;
  std::array<const ArrayView*, 3> views;
  std::array<Strided, 3> layouts;
  const Epilogue& epilogue;
  std::int64_t bias_length;
  /// All that `describe` depends on, besides its arguments.
  std::vector<std::int64_t> key;
  Describe describe;

  [[noreturn]] void refuse(std::string_view reason) const {
    throw ArgumentError(fmt::format("{}: {}", action, reason));
  }
};

Strided in_order(const ArrayView& view, const Axes& order) {
  Strided layout{.shape = {}, .offset = view.offset(), .strides = {}};
  for (const std::int64_t axis : order) {
    const bool is_single = axis < 0 || view.shape()[axis] == 1;
    layout.shape.emplace_back(is_single ? 1 : view.shape()[axis]);
    layout.strides.emplace_back(is_single ? 0 : view.strides()[axis]);
  }
  return layout;
}

DType checked_dtype(const ProductCall& call) {
  const CheckedBuffer result{call.action, "result", call.views[2]->buffer()};
  const DType dtype = result.dtype_on(call.stream);
  if (dtype == DType::boolean) result.refuse("holds bool; `reinterpret` the buffers as integers");
  // The views have seen to the sizes.
  result.require_output(0);
  if (call.epilogue.beta().real() != 0 || graph::is_complex(dtype)) result.require_input(0);
  const std::array<CheckedBuffer, 3> inputs{{{call.action, call.names[0], call.views[0]->buffer()},
                                             {call.action, call.names[1], call.views[1]->buffer()},
                                             {call.action, "bias", call.epilogue.bias()}}};
  for (const CheckedBuffer& input : inputs) {
    if (!input.buffer) continue;
    input.require_type_of(result);
    input.require_input(0);
  }
  return dtype;
}

detail::Footprint footprint_of(const ArrayView& view) {
  std::vector<detail::Footprint::Axis> axes;
  axes.reserve(view.shape().rank());
  for (std::size_t axis = 0; axis < view.shape().rank(); ++axis) {
    axes.push_back({view.shape()[axis], view.strides()[axis]});
  }
  return footprint_in(detail::state_of(view.buffer()), view.buffer().element_type().size(),
                      view.offset(), std::move(axes));
}

void check_result(const ProductCall& call) {
  const ArrayView& result = *call.views[2];
  const detail::Footprint written = footprint_of(result);
  if (overlaps_itself(written)) {
    call.refuse(
        fmt::format("the result's elements overlap, with shape {} and strides {}; give each "
                    "a place of its own",
                    to_string(result.shape()), to_string(result.strides())));
  }
  const auto check_apart = [&](const ArrayView& input, std::string_view name) {
    if (!overlap(written, footprint_of(input))) return;
    call.refuse(fmt::format(
        "the result lies on an input: it overlaps `{}`; give it a buffer of its own", name));
  };
  check_apart(*call.views[0], call.names[0]);
  check_apart(*call.views[1], call.names[1]);
  if (const AnyBuffer& bias = call.epilogue.bias()) check_apart({bias, {bias.size()}}, "bias");
}

void check_epilogue(const ProductCall& call, DType dtype) {
  const Epilogue& epilogue = call.epilogue;
  if (epilogue.bias() && std::cmp_not_equal(epilogue.bias().size(), call.bias_length)) {
    throw ShapeError(fmt::format("{}: the bias has {} elements, but needs {}", call.action,
                                 epilogue.bias().size(), call.bias_length));
  }
  if (epilogue.activation() != Activation::none && kind_of(dtype) != DTypeKind::real) {
    call.refuse(
        fmt::format("an activation needs real floats, but the dtype is {}", to_string(dtype)));
  }
  for (const Scalar& operand : {epilogue.alpha(), epilogue.beta()}) {
    if (operand.imag() != 0 ||
        (graph::is_integer(dtype) && std::trunc(operand.real()) != operand.real())) {
      call.refuse("alpha and beta must be real, and whole numbers for integers");
    }
    const DType held = graph::is_integer(dtype) ? DType::i64 : graph::register_dtype(dtype);
    const bool fits_unsigned = dtype == DType::u64 && graph::fits(operand, dtype);
    if (!graph::fits(operand, held) && !fits_unsigned) {
      call.refuse(fmt::format("alpha or beta is {}, which {} cannot hold", graph::to_text(operand),
                              to_string(held)));
    }
  }
}

// Integers go as the unsigned type of their sums.
Argument operand_argument(const Scalar& operand, DType dtype) {
  if (dtype == DType::f64) return operand.real();
  if (!graph::is_integer(dtype)) return static_cast<float>(operand.real());
  const std::uint64_t bits = graph::wrapped(operand);
  return size_of(dtype) == 8 ? Argument(bits) : Argument(static_cast<std::uint32_t>(bits));
}

// `bias_part` is where in a complex bias to start, or -1 for a real one.
Event enqueue_real(const ProductCall& call, DType dtype, const std::array<Strided, 3>& layouts,
                   const Epilogue& epilogue, std::int64_t bias_part,
                   std::span<const Event> wait_list) {
  const bool is_read = epilogue.beta().real() != 0;
  const bool has_bias = static_cast<bool>(epilogue.bias());
  std::vector<std::int64_t> key = call.key;
  key.insert(key.end(), {static_cast<std::int64_t>(dtype), is_read ? 1 : 0, has_bias ? 1 : 0,
                         static_cast<std::int64_t>(epilogue.activation()), bias_part});
  for (const Strided& layout : layouts) {
    for (const Size extent : layout.shape) key.push_back(extent.value());
    for (const Size stride : layout.strides) key.push_back(stride.value());
    key.push_back(layout.offset.value());
  }
  const auto plan = [&](const Hardware& hardware) {
    auto [product, destination] = call.describe(dtype, layouts[0], layouts[1], layouts[2]);
    destination.bias_offset = std::max<std::int64_t>(bias_part, 0);
    destination.bias_stride = bias_part < 0 ? 1 : 2;
    destination.is_read = is_read;
    destination.has_bias = has_bias;
    destination.activation = epilogue.activation();
    return plan_product(product, epilogue_in_buffer(product, destination, hardware.target),
                        hardware);
  };
  return enqueue(call.stream,
                 {.action = call.action,
                  .key = std::move(key),
                  .plan = plan,
                  .buffers = {call.views[0]->buffer(), call.views[1]->buffer(),
                              call.views[2]->buffer(), epilogue.bias()},
                  .outputs = {call.views[2]->buffer()},
                  .scalars = {operand_argument(epilogue.alpha(), dtype),
                              operand_argument(epilogue.beta(), dtype)}},
                 wait_list);
}

Strided complex_part(Strided layout, std::int64_t part) {
  layout.offset = (2 * layout.offset) + part;
  for (Size& stride : layout.strides) stride *= 2;
  return layout;
}

Event enqueue_product(const ProductCall& call, std::span<const Event> wait_list) {
  const DType dtype = checked_dtype(call);
  check_result(call);
  check_epilogue(call, dtype);
  if (!graph::is_complex(dtype))
    return enqueue_real(call, dtype, call.layouts, call.epilogue, -1, wait_list);

  Event done;
  const double alpha = call.epilogue.alpha().real();
  for (const std::int64_t part : {0, 1}) {
    const auto parts_of = [&](std::int64_t of_a) {
      return std::array{complex_part(call.layouts[0], of_a),
                        complex_part(call.layouts[1], of_a ^ part),
                        complex_part(call.layouts[2], part)};
    };
    enqueue_real(call, graph::part_dtype(dtype), parts_of(0), call.epilogue, part,
                 std::exchange(wait_list, {}));
    done = enqueue_real(call, graph::part_dtype(dtype), parts_of(1),
                        Epilogue().alpha(part == 0 ? -alpha : alpha).beta(1), part, {});
  }
  return done;
}

// A matrix or a batch of them, as a batch of `count`, if it can be.
Strided as_batch(const ArrayView& view, Size count) {
  Strided layout = in_order(view, view.shape().rank() == 3 ? Axes{0, 1, 2} : Axes{-1, 0, 1});
  if (layout.shape[0] == 1) layout.shape = {count, layout.shape[1], layout.shape[2]};
  return layout;
}

}  // namespace

Event matmul(const Stream& stream, const ArrayView& a, const ArrayView& b, const ArrayView& result,
             Precision precision, const Epilogue& epilogue, const std::vector<Event>& wait_list) {
  const auto misfit = [&](std::string_view reason) {
    return ShapeError(fmt::format("matmul: shapes {} and {} into {} {}", to_string(a.shape()),
                                  to_string(b.shape()), to_string(result.shape()), reason));
  };
  for (const ArrayView* view : {&a, &b, &result}) {
    if (view->shape().rank() != 2 && view->shape().rank() != 3) {
      throw misfit("must each have 2 or 3 axes; give a vector as [n,1] or [1,n]");
    }
  }
  const Strided c = as_batch(result, 1);
  const std::array layouts{as_batch(a, c.shape[0]), as_batch(b, c.shape[0]), c};
  const Size inner = layouts[0].shape[2];
  if (layouts[0].shape != Extents{c.shape[0], c.shape[1], inner} ||
      layouts[1].shape != Extents{c.shape[0], inner, c.shape[2]}) {
    throw misfit("do not fit [m,k], [k,n] and [m,n]");
  }
  const auto describe = [&](DType dtype, const Strided& left, const Strided& right,
                            const Strided& to) {
    const bool is_stacked = to.strides[0] == to.shape[1] * to.strides[1];
    return std::pair(describe_matmul(dtype, precision, left, right, is_stacked),
                     Destination{to.offset, to.strides[0], to.strides[1], to.strides[2]});
  };
  return enqueue_product({"matmul",
                          {"a", "b"},
                          stream,
                          {&a, &b, &result},
                          layouts,
                          epilogue,
                          c.shape[2].value(),
                          {static_cast<std::int64_t>(precision)},
                          describe},
                         wait_list);
}

Shape conv2d_shape(const Shape& images, const Shape& filters, const ConvOptions& options) {
  return convolved_shape(images, filters, options);
}

Event conv2d(const Stream& stream, const ArrayView& images, const ArrayView& filters,
             const ArrayView& result, const ConvOptions& options, const Epilogue& epilogue,
             const std::vector<Event>& wait_list) {
  if (const Shape wanted = conv2d_shape(images.shape(), filters.shape(), options);
      result.shape() != wanted) {
    throw ShapeError(fmt::format("conv2d: the result has shape {}, but needs {}",
                                 to_string(result.shape()), to_string(wanted)));
  }
  const Strided out = in_order(result, image_axes(options));
  if (out.shape[1] > 1 && out.shape[2] > 1 && out.strides[1] != out.shape[2] * out.strides[2]) {
    throw ShapeError(fmt::format("conv2d: the result's strides {} leave gaps between its rows",
                                 to_string(result.strides())));
  }
  const auto describe = [&](DType dtype, const Strided& a, const Strided& b, const Strided& to) {
    const Product product = describe_conv2d(dtype, options, a, b, to.shape);
    return std::pair(product, Destination{to.offset, product.columns * to.strides[3],
                                          to.strides[to.shape[2] > 1 ? 2 : 1], to.strides[3],
                                          to.shape[1] * to.shape[2], to.strides[0]});
  };
  std::vector<std::int64_t> key;
  Conv2d(options).write_key(key);
  return enqueue_product(
      {"conv2d",
       {"images", "filters"},
       stream,
       {&images, &filters, &result},
       {in_order(images, image_axes(options)), in_order(filters, filter_axes(options)), out},
       epilogue,
       out.shape[3].value(),
       std::move(key),
       describe},
      wait_list);
}

}  // namespace clade::ops
