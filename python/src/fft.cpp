#include <clade/tensor/fft.hpp>

#include "bindings.hpp"
#include "tensor/access.hpp"

namespace clade::python {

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

}  // namespace clade::python
