#pragma once

#include <gtest/gtest.h>

#include "compiler/rewrite.hpp"
#include "graph/retention.hpp"
#include "host_streams.hpp"
#include "ops/graph_plan.hpp"
#include "streams.hpp"
#include "support/stub_data.hpp"
#include "tensor/access.hpp"

namespace clade::test {

/// The base of tests that plan tensors for a CPU and a GPU, with no driver and no memory.
class Planned : public testing::TestWithParam<compiler::Family> {
 protected:
  struct Outcome {
    graph::Description description;
    compiler::SizeTrace trace;
    compiler::Plan plan;
    std::string explanation;
  };

  [[nodiscard]] Tensor data(const Shape& shape, DType dtype = DType::f32) const {
    return detail::TensorAccess::wrap(stub_data(shape, dtype), streams_.get(true));
  }

  [[nodiscard]] static Outcome plan(const Tensor& tensor) {
    ops::Hardware hardware;
    hardware.target = GetParam() == compiler::Family::cpu
                          ? compiler::Target{.family = compiler::Family::cpu, .device_width = 8}
                          : compiler::Target{.device_width = 64, .max_group_size = 1024};
    graph::FlatGraph flat;
    flat.assign(std::span(&detail::node_of(tensor), 1));
    graph::Retention().apply(flat, {.least_reused_bytes = hardware.target.least_reused_bytes});
    Outcome outcome;
    flat.describe(outcome.description);
    const compiler::SizeTrace::Recording recording(&outcome.trace);
    compiler::Graph graph = compiler::trace_graph(flat);
    compiler::rewrite(graph, hardware.target);
    const compiler::Fusion fusion = fuse(graph, hardware.target);
    outcome.plan = make_plan(graph, fusion, [&](std::span<const compiler::FusedKernel> kernels) {
      return plan_step(kernels, graph, hardware);
    });
    outcome.explanation = explain(outcome.plan, graph, fusion, false);
    return outcome;
  }

 private:
  DriverlessStreams streams_;
};

}  // namespace clade::test
