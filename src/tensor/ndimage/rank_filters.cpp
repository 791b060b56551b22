#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/eval.hpp>

#include <ranges>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "interpreter/array.hpp"
#include "ops/source.hpp"
#include "tensor/complex.hpp"
#include "tensor/ndimage/neighbourhood.hpp"
#include "tensor/recording.hpp"

namespace clade::ndimage {
namespace {

using Fold = ops::Filter::Fold;

// With more taps, a sorting network takes so many registers that counting is faster.
constexpr std::int64_t most_sorted_taps = 49;

// The taps of a filter that count.
struct Footprint {
  Shape size;
  /// Empty for a box.
  Tensor mask{};
  std::vector<std::int64_t> taps{};
};

// What lies under each tap that counts, for each element of the result.
std::vector<Tensor> taps_under(const Tensor& padded, std::span<const Reach> reaches,
                               const Footprint& footprint, std::int64_t count) {
  std::vector<Tensor> taps;
  for (std::int64_t tap = 0; tap < count; ++tap) {
    std::int64_t number = footprint.taps.empty() ? tap : footprint.taps[tap];
    std::vector<Subscript> box(padded.rank(), Slice{});
    for (const auto& [axis, size, before] : reaches | std::views::reverse) {
      box[axis] = Slice{number % size, padded.shape()[axis] - size + 1 + (number % size)};
      number /= size;
    }
    taps.push_back(padded(box));
  }
  return taps;
}

// Batcher's merge exchange. Only the comparisons that the middle element needs are ever computed.
Tensor median_by_network(std::vector<Tensor> keys) {
  const std::size_t count = keys.size();
  for (std::size_t run = 1; run < count; run *= 2) {
    for (std::size_t distance = run; distance > 0; distance /= 2) {
      for (std::size_t low = distance % run; low + distance < count; ++low) {
        const std::size_t high = low + distance;
        if ((low - (distance % run)) / distance % 2 != 0 || low / (2 * run) != high / (2 * run))
          continue;
        const Tensor lesser = minimum(keys[low], keys[high]);
        keys[high] = maximum(keys[low], keys[high]);
        keys[low] = lesser;
      }
    }
  }
  return keys[count / 2];
}

// Between floats and unsigned integers of 32 or 64 bits.
Tensor same_bits_as(const Tensor& x, DType dtype) {
  const graph::UserFunction function{
      .parameters = {"x"},
      .body = "return as_" + std::string(detail::row_of(dtype).stored_as) + "(x);",
      .on_host = [](interpreter::Cell cell, DType from, std::int64_t /*result*/) {
        if (from == DType::f32) return graph::register_bits(interpreter::as_real(cell), from);
        return from == DType::u32 ? interpreter::from_register(cell, DType::f32) : cell;
      }};
  return detail::derive(x, graph::custom(std::make_shared<const graph::UserFunction>(function),
                                         dtype, {detail::node_of(x)}));
}

// Unsigned integers in the order of a tensor's elements, with NaN last; and the way back.
Tensor to_keys(const Tensor& x) {
  const DType dtype = ops::unsigned_dtype(size_of(x.dtype()));
  const std::uint64_t sign = std::uint64_t{1} << ((8 * size_of(dtype)) - 1);
  if (kind_of(x.dtype()) == DTypeKind::signed_integer) return x.astype(dtype) ^ sign;
  if (!graph::is_floating(x.dtype())) return x.astype(dtype);
  const Tensor bits = same_bits_as(x, dtype);
  return where(isnan(x), sign | (sign - 1), where(bits >= sign, ~bits, bits | sign));
}

Tensor from_keys(const Tensor& keys, DType dtype) {
  const std::uint64_t sign = std::uint64_t{1} << ((8 * size_of(dtype)) - 1);
  if (kind_of(dtype) == DTypeKind::signed_integer) return (keys ^ sign).astype(dtype);
  if (!graph::is_floating(dtype)) return keys.astype(dtype);
  return same_bits_as(where(keys >= sign, keys ^ sign, ~keys), dtype);
}

Tensor fold_under(const Tensor& x, std::span<const Reach> reaches, const Footprint& footprint,
                  const std::optional<FilterOptions>& options,
                  const ops::Filter::Settings& settings) {
  const DType dtype = graph::register_dtype(x.dtype());
  const Tensor weights = footprint.mask.has_value() ? footprint.mask.astype(dtype) : Tensor();
  return fold_windows(x.astype(dtype), reaches, weights, options, settings);
}

Tensor median_of(const Tensor& padded, std::span<const Reach> reaches, const Footprint& footprint) {
  graph::ListBuilder<Shape> box;
  for (const Reach& reach : reaches) box.append(reach.size);
  const std::int64_t count =
      footprint.taps.empty() ? box.element_count() : std::ssize(footprint.taps);
  const Tensor keys = to_keys(padded);
  // Compilers take minutes over a network of narrower integers.
  const DType wide = size_of(keys.dtype()) == 8 ? DType::u64 : DType::u32;
  const ops::Filter::Settings middle{.fold = Fold::rank,
                                     .rank = count / 2,
                                     .bits = 8 * static_cast<std::int64_t>(size_of(keys.dtype()))};
  const Tensor found =
      count <= most_sorted_taps
          ? median_by_network(
                taps_under(fusion_barrier(keys.astype(wide)), reaches, footprint, count))
          : fold_under(keys.astype(wide), reaches, footprint, std::nullopt, middle);
  return from_keys(found.astype(keys.dtype()), padded.dtype());
}

Tensor pick_by_rank(const Tensor& x, std::span<const Reach> reaches, const Footprint& footprint,
                    const FilterOptions& options, Fold fold) {
  if (fold == Fold::rank) {
    const Tensor padded = with_borders(x, reaches, options).astype(graph::widen_half(x.dtype()));
    return median_of(padded, reaches, footprint).astype(x.dtype());
  }
  // The extreme of a box is found along one axis after another.
  const std::size_t together = footprint.taps.empty() ? 1 : reaches.size();
  Tensor result = x;
  for (std::size_t first = 0; first < reaches.size(); first += together) {
    const std::span<const Reach> some = reaches.subspan(first, together);
    if (together == 1 && some.front().size == 1) continue;
    result = fold_under(result, some, footprint, options, {.fold = fold}).astype(x.dtype());
  }
  return result;
}

Tensor rank_filter(std::string_view action, const Tensor& x, const Footprint& footprint,
                   const FilterOptions& options, Fold fold) {
  detail::refuse_complex(action, x);
  require_cval(action, options.mode(), options.cval(), x.dtype());
  const std::vector<Reach> reaches = reaches_of(action, x, footprint.size, options);
  if (x.size() == 0) return x;
  Tensor picked = pick_by_rank(x, reaches, footprint, options, fold);
  if (!detail::is_recorded(x) || reaches.empty()) return picked;
  return detail::recorded("rank_filter",
                          {windows_of(with_borders(x, reaches, options), reaches), footprint.mask},
                          picked);
}

Tensor masked_filter(std::string_view action, const Tensor& x, const Tensor& mask,
                     const FilterOptions& options, Fold fold) {
  require_filter_rank(action, "the footprint", mask, x, options);
  Footprint footprint{mask.shape(), mask.astype(DType::boolean).to(x.stream())};
  const std::vector<bool> counts = footprint.mask.to_vector<bool>();
  for (std::int64_t tap = 0; tap < std::ssize(counts); ++tap) {
    if (counts[tap]) footprint.taps.push_back(tap);
  }
  if (footprint.taps.empty())
    throw ArgumentError(fmt::format("{}: the footprint is all zeros", action));
  return rank_filter(action, x,
                     footprint.taps.size() == counts.size() ? Footprint{mask.shape()} : footprint,
                     options, fold);
}

}  // namespace

Tensor minimum_filter(const Tensor& x, const Shape& size, const FilterOptions& options) {
  return rank_filter("minimum_filter", x, {size}, options, Fold::minimum);
}

Tensor maximum_filter(const Tensor& x, const Shape& size, const FilterOptions& options) {
  return rank_filter("maximum_filter", x, {size}, options, Fold::maximum);
}

Tensor median_filter(const Tensor& x, const Shape& size, const FilterOptions& options) {
  return rank_filter("median_filter", x, {size}, options, Fold::rank);
}

Tensor minimum_filter(const Tensor& x, const Tensor& footprint, const FilterOptions& options) {
  return masked_filter("minimum_filter", x, footprint, options, Fold::minimum);
}

Tensor maximum_filter(const Tensor& x, const Tensor& footprint, const FilterOptions& options) {
  return masked_filter("maximum_filter", x, footprint, options, Fold::maximum);
}

Tensor median_filter(const Tensor& x, const Tensor& footprint, const FilterOptions& options) {
  return masked_filter("median_filter", x, footprint, options, Fold::rank);
}

}  // namespace clade::ndimage
