#include "ops/fft/operation.hpp"

#include <bit>

#include "graph/promotion.hpp"
#include "ops/fft/plan.hpp"

namespace clade::ops::fft {

std::int64_t longest_pass(const Hardware& hardware, DType dtype, bool along_rows) {
  const DType real = graph::part_dtype(dtype);
  return hardware.is_cpu() ? longest_cpu_pass(hardware, real)
                           : longest_gpu_pass(hardware, real, along_rows);
}

std::string_view Fourier::name() const {
  if (transform_.is_real) return transform_.is_inverse ? "irfft" : "rfft";
  return transform_.is_inverse ? "ifft" : "fft";
}

void Fourier::write_key(std::vector<std::int64_t>& key) const {
  add_to_key(key, transform_.length, transform_.is_real, transform_.is_inverse,
             std::bit_cast<std::int64_t>(transform_.scale));
}

graph::Fusing Fourier::fusing(const graph::Node& node) const {
  return {.loads = true,
          .epilogue = true,
          .walks_rows = true,
          .takes_complex = true,
          .takes_pairs = node.shape().rank() == 2,
          .follows_views = true};
}

bool Fourier::can_follow(const graph::Operation& first) const {
  const auto* other = dynamic_cast<const Fourier*>(&first);
  return other != nullptr && !transform_.takes_reals() &&
         other->transform_.length == transform_.length &&
         other->transform_.is_real == transform_.is_real &&
         other->transform_.is_inverse != transform_.is_inverse;
}

Routine Fourier::plan(const Invocation& invocation, const Hardware& hardware) const {
  std::vector<Transform> transforms{transform_};
  if (invocation.fused.offered != nullptr) {
    transforms.insert(transforms.begin(),
                      static_cast<const Fourier&>(*invocation.fused.offered).transform());
  }
  return plan_transforms(transforms, invocation, hardware);
}

}  // namespace clade::ops::fft
