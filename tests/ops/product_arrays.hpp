#pragma once

#include <clade/ops.hpp>

#include "compiler/target.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace clade::test {

/// A stream that plans for one family of portable kernels and two compute units, on whatever device
/// there is.
const Stream& product_stream(compiler::Family family);

/// How an array lies in its buffer.
struct Arrangement {
  /// Its axes, from the one with the longest stride to the shortest. Empty for row-major.
  std::vector<std::size_t> order{};
  /// Unused elements before the first, and after each innermost line.
  std::int64_t gap = 0;
  /// The stride along the innermost axis.
  std::int64_t step = 1;
};

/// Small whole numbers on the host and on the device, so that sums of their products are exact.
/// What lies between them would spoil any sum that it entered.
class HostArray {
 public:
  HostArray(DType dtype, const Shape& shape, const Arrangement& arrangement = {});

  [[nodiscard]] const ops::ArrayView& view() const { return view_; }
  [[nodiscard]] double& at(std::initializer_list<std::int64_t> position);

  /// Expects the whole buffer, gaps included, to equal the host's values in its dtype.
  void expect_on_device(const Stream& stream) const;

 private:
  [[nodiscard]] std::vector<std::byte> encoded() const;
  [[nodiscard]] ops::ArrayView lay_out(const Shape& shape, const Arrangement& arrangement);

  DType dtype_;
  std::vector<double> values_;
  ops::ArrayView view_;
};

struct MatmulCase {
  std::int64_t rows = 1;
  std::int64_t inner = 1;
  std::int64_t columns = 1;
  std::int64_t batches = 1;
  DType dtype = DType::f32;
  Precision precision = Precision::f32;
  Arrangement a{};
  Arrangement b{};
  Arrangement c{};
};

struct ConvCase {
  /// With the channels last, as are the arrangements.
  Shape images;
  Shape filters;
  ConvOptions options{};
  DType dtype = DType::f32;
  Arrangement a{};
  Arrangement b{};
  Arrangement c{};
};

/// These compare with loops on the host, and give the names of the kernels that ran.
std::string check_matmul(const Stream& stream, const MatmulCase& sizes);
std::string check_conv2d(const Stream& stream, const ConvCase& sizes);

}  // namespace clade::test
