// Creation, rearranging, reductions, sorting and products.

#include <clade/tensor.hpp>

#include "bindings.hpp"
#include "tensor/access.hpp"

namespace clade::python {
namespace {

using MaybeAxes = const std::optional<Axes>&;
using MaybeTensor = const std::optional<Tensor>&;

Axes axes_or_all(const Tensor& x, MaybeAxes axes) { return axes ? *axes : detail::all_axes(x); }

Order order_of(Flag descends) { return descends ? Order::descending : Order::ascending; }

void bind_creation(nb::module_& module) {
  module.def("full", [](const Shape& shape, const Scalar& value, std::optional<DType> dtype,
                        const Stream& stream) {
    const bool is_complex = kind_of(value.dtype()) == DTypeKind::complex;
    if (!dtype && is_complex && stream.default_float() == DType::f32) dtype = DType::c64;
    return PyArray(Array(dtype ? full(shape, value, *dtype, stream) : full(shape, value, stream)));
  });
  module.def("arange", [](const Scalar& start, const Scalar& stop, const Scalar& step,
                          std::optional<DType> dtype, const Stream& stream) {
    return dtype ? arange(start, stop, step, *dtype, stream) : arange(start, stop, step, stream);
  });
  module.def("linspace", [](double start, double stop, std::int64_t count, DType dtype,
                            Flag has_end, const Stream& stream) {
    return linspace(start, stop, count, dtype, has_end ? Endpoint::included : Endpoint::excluded,
                    stream);
  });
  module.def("eye", [](std::int64_t rows, std::int64_t columns, std::int64_t k, DType dtype,
                       const Stream& stream) { return eye(rows, columns, k, dtype, stream); });
  module.def("tril", tril).def("triu", triu);
  module.def("meshgrid", [](const Tensors& coordinates, bool is_xy) {
    return meshgrid(coordinates, is_xy ? Indexing::xy : Indexing::ij);
  });
}

void bind_dtypes(nb::module_& module) {
  module.def("promote", [](DType a, DType b) { return result_type(a, b); });
  module.def("promote_with_number", [](DType dtype, const Scalar& number, const Stream& stream) {
    return result_type(zeros({}, dtype, stream), number);
  });
  module.def("can_cast", can_cast);
  module.def("finfo", [](DType dtype) {
    const FloatInfo info = finfo(dtype);
    return std::tuple(info.bits, info.eps, info.max, info.min, info.smallest_normal, info.dtype);
  });
  module.def("iinfo", [](DType dtype) {
    const IntegerInfo info = iinfo(dtype);
    return std::tuple(info.bits, info.max, info.min, info.dtype);
  });
}

void bind_rearranging(nb::module_& module) {
  module.def("concatenate", concatenate).def("join", join);
  module.def("reshape_copy",
             [](const Tensor& x, const Shape& shape) { return PyArray(Array(x.reshape(shape))); });
  module.def("tile", tile);
  module.def("windows", [](const Tensor& x, std::int64_t size) { return x.windows(-1, size); });
  module.def("roll", [](const Tensor& x, const Offsets& shifts, const Axes& axes) {
    return roll(x, shifts, axes);
  });
  module.def("repeat", [](const Tensor& x, std::int64_t count, std::int64_t axis) {
    return repeat(x, count, axis);
  });
  module.def("repeat_each", [](const Tensor& x, const Tensor& counts, std::int64_t axis) {
    return repeat(x, counts, axis);
  });
  nb::enum_<PadMode>(module, "PadMode")
      .value("edge", PadMode::edge)
      .value("reflect", PadMode::reflect)
      .value("symmetric", PadMode::symmetric)
      .value("wrap", PadMode::wrap);
  module.def("pad", [](const Tensor& x, const Offsets& before, const Offsets& after,
                       std::optional<PadMode> mode, const Scalar& value) {
    return mode ? x.pad(before, after, *mode) : x.pad(before, after, value);
  });
  module.def("take", [](const Tensor& x, PyOperand indices, std::int64_t axis) {
    const Tensor places = to_tensor(indices, x.stream());
    check_known_indices(places, axis, x.shape()[axis]);
    return take(x, places, axis);
  });
  module.def("gather", [](const Tensor& x, PyOperand indices, std::int64_t axis) {
    const Tensor places = to_tensor(indices, x.stream());
    check_known_indices(places, axis, x.shape()[axis]);
    return gather(x, places, axis);
  });
  module.def("segment_sum", [](const Tensor& values, const Tensor& ids, std::int64_t count) {
    return segment_sum(values, ids, count);
  });
  module.def("diff", [](const Tensor& x, std::int64_t axis, std::int64_t n, MaybeTensor before,
                        MaybeTensor after) {
    return diff(x, axis, n, before.value_or(Tensor()), after.value_or(Tensor()));
  });
  module.def("gradient", [](const PyArray& samples, std::int64_t axis, PyOperand spacing) {
    const auto [x, step] = values_of(samples, spacing);
    return gradient(x.tensor(), axis, step);
  });
  module.def("interp",
             [](const Tensor& x, const Tensor& xp, const Tensor& fp, std::optional<Scalar> left,
                std::optional<Scalar> right) { return interp(x, xp, fp, left, right); });
}

void bind_reductions(nb::module_& module) {
  using Reduction = Tensor (*)(const Tensor&, const Axes&, KeepDims);
  const std::initializer_list<std::pair<const char*, Reduction>> reductions{
      {"sum", sum},
      {"prod", prod},
      {"min", min},
      {"max", max},
      {"argmin", argmin},
      {"argmax", argmax},
      {"all", all},
      {"any", any},
      {"count_nonzero", count_nonzero},
      {"mean", mean},
      {"median", median},
      {"logsumexp", logsumexp},
      {"nansum", nansum},
      {"nanmin", nanmin},
      {"nanmax", nanmax},
      {"nanmean", nanmean},
      {"nanprod", nanprod},
      {"nanargmin", nanargmin},
      {"nanargmax", nanargmax},
      {"nanmedian", nanmedian}};
  for (const auto& [name, function] : reductions) {
    module.def(name, [function](const Tensor& x, MaybeAxes axes, Flag keeps) {
      return function(x, axes_or_all(x, axes), keeps.is_set);
    });
  }
  using Spread = Tensor (*)(const Tensor&, const Axes&, KeepDims, double);
  for (const auto& [name, function] : std::initializer_list<std::pair<const char*, Spread>>{
           {"var", var}, {"std", stddev}, {"nanvar", nanvar}, {"nanstd", nanstd}}) {
    module.def(name, [function](const Tensor& x, MaybeAxes axes, Flag keeps, double correction) {
      return function(x, axes_or_all(x, axes), keeps.is_set, correction);
    });
  }
  using Quantile = Tensor (*)(const Tensor&, const Operand&, const Axes&, KeepDims);
  for (const auto& [name, function] : std::initializer_list<std::pair<const char*, Quantile>>{
           {"quantile", quantile}, {"nanquantile", nanquantile}}) {
    module.def(name, [function](const Tensor& x, const Array& q, MaybeAxes axes, Flag keeps) {
      return function(x, q.value(), axes_or_all(x, axes), keeps.is_set);
    });
  }
  module.def("softmax", softmax).def("log_softmax", log_softmax).def("layer_norm", layer_norm);
  module.def("cumulative_sum", [](const Tensor& x, std::int64_t axis) { return cumsum(x, axis); });
  module.def("cumulative_prod",
             [](const Tensor& x, std::int64_t axis) { return cumulative_prod(x, axis); });
  module.def("cov", [](const Tensor& x, double correction) { return cov(x, correction); });
  module.def("corrcoef", [](const Tensor& x) { return corrcoef(x); });
}

void bind_sorting(nb::module_& module) {
  module.def("sort", [](const Tensor& x, std::int64_t axis, Flag descends) {
    return sort(x, axis, order_of(descends));
  });
  module.def("argsort", [](const Tensor& x, std::int64_t axis, Flag descends) {
    return argsort(x, axis, order_of(descends));
  });
  module.def("top_k", [](const Tensor& x, std::int64_t k, std::int64_t axis, Flag descends) {
    const auto [values, indices] = top_k(x, k, axis, order_of(descends));
    return Tensors{values, indices};
  });
  module.def("searchsorted", [](const PyArray& sorted, PyOperand keys, bool is_left) {
    const auto [line, wanted] = values_of(sorted, keys);
    return searchsorted(line.tensor(), wanted, is_left ? Side::left : Side::right);
  });
  module.def("isin", [](PyOperand a, PyOperand b) {
    const auto [x, set] = values_of(a, b);
    return isin(x, set);
  });
  module.def("nonzero", nonzero).def("unique", unique);
  module.def("unique_counts", [](const Tensor& x) {
    const auto [values, counts] = unique_counts(x);
    return Tensors{values, counts};
  });
  module.def("unique_inverse", [](const Tensor& x) {
    const auto [values, inverse] = unique_inverse(x);
    return Tensors{values, inverse};
  });
  module.def("unique_all", [](const Tensor& x) {
    const auto [values, indices, inverse, counts] = unique_all(x);
    return Tensors{values, indices, inverse, counts};
  });
  module.def("histogram", [](const Tensor& x, const Tensor& edges, MaybeTensor weights) {
    return weights ? histogram(x, edges, *weights) : histogram(x, edges);
  });
  module.def("bincount", [](const Tensor& x, std::int64_t length, MaybeTensor weights) {
    return weights ? bincount(x, length, *weights) : bincount(x, length);
  });
}

void bind_products(nb::module_& module) {
  nb::enum_<Precision>(module, "Precision")
      .value("f32", Precision::f32)
      .value("tf32", Precision::tf32)
      .value("tf32x3", Precision::tf32x3);
  module.def("matmul", matmul).def("vecdot", vecdot).def("outer", outer).def("kron", kron);
  module.def("tensordot", [](const Tensor& a, const Tensor& b, const Axes& of_a, const Axes& of_b) {
    return tensordot(a, b, of_a, of_b);
  });
  module.def("einsum",
             [](std::string_view subscripts, const Tensors& operands, Precision precision) {
               return einsum(subscripts, std::span(operands), precision);
             });
  module.def("conv2d", [](const Tensor& images, const Tensor& filters, const Offsets& stride,
                          const Offsets& padding, const Offsets& dilation, std::int64_t groups,
                          Flag channels_first, Precision precision) {
    return conv2d(images, filters,
                  ConvOptions()
                      .stride(stride[0], stride[-1])
                      .padding(padding[0], padding[-1])
                      .dilation(dilation[0], dilation[-1])
                      .groups(groups)
                      .channels_first(channels_first.is_set)
                      .precision(precision));
  });
  module.def("attention", [](const Tensor& q, const Tensor& k, const Tensor& v, Flag is_causal,
                             MaybeTensor mask, std::optional<double> scale) {
    AttentionOptions options;
    if (scale) options.scale(*scale);
    return attention(q, k, v, options.causal(is_causal.is_set).mask(mask.value_or(Tensor())));
  });
}

}  // namespace

void bind_functions(nb::module_& module) {
  bind_creation(module);
  bind_dtypes(module);
  bind_rearranging(module);
  bind_reductions(module);
  bind_sorting(module);
  bind_products(module);
  module.def("evaluate", [](const Tensors& tensors) { eval(tensors); });
  module.def("explain", [](const Tensors& tensors, Flag with_source) {
    return explain(tensors, with_source ? ExplainLevel::source : ExplainLevel::plan);
  });
}

}  // namespace clade::python
