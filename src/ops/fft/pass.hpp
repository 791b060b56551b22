#pragma once

#include <set>
#include <string>
#include <vector>

#include "ops/fft/operation.hpp"
#include "ops/fft/roots.hpp"

namespace clade::ops::fft {

/// One kernel of a transform; common.cl tells where its lines lie.
struct Pass {
  /// What it does to each line: one transform, or two with the fused formula between them.
  std::vector<Transform> transforms;
  /// The product of the lengths of the passes that its last transform still needs.
  std::int64_t blocks = 1;
  /// The extent of the inner axis, and that times the lengths of the passes that have been made.
  Size columns = 1;
  Size inner = 1;
  Size lines;
  bool is_first = false;
  bool is_last = false;

  [[nodiscard]] std::int64_t length() const { return transforms.front().length; }
  [[nodiscard]] bool stores_rows() const { return inner.is_always(1); }
  [[nodiscard]] bool loads_rows() const { return stores_rows() && blocks == 1; }
};

/// One step of Stockham's algorithm: butterflies that join `radix` transforms of `done` points.
struct Stage {
  std::int64_t radix = 1;
  std::int64_t done = 1;
  /// The arguments of BUTTERFLY that follow from the stage.
  std::string arguments;
};

/// A pass as statements for its kernel, and how to launch that.
struct PassCode {
  std::string statements;
  Size groups;
  std::int64_t group_size = 1;
  Size scratch_bytes{};
};

/// Collects the codelets and the roots of unity that the passes of a routine need.
class PassWriter {
 public:
  PassWriter(const Hardware& hardware, DType real) : hardware_(hardware), real_(real) {}

  [[nodiscard]] const Hardware& hardware() const noexcept { return hardware_; }
  [[nodiscard]] DType real() const noexcept { return real_; }
  [[nodiscard]] RootTable& roots() noexcept { return roots_; }

  /// An inverse has its stages in the opposite order, so it can start on what a forward transform
  /// leaves in registers.
  [[nodiscard]] std::vector<Stage> stages_of(const Transform& transform, std::int64_t most_radix);
  /// The statements that each kernel starts with.
  [[nodiscard]] std::string constants_of(const Pass& pass);
  [[nodiscard]] std::string codelets() const;

 private:
  const Hardware& hardware_;
  DType real_;
  RootTable roots_;
  std::set<std::int64_t> radices_;
};

}  // namespace clade::ops::fft
