#include "product_arrays.hpp"

#include "ops/executor.hpp"
#include "ops/product/buffer_epilogue.hpp"
#include "support/devices.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>
#include <random>

namespace clade::test {
namespace {

template <class T>
void append_as(std::vector<std::byte>& bytes, T value) {
  const auto stored = std::as_bytes(std::span(&value, 1));
  bytes.insert(bytes.end(), stored.begin(), stored.end());
}

ops::Strided strided_of(const ops::ArrayView& view) {
  return {{view.shape().begin(), view.shape().end()},
          view.offset(),
          {view.strides().begin(), view.strides().end()}};
}

std::string kernels_of(const Stream& stream, const ops::Product& product) {
  detail::StreamState& state = detail::StreamState::of(stream);
  const auto lock = state.lock();
  const ops::Routine routine = ops::plan_product(product, {}, ops::Executor::of(state).hardware());
  std::vector<std::string> entries;
  entries.reserve(routine.launches.size());
  for (const ops::Launch& launch : routine.launches) entries.push_back(launch.entry);
  return fmt::format("{}", fmt::join(entries, " "));
}

std::string text_of(const HostArray& array) {
  return fmt::format("{} by {} from {}", to_string(array.view().shape()),
                     to_string(array.view().strides()), array.view().offset());
}

Stream stream_of_family(compiler::Family family) {
  Stream stream(shared_context());
  ops::edit_hardware(stream, [&](ops::Hardware& hardware) {
    hardware.target.family = family;
    hardware.target.device_width = 2;
    hardware.probe = nullptr;
  });
  return stream;
}

}  // namespace

const Stream& product_stream(compiler::Family family) {
  static const Stream cpu = stream_of_family(compiler::Family::cpu);
  static const Stream gpu = stream_of_family(compiler::Family::gpu);
  return family == compiler::Family::cpu ? cpu : gpu;
}

HostArray::HostArray(DType dtype, const Shape& shape, const Arrangement& arrangement)
    : dtype_(dtype), view_(lay_out(shape, arrangement)) {}

ops::ArrayView HostArray::lay_out(const Shape& shape, const Arrangement& arrangement) {
  std::vector<std::size_t> order = arrangement.order;
  if (order.empty()) {
    order.resize(shape.rank());
    std::iota(order.begin(), order.end(), 0);
  }
  std::vector<std::int64_t> strides(shape.rank());
  std::int64_t size = std::abs(arrangement.step);
  for (std::size_t place = order.size(); place-- > 0;) {
    strides[order[place]] = size;
    size = (size * shape[order[place]]) + (place + 1 == order.size() ? arrangement.gap : 0);
  }
  strides[order.back()] = arrangement.step;
  const std::int64_t last = std::max<std::int64_t>(shape[order.back()] - 1, 0);
  const std::int64_t offset =
      arrangement.gap - (std::min<std::int64_t>(arrangement.step, 0) * last);

  // Each array gets other numbers, and the same ones in every run.
  static unsigned arrays = 0;
  std::minstd_rand random(++arrays);
  values_.assign(arrangement.gap + size, NAN);
  for (std::int64_t element = 0; element < shape.element_count(); ++element) {
    std::int64_t address = offset;
    std::int64_t rest = element;
    for (std::size_t axis = shape.rank(); axis-- > 0; rest /= shape[axis]) {
      address += rest % shape[axis] * strides[axis];
    }
    values_[address] = static_cast<double>(random() % 9) - 4;
  }
  return {AnyBuffer(shared_context(), encoded(), dtype_), shape, strides, offset};
}

double& HostArray::at(std::initializer_list<std::int64_t> position) {
  return values_[std::inner_product(position.begin(), position.end(), view_.strides().begin(),
                                    view_.offset())];
}

std::vector<std::byte> HostArray::encoded() const {
  std::vector<std::byte> bytes;
  for (const double value : values_) {
    const std::int64_t whole = std::isnan(value) ? 77 : std::llround(value);
    switch (dtype_) {
      case DType::f16: append_as(bytes, Half(value)); break;
      case DType::bf16: append_as(bytes, BFloat16(value)); break;
      case DType::f32: append_as(bytes, static_cast<float>(value)); break;
      case DType::f64: append_as(bytes, value); break;
      case DType::i8: append_as(bytes, static_cast<std::int8_t>(whole)); break;
      case DType::i32: append_as(bytes, static_cast<std::int32_t>(whole)); break;
      default: append_as(bytes, whole);
    }
  }
  return bytes;
}

void HostArray::expect_on_device(const Stream& stream) const {
  const std::vector<std::byte> found = stream.queue().read(view_.buffer().reinterpret<std::byte>());
  const std::vector<std::byte> expected = encoded();
  const auto first = std::ranges::mismatch(found, expected).in1 - found.begin();
  EXPECT_EQ(first / size_of(dtype_), values_.size()) << "is the first wrong element of the buffer";
}

std::string check_matmul(const Stream& stream, const MatmulCase& sizes) {
  HostArray a(sizes.dtype, {sizes.batches, sizes.rows, sizes.inner}, sizes.a);
  HostArray b(sizes.dtype, {sizes.batches, sizes.inner, sizes.columns}, sizes.b);
  HostArray c(sizes.dtype, {sizes.batches, sizes.rows, sizes.columns}, sizes.c);
  const std::string kernels =
      kernels_of(stream, ops::describe_matmul(sizes.dtype, sizes.precision, strided_of(a.view()),
                                              strided_of(b.view()), false));
  SCOPED_TRACE(fmt::format("{} on {}: {} times {} into {}", kernels, to_string(sizes.dtype),
                           text_of(a), text_of(b), text_of(c)));
  ops::matmul(stream, a.view(), b.view(), c.view(), sizes.precision);

  const std::int64_t a_step = a.view().strides()[2];
  const std::int64_t b_step = b.view().strides()[1];
  for (std::int64_t batch = 0; batch < sizes.batches; ++batch) {
    for (std::int64_t row = 0; row < sizes.rows; ++row) {
      for (std::int64_t column = 0; column < sizes.columns; ++column) {
        double& sum = c.at({batch, row, column}) = 0;
        if (sizes.inner == 0) continue;
        const double* left = &a.at({batch, row, 0});
        const double* right = &b.at({batch, 0, column});
        for (std::int64_t k = 0; k < sizes.inner; ++k) sum += left[k * a_step] * right[k * b_step];
      }
    }
  }
  c.expect_on_device(stream);
  return kernels;
}

namespace {

double window_sum(HostArray& images, HostArray& filters, const ConvOptions& options,
                  const std::array<std::int64_t, 4>& at) {
  const auto [image, y, x, filter] = at;
  const Shape& in = images.view().shape();
  const Shape& taps = filters.view().shape();
  const std::int64_t first_channel = filter / (taps[3] / options.groups()) * taps[2];
  double sum = 0;
  for (std::int64_t dy = 0; dy < taps[0]; ++dy) {
    for (std::int64_t dx = 0; dx < taps[1]; ++dx) {
      const std::int64_t row =
          (y * options.y().stride) + (dy * options.y().dilation) - options.y().padding;
      const std::int64_t column =
          (x * options.x().stride) + (dx * options.x().dilation) - options.x().padding;
      if (row < 0 || row >= in[1] || column < 0 || column >= in[2] || taps[2] == 0) continue;
      const double* pixel = &images.at({image, row, column, first_channel});
      const double* weights = &filters.at({dy, dx, 0, filter});
      const std::int64_t pixel_step = images.view().strides()[3];
      const std::int64_t weight_step = filters.view().strides()[2];
      for (std::int64_t c = 0; c < taps[2]; ++c)
        sum += pixel[c * pixel_step] * weights[c * weight_step];
    }
  }
  return sum;
}

}  // namespace

std::string check_conv2d(const Stream& stream, const ConvCase& sizes) {
  const Shape shape = ops::conv2d_shape(sizes.images, sizes.filters, sizes.options);
  HostArray images(sizes.dtype, sizes.images, sizes.a);
  HostArray filters(sizes.dtype, sizes.filters, sizes.b);
  HostArray result(sizes.dtype, shape, sizes.c);
  const std::string kernels = kernels_of(
      stream, ops::describe_conv2d(sizes.dtype, sizes.options, strided_of(images.view()),
                                   strided_of(filters.view()), {shape.begin(), shape.end()}));
  SCOPED_TRACE(fmt::format("{} on {}: {} with {} into {}", kernels, to_string(sizes.dtype),
                           text_of(images), text_of(filters), text_of(result)));
  ops::conv2d(stream, images.view(), filters.view(), result.view(), sizes.options);

  for (std::int64_t pixel = 0; pixel < shape[0] * shape[1] * shape[2]; ++pixel) {
    const std::int64_t image = pixel / shape[2] / shape[1];
    const std::int64_t y = pixel / shape[2] % shape[1];
    const std::int64_t x = pixel % shape[2];
    for (std::int64_t filter = 0; filter < shape[3]; ++filter) {
      result.at({image, y, x, filter}) =
          window_sum(images, filters, sizes.options, {image, y, x, filter});
    }
  }
  result.expect_on_device(stream);
  return kernels;
}

}  // namespace clade::test
