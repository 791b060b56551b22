#include <clade/base/error.hpp>
#include <clade/queue/grid.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace clade {
namespace {

void require_rank(const Grid& grid, std::span<const std::size_t> sizes, std::string_view what) {
  if (sizes.size() == grid.rank()) return;
  throw ArgumentError(fmt::format("make grid {}: it needs {} {} numbers, but got {}",
                                  to_string(grid), grid.rank(), what, sizes.size()),
                      Status::invalid_work_dimension);
}

}  // namespace

void detail::throw_negative_grid_size(long long size) {
  throw ArgumentError(fmt::format("make a grid: {} is negative", size),
                      Status::invalid_global_work_size);
}

Grid::Grid(std::span<const std::size_t> sizes) : rank_(sizes.size()) {
  if (sizes.empty() || sizes.size() > global_.size()) {
    throw ArgumentError(fmt::format("make a grid: it has 1 to 3 dimensions, not {}", sizes.size()),
                        Status::invalid_work_dimension);
  }
  std::ranges::copy(sizes, global_.begin());
}

Grid Grid::local(std::span<const std::size_t> sizes) const {
  require_rank(*this, sizes, "local size");
  if (std::ranges::count(sizes, 0U) != 0) {
    throw ArgumentError(fmt::format("make grid {}: a local size cannot be 0", to_string(*this)),
                        Status::invalid_work_group_size);
  }
  Grid result = *this;
  std::ranges::copy(sizes, result.local_.begin());
  result.groups_ = Groups::given;
  return groups_ == Groups::rounded_up ? result.rounded_up() : result;
}

Grid Grid::local_by_driver() const noexcept {
  Grid result = *this;
  result.groups_ = Groups::by_driver;
  return result;
}

Grid Grid::offset(std::span<const std::size_t> firsts) const {
  require_rank(*this, firsts, "offset");
  Grid result = *this;
  std::ranges::copy(firsts, result.offset_.begin());
  return result;
}

Grid Grid::rounded_up() const {
  Grid result = *this;
  if (groups_ != Groups::given) result.groups_ = Groups::rounded_up;
  for (std::size_t axis = 0; axis < local_sizes().size(); ++axis) {
    const std::size_t rest = global_[axis] % local_[axis];
    if (rest != 0) result.global_[axis] += local_[axis] - rest;
    if (result.global_[axis] < global_[axis]) {
      throw ArgumentError(fmt::format("round up grid {}: a size would overflow", to_string(*this)),
                          Status::invalid_work_group_size);
    }
  }
  return result;
}

std::string to_string(const Grid& grid) {
  std::string text = fmt::format("{}", fmt::join(grid.global_sizes(), "x"));
  if (grid.local_sizes().empty()) return text;
  return fmt::format("{} in groups of {}", text, fmt::join(grid.local_sizes(), "x"));
}

}  // namespace clade
