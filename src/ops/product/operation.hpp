#pragma once

#include <clade/graph/conv_options.hpp>

#include "ops/operation.hpp"

namespace clade::ops {

/// Its operands are `[..., m, k]` and `[..., k, n]`, with equal batches. The result of 16-bit
/// floats may be f32.
class Matmul final : public Operation {
 public:
  explicit Matmul(Precision precision) : precision_(precision) {}

  [[nodiscard]] std::string_view name() const override { return "matmul"; }
  void write_key(std::vector<std::int64_t>& key) const override { add_to_key(key, precision_); }
  [[nodiscard]] graph::Access access() const override { return graph::Access::strided; }
  [[nodiscard]] graph::Fusing fusing(const graph::Node& node) const override;
  [[nodiscard]] const graph::Operation* as_attention() const override;
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  Precision precision_;
};

/// Its operands and its result have their channels last, whatever the options say.
class Conv2d : public Operation {
 public:
  explicit Conv2d(const ConvOptions& options) : options_(options) {}

  [[nodiscard]] const ConvOptions& options() const noexcept { return options_; }

  [[nodiscard]] std::string_view name() const override { return "conv2d"; }
  void write_key(std::vector<std::int64_t>& key) const override;
  [[nodiscard]] graph::Access access() const override { return graph::Access::strided; }
  [[nodiscard]] graph::Fusing fusing(const graph::Node& /*node*/) const override {
    return {.epilogue = true, .is_product = true, .reduces = true, .groups = options_.groups()};
  }
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  ConvOptions options_;
};

/// One in which each channel has one filter of its own.
class DepthwiseConv2d final : public Conv2d {
 public:
  using Conv2d::Conv2d;

  void write_key(std::vector<std::int64_t>& key) const override;
  [[nodiscard]] graph::Fusing fusing(const graph::Node& /*node*/) const override {
    return {.epilogue = true, .is_product = true};
  }
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;
};

}  // namespace clade::ops
