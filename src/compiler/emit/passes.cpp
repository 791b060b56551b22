#include "compiler/emit/passes.hpp"

#include <algorithm>
#include <ranges>

#include "base/counted.hpp"
#include "compiler/emit/accumulator.hpp"
#include "compiler/emit/expressions.hpp"
#include "compiler/emit/memory.hpp"
#include "compiler/emit/values.hpp"

namespace clade::compiler {
namespace {

// It is faster to recompute a cheaper value than to store and load it.
constexpr int worth_keeping = 8;

std::vector<ValueId> roots_of_pass(const FusedKernel& kernel, const Pass& pass) {
  std::vector<ValueId> roots = roots_of(pass.stores);
  for (const ValueId id : pass.reductions) {
    roots.insert(roots.end(), kernel[id].operands.begin(), kernel[id].operands.end());
  }
  return roots;
}

std::vector<bool> find_keepable(const ProgramWriter& program, Keep keep) {
  const FusedKernel& kernel = program.kernel();
  std::vector<int> costs(kernel.size());
  std::vector<bool> keepable(kernel.size());
  for (ValueId id = 0; id < kernel.size() && keep != Keep::nothing; ++id) {
    const Instruction& value = kernel[id];
    if (!program.loops().per_element(id) || value.is_index() || value.kind == Kind::within)
      continue;
    costs[id] = info(value.kind == Kind::random ? graph::Op::random_bits : value.op).cost;
    for (const ValueId operand : value.operands) {
      costs[id] = std::min(costs[id] + costs[operand], worth_keeping);
    }
    keepable[id] = keep == Keep::all_values || costs[id] >= worth_keeping;
  }
  return keepable;
}

}  // namespace

Passes::Passes(const ProgramWriter& program, Keep keep) : list(1) {
  const FusedKernel& kernel = program.kernel();
  const LoopNest& loops = program.loops();
  // How many passes must end before a value is known.
  std::vector<std::size_t> ready(kernel.size());
  for (ValueId id = 0; id < kernel.size(); ++id) {
    for (const ValueId other : kernel[id].dependencies())
      ready[id] = std::max(ready[id], ready[other]);
    if (kernel[id].kind != Kind::reduce) continue;
    list.resize(std::max(list.size(), ready[id] + 2));
    list[ready[id]++].reductions.push_back(id);
  }
  for (const Store& store : kernel.stores) {
    // A check joins the first pass that can make it, so that it never costs a pass of its own.
    Pass& pass = store.effect == Effect::report
                     ? list[std::max(ready[store.value], ready[store.condition])]
                     : list.back();
    (loops.per_element(store.address) ? pass.stores : row_stores).push_back(store);
  }

  hand_on_values(program, find_keepable(program, keep));

  std::size_t bytes = 0;
  std::vector<bool> is_live(kernel.size());
  for (const Pass& pass : list | std::views::reverse) {
    for (const ValueId id : pass.saves) bytes -= in_registers(program.type_of(id)).bytes();
    for (const ValueId id : pass.restores) {
      if (!is_live[id]) bytes += in_registers(program.type_of(id)).bytes();
      is_live[id] = true;
    }
    live_bytes = std::max(live_bytes, bytes);
  }
}

void Passes::hand_on_values(const ProgramWriter& program, const std::vector<bool>& keepable) {
  const FusedKernel& kernel = program.kernel();
  std::vector<Pass*> computed_in(kernel.size());
  for (Pass& pass : list) {
    std::vector<bool> needed(kernel.size());
    for (const ValueId root : roots_of_pass(kernel, pass)) needed[root] = true;
    for (ValueId id = kernel.size(); id-- > 0;) {
      if (!needed[id]) continue;
      if (!program.loops().per_element(id)) {
        pass.row_values.push_back(id);
      } else if (computed_in[id] != nullptr && keepable[id]) {
        pass.restores.push_back(id);
        if (std::ranges::find(kept, id) != kept.end()) continue;
        computed_in[id]->saves.push_back(id);
        kept.push_back(id);
        kept_bytes += in_registers(program.type_of(id)).bytes();
      } else {
        computed_in[id] = &pass;
        for (const ValueId other : kernel[id].dependencies()) needed[other] = true;
      }
    }
  }
}

std::vector<PassRange> divide_into_launches(ProgramWriter& program, const Passes& passes,
                                            Size splits) {
  if (splits == 1) return {{0, passes.list.size() - 1}};
  std::vector<PassRange> launches;
  for (std::size_t index = 0; index < passes.list.size(); ++index) {
    launches.push_back({index, index});
    for (const ValueId id : passes.list[index].reductions) {
      Accumulator::reserve_partials(program, id, program.loops().rows() * splits);
    }
  }
  return launches;
}

std::string describe_rows(const ProgramWriter& program, Size splits) {
  const FusedKernel& kernel = program.kernel();
  const std::int64_t rows = kernel.count(kernel.outer_axes).value();
  return fmt::format(
      "{} of {}{}{}", detail::counted(rows, "row"), kernel.count(kernel.reduced_axes).value(),
      kernel.jammed_rows > 1 ? fmt::format(" that each stand for {}", kernel.jammed_rows) : "",
      splits > 1 ? fmt::format(", split {} ways to fill the device", splits.value()) : "");
}

void emit_step(Writer& out, const Pass& pass, std::string_view slot, std::string_view valid) {
  for (const ValueId id : pass.restores)
    out.define(id, fmt::format("{}_kept[{}]", out.name(id), slot));
  std::vector<ValueId> roots = roots_of_pass(out.kernel(), pass);
  roots.insert(roots.end(), pass.saves.begin(), pass.saves.end());
  emit_values(out, roots);
  for (const ValueId id : pass.saves) out.line("{0}_kept[{1}] = {0};", out.name(id), slot);
  for (const ValueId id : pass.reductions) Accumulator(out, id).add_element(valid);
  if (pass.stores.empty()) return;
  if (!valid.empty()) out.open("if ({})", valid);
  emit_each_store(out, pass.stores);
  if (!valid.empty()) out.close();
}

void declare_kept(Writer& out, const Passes& passes, std::string_view qualifier,
                  std::int64_t length) {
  for (const ValueId id : passes.kept) {
    out.declare(fmt::format("{} {} {}_kept[{}];", qualifier, in_registers(out.type_of(id)).name(),
                            out.name(id), length));
  }
}

}  // namespace clade::compiler
