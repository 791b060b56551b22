#include "compiler/routine.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade::compiler {

Numbers numbers_of(DType dtype, std::initializer_list<Size> lanes) {
  Numbers numbers{dtype, {}};
  for (const Size lane : lanes) numbers.lanes.push_back({lane});
  return numbers;
}

void Source::add_definitions(const std::vector<std::string>& more) {
  for (const std::string& definition : more) {
    if (std::ranges::find(definitions, definition) == definitions.end())
      definitions.push_back(definition);
  }
}

void Routine::define(std::string_view name, std::string_view text) {
  source.text += fmt::format("#define {} {}\n", name, text);
}

void Routine::define(Macros macros) {
  for (const auto& [name, value] : macros) define(name, std::to_string(value));
}

Scratch Routine::add_scratch(Size bytes) {
  scratch_bytes.push_back(bytes);
  return {scratch_bytes.size() - 1};
}

void Routine::launch(std::string entry, Size groups, std::int64_t group_size,
                     std::vector<Parameter> parameters) {
  launches.push_back({std::move(entry), groups, group_size, std::move(parameters)});
}

void Routine::append(Routine other, const std::vector<Parameter>& slots) {
  const auto other_source = std::make_shared<const Source>(std::move(other.source));
  for (std::size_t i = 0; i < other.scratch_bytes.size(); ++i) {
    if (i == shared_scratch.size()) shared_scratch.push_back(add_scratch(0));
    Size& bytes = scratch_bytes[shared_scratch[i].index];
    bytes = max(bytes, other.scratch_bytes[i]);
  }
  for (Launch& launch : other.launches) {
    for (Parameter& parameter : launch.parameters) {
      if (auto* memory = std::get_if<Scratch>(&parameter)) {
        *memory = shared_scratch[memory->index];
      } else if (const auto* slot = std::get_if<Slot>(&parameter)) {
        parameter = slots.at(slot->index);
      }
    }
    if (!launch.source) launch.source = other_source;
    launches.push_back(std::move(launch));
  }
}

}  // namespace clade::compiler
