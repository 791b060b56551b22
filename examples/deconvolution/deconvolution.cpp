// Sharpens a blurred picture by Richardson-Lucy deconvolution, and writes sharpened.png.
//
// usage: deconvolution [PICTURE [SIGMA]]
//
// It takes the blur to be a Gaussian, of 2 pixels by default. Without a picture it blurs a test
// chart, and compares the result with that.

#include <clade/clade.hpp>
#include <clade/io.hpp>

#include <cstdlib>
#include <iostream>

#include "example.hpp"

using namespace clade;

namespace {

// The picture is [height, width, colours], and the point spread function [size, size, 1].
Tensor deconvolve(const Tensor& picture, const Tensor& spread, int steps) {
  // A transform takes the picture to repeat, so a mirrored margin keeps its edges apart.
  const std::int64_t radius = spread.shape()[0] / 2;
  const std::int64_t margin = 4 * radius;
  const Tensor observed = picture.pad({margin, margin, 0}, {margin, margin, 0}, PadMode::symmetric)
                              .permute({2, 0, 1})
                              .eval();
  const Shape size{observed.shape()[1], observed.shape()[2]};
  const fft::Options plane = fft::Options().shape(size);
  const Tensor centred = roll(
      spread.squeeze(2).pad({0, 0}, {size[0] - spread.shape()[0], size[1] - spread.shape()[1]}),
      -radius, {0, 1});
  const Tensor response = fft::rfftn(centred).eval();
  const auto filter = [&](const Tensor& x, const Tensor& by) {
    return fft::irfftn(fft::rfftn(x, plane) * by, plane);
  };

  Tensor estimate = observed;
  for (int step = 0; step < steps; ++step) {
    const Tensor ratio = observed / maximum(filter(estimate, response), 1e-3);
    estimate = (estimate * filter(ratio, conj(response))).eval();
  }
  return estimate(ellipsis, Slice{margin, -margin}, Slice{margin, -margin}).permute({1, 2, 0});
}

// Rings that get finer towards the corners.
Tensor test_chart() {
  const Tensor y = arange(-60, 60).reshape({-1, 1, 1});
  const Tensor x = arange(-80, 80).reshape({-1, 1});
  return 128 + (100 * cos((((x * x) + (y * y)) / 220.0) + arange(3)));
}

Tensor gaussian_spot(double sigma) {
  const std::int64_t radius = std::llround(4 * sigma);
  const Tensor profile = exp(-square(arange(-radius, radius + 1) / sigma) / 2);
  return (outer(profile, profile) / square(sum(profile))).expand_dims(2);
}

Tensor read_colours(const std::string& path) {
  const Picture picture = round_to_picture(read_pixels(path));
  const Tensor pixels =
      Tensor::from(picture.pixels, {picture.height, picture.width, Picture::channels});
  return pixels(ellipsis, Slice{0, 3}).astype(DType::f32);
}

float distance(const Tensor& a, const Tensor& b) { return sqrt(mean(square(a - b))).item<float>(); }

}  // namespace

int main(int argc, char** argv) try {
  const double sigma = argc > 2 ? std::strtod(argv[2], nullptr) : 2;
  const bool is_usual = sigma >= 0.25 && sigma <= 100;
  if (!is_usual) throw ArgumentError("the sigma must be from 0.25 to 100");
  const auto blur = [&](const Tensor& x) { return ndimage::gaussian_filter(x, {sigma, sigma, 0}); };
  const Tensor blurred = argc > 1 ? read_colours(argv[1]) : blur(test_chart());
  const Tensor sharpened = deconvolve(blurred, gaussian_spot(sigma), 40);
  write_png("sharpened.png", to_host(round(sharpened).astype(DType::u8)));

  if (argc > 1) {
    return example::check(
        distance(blur(sharpened), blurred) <= distance(blur(blurred), blurred) + 0.01,
        "blurring sharpened.png comes nearer to the picture than blurring that does");
  }
  const float before = distance(blurred, test_chart());
  const float after = distance(sharpened, test_chart());
  std::cout << "The RMS error falls from " << before << " to " << after << " levels\n";
  return example::check(after < before / 3, "sharpened.png has less than a third of the error");
} catch (const Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
