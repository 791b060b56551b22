// Library operations on buffers that wrap host memory. A CPU's kernels work on that memory itself,
// which is aligned only for its elements.

#include <algorithm>
#include <memory>
#include <numeric>

#include "scan_and_sort_paths.hpp"

namespace clade::test {
namespace {

class WrappedMemory : public OnPath {
 protected:
  /// Past the cache of `Path::cpu`, so that its stores would stream.
  static constexpr std::int64_t many = 200'003;

  /// A copy of the values that starts one element into an allocation.
  template <class T>
  static Buffer<T> misaligned(const std::vector<T>& values) {
    const auto memory = std::make_shared<std::vector<T>>(values.size() + 1);
    std::ranges::copy(values, memory->begin() + 1);
    const auto buffer = Buffer<T>::wrap(shared_context(), std::span(*memory).subspan(1));
    buffer.when_destroyed().then([memory] {});
    return buffer;
  }
};

TEST_P(WrappedMemory, IsScanned) {
  std::vector<std::uint32_t> values = random_elements<std::uint32_t>(many);
  const Buffer<std::uint32_t> sums = misaligned(std::vector<std::uint32_t>(many));
  ops::scan(stream(), misaligned(values), sums, ops::ScanOptions().kind(ScanKind::exclusive));
  std::exclusive_scan(values.begin(), values.end(), values.begin(), 0U);
  EXPECT_TRUE(same_bits(download(sums), values));
}

TEST_P(WrappedMemory, IsSorted) {
  std::vector<std::uint32_t> values = random_elements<std::uint32_t>(many);
  const Buffer<std::uint32_t> keys = misaligned(values);
  ops::sort(stream(), keys, keys);
  std::ranges::sort(values);
  EXPECT_TRUE(same_bits(download(keys), values));
}

TEST_P(WrappedMemory, IsMultiplied) {
  constexpr std::int64_t side = 64;
  std::vector<float> values(side * side);
  std::vector<float> doubling(values.size());
  std::iota(values.begin(), values.end(), 0.0F);
  for (std::int64_t i = 0; i < side; ++i) doubling[i * side + i] = 2;
  const Shape shape{side, side};
  const Buffer<float> result = misaligned(values);
  ops::matmul(stream(), {misaligned(values), shape}, {misaligned(doubling), shape}, {result, shape},
              Precision::f32, ops::Epilogue().beta(1));
  for (float& value : values) value *= 3;
  EXPECT_TRUE(same_bits(download(result), values));
}

CLADE_ON_PATHS(WrappedMemory, Path::native, Path::cpu);

}  // namespace
}  // namespace clade::test
