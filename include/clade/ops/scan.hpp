#pragma once

#include <clade/graph/reduce_op.hpp>
#include <clade/graph/scalar.hpp>
#include <clade/graph/scan_kind.hpp>
#include <clade/graph/shape.hpp>
#include <clade/runtime/stream.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace clade::ops {

/// What to scan, and how. The default is an inclusive sum of the whole buffer:
/// `ScanOptions().combine(ReduceOp::max).kind(ScanKind::exclusive).along({rows, 100}, 1)`.
class ScanOptions {
 public:
  /// A plain `ScanKind` converts.
  ScanOptions(ScanKind kind = ScanKind::inclusive) noexcept : kind_(kind) {}

  /// Takes the buffers' first elements as a row-major array, and scans along one of its axes.
  ScanOptions& along(Shape shape, std::int64_t axis) {
    shape_ = std::move(shape);
    axis_ = axis;
    return *this;
  }

  /// Chooses inclusive or exclusive.
  ScanOptions& kind(ScanKind value) noexcept {
    kind_ = value;
    return *this;
  }

  /// Chooses a built-in operator.
  ScanOptions& combine(ReduceOp value) noexcept {
    operator_ = value;
    code_.reset();
    return *this;
  }

  /// Chooses your own, as OpenCL C of the earlier value `a` and the later value `b`: an expression
  /// or statements that `return`. It must be associative, and `identity` must change nothing from
  /// either side.
  ScanOptions& combine(std::string code, Scalar identity) {
    code_ = std::move(code);
    identity_ = identity;
    return *this;
  }

  /// What has been chosen.
  [[nodiscard]] const std::optional<Shape>& shape() const noexcept { return shape_; }
  [[nodiscard]] std::int64_t axis() const noexcept { return axis_; }
  [[nodiscard]] ScanKind kind() const noexcept { return kind_; }
  [[nodiscard]] ReduceOp op() const noexcept { return operator_; }
  [[nodiscard]] const std::optional<std::string>& code() const noexcept { return code_; }
  [[nodiscard]] const Scalar& identity() const noexcept { return identity_; }

 private:
  std::optional<Shape> shape_;
  std::int64_t axis_ = 0;
  ScanKind kind_;
  ReduceOp operator_ = ReduceOp::sum;
  std::optional<std::string> code_;
  Scalar identity_ = 0;
};

/// Writes the running combination of `input` to `output`, which may be the same buffer. It is
/// computed in the output's type, which may be wider than the input's; f16 and bf16 in f32.
Event scan(const Stream& stream, const AnyBuffer& input, const AnyBuffer& output,
           const ScanOptions& options = {}, const std::vector<Event>& wait_list = {});

}  // namespace clade::ops
