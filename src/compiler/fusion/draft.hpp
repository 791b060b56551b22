#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "compiler/kernel.hpp"

namespace clade::compiler {

/// A kernel while it is being built: its instructions, in no order, and its domain.
///
/// The domain starts as the output's axes and is refined on the way: where a reshape would need a
/// division, an axis is split so that the index stays a plain sum of strides.
class Draft {
 public:
  struct Division {
    graph::IndexForm quotient;
    graph::IndexForm remainder;
  };

  /// Starts with an axis for each extent of `shape` that is not 1.
  explicit Draft(const Shape& shape);

  [[nodiscard]] const Shape& shape() const noexcept { return shape_; }
  /// The position in `shape()` that each point of the domain stands for.
  [[nodiscard]] const graph::Coordinates& root() const noexcept { return root_; }

  ValueId add(Instruction instruction);
  ValueId add_index(graph::IndexForm form);
  [[nodiscard]] Instruction& operator[](ValueId id) { return values_[id]; }
  [[nodiscard]] const Instruction& operator[](ValueId id) const { return values_[id]; }
  [[nodiscard]] ValueId size() const { return static_cast<ValueId>(values_.size()); }

  /// Writes a form in today's axes, and puts together quotients and remainders that add up.
  [[nodiscard]] graph::IndexForm normalized(graph::IndexForm form) const;
  [[nodiscard]] graph::Interval range(const graph::IndexForm& form) const;
  /// Floor division by a positive number.
  [[nodiscard]] Division divide(graph::IndexForm form, std::int64_t divisor);
  /// The coordinates of a row-major position.
  [[nodiscard]] graph::Coordinates unflatten(graph::IndexForm position,
                                             std::span<const std::int64_t> extents);

  /// All axes, outermost first.
  [[nodiscard]] const std::vector<ValueId>& axes() const noexcept { return axes_; }
  [[nodiscard]] std::vector<ValueId> outer_axes() const;
  /// The axes on which some coordinates depend, outermost first.
  [[nodiscard]] std::vector<ValueId> axes_of(const graph::Coordinates& coordinates) const;
  [[nodiscard]] std::int64_t count(const std::vector<ValueId>& axes) const {
    return count_points(values_, axes);
  }

  [[nodiscard]] bool has_reduced_axes() const noexcept { return reduced_position_.has_value(); }
  /// Whether all of `axes` are outer axes of a domain that has reduced ones.
  [[nodiscard]] bool is_per_row(const std::vector<ValueId>& axes) const;
  /// Makes every axis but `outer` a reduced one.
  void reduce_all_but(const std::vector<ValueId>& outer);
  /// Whether a reduction of `length` elements into `results` results, read at `at`, can run here
  /// without computing any result twice.
  [[nodiscard]] bool can_reduce(const graph::Coordinates& at, std::int64_t length,
                                std::int64_t results) const;
  /// Sets up the reduced domain for such a reduction, and gives the position within it.
  [[nodiscard]] graph::IndexForm begin_reduction(const graph::Coordinates& at, std::int64_t length);

 private:
  ValueId add_axis(std::int64_t extent, bool reduced);
  bool split_axis_for(const graph::IndexForm& form, std::int64_t divisor);
  bool rewrite_one_term(graph::IndexForm& form) const;

  Shape shape_;
  graph::Coordinates root_;
  std::vector<Instruction> values_;
  std::vector<ValueId> axes_;
  std::optional<graph::IndexForm> reduced_position_;
  /// Each quotient by its dividend and divisor. The remainder is the next instruction.
  std::map<std::pair<graph::IndexForm, std::int64_t>, ValueId> quotients_;
};

/// The row-major position of some coordinates.
[[nodiscard]] graph::IndexForm flatten(std::span<const graph::IndexForm> coordinates,
                                       std::span<const std::int64_t> extents);

}  // namespace clade::compiler
