// The steps of Fourier transforms, image filters, factorisations and gradients. They make the
// library operations themselves, since the public functions need a device.

#include <clade/autodiff.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "graph/build.hpp"
#include "host_library.hpp"
#include "ops/fft/factors.hpp"
#include "ops/label/operation.hpp"
#include "ops/linalg/operation.hpp"
#include "ops/linalg/tiny.hpp"
#include "random_graph.hpp"
#include "tensor/access.hpp"

namespace clade::test {
namespace {

template <class Operation, class... Tensors>
Twin call_twin(Operation operation, const HostTensor& answer, const Tensor& first,
               const Tensors&... more) {
  return {detail::derive(first, graph::call(std::make_shared<const Operation>(std::move(operation)),
                                            {detail::node_of(first), detail::node_of(more)...},
                                            answer.dtype(), answer.shape())),
          answer};
}

Twin with_shape(const Twin& x, const Index& shape) {
  return {x.device.reshape(shape), x.host.reshaped(shape)};
}

Twin transform_twin(const Twin& x, const ops::fft::Transform& transform) {
  return call_twin(ops::fft::Fourier(transform), host_fourier(x.host, transform), x.device);
}

}  // namespace

Twin RandomGraph::transform(const Twin& x) {
  const Index shape = pick_shape_like(x, pick(2, 3));
  const std::int64_t extent = shape[1];
  const bool is_double = part_of(x.host.dtype()) == DType::f64;
  const DType complex = is_double ? DType::c128 : DType::c64;
  ops::fft::Transform first{extent, pick(0, 1) == 0, pick(0, 1) == 0, 0.25};
  if (first.is_real) first.length = first.is_inverse ? extent - 1 : extent / 2;
  if (extent < 2 || extent > 64 || !ops::fft::is_smooth(first.length) ||
      (first.takes_reals() && extent % 2 != 0))
    return reshape(x);
  note(fmt::format("{} of {} points", ops::fft::Fourier(first).name(), first.length));
  Twin result = transform_twin(
      with_shape(cast(x, first.takes_reals() ? part_of(complex) : complex), shape), first);
  if (!first.gives_reals() && pick(0, 1) == 0) {
    note("and back");
    const Twin factor = operand_for(complex, result.host.shape());
    const Twin product{result.device * factor.device,
                       named(functions(), "multiply").apply(result.host, factor.host)};
    result = transform_twin(product, {first.length, first.is_real, !first.is_inverse, 0.5});
  }
  if (pick(0, 2) == 0) return slice(result);
  if (pick(0, 1) == 0) return result;
  note("fftshift");
  const Index& extents = result.host.shape();
  return {fft::fftshift(result.device), {result.host.dtype(), extents, [&](Index i) {
                                           for (std::size_t axis = 0; axis < i.size(); ++axis)
                                             i[axis] = (i[axis] + ((extents[axis] + 1) / 2)) %
                                                       extents[axis];
                                           return result.host.at(i);
                                         }}};
}

Twin RandomGraph::filter(const Twin& x) {
  const Twin image = with_shape(cast(x, DType::f32), pick_shape_like(x, pick(2, 3)));
  const bool wraps = pick(0, 1) == 0;
  ops::Filter::Settings settings{.border =
                                     wraps ? ops::Filter::Border::wrap : ops::Filter::Border::none};
  for (const std::int64_t extent : image.host.shape()) {
    settings.sizes.push_back(pick(1, std::min<std::int64_t>(extent, 3)));
    settings.before.push_back(wraps ? pick(0, settings.sizes.back() - 1) : 0);
  }
  note(wraps ? "filter that wraps" : "filter");
  const Twin weights = make_data(DType::f32, settings.sizes);
  return call_twin(ops::Filter(settings), host_filter(image.host, weights.host, settings),
                   image.device, weights.device);
}

Twin RandomGraph::label(const Twin& x) {
  note("components");
  const Twin image = with_shape(cast(x, DType::boolean), pick_shape_like(x, 2));
  const std::int64_t width = image.host.shape()[1];
  const HostTensor padded(
      DType::boolean, replaced(image.host.shape(), 1, width + 1),
      [&](const Index& i) { return i[1] < width ? image.host.at(i) : Number{}; });
  return call_twin(ops::ConnectedComponents({{-1, 0}, {0, -1}}), host_components(padded),
                   image.device.pad({0, 0}, {0, 1}, false));
}

Twin RandomGraph::factorize(const Twin& x) {
  const Twin all = with_shape(cast(x, DType::f32), pick_shape_like(x, 3));
  const std::int64_t batch = all.host.shape()[0];
  const std::int64_t side = std::min({all.host.shape()[1], all.host.shape()[2], std::int64_t{6}});
  const HostTensor corner(DType::f32, {batch, side, side},
                          [&](const Index& i) { return all.host.at(i); });
  const HostTensor diagonal(DType::f32, {side, side},
                            [](const Index& i) { return Number{i[0] == i[1] ? 8.0L : 0.0L}; });
  const Tensor a = tanh(all.device.slice(1, 0, side).slice(2, 0, side)) + backend_.upload(diagonal);
  const HostTensor factors =
      host_cholesky(named(functions(), "add")
                        .apply(named(functions(), "tanh").apply(corner, corner), diagonal))[0];

  using ops::linalg::TinyKernel, ops::linalg::TinyProblem, ops::linalg::TinyTask;
  const bool is_tiny = pick(0, 1) == 0;
  note(is_tiny ? "Cholesky in registers" : "Cholesky");
  graph::Call call{std::make_shared<const ops::linalg::Step>(ops::linalg::Task::cholesky,
                                                             ops::linalg::Step::Options{})};
  if (is_tiny)
    call.operation =
        std::make_shared<const TinyKernel>(TinyProblem{TinyTask::cholesky, DType::f32, side, side});
  call.results = {{DType::f32, a.shape()}, {is_tiny ? DType::f32 : DType::boolean, Shape{batch}}};
  return {detail::derive(a, graph::call(std::move(call), {detail::node_of(a)})[0]), factors};
}

// The gradient of the sum of `weights * sin(flipped x)`.
Twin RandomGraph::differentiate(const Twin& x) {
  note("gradient");
  const Twin point = with_shape(cast(x, DType::f32), pick_shape_like(x, 2));
  const Twin weights = full_operand(DType::f32, point.host.shape());
  const auto loss = [&](const Tensor& each) { return sum(weights.device * sin(each.flip(0))); };
  const HostTensor flipped(DType::f32, point.host.shape(), [&](const Index& i) {
    return weights.host.at(replaced(i, 0, point.host.shape()[0] - 1 - i[0]));
  });
  return {pick(0, 1) == 0 ? grad(loss)(point.device) : grad(checkpoint(loss))(point.device),
          named(functions(), "multiply_or_zero")
              .apply(flipped, named(functions(), "cos").apply(point.host, point.host))};
}

}  // namespace clade::test
