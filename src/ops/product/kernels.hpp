#pragma once

#include <cstdint>
#include <span>

#include "ops/product/writer.hpp"
#include "ops/tuning/tunable.hpp"

// The kernels for products, each with the file of its name in cl/, and their tunable settings.
namespace clade::ops {

[[nodiscard]] Routine plan_direct(ProductWriter writer);
[[nodiscard]] Routine plan_dots(ProductWriter writer);
[[nodiscard]] Routine plan_small(ProductWriter writer);
/// For a CPU, up to four rows, and a right operand whose rows are contiguous and hold a vector.
[[nodiscard]] Routine plan_streamed(ProductWriter writer);
[[nodiscard]] Routine plan_blocked(ProductWriter writer);
/// For a convolution with one filter for each channel. Its epilogue must take a pixel's channels as
/// one row.
[[nodiscard]] Routine plan_depthwise(ProductWriter writer);

/// The least inner size that `plan_tiled` takes.
inline constexpr std::int64_t longest_slice = 16;

/// Whether the hardware's work-groups and local memory are large enough for `plan_tiled`.
[[nodiscard]] bool has_tiles(const Hardware& hardware);
/// Whether even its leanest tiling would need more registers than a work-item has.
[[nodiscard]] bool every_tiling_spills(const Product& product, const Hardware& hardware);
[[nodiscard]] Routine plan_tiled(ProductWriter writer);

/// Whether the product's dtype and precision allow tensor cores, and the hardware has them.
[[nodiscard]] bool takes_tensor_cores(const Product& product, const Hardware& hardware);
[[nodiscard]] Routine plan_tensor_cores(ProductWriter writer);

/// The time that tiles of this size take, in no unit, when `speed` is that of one compute unit.
[[nodiscard]] Size estimate_time(const ProductWriter& writer, std::int64_t rows,
                                 std::int64_t columns, double speed);

[[nodiscard]] const Tunable& direct_tunable();
[[nodiscard]] const Tunable& blocked_tunable();
[[nodiscard]] const Tunable& large_tiles_tunable();
[[nodiscard]] const Tunable& small_tiles_tunable();
[[nodiscard]] const Tunable& mma_tunable();
[[nodiscard]] const Tunable& tf32x3_tunable();

/// A product of f32 on buffers, whose result is checked against sums on the host.
[[nodiscard]] Trial product_trial(const Stream& stream, std::int64_t rows, std::int64_t inner,
                                  std::int64_t columns, Precision precision = Precision::f32);

/// The side of a square result that has about so many tiles of 128 by 128 for each compute unit.
[[nodiscard]] std::int64_t side_for_tiles(const Stream& stream, double tiles_per_unit);

}  // namespace clade::ops
