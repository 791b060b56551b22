// Turns a picture into an inked drawing. A hand-written kernel finds the edges, and a tensor
// formula repaints the colours and draws the edges over them.
//
// usage: clade_demo [PICTURE [OUTPUT.png]]

#include <clade/clade.hpp>
#include <clade/io.hpp>

#include <fmt/format.h>

#include <chrono>
#include <filesystem>

namespace {

using namespace clade;

constexpr std::string_view edges_source =
#include "demo/edges.cl.inc"
    ;

// Overlapping discs on a gradient.
Picture render(const Stream& stream) {
  Picture picture{.width = 1280, .height = 800, .pixels = {}};
  const Tensor x = linspace(0, 1.6, 1280, stream).reshape({1, -1, 1});
  const Tensor y = linspace(0, 1, 800, stream).reshape({-1, 1, 1});
  Tensor colour = Tensor::from({0.5, 0.7, 0.9}, stream) - 0.3 * y;
  for (const Tensor& disc : random_uniform({14, 6}, 7, stream).eval().split(0)) {
    const Tensor distance = hypot(x - 1.6 * disc(0), y - disc(1)) / (0.08 + 0.16 * disc(2));
    colour = where(distance < 1, disc(Slice{3}) * (1 - 0.4 * square(distance)), colour).eval();
  }
  const Tensor bytes = (255 * colour).astype(DType::u8);
  picture.pixels = bytes.pad({0, 0, 0}, {0, 0, 1}, 255).to_vector<std::uint8_t>();
  return picture;
}

// Saturates the colours, flattens the shading and darkens the edges, all in one kernel.
Tensor ink(const Tensor& pixels, const Tensor& steepness) {
  const Stream& stream = pixels.stream();
  const Tensor colour = pixels / 255.0;
  const Tensor grey = sum(colour * Tensor::from({0.299, 0.587, 0.114, 0.0}, stream), 2, keepdims);
  const Tensor shade = 0.55 + 0.4 * tanh(2.5 * (round(6 * grey) / 6 - 0.4));
  const Tensor paper = exp(-square(1.2 * steepness));
  const Tensor inked = round(255 * paper * (shade + 1.5 * (colour - grey)));
  return where(arange(4, stream) == 3, pixels, inked.astype(DType::u8));
}

// Runs some work twice, since the first time includes building its kernels.
template <class Work>
void report(std::string_view name, const Stream& stream, Work work) {
  const auto milliseconds = [&] {
    const auto start = std::chrono::steady_clock::now();
    work();
    synchronize(stream);
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
  };
  const double first = milliseconds();
  const std::uint64_t before = counters().launches;
  const double again = milliseconds();
  fmt::print("{:<16}kernels: {}   time: {:.2f} ms   the first time, with building: {:.0f} ms\n",
             name, counters().launches - before, again, first);
}

void run(const std::string& input, const std::string& output) {
  const Context context(default_device());
  const Queue queue(context);
  const Stream stream(queue);
  Picture picture = input.empty() ? render(stream) : round_to_picture(read_pixels(input));
  fmt::print("Device:         {}\nPicture:        {}, {} x {}\n", queue.device().name(),
             input.empty() ? "rendered" : input, picture.width, picture.height);

  const Buffer<std::uint8_t> bytes(context, picture.pixels, MemoryAccess::read_only);
  const Buffer<float> edges(context, picture.width * picture.height);
  const Program program = Program::from_source(context, edges_source);
  program.build();
  const Kernel kernel = program.kernel("edges");
  report("edges.cl:", stream, [&] {
    queue.launch(kernel, Grid{picture.width, picture.height}, bytes.reinterpret({DType::u8, 4}),
                 edges, picture.width, picture.height);
  });

  const Tensor pixels = Tensor::from(bytes, {picture.height, picture.width, 4}, stream);
  const Tensor steepness = Tensor::from(edges, {picture.height, picture.width, 1}, stream);
  Tensor drawing;
  report("Tensor formula:", stream, [&] { drawing = ink(pixels, steepness).eval(); });

  drawing.read_into(picture.pixels);
  write_png(output, picture);
  fmt::print("Wrote           {}\n", std::filesystem::absolute(output).string());
}

}  // namespace

int main(int argc, char** argv) {
  try {
    run(argc > 1 ? argv[1] : "", argc > 2 ? argv[2] : "clade-demo.png");
  } catch (const Error& error) {
    fmt::print(stderr, "clade_demo: {}\n", error.what());
    return 1;
  }
}
