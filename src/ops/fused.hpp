#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compiler/emit/score_function.hpp"
#include "ops/routine.hpp"

namespace clade::ops {

/// The formulas that are fused into a library operation, as device functions; see fused.cl.
struct Fused {
  struct Scores {
    std::vector<Parameter> parameters;
    compiler::ScoreBound bound;
  };

  /// For each of the first two operands, the arguments of the function that computes it, if any.
  std::array<std::optional<std::vector<Parameter>>, 2> loads{};
  std::optional<std::vector<Parameter>> epilogue{};
  /// The operation whose result is offered to the formula of the last operand, if any.
  const graph::Operation* offered = nullptr;
  /// For attention.
  std::optional<Scores> scores{};
  /// For an epilogue that reduces: the bytes of each of its partial results. They go to the
  /// routine's first scratch buffers.
  std::vector<std::size_t> partial_bytes{};
  /// If set, it appends the work that follows the epilogue, given the segments in each row.
  std::function<void(Routine& routine, Size segments)> append_last_stage{};
  compiler::Source functions{.definitions = {}, .text = {}, .can_share = true, .build_flag = {}};

  /// Takes a function's source, and gives its arguments.
  [[nodiscard]] std::vector<Parameter> add_function(const Routine& function);
  /// Puts the helpers that a routine needs, the functions and fused.cl before the rest of its
  /// source.
  void prepend_to(Routine& routine, const std::vector<std::string>& helpers) const;
  /// Ends a routine whose epilogue may reduce rows of so many segments.
  void combine_partials(Routine& routine, Size rows, Size segments) const;

  [[nodiscard]] bool reduces() const noexcept { return !partial_bytes.empty(); }
  [[nodiscard]] bool has_loads() const noexcept { return loads[0] || loads[1]; }
  /// These add what `LOADS_EACH` declares, or `FUSED_PARAMETERS`.
  [[nodiscard]] std::vector<Parameter> with_loads(std::vector<Parameter> parameters) const;
  [[nodiscard]] std::vector<Parameter> with_all(std::vector<Parameter> parameters) const;
};

}  // namespace clade::ops
