// Times the transforms and filters on its standard input with Clade, and prints samples of their
// results. run.py starts it, jobs.py gives the sizes, and peer.py has the same work for the peers.

#include "../programs/runner.hpp"

namespace bench {
namespace {

using clade::DType;
using clade::Shape;
using clade::Tensor;
namespace fft = clade::fft;
namespace ndimage = clade::ndimage;

using Work = std::function<Tensor(const Tensor& x)>;

// All sizes of the job are the shape. The parts of each number follow one another in the inputs.
Maker on_complex(const Work& work, DType part = DType::f32) {
  return [=](const Job& job) {
    const Shape shape(job.sizes);
    const Tensor parts = Inputs().uniform({shape.element_count(), 2}, -1, 1, part);
    const Tensor z = make_complex(parts.select(1, 0), parts.select(1, 1)).reshape(shape).eval();
    return Program{[=] { return Results{work(z)}; }};
  };
}

// The first size is a parameter, and the others are the shape. `prepare` may take more inputs.
Maker on_reals(const std::function<Work(Inputs&, const Shape&, Count parameter)>& prepare) {
  return [=](const Job& job) {
    Inputs inputs;
    const Tensor x = inputs.uniform(Shape(std::span(job.sizes).subspan(1)));
    const Work work = prepare(inputs, x.shape(), job.sizes[0]);
    return Program{[=] { return Results{work(x)}; }};
  };
}

Maker on_reals(const std::function<Tensor(const Tensor& x, Count parameter)>& work) {
  return on_reals([=](Inputs&, const Shape&, Count parameter) -> Work {
    return [=](const Tensor& x) { return work(x, parameter); };
  });
}

Work power_spectrum(Inputs& inputs, const Shape& shape, Count /*unused*/) {
  const Tensor window = inputs.uniform({shape[-1]});
  return [=](const Tensor& x) { return square(abs(fft::rfft(x * window))); };
}

Work filter_rows(Inputs& inputs, const Shape& shape, Count /*unused*/) {
  const Tensor parts = inputs.uniform({2, (shape[-1] / 2) + 1});
  // cuFFT requires the first and the last bin to be real.
  const Tensor response = make_complex(parts(0), parts(1).at(0).set(0).at(-1).set(0)).eval();
  return [=](const Tensor& x) { return fft::irfft(fft::rfft(x) * response); };
}

Work correlation(Inputs& inputs, const Shape& /*shape*/, Count size) {
  const Tensor weights = inputs.uniform({size, size});
  return [=](const Tensor& x) { return ndimage::correlate(x, weights); };
}

// Each point moves by up to `distance` elements.
Work warp(Inputs& inputs, const Shape& shape, Count distance) {
  const auto [rows, columns] =
      clade::meshgrid({clade::arange(shape[0]), clade::arange(shape[1])}, clade::Indexing::ij);
  const Tensor at =
      (clade::join({rows, columns}, 0) + inputs.uniform({2, shape[0], shape[1]}) * distance).eval();
  return [=](const Tensor& x) { return ndimage::map_coordinates(x, at); };
}

Work shear(Inputs& /*inputs*/, const Shape& /*shape*/, Count /*unused*/) {
  const Tensor matrix = Tensor::from({{0.875, 0.25}, {-0.125, 1.125}});
  return [=](const Tensor& x) { return ndimage::affine_transform(x, matrix, 3.5); };
}

// The parameter is the share of the image that is set, in percent.
Program components(Inputs& inputs, Count percent, Count rows, Count columns) {
  const Tensor is_set =
      (inputs.uniform({rows, columns}) < (static_cast<double>(percent) / 50) - 1).eval();
  return {[=] { return Results{ndimage::label(is_set).labels}; }};
}

Makers makers() {
  using namespace ndimage;
  const auto real = [](Count number) { return static_cast<double>(number); };
  return {
      {"fft", on_complex([](const Tensor& z) { return fft::fft(z); })},
      {"fft_c128", on_complex([](const Tensor& z) { return fft::fft(z); }, DType::f64)},
      {"fftn", on_complex([](const Tensor& z) { return fft::fftn(z); })},
      {"rfft", on_reals([](const Tensor& x, Count) { return fft::rfft(x); })},
      {"rfftn", on_reals([](const Tensor& x, Count) { return fft::rfftn(x); })},
      {"power_spectrum", on_reals(power_spectrum)},
      {"filter_rows", on_reals(filter_rows)},
      {"gaussian",
       on_reals([=](const Tensor& x, Count sigma) { return gaussian_filter(x, real(sigma)); })},
      {"uniform", on_reals([](const Tensor& x, Count size) { return uniform_filter(x, size); })},
      {"minimum", on_reals([](const Tensor& x, Count size) { return minimum_filter(x, size); })},
      {"median", on_reals([](const Tensor& x, Count size) { return median_filter(x, size); })},
      {"sobel", on_reals([](const Tensor& x, Count axis) { return sobel(x, axis); })},
      {"correlate", on_reals(correlation)},
      {"rotate", on_reals([=](const Tensor& x, Count angle) {
         return rotate(x, real(angle), {}, Bounds::same);
       })},
      {"zoom", on_reals([=](const Tensor& x, Count factor) {
         return zoom(x, real(factor), SampleOptions().mode(Mode::nearest));
       })},
      {"warp", on_reals(warp)},
      {"shear", on_reals(shear)},
      {"label", maker(components)},
  };
}

}  // namespace
}  // namespace bench

int main() { return bench::run_jobs(bench::makers(), true); }
