#include "ops/fused.hpp"

#include "graph/node.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view fused_source =
#include "ops/fused.cl.inc"
    ;

void add_parameters(std::vector<Parameter>& to, const std::optional<std::vector<Parameter>>& more) {
  if (more) to.insert(to.end(), more->begin(), more->end());
}

}  // namespace

std::vector<Parameter> Fused::add_function(const Routine& function) {
  functions.add_definitions(function.source.definitions);
  functions.text += function.source.text;
  functions.can_share &= function.source.can_share;
  return function.launches.front().parameters;
}

// The functions come before any of the operation's macros, which could clash with their names.
void Fused::prepend_to(Routine& routine, const std::vector<std::string>& helpers) const {
  routine.source.definitions = functions.definitions;
  routine.source.add_definitions(helpers);
  routine.source.text.insert(0, functions.text + std::string(fused_source));
}

void Fused::combine_partials(Routine& routine, Size rows, Size segments) const {
  // The last stage reads them as it would a tensor, in whole vectors.
  for (std::size_t part = 0; part < partial_bytes.size(); ++part) {
    routine.scratch_bytes.at(part) =
        (rows * segments * partial_bytes[part]) + graph::Storage::padding;
  }
  if (append_last_stage) append_last_stage(routine, segments);
}

std::vector<Parameter> Fused::with_loads(std::vector<Parameter> parameters) const {
  for (const auto& load : loads) add_parameters(parameters, load);
  return parameters;
}

std::vector<Parameter> Fused::with_all(std::vector<Parameter> parameters) const {
  parameters = with_loads(std::move(parameters));
  add_parameters(parameters, epilogue);
  return parameters;
}

}  // namespace clade::ops
