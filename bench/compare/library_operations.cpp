// Products, convolutions, scans and sorts.

#include "harness.hpp"
#include "integer_answers.hpp"

namespace bench {
namespace {

using clade::Precision;
using clade::Tensor;

// The sizes are rows, inner and columns.
Task matmul_task(const Job& job) {
  const bool is_half = job.kind == "matmul_f16";
  const Precision precision = job.kind == "matmul_tf32x3" ? Precision::tf32x3
                              : job.kind == "matmul_tf32" ? Precision::tf32
                                                          : Precision::f32;
  const clade::DType dtype = is_half ? clade::DType::f16 : clade::DType::f32;
  const Tensor a = random_tensor(0, {job.sizes[0], job.sizes[1]}).astype(dtype).eval();
  const Tensor b = random_tensor(1, {job.sizes[1], job.sizes[2]}).astype(dtype).eval();
  const auto to_half = [](float value) -> float { return clade::Half(value); };
  return {evaluating([=] { return matmul(a, b, precision); }, job.kind == "matmul_read"),
          is_half ? product_answer(job, 1e-3, to_half)
                  : product_answer(job, precision == Precision::tf32 ? 1e-3 : 1e-5)};
}

// The sizes are images, their side, channels and filters. Filters are 3x3, and images keep their
// size.
Task conv2d_task(const Job& job) {
  const std::int64_t side = job.sizes[1];
  const std::int64_t channels = job.sizes[2];
  const std::int64_t count = job.sizes[3];
  const Tensor images = random_tensor(0, {job.sizes[0], side, side, channels});
  const Tensor filters = random_tensor(1, {3, 3, channels, count});
  const auto element = [=](std::int64_t i) {
    const std::int64_t pixel = i / count;
    double sum = 0;
    for (std::int64_t k = 0; k < 9 * channels; ++k) {
      const std::int64_t dy = (k / channels / 3) - 1;
      const std::int64_t dx = (k / channels % 3) - 1;
      const std::int64_t y = (pixel / side % side) + dy;
      const std::int64_t x = (pixel % side) + dx;
      if (std::min(x, y) < 0 || std::max(x, y) >= side) continue;
      sum += double{random_float(0, ((pixel + (dy * side) + dx) * channels) + (k % channels))} *
             random_float(1, (k * count) + (i % count));
    }
    return sum;
  };
  return {evaluating([=] { return conv2d(images, filters, clade::ConvOptions().padding(1)); },
                     job.kind == "conv2d_read"),
          {job.sizes[0] * side * side * count, element, 1e-5, 1e-4}};
}

}  // namespace

std::optional<Task> library_operation_task(const Job& job) {
  if (job.kind.starts_with("matmul")) return matmul_task(job);
  if (job.kind.starts_with("conv2d")) return conv2d_task(job);
  if (job.kind != "scan" && job.kind != "sort") return {};
  const std::int64_t count = job.sizes[0];
  const Tensor words = Tensor::from(first_elements(random_word, 0, count));
  if (job.kind == "scan")
    return Task{evaluating([=] { return scan(words, clade::ReduceOp::sum, 0); }),
                scan_answer(count)};
  return Task{evaluating([=] { return sort(words); }), sort_answer(count)};
}

}  // namespace bench
