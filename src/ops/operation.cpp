#include "ops/operation.hpp"

#include <fmt/format.h>

#include "ops/product/kernels.hpp"
#include "ops/scan/plan.hpp"
#include "ops/sort/plan.hpp"

namespace clade::ops {

void Operation::enqueue(detail::StreamState& /*stream*/,
                        std::span<const Buffer<std::byte>> /*slots*/) const {
  throw Error(fmt::format("eval: a bug in Clade has planned {} without a source", name()));
}

std::vector<OperationEntry> all_operations() {
  return {
      {"matmul",
       {&large_tiles_tunable(), &small_tiles_tunable(), &direct_tunable(), &mma_tunable(),
        &tf32x3_tunable(), &blocked_tunable()}},
      {"conv2d"},
      {"attention"},
      {"scan", {&scan_tunable()}},
      {"scan_several"},
      {"sort", {&narrow_sort_tunable(), &wide_sort_tunable()}},
      {"argsort"},
      {"sort_by_key"},
      {"searchsorted"},
      {"histogram"},
      {"compact"},
      {"flatnonzero"},
      {"fft"},
      {"ifft"},
      {"rfft"},
      {"irfft"},
      {"filter"},
      {"label"},
      {"linalg"},
      {"tiny_linalg"},
  };
}

}  // namespace clade::ops
