#include "compiler/emit/program_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace clade::compiler {

Type ProgramWriter::type_of(ValueId id) const {
  const Instruction& value = kernel_[id];
  const bool is_position =
      value.kind == Kind::second && kernel_[value.operands[0]].seeks_position();
  const bool first_lane_only = value.kind == Kind::axis || loops_.is_run(id);
  return {value.is_index() || is_position ? kernel_.index_dtype : value.dtype,
          loops_.varies(id) && !first_lane_only ? loops_.width() : 1};
}

void ProgramWriter::reserve_scratch(ValueId reduction, int part, Size bytes) {
  constexpr std::int64_t widest_vector = 128;
  routine_.scratch_bytes.resize(1);
  scratch_offsets_[{reduction, part}] = routine_.scratch_bytes.front();
  routine_.scratch_bytes.front() += round_up(bytes, widest_vector);
}

std::string ProgramWriter::next_entry() const {
  constexpr std::size_t most_names = 4;
  std::vector<std::string_view> names;
  for (const Instruction& value : kernel_.values | std::views::reverse) {
    const std::string_view name = info(value.op).name;
    if (value.op != graph::Op::data && names.size() < most_names &&
        std::ranges::find(names, name) == names.end()) {
      names.insert(names.begin(), name);
    }
  }
  if (names.empty()) names.emplace_back(kernel_.stores.front().scatters() ? "scatter" : "copy");
  return fmt::format("fused_{}{}", fmt::join(names, "_"),
                     has_scratch() ? fmt::format("_{}", routine_.launches.size() + 1) : "");
}

void ProgramWriter::add(Launch launch, std::string_view source) {
  routine_.launches.push_back(std::move(launch));
  routine_.source.text += source;
}

Routine ProgramWriter::finish() && {
  routine_.source.definitions = library_.definitions();
  routine_.source.build_flag = library_.build_flag();
  routine_.source.can_share = !library_.has_global_names();
  return std::move(routine_);
}

}  // namespace clade::compiler
