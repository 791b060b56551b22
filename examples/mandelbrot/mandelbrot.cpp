// Draws the Mandelbrot set in tiles, on two halves of a device, and writes mandelbrot.png. Some
// tiles cost far more than others, so a pool gives each to whichever half is free.

#include <clade/clade.hpp>
#include <clade/io.hpp>

#include "example.hpp"

namespace {

using namespace clade;

constexpr std::size_t width = 384;
constexpr std::size_t height = 320;
constexpr std::size_t tile_height = 16;
constexpr Float2 corner{-2.25f, -1.25f};
constexpr float pixel_size = 1.0f / 128;

// GPUs seldom can be split, and then the whole device does the work.
std::vector<Device> halves_of(const Device& device) {
  const std::uint32_t units = device.limits().compute_units;
  if (!device.supports(Feature::sub_devices) || units < 2) return {device};
  return device.partition(Partition::ByCounts{units / 2, units - units / 2});
}

std::vector<std::uint8_t> escape_times(const std::vector<Device>& devices) {
  const Context context(devices);
  const Program program = Program::from_file(context, example::file("mandelbrot.cl"));
  program.build();
  const Kernel kernel = program.kernel("escape_times");

  const QueuePool pool(context, 1);
  std::vector<std::uint8_t> times(width * height);
  std::vector<Event> downloads;
  for (std::size_t top = 0; top < height; top += tile_height) {
    const QueueLease queue = pool.acquire();  // Waits until a half has finished its last tile.
    const Buffer<std::uint8_t> tile(context, width * tile_height);
    queue->launch(kernel, Grid{width, tile_height}.offset(0, top), tile, corner, pixel_size);
    const std::span rows = std::span(times).subspan(top * width, tile.size());
    downloads.push_back(queue->read_into_async(tile, borrow(rows)));
  }
  for (const Event& download : downloads) download.wait();
  return times;
}

Picture paint(const std::vector<std::uint8_t>& times) {
  Picture picture{.width = width, .height = height, .pixels = {}};
  for (const std::uint8_t steps : times) {
    const double glow = steps == 255 ? 0 : std::tanh(steps / 24.0);
    for (const double channel : {glow * glow * glow, glow * glow, glow, 1.0}) {
      picture.pixels.push_back(static_cast<std::uint8_t>(255 * channel));
    }
  }
  return picture;
}

int escape_time_on_host(std::size_t column, std::size_t row) {
  const float real = corner[0] + pixel_size * static_cast<float>(column);
  const float imaginary = corner[1] + pixel_size * static_cast<float>(row);
  int steps = 0;
  for (float x = 0, y = 0; steps < 255 && x * x + y * y <= 4; ++steps) {
    const float next_x = x * x - y * y + real;
    y = 2 * x * y + imaginary;
    x = next_x;
  }
  return steps;
}

}  // namespace

int main() {
  const std::vector<Device> devices = halves_of(default_device());
  std::cout << height / tile_height << " tiles on " << devices.size() << " device(s)\n";
  const std::vector<std::uint8_t> times = escape_times(devices);
  write_png("mandelbrot.png", paint(times));

  std::size_t wrong = 0;
  for (std::size_t index = 0; index < times.size(); ++index) {
    if (times[index] != escape_time_on_host(index % width, index / width)) ++wrong;
  }
  return example::check(wrong == 0, "each pixel of mandelbrot.png has the host's escape time");
}
