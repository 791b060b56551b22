#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/counted.hpp"
#include "compiler/fusion/sharing.hpp"
#include "compiler/plan.hpp"

namespace clade::compiler {
namespace {

// As in "add x2, exp".
std::string tally(const std::vector<std::string_view>& all) {
  using Count = std::pair<std::string_view, int>;
  std::vector<Count> counts;
  for (const std::string_view name : all) {
    auto known = std::ranges::find(counts, name, &Count::first);
    if (known == counts.end()) known = counts.insert(known, {name, 0});
    ++known->second;
  }
  std::vector<std::string> names;
  names.reserve(counts.size());
  for (const auto& [name, count] : counts) {
    names.push_back(count == 1 ? std::string(name) : fmt::format("{} x{}", name, count));
  }
  return fmt::to_string(fmt::join(names, ", "));
}

std::string list_operations(const FusedKernel& kernel, const Graph& graph) {
  std::vector<std::string_view> names;
  const auto add = [&](const FusedKernel& part) {
    for (const Instruction& value : part.values) {
      if (value.op != graph::Op::data) names.push_back(info(value.op).name);
    }
  };
  std::ranges::for_each(kernel.prologues, add);
  if (kernel.call) names.push_back(graph[kernel.call.node].operation->name());
  add(kernel);
  return names.empty() ? "a copy" : tally(names);
}

std::string name_node(const Graph& graph, int index) {
  const graph::Node& node = *graph[index].origin;
  return fmt::format("t{} {}{}", index, to_string(node.dtype()), to_string(node.shape()));
}

std::string list_memory(const FusedKernel& kernel, const Graph& graph,
                        const std::vector<StoreReason>& reasons) {
  std::string reads;
  std::string writes;
  const auto read = [&](int node) {
    reads += fmt::format("  reads    {}\n", name_node(graph, node));
  };
  const auto write = [&](int node, int reuses) {
    writes +=
        fmt::format("  writes   {}{}, because {}\n", name_node(graph, node),
                    reuses < 0 ? "" : fmt::format(" over t{}", reuses), describe(reasons[node]));
  };
  std::ranges::for_each(kernel.nodes_read(), read);
  for (const int result : kernel.call.results) {
    if (kernel.stores.empty() && !graph[result].is_unwanted) write(result, -1);
  }
  for (const BufferUse& buffer : kernel.buffers) {
    if (buffer.takes_report) {
      writes += fmt::format("  checks   {}\n", name_node(graph, buffer.node));
    } else if (buffer.written) {
      write(buffer.node, buffer.reuses);
    }
  }
  return reads + writes;
}

// Many launches are counted by name.
std::string list_entries(const Routine& routine) {
  constexpr std::size_t most_listed = 16;
  std::vector<std::string_view> entries;
  entries.reserve(routine.launches.size());
  for (const Launch& launch : routine.launches) entries.emplace_back(launch.entry);
  return entries.size() <= most_listed ? fmt::to_string(fmt::join(entries, ", ")) : tally(entries);
}

}  // namespace

std::string explain(const Plan& plan, const Graph& graph, const Fusion& fusion, bool with_source) {
  std::string text = detail::counted(plan.launch_count(), "kernel") + '\n';
  auto step = plan.steps.begin();
  for (const std::span<const FusedKernel> kernels : by_launch(fusion.kernels)) {
    const Routine& routine = step++->routine;
    text += fmt::format("{}: {}\n", list_entries(routine), routine.strategy);
    for (const FusedKernel& kernel : kernels) {
      text += fmt::format("  computes {}\n{}", list_operations(kernel, graph),
                          list_memory(kernel, graph, fusion.reasons));
    }
    const bool is_in_part = kernels.front().call || !routine.fused_text.empty();
    if (with_source) text += "\n" + (is_in_part ? routine.fused_text : routine.source.text);
  }
  return text;
}

}  // namespace clade::compiler
