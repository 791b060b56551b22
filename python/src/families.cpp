// The namespaces fft, linalg, ndimage and random.

#include <clade/tensor.hpp>

#include "bindings.hpp"
#include "tensor/access.hpp"
#include "tensor/sharing.hpp"

namespace clade::python {
namespace {

using Tensors = std::vector<Tensor>;

void bind_fft(nb::module_& module) {
  nb::enum_<fft::Norm>(module, "Norm")
      .value("backward", fft::Norm::backward)
      .value("ortho", fft::Norm::ortho)
      .value("forward", fft::Norm::forward);
  using Transform = Tensor (*)(const Tensor&, const fft::Options&);
  const std::initializer_list<std::pair<const char*, Transform>> transforms{
      {"fft", fft::fft},   {"ifft", fft::ifft},   {"fftn", fft::fftn},   {"ifftn", fft::ifftn},
      {"rfft", fft::rfft}, {"irfft", fft::irfft}, {"rfftn", fft::rfftn}, {"irfftn", fft::irfftn},
      {"hfft", fft::hfft}, {"ihfft", fft::ihfft}};
  for (const auto& [name, function] : transforms) {
    module.def(name, [function](const Tensor& x, const std::optional<Shape>& shape,
                                const std::optional<Axes>& axes, fft::Norm norm) {
      fft::Options options;
      if (shape) options.shape(*shape);
      if (axes) options.axes(*axes);
      return function(x, options.norm(norm));
    });
  }
  module.def("fftfreq", [](std::int64_t size, double spacing, DType dtype, const Stream& stream,
                           bool is_real) {
    return is_real ? fft::rfftfreq(size, spacing, dtype, stream)
                   : fft::fftfreq(size, spacing, dtype, stream);
  });
  module.def("fftshift", [](const Tensor& x, const std::optional<Axes>& axes, bool is_inverse) {
    const Axes along = axes.value_or(detail::all_axes(x));
    return is_inverse ? fft::ifftshift(x, along) : fft::fftshift(x, along);
  });
  nb::enum_<fft::ConvolveMode>(module, "ConvolveMode")
      .value("full", fft::ConvolveMode::full)
      .value("same", fft::ConvolveMode::same)
      .value("valid", fft::ConvolveMode::valid);
  module.def("fft_convolve", [](const Tensor& a, const Tensor& b, const std::optional<Axes>& axes,
                                fft::ConvolveMode mode) {
    return fft::convolve(a, b, axes.value_or(detail::all_axes(a)), mode);
  });
}

void bind_linalg(nb::module_& module) {
  using linalg::OnFailure;
  nb::enum_<OnFailure>(module, "OnFailure")
      .value("error", OnFailure::error)
      .value("nan", OnFailure::nan);
  module.def("cholesky", [](const Tensor& x, bool is_upper, OnFailure on_failure) {
    return linalg::cholesky(x, is_upper, on_failure);
  });
  module.def("lu", [](const Tensor& x) {
    const auto [p, l, u] = linalg::lu(x);
    return Tensors{p, l, u};
  });
  module.def("qr", [](const Tensor& x, bool is_complete) {
    const auto [q, r] = linalg::qr(x, is_complete);
    return Tensors{q, r};
  });
  module.def("eigh", [](const Tensor& x, OnFailure on_failure) {
    const auto [values, vectors] = linalg::eigh(x, on_failure);
    return Tensors{values, vectors};
  });
  module.def("svd", [](const Tensor& x, bool is_complete, OnFailure on_failure) {
    const auto [u, s, vh] = linalg::svd(x, is_complete, on_failure);
    return Tensors{u, s, vh};
  });
  module.def("slogdet", [](const Tensor& x) {
    const auto [sign, logarithm] = linalg::slogdet(x);
    return Tensors{sign, logarithm};
  });
  module.def("eigvalsh", linalg::eigvalsh)
      .def("svdvals", linalg::svdvals)
      .def("solve", linalg::solve);
  module.def("inv", linalg::inv)
      .def("det", linalg::det)
      .def("matrix_power", linalg::matrix_power)
      .def("cross", linalg::cross);
  module.def("solve_triangular", [](const Tensor& a, const Tensor& b, bool is_upper, bool is_unit,
                                    OnFailure on_failure) {
    return linalg::solve_triangular(
        a, b, is_upper, is_unit ? linalg::Diagonal::unit : linalg::Diagonal::stored, on_failure);
  });
  module.def("lstsq", [](const Tensor& a, const Tensor& b, const std::optional<Tensor>& rtol,
                         OnFailure on_failure) {
    return rtol ? linalg::lstsq(a, b, *rtol, on_failure) : linalg::lstsq(a, b, on_failure);
  });
  module.def("pinv", [](const Tensor& x, const std::optional<Tensor>& rtol, OnFailure on_failure) {
    return rtol ? linalg::pinv(x, *rtol, on_failure) : linalg::pinv(x, on_failure);
  });
  module.def("matrix_rank", [](const Tensor& x, const std::optional<Tensor>& rtol) {
    return rtol ? linalg::matrix_rank(x, *rtol) : linalg::matrix_rank(x);
  });
  module.def("vector_norm",
             [](const Tensor& x, const std::optional<Axes>& axes, bool keeps, double order) {
               return linalg::vector_norm(x, axes.value_or(detail::all_axes(x)), keeps, order);
             });
  module.def("matrix_norm", [](const Tensor& x, bool keeps, double order) {
    return linalg::matrix_norm(x, keeps, order);
  });
  module.def("named_matrix_norm", [](const Tensor& x, bool keeps, bool is_nuclear) {
    return linalg::matrix_norm(x, keeps,
                               is_nuclear ? linalg::Norm::nuclear : linalg::Norm::frobenius);
  });
  module.def("raise_faults", [](const Tensors& results) {
    eval(results);
    for (const Tensor& result : results) detail::throw_faults(result);
  });
}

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
                        const SampleOptions& options, bool by_edges) {
    return ndimage::zoom(x, factor, options,
                         by_edges ? ndimage::Align::edges : ndimage::Align::centers);
  });
  module.def("rotate", [](const Tensor& x, double angle, const SampleOptions& options, bool grows,
                          const Axes& axes) {
    return ndimage::rotate(x, angle, options,
                           grows ? ndimage::Bounds::whole : ndimage::Bounds::same, axes);
  });
  module.def("label", [](const Tensor& x, const std::optional<Tensor>& structure) {
    const auto [labels, count] = structure ? ndimage::label(x, *structure) : ndimage::label(x);
    return Tensors{labels, count};
  });
}

void bind_random(nb::module_& module) {
  using Draw = Tensor (*)(const Shape&, std::uint64_t, DType, const Stream&);
  module.def("random_uniform", Draw{random_uniform}).def("random_normal", Draw{random_normal});
  module.def("random_exponential", Draw{random_exponential});
  using DrawBy = Tensor (*)(const Shape&, std::uint64_t, const Tensor&);
  module.def("random_bernoulli", DrawBy{random_bernoulli})
      .def("random_gamma", DrawBy{random_gamma});
  module.def("random_poisson", DrawBy{random_poisson})
      .def("random_categorical", DrawBy{random_categorical});
  module.def("random_integers", random_integers).def("random_permutation", random_permutation);
}

}  // namespace

void bind_families(nb::module_& module) {
  bind_fft(module);
  bind_linalg(module);
  bind_ndimage(module);
  bind_random(module);
}

}  // namespace clade::python
