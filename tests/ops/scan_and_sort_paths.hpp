#pragma once

#include <clade/ops.hpp>

#include "support/devices.hpp"
#include "support/group_watch.hpp"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <random>
#include <string>
#include <vector>

namespace clade::test {

/// An array of `[outer][length][inner]`, worked on along its middle axis.
struct AxisSplit {
  std::int64_t outer = 1;
  std::int64_t length = 0;
  std::int64_t inner = 1;

  [[nodiscard]] std::int64_t rows() const { return outer * inner; }
  [[nodiscard]] std::int64_t count() const { return rows() * length; }
};

/// The ways in which a scan or a sort can run. All but the first run on any device.
enum class Path : std::uint8_t {
  native,        ///< As the device is found: on NVIDIA, with all of its instructions.
  cpu,           ///< With little local memory and cache, so that small rows count as long.
  portable,      ///< A GPU's kernels in plain OpenCL C, where a group has at most 48 work-items.
  looking_back,  ///< The same, but groups wait for each other.
  one_item,      ///< A GPU whose groups have one work-item.
};

/// One stream for each path, shared by all tests.
const Stream& stream_on(Path path);

/// The base of tests that run on several paths.
class OnPath : public testing::TestWithParam<Path> {
 protected:
  void SetUp() override;
  /// Checks that no launch had larger groups than the path allows.
  void TearDown() override;
  static const Stream& stream() { return stream_on(GetParam()); }

  template <class T>
  static Buffer<T> upload(const std::vector<T>& values) {
    return Buffer<T>(shared_context(), values);
  }
  /// Room for results, filled with what none of them should be.
  template <class T>
  static Buffer<T> poisoned(std::size_t count) {
    return upload(std::vector<std::uint8_t>(count * sizeof(T), 0xa5)).template reinterpret<T>();
  }
  template <class T>
  static std::vector<T> download(const Buffer<T>& buffer) {
    return stream().queue().read(buffer);
  }

 private:
  GroupWatch groups_;
};

std::string path_name(const testing::TestParamInfo<Path>& info);

/// Elements with random bits, of which only those in `mask` may be set.
template <class T>
std::vector<T> random_elements(std::int64_t count, std::uint64_t mask = UINT64_MAX) {
  std::mt19937_64 random(count);
  std::vector<T> values(count);
  for (T& value : values) {
    const std::uint64_t bits = random() & mask;
    std::memcpy(static_cast<void*>(&value), &bits, sizeof(T));
  }
  return values;
}

/// Calls `action(start, stride)` for each line along the middle axis.
template <class Action>
void for_each_line(const AxisSplit& split, Action action) {
  for (std::int64_t row = 0; row < split.rows(); ++row) {
    action(row / split.inner * split.length * split.inner + row % split.inner, split.inner);
  }
}

inline Shape shape_of(const AxisSplit& split) { return {split.outer, split.length, split.inner}; }

/// Compares bit for bit, and names the first difference.
template <class T>
testing::AssertionResult same_bits(const std::vector<T>& found, const std::vector<T>& expected) {
  using Bytes = std::array<std::byte, sizeof(T)>;
  if (found.size() != expected.size()) {
    return testing::AssertionFailure() << found.size() << " elements, not " << expected.size();
  }
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (std::bit_cast<Bytes>(found[i]) != std::bit_cast<Bytes>(expected[i])) {
      return testing::AssertionFailure()
             << "element " << i << " of " << found.size() << " is "
             << testing::PrintToString(found[i]) << ", not " << testing::PrintToString(expected[i]);
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace clade::test

#define CLADE_ON_PATHS(suite, ...) \
  INSTANTIATE_TEST_SUITE_P(, suite, testing::Values(__VA_ARGS__), test::path_name)
