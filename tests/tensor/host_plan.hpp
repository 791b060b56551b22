#pragma once

#include <functional>

#include "compiler/plan.hpp"
#include "host_backend.hpp"
#include "host_kernel.hpp"

namespace clade::test {

/// Evaluates tensors as a stream does, but runs each step of the plan on the host. It throws
/// `PlanError` for an access outside a buffer, for memory that is unwritten, written twice, freed
/// too early or never, and for an element that a check leaves out.
class PlanInterpreter final : public Backend {
 public:
  /// Sees each plan before it runs, and may change it.
  using Hook = std::function<void(const graph::FlatGraph&, compiler::Fusion&, compiler::Plan&)>;

  PlanInterpreter(Stream stream, const compiler::Target& target, Hook hook = {})
      : Backend(std::move(stream)), target_(target), hook_(std::move(hook)) {}

  Tensor upload(const HostTensor& host) override;
  void eval(std::span<const Tensor> tensors) override;
  std::vector<Real> read(const Tensor& tensor) override;
  testing::AssertionResult matches(const HostTensor& host, const Tensor& tensor) override;

 private:
  compiler::Target target_;
  Hook hook_;
};

}  // namespace clade::test
