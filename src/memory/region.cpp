#include "memory/region.hpp"

#include <clade/base/error.hpp>

#include <fmt/format.h>

#include <limits>
#include <span>

namespace clade {
namespace {

constexpr std::size_t largest_size = std::numeric_limits<std::size_t>::max();

// A sum or a product that overflows becomes the largest size, which no memory has.
std::size_t saturating_sum(std::size_t left, std::size_t right) {
  return left > largest_size - right ? largest_size : left + right;
}

std::size_t saturating_product(std::size_t left, std::size_t right) {
  return right != 0 && left > largest_size / right ? largest_size : left * right;
}

}  // namespace

std::string to_string(const Region& region) {
  const auto& first = region.first().axes();
  std::size_t rank = 3;
  while (rank > 1 && region.extent()[rank - 1] == 1 && first[rank - 1] == 0) --rank;
  std::string size = fmt::format("{}", fmt::join(std::span(region.extent()).first(rank), "x"));
  if (region.first() == Position()) return size;
  return fmt::format("{} at ({})", size, fmt::join(std::span(first).first(rank), ", "));
}

Pitch detail::checked_pitch(std::string_view action, const Region& region, std::size_t item_bytes,
                            Pitch pitch, std::size_t available, std::string_view memory) {
  if (region.empty()) return pitch;
  const auto refuse = [&](const std::string& reason) {
    return ArgumentError(fmt::format("{}: a region of {} {}", action, to_string(region), reason));
  };
  const auto end = [&](std::size_t axis) {
    return saturating_sum(region.first().axes()[axis], region.extent()[axis]);
  };
  const std::size_t row_end = saturating_product(end(0), item_bytes);
  const std::size_t row = pitch.row_bytes() != 0 ? pitch.row_bytes() : row_end;
  if (row < row_end) {
    throw refuse(
        fmt::format("needs rows of {} bytes, but the row pitch of {} is {}", row_end, memory, row));
  }
  const std::size_t slice_end = saturating_product(end(1), row);
  const std::size_t slice = pitch.slice_bytes() != 0 ? pitch.slice_bytes() : slice_end;
  if (slice < slice_end) {
    throw refuse(fmt::format("needs slices of {} bytes, but the slice pitch of {} is {}", slice_end,
                             memory, slice));
  }
  const std::size_t needed = saturating_sum(
      saturating_sum(saturating_product(end(2) - 1, slice), saturating_product(end(1) - 1, row)),
      row_end);
  if (needed > available) {
    throw refuse(fmt::format("needs {} bytes, but {} has {}", needed, memory, available));
  }
  return Pitch(row, slice);
}

void detail::check_inside(std::string_view action, const Region& part, const Region& whole,
                          std::string_view name) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (saturating_sum(part.first().axes()[axis], part.extent()[axis]) > whole.extent()[axis]) {
      throw ArgumentError(fmt::format("{}: a region of {} does not fit an {} of {}", action,
                                      to_string(part), name, to_string(whole)));
    }
  }
}

}  // namespace clade
