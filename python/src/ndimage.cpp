#include <clade/tensor/ndimage.hpp>

#include "bindings.hpp"

namespace clade::python {
namespace {

void bind_filters(nb::module_& module) {
  using ndimage::FilterOptions;
  nb::class_<FilterOptions>(module, "FilterOptions")
      .def("__init__", [](FilterOptions* self, ndimage::Mode mode, const Scalar& cval,
                          const Offsets& origin, const std::optional<Axes>& axes) {
        std::construct_at(self)->mode(mode).cval(cval).origin(origin);
        if (axes) self->axes(*axes);
      });
  module.def("correlate", ndimage::correlate).def("convolve", ndimage::convolve);
  module.def("sobel", ndimage::sobel).def("uniform_filter", ndimage::uniform_filter);
  module.def("gaussian_filter",
             [](const Tensor& x, const std::vector<double>& sigma, const FilterOptions& options,
                const Offsets& order, double truncate) {
               return ndimage::gaussian_filter(x, sigma, options, order, truncate);
             });
  const auto bind_rank_filter =
      [&](const char* name, Tensor (*by_size)(const Tensor&, const Shape&, const FilterOptions&),
          Tensor (*by_footprint)(const Tensor&, const Tensor&, const FilterOptions&)) {
        module.def(name, [=](const Tensor& x, const Shape& size,
                             const std::optional<Tensor>& footprint, const FilterOptions& options) {
          return footprint ? by_footprint(x, *footprint, options) : by_size(x, size, options);
        });
      };
  bind_rank_filter("minimum_filter", ndimage::minimum_filter, ndimage::minimum_filter);
  bind_rank_filter("maximum_filter", ndimage::maximum_filter, ndimage::maximum_filter);
  bind_rank_filter("median_filter", ndimage::median_filter, ndimage::median_filter);
}

}  // namespace

void bind_ndimage(nb::module_& module) {
  using ndimage::Mode;
  using ndimage::SampleOptions;
  nb::enum_<Mode>(module, "Mode")
      .value("reflect", Mode::reflect)
      .value("mirror", Mode::mirror)
      .value("nearest", Mode::nearest)
      .value("wrap", Mode::wrap)
      .value("constant", Mode::constant)
      .value("grid_wrap", Mode::grid_wrap)
      .value("grid_constant", Mode::grid_constant);
  bind_filters(module);
  nb::class_<SampleOptions>(module, "SampleOptions")
      .def("__init__", [](SampleOptions* self, bool is_linear, Mode mode, const Scalar& cval) {
        std::construct_at(self)->mode(mode).cval(cval).interpolation(
            is_linear ? ndimage::Interpolation::linear : ndimage::Interpolation::nearest);
      });
  module.def("map_coordinates", ndimage::map_coordinates);
  module.def("affine_transform",
             [](const Tensor& x, const Tensor& matrix, const std::vector<double>& offset,
                const Shape& shape, const SampleOptions& options) {
               return ndimage::affine_transform(x, matrix, offset, shape, options);
             });
  module.def("zoom", [](const Tensor& x, const std::vector<double>& factor,
                        const SampleOptions& options, Flag by_edges) {
    return ndimage::zoom(x, factor, options,
                         by_edges ? ndimage::Align::edges : ndimage::Align::centers);
  });
  module.def("rotate", [](const Tensor& x, double angle, const SampleOptions& options, Flag grows,
                          const Axes& axes) {
    return ndimage::rotate(x, angle, options,
                           grows ? ndimage::Bounds::whole : ndimage::Bounds::same, axes);
  });
  module.def("label", [](const Tensor& x, const std::optional<Tensor>& structure) {
    const auto [labels, count] = structure ? ndimage::label(x, *structure) : ndimage::label(x);
    return Tensors{labels, count};
  });
}

}  // namespace clade::python
