#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "graph/node.hpp"

// Makes the nodes that move elements without computing on them.
namespace clade::graph {

/// Where the axes of a shape line up with those of the larger one that it is broadcast to.
enum class Alignment : std::uint8_t { first_axis, last_axis };

/// The most slice updates that one kernel takes on top of each other. It tests each element against
/// all.
inline constexpr int max_fused_updates = 16;

/// The elements `start`, `start + step`, ... of one axis.
struct AxisRange {
  std::int64_t start = 0;
  std::int64_t step = 1;
  std::int64_t count = 0;
};

/// Reads bounds as Python reads a slice: negative ones count from the end, and all are clipped.
[[nodiscard]] AxisRange resolve_slice(std::string_view action, std::int64_t extent,
                                      std::int64_t start, std::int64_t stop, std::int64_t step);

/// The maps that leave every axis as it is.
[[nodiscard]] AxisMaps identity_maps(std::size_t rank);

/// Checks that `shape` has as many elements as `from`. One extent may be -1, and is worked out.
[[nodiscard]] Shape resolve_shape(std::string_view action, const Shape& from, const Shape& shape);

[[nodiscard]] NodePtr reshape(NodePtr input, const Shape& shape);
[[nodiscard]] NodePtr permute(NodePtr input, const Axes& order);
[[nodiscard]] NodePtr broadcast(std::string_view action, NodePtr input, const Shape& shape,
                                Alignment alignment = Alignment::last_axis);
[[nodiscard]] NodePtr slice(NodePtr input, std::size_t axis, AxisRange range);
/// One range for each axis.
[[nodiscard]] NodePtr slice(NodePtr input, std::span<const AxisRange> ranges);
/// `base` with `patch` in the place of that slice, whose shape it has.
[[nodiscard]] NodePtr replace_slice(NodePtr base, std::span<const AxisRange> ranges, NodePtr patch);
/// The ranges that take all of a shape.
[[nodiscard]] std::vector<AxisRange> whole_ranges(const Shape& shape);

/// `out[i] = input[i + starts]`, where a padding `op` says what lies outside the input.
[[nodiscard]] NodePtr extend(Op op, NodePtr input, const Offsets& starts, const Shape& shape);

/// The elements at which two axes are equal, along the first of them.
[[nodiscard]] NodePtr merge_axes(NodePtr input, std::size_t kept, std::size_t dropped);

/// `out[i] = input[floor(i * old / new)]` along each axis.
[[nodiscard]] NodePtr resample(NodePtr input, const Shape& shape);

/// `base` with `patch` written where `placement` says; what falls outside is dropped. Padding,
/// translation and concatenation are slice updates too.
[[nodiscard]] NodePtr update_slice(NodePtr base, NodePtr patch, AxisMaps placement);

/// The inputs end to end. They have one dtype, and agree in their other extents.
[[nodiscard]] NodePtr concatenate(std::vector<NodePtr> inputs, std::size_t axis);

/// `out[i] = source[i with indices[i] along axis]`. The other extents must agree. Indices are
/// clamped to the axis.
[[nodiscard]] NodePtr gather(NodePtr source, NodePtr indices, std::size_t axis);

/// `base` with each `updates[i]` applied at `i with indices[i] along axis`, clamped likewise. With
/// f32 updates and a c64 base it is a compensated sum: the imaginary part collects the rounding
/// errors, and is to be added to the real part.
[[nodiscard]] NodePtr scatter(NodePtr base, NodePtr indices, NodePtr updates, IndexedAxis how);

/// Complex numbers as their parts along one more axis, and the reverse.
[[nodiscard]] NodePtr parts(NodePtr input);
[[nodiscard]] NodePtr from_parts(NodePtr input);
/// Complex matrices `[k, n]` as real ones `[2 k, 2 n]`, which multiply rows of interleaved parts.
[[nodiscard]] NodePtr real_matrix(NodePtr input);

/// The input, which is written to memory rather than fused into its consumers.
[[nodiscard]] NodePtr barrier(NodePtr input);

}  // namespace clade::graph
