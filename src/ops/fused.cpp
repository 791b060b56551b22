#include "ops/fused.hpp"

#include <algorithm>

namespace clade::ops {
namespace {

constexpr std::string_view fused_source =
#include "ops/fused.cl.inc"
    ;

void add_new_definitions(std::vector<std::string>& to, const std::vector<std::string>& more) {
  for (const std::string& definition : more) {
    if (std::ranges::find(to, definition) == to.end()) to.push_back(definition);
  }
}

void add_parameters(std::vector<Parameter>& to, const std::optional<std::vector<Parameter>>& more) {
  if (more) to.insert(to.end(), more->begin(), more->end());
}

}  // namespace

std::vector<Parameter> Fused::add_function(const Routine& function) {
  add_new_definitions(definitions, function.source.definitions);
  functions += function.source.text;
  can_share &= function.source.can_share;
  return function.launches.front().parameters;
}

// The functions come before any of the operation's macros, which could clash with their names.
void Fused::prepend_to(Routine& routine, const std::vector<std::string>& helpers) const {
  routine.source.definitions = definitions;
  add_new_definitions(routine.source.definitions, helpers);
  routine.source.text.insert(0, functions + std::string(fused_source));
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
