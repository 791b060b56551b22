#pragma once

#include <string>

#include "compiler/emit/helper_library.hpp"
#include "ops/operation.hpp"
#include "ops/scan/plan.hpp"

// A scan of several arrays is one of vectors, which are packed as they are read and taken apart as
// they are written.
namespace clade::ops {

inline constexpr std::size_t max_scanned_arrays = 8;

/// Its operands and results have 32 or 64 bits, in the dtypes of the operator's results.
class ScanOfSeveral final : public Operation {
 public:
  ScanOfSeveral(std::size_t axis, ScanOperator combine)
      : axis_(axis), combine_(std::move(combine)) {}

  [[nodiscard]] std::size_t axis() const noexcept { return axis_; }
  [[nodiscard]] const ScanOperator& combine() const noexcept { return combine_; }

  [[nodiscard]] std::string_view name() const override { return "scan_several"; }
  void write_key(std::vector<std::int64_t>& key) const override;
  [[nodiscard]] graph::Fusing fusing(const graph::Node& /*node*/) const override {
    return {.loads = combine_.function->helpers.empty()};
  }
  [[nodiscard]] bool skips_unwanted_results() const override { return true; }
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  std::size_t axis_;
  ScanOperator combine_;
};

/// The identities as a vector.
[[nodiscard]] std::string packed_identity(const ScanProblem& problem);
/// The source of `combine_packed`, which applies the operator to two vectors.
[[nodiscard]] std::string packed_operator(compiler::HelperLibrary& library,
                                          const ScanProblem& problem);

}  // namespace clade::ops
