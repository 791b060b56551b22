#include "ops/label/operation.hpp"

#include <algorithm>

#include "ops/source.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view union_find_source =
#include "ops/label/union_find.cl.inc"
    ;

}  // namespace

void ConnectedComponents::write_key(std::vector<std::int64_t>& key) const {
  add_to_key(key, neighbours_.size());
  for (const std::vector<std::int8_t>& steps : neighbours_)
    key.insert(key.end(), steps.begin(), steps.end());
}

Routine ConnectedComponents::plan(const Invocation& invocation, const Hardware& hardware) const {
  constexpr std::size_t most_lanes = 16;
  const Extents& shape = invocation.operands[0].layout.shape;
  const Size count = product_of(shape);
  Numbers distances{DType::i32, {}};
  bool joins_rows = false;
  for (const std::vector<std::int8_t>& steps : neighbours_) {
    if (std::all_of(steps.begin(), steps.end() - 1, std::logical_not())) {
      joins_rows = true;
      continue;
    }
    Size distance = 0;
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
      distance = (distance * shape[axis]) - steps[axis];
    distances.lanes.push_back({min(distance, count)});
  }
  const std::int64_t group = hardware.group_or_one(256);
  const std::int64_t items = hardware.is_cpu() ? 1 << 14 : 1;
  distances.in_buffer = distances.lanes.size() > most_lanes;
  Routine routine = begin_routine(hardware);
  routine.define({{"ITEMS", items},
                  {"NEIGHBOURS", std::ssize(distances.lanes)},
                  {"DISTANCES_IN_BUFFER", distances.in_buffer},
                  {"JOINS_ROWS", joins_rows}});
  routine.source.text += union_find_source;
  routine.strategy = "union-find on runs";
  distances.lanes.resize(std::max(distances.lanes.size(), most_lanes));
  const Size groups = ceil_div(count, items * group);
  routine.launch("link_runs", groups, group, {Slot{0}, Slot{1}, as_uint(count)});
  routine.launch("join_neighbours", groups, group, {Slot{0}, Slot{1}, as_uint(count), distances});
  routine.launch("point_at_roots", groups, group, {Slot{1}, as_uint(count)});
  return routine;
}

}  // namespace clade::ops
