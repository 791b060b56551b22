#pragma once

#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "compiler/fused_kernel.hpp"

namespace clade::compiler {

/// A kernel while it is being built: its instructions, in no order, and its domain.
///
/// The domain starts as the output's axes and is refined on the way: where a reshape would need a
/// division, an axis is split so that the index stays a plain sum of strides.
class IrBuilder {
 public:
  struct Division {
    IndexForm quotient;
    IndexForm remainder;
  };

  /// Starts with an axis for each extent of `shape` that is not 1.
  explicit IrBuilder(const Extents& shape);

  [[nodiscard]] const Extents& shape() const noexcept { return shape_; }
  /// The position in `shape()` that each point of the domain stands for.
  [[nodiscard]] const Coordinates& root() const noexcept { return root_; }

  ValueId add(Instruction instruction);
  ValueId add_index(IndexForm form);
  [[nodiscard]] Instruction& operator[](ValueId id) { return values_[id]; }
  [[nodiscard]] const Instruction& operator[](ValueId id) const { return values_[id]; }
  [[nodiscard]] ValueId size() const { return static_cast<ValueId>(values_.size()); }

  /// Replaces each axis that has been split by its parts, and puts together quotients and
  /// remainders that add up.
  [[nodiscard]] IndexForm normalized(IndexForm form) const;
  [[nodiscard]] Interval range(const IndexForm& form) const;
  /// Floor division by a positive number.
  [[nodiscard]] Division divide(IndexForm form, Size divisor);
  /// The nearest index in `[0, extent)`.
  [[nodiscard]] IndexForm clamp(const IndexForm& index, Size extent);
  /// Whether an index has a part that is clamped, as that of a gather is.
  [[nodiscard]] bool is_clamped(const IndexForm& index) const;
  /// The coordinates of a row-major position.
  [[nodiscard]] Coordinates unflatten(IndexForm position, std::span<const Size> extents);

  /// Renumbers each axis that a position walks backwards or rolled, so that it walks it in order.
  void straighten(const IndexForm& position);

  /// All axes, outermost first.
  [[nodiscard]] const std::vector<ValueId>& axes() const noexcept { return axes_; }
  [[nodiscard]] std::vector<ValueId> outer_axes() const;
  /// The axes on which some coordinates depend, outermost first.
  [[nodiscard]] std::vector<ValueId> axes_of(const Coordinates& coordinates) const;
  [[nodiscard]] Size count(const std::vector<ValueId>& axes) const {
    return count_points(values_, axes);
  }

  [[nodiscard]] bool has_reduced_axes() const noexcept { return reduced_position_.has_value(); }
  /// Whether all of `axes` are outer axes of a domain that has reduced ones.
  [[nodiscard]] bool is_per_row(const std::vector<ValueId>& axes) const;
  /// Makes every axis but `outer` a reduced one.
  void reduce_all_but(const std::vector<ValueId>& outer);
  /// Whether a reduction of `length` elements into `results` results, read at `at`, can run here
  /// without computing any result twice.
  [[nodiscard]] bool can_reduce(const Coordinates& at, Size length, Size results) const;
  /// Whether the domain would need one more axis for that.
  [[nodiscard]] bool needs_new_axis(const Coordinates& at) const;
  /// Sets up the reduced domain for such a reduction, and gives the position within it.
  [[nodiscard]] IndexForm begin_reduction(const Coordinates& at, Size length);

 private:
  ValueId add_axis(Size extent, bool reduced);
  /// A new axis in the place of another, which its caller must then define by it.
  IndexForm replace_axis(ValueId axis);
  bool split_axis_for(const IndexForm& form, Size divisor);
  bool rewrite_one_term(IndexForm& form) const;

  Extents shape_;
  Coordinates root_;
  std::vector<Instruction> values_;
  std::vector<ValueId> axes_;
  std::optional<IndexForm> reduced_position_;
  /// Each quotient by its dividend and divisor. The remainder is the next instruction.
  std::map<IndexForm::Identity, ValueId> quotients_;
};

/// The row-major position of some coordinates.
[[nodiscard]] IndexForm flatten(std::span<const IndexForm> coordinates,
                                std::span<const Size> extents);

}  // namespace clade::compiler
