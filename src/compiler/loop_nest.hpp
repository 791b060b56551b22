#pragma once

#include <cstdint>
#include <vector>

#include "compiler/fused_kernel.hpp"
#include "compiler/target.hpp"

namespace clade::compiler {

/// One loop of a nest that is flattened into a single counter. Its index, times `scale`, adds to
/// the step along `axis`.
struct LoopIndex {
  ValueId axis = 0;
  Size count = 1;
  std::int64_t scale = 1;
  /// Whether `count` is the same at every size, and so may be written into the source.
  bool fixed = false;
};

/// The loops over a kernel's domain: their order, their tiling and their vectorisation. The outer
/// loops are flattened into one counter, and the reduced ones into another.
class LoopNest {
 public:
  /// Puts the vectors along the axis on which most of the kernel's bytes are contiguous.
  LoopNest(const FusedKernel& kernel, const Target& target);

  /// The axis along which vectors lie, or -1.
  [[nodiscard]] ValueId vector_axis() const noexcept { return vector_axis_; }
  /// The contiguous axis. It is the vector axis, or that along which neighbouring work-items take
  /// single elements if there are no vectors.
  [[nodiscard]] ValueId walked_axis() const noexcept { return walked_axis_; }
  [[nodiscard]] int width() const noexcept { return width_; }
  /// Whether a vector's lanes are a quarter (or so) of the axis apart instead of adjacent. Then
  /// neighbouring work-items touch neighbouring elements, which coalesces at any alignment.
  [[nodiscard]] bool spread() const noexcept { return spread_; }
  /// Whether some vectors have lanes past the end of the axis.
  [[nodiscard]] bool ragged() const noexcept { return ragged_; }
  /// Whether each lane belongs to a row of its own, rather than all to one row.
  [[nodiscard]] bool across_rows() const noexcept { return across_rows_; }
  /// The axis that is walked in tiles with the vector axis, because an operand is transposed; or
  /// -1.
  [[nodiscard]] ValueId tiled_axis() const noexcept { return tiled_axis_; }

  /// The loops of the two counters, outermost first.
  [[nodiscard]] const std::vector<LoopIndex>& outer() const noexcept { return outer_; }
  [[nodiscard]] const std::vector<LoopIndex>& reduced() const noexcept { return reduced_; }
  /// How many values the outer counter takes, and how many the reduced one does.
  [[nodiscard]] Size rows() const;
  [[nodiscard]] Size row_steps() const;
  /// The steps along one axis: vectors for the vector axis, else elements.
  [[nodiscard]] Size steps_along(ValueId axis) const;

  /// Whether a value changes along an axis, which may be -1.
  [[nodiscard]] bool depends(ValueId id, ValueId axis) const {
    return axis >= 0 && (axes_of_[id] & axes_of_[axis]) != 0;
  }
  /// Whether a value differs between a vector's lanes.
  [[nodiscard]] bool varies(ValueId id) const { return depends(id, vector_axis_); }
  /// Whether a value differs within a row.
  [[nodiscard]] bool per_element(ValueId id) const { return (axes_of_[id] & reduced_mask_) != 0; }
  /// What an index gains with each element along an axis; 0 if that is not always the same.
  [[nodiscard]] Size stride(ValueId index, ValueId axis) const;
  /// Whether an index counts up by one from lane to lane.
  [[nodiscard]] bool is_run(ValueId index) const;
  /// Whether it is a run that always starts at a multiple of the width.
  [[nodiscard]] bool is_aligned_run(ValueId index) const;

 private:
  struct Access {
    ValueId address;
    std::size_t element_bytes;
    /// The bytes of all its executions, weighted by whether it is a load or a store.
    Size bytes;
  };

  void find_dependencies();
  void list_accesses();
  [[nodiscard]] Size contiguous_bytes(ValueId axis) const;
  [[nodiscard]] std::vector<ValueId> by_falling_stride(std::vector<ValueId> axes) const;
  void choose_vectors(const std::vector<ValueId>& axes, const Target& target);
  [[nodiscard]] bool interpolates() const;
  void fit_vectors_to_gpu();
  [[nodiscard]] std::vector<LoopIndex> indices_of_tile(const Target& target) const;
  void tile(const Target& target);
  void follow_caller(const Target& target);

  const FusedKernel& kernel_;
  std::vector<std::uint64_t> axes_of_;
  std::uint64_t reduced_mask_ = 0;
  std::vector<Access> accesses_;
  ValueId vector_axis_ = -1;
  ValueId walked_axis_ = -1;
  ValueId tiled_axis_ = -1;
  int width_ = 1;
  bool spread_ = false;
  bool ragged_ = false;
  bool starts_anywhere_ = false;
  bool across_rows_ = false;
  std::vector<LoopIndex> outer_;
  std::vector<LoopIndex> reduced_;
};

}  // namespace clade::compiler
