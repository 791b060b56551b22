#include "interpreter/library.hpp"
#include "interpreter/places.hpp"
#include "ops/product/operation.hpp"

namespace clade::interpreter {
namespace {

// A sum of products of the elements of two arrays, neither of which is complex.
class ProductSum {
 public:
  explicit ProductSum(const LibraryCall& call)
      : a_(call.first().cells),
        b_(call.last().cells),
        is_real_(graph::is_floating(call.result().dtype)) {}

  void add(std::int64_t in_a, std::int64_t in_b) {
    if (is_real_) {
      real_ += as_real(a_[in_a]) * as_real(b_[in_b]);
    } else {
      integer_ += a_[in_a] * b_[in_b];
    }
  }
  [[nodiscard]] Cell total() const { return is_real_ ? to_cell(real_) : integer_; }

 private:
  std::span<const Cell> a_;
  std::span<const Cell> b_;
  bool is_real_;
  double real_ = 0;
  Cell integer_ = 0;
};

}  // namespace

void run_matmul(const LibraryCall& call) {
  const std::int64_t rows = call.first().shape[-2];
  const std::int64_t inner = call.first().shape[-1];
  const std::int64_t columns = call.last().shape[-1];
  for (std::int64_t i = 0; i < call.result().size(); ++i) {
    const std::int64_t row = i / columns;
    const std::int64_t top = (row / rows * inner * columns) + (i % columns);
    ProductSum sum(call);
    for (std::int64_t k = 0; k < inner; ++k) sum.add((row * inner) + k, top + (k * columns));
    call.result().cells[i] = sum.total();
  }
}

void run_conv2d(const LibraryCall& call) {
  const ConvOptions& options = call.operation<ops::Conv2d>().options();
  const Shape& images = call.first().shape;
  const Shape& filters = call.last().shape;
  const Shape& shape = call.result().shape;
  const std::vector<std::int64_t> strides = strides_of(shape);
  for (std::int64_t i = 0; i < call.result().size(); ++i) {
    const auto coordinate = [&](std::size_t axis, ConvOptions::Direction along, std::int64_t tap) {
      return (i / strides[axis] % shape[axis] * along.stride) - along.padding +
             (tap * along.dilation);
    };
    const std::int64_t filter = i % filters[3];
    const std::int64_t first_channel = filter / (filters[3] / options.groups()) * filters[2];
    ProductSum sum(call);
    for (std::int64_t tap = 0; tap < filters[0] * filters[1]; ++tap) {
      const std::int64_t y = coordinate(1, options.y(), tap / filters[1]);
      const std::int64_t x = coordinate(2, options.x(), tap % filters[1]);
      if (y < 0 || y >= images[1] || x < 0 || x >= images[2]) continue;
      const std::int64_t pixel = (((i / strides[0] * images[1]) + y) * images[2]) + x;
      for (std::int64_t channel = 0; channel < filters[2]; ++channel)
        sum.add((pixel * images[3]) + first_channel + channel,
                (((tap * filters[2]) + channel) * filters[3]) + filter);
    }
    call.result().cells[i] = sum.total();
  }
}

}  // namespace clade::interpreter
