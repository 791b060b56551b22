#include "random_graph.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>

#include "compiler/print.hpp"
#include "host_library.hpp"
#include "host_plan.hpp"
#include "host_streams.hpp"
#include "ops/operation.hpp"
#include "streams.hpp"
#include "support/devices.hpp"

namespace clade::test {
namespace {

// CLADE_TEST_GRAPHS and CLADE_TEST_SEED ask for a longer search, or repeat one case.
unsigned from_environment(const char* name, unsigned otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::stoul(text) : otherwise;
}

// Gives the share of the result's elements whose answer is known.
double check_graph(Backend& backend, Repertoire repertoire, unsigned seed, std::int64_t size,
                   unsigned further_steps = 0) {
  RandomGraph graph(seed, size, repertoire, backend);
  try {
    for (unsigned step = 0; step < 4 + (seed % 7) + further_steps; ++step) graph.grow();
    const std::vector<Twin>& all = graph.tensors();
    std::vector<const Twin*> outputs{&all.back()};
    if (seed % 2 == 0) outputs.push_back(&all[seed % all.size()]);
    if (seed % 3 == 0 && repertoire == Repertoire::all) outputs.push_back(&all.end()[-2]);
    std::vector<Tensor> tensors;
    tensors.reserve(outputs.size());
    for (const Twin* output : outputs) tensors.push_back(output->device);
    backend.eval(tensors);
    for (const Twin* output : outputs) {
      EXPECT_TRUE(backend.matches(output->host, output->device))
          << "#" << output - all.data() << " of seed " << seed << graph.history();
    }
  } catch (const std::exception& error) {
    ADD_FAILURE() << error.what() << "\nseed " << seed << graph.history();
  }
  const std::vector<Number>& elements = graph.tensors().back().host.elements();
  const auto known =
      std::ranges::count_if(elements, [](Number each) { return std::isfinite(each.error); });
  return static_cast<double>(known) / static_cast<double>(elements.size());
}

void check_seeds(unsigned first, unsigned count, const std::function<double(unsigned)>& check) {
  first = from_environment("CLADE_TEST_SEED", first);
  count = from_environment("CLADE_TEST_GRAPHS", count);
  double share_checked = 0;
  const double wanted = 0.7 * count;
  // Where the interpreter has been unsure of many answers, up to two more graphs make up for that.
  for (unsigned done = 0; done < count + (share_checked > wanted ? 0 : 2); ++done) {
    share_checked += check(first + done);
    // One bug would fail hundreds of graphs.
    if (testing::Test::HasFailure()) return;
  }
  EXPECT_GT(share_checked, wanted) << "the interpreter is too often unsure of its answer";
}

void check_graphs(const Stream& stream, Repertoire repertoire, unsigned first_seed, unsigned count,
                  std::int64_t size) {
  Backend device(stream);
  check_seeds(first_seed, count,
              [&](unsigned seed) { return check_graph(device, repertoire, seed, size); });
}

using RandomGraphs = OnEachFamily;
CLADE_ON_EACH_FAMILY(RandomGraphs);

CLADE_LABELS(exhaustive);
TEST_P(RandomGraphs, AgreeWithTheInterpreter) {
  check_graphs(stream(), Repertoire::fused, GetParam() == compiler::Family::cpu ? 1000 : 2000, 20,
               6000);
}

// Intel's CPU runtime, to which only tests give the GPU kernels, miscompiles the graph of seed
// 4002: after a loop of barriers, a work-item has another's private values.
CLADE_LABELS(small);
TEST_P(RandomGraphs, SmallEnoughForOclgrind) {
  check_graphs(stream(), Repertoire::fused, GetParam() == compiler::Family::cpu ? 3000 : 4003, 12,
               300);
}

using RandomLibraryGraphs = OnEachFamily;
CLADE_ON_EACH_FAMILY(RandomLibraryGraphs);

TEST_P(RandomLibraryGraphs, AgreeWithTheInterpreter) {
  const Stream reusing = stream_for([](compiler::Target& target) {
    target.family = GetParam();
    target.launch_work = 0;
    target.least_reused_bytes = 0;
  });
  check_graphs(reusing, Repertoire::all, GetParam() == compiler::Family::cpu ? 5000 : 6000, 8,
               1000);
}

TEST(RandomGraphsOnTheHost, AgreeWithTheInterpreterAndBuildNothing) {
  const Stream stream(shared_context());
  stream.set_limits({.host_elements = 1 << 20});
  EXPECT_EQ(count_builds([&] { check_graphs(stream, Repertoire::built_in, 0, 1500, 48); }), 0);
}

// Plans run on the host, so these need no driver.
class InterpretedGraphs : public testing::Test {
 protected:
  static constexpr unsigned graph_count = 3000;

  static constexpr std::array<compiler::Target, 5> targets{{
      // Two of these treat small tensors as others do large ones.
      {.family = compiler::Family::cpu,
       .device_width = 2,
       .launch_work = 0,
       .least_reused_bytes = 0,
       .vector_width = 4},
      {.family = compiler::Family::cpu, .device_width = 64, .vector_width = 16},
      {.family = compiler::Family::gpu, .launch_work = 0, .least_reused_bytes = 0},
      {.device_width = 132,
       .max_group_size = 1024,
       .inline_ptx = true,
       .sinks_loads = true,
       .splits_narrow_vectors = true},
      // Small graphs reach this one's limit on buffers.
      {.family = compiler::Family::gpu, .max_group_size = 64, .argument_bytes = 96},
  }};

  // The seed also picks the target, and makes a few graphs large or long. Each choice divides it by
  // another prime, so that all combinations come up.
  double check(unsigned seed, const PlanInterpreter::Hook& hook = {}) {
    PlanInterpreter host(stream(seed % 11 > 2), targets[seed % targets.size()], hook);
    return check_graph(host, Repertoire::all, seed, seed % 53 == 0 ? 600 : 48,
                       seed % 13 == 0 ? 16 : 0);
  }

  [[nodiscard]] const Stream& stream(bool has_doubles) const { return streams_.get(has_doubles); }

  void TearDown() override { EXPECT_EQ(streams_.calls(), 0); }

 private:
  DriverlessStreams streams_;
};

TEST_F(InterpretedGraphs, AgreeWithTheGraphInterpreter) {
  check_seeds(0, graph_count, [&](unsigned seed) { return check(seed); });
}

// Random graphs are seldom large enough along two axes to fill a tile.
TEST_F(InterpretedGraphs, CoverATransposeWithTiles) {
  for (const compiler::Target& target : targets) {
    PlanInterpreter host(stream(true), target);
    for (const Index& shape : {Index{17, 35}, Index{2, 40, 36}, Index{67, 20}, Index{20, 300}}) {
      const HostTensor x = host_cast(host_positions(shape), DType::f32);
      EXPECT_TRUE(host.matches(x.permuted(shape.size() == 2 ? Index{1, 0} : Index{0, 2, 1}),
                               host.upload(x).matrix_transpose()));
    }
  }
}

template <class Enum>
std::set<Enum> enumerators_from(Enum first) {
  std::set<Enum> all;
  for (Enum each = first; to_string(each) != "?"; each = Enum(static_cast<int>(each) + 1))
    all.insert(each);
  return all;
}

template <class Enum>
void expect_none_missing(const std::set<Enum>& missing) {
  for (const Enum each : missing) ADD_FAILURE() << "no kernel has " << to_string(each);
}

std::string_view name_of_call(const compiler::FusedKernel& kernel, const graph::FlatGraph& graph) {
  const bool attends = !kernel.prologues.empty() && !kernel.prologues[0].coordinates.empty();
  return attends ? "attention" : graph.node(kernel.call.node).operation().name();
}

// A new operation fails this until `RandomGraph` has a step that makes it.
TEST_F(InterpretedGraphs, HoldEveryOperationAndEveryKindOfInstruction) {
  using compiler::Effect;
  using compiler::Kind;
  std::set<graph::Op> codes;
  std::set<std::string_view> library;
  std::set<Kind> kinds = enumerators_from(Kind::axis);
  std::set<Effect> effects = enumerators_from(Effect{});
  for (const graph::OpInfo& each : graph::all_ops()) codes.insert(each.op);
  for (const ops::OperationEntry& each : ops::all_operations()) library.insert(each.name);

  const auto strike_off = [&](const graph::FlatGraph& graph, const compiler::Fusion& fusion,
                              const compiler::Plan& /*plan*/) {
    for (int node = 0; node < graph.size(); ++node) codes.erase(graph.node(node).op());
    for (const compiler::FusedKernel& kernel : fusion.kernels) {
      if (kernel.call) library.erase(name_of_call(kernel, graph));
      for (const compiler::Instruction& value : kernel.values) kinds.erase(value.kind);
      for (const compiler::Store& store : kernel.stores) effects.erase(store.effect);
      if (!kernel.prologues.empty()) effects.erase(kernel.prologues[0].stores[0].effect);
    }
  };
  for (unsigned seed = 0; seed < graph_count && !HasFailure(); ++seed) {
    if (codes.size() + library.size() + kinds.size() + effects.size() == 0) break;
    check(seed, strike_off);
  }
  for (const graph::Op op : codes) ADD_FAILURE() << "no graph has " << info(op).name;
  for (const std::string_view name : library) ADD_FAILURE() << "no graph has " << name;
  expect_none_missing(kinds);
  expect_none_missing(effects);
}

}  // namespace
}  // namespace clade::test
