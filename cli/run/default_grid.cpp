#include "run/default_grid.hpp"

#include "usage_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace clade::cli {
namespace {

[[noreturn]] void refuse_to_guess(std::span<const Value> values, std::size_t dimensions) {
  std::vector<std::string> sizes;
  for (const Value& value : values) {
    if (!value.is_memory()) continue;
    sizes.push_back(fmt::format("{} has {} elements", value.name, value.count()));
    if (value.extent) {
      sizes.back() += fmt::format(" as {}x{}", value.extent->width, value.extent->height);
    }
  }
  throw UsageError(
      "give --global {}: the number of work-items does not follow from the buffers ({})",
      std::string_view("N,N,N").substr(0, 2 * dimensions - 1), fmt::join(sizes, ", "));
}

}  // namespace

std::vector<std::size_t> default_global_size(std::span<const Value> values,
                                             std::size_t dimensions) {
  // An image that is only read is sampled, so its size says nothing about the grid.
  for (const Value& value : values) {
    if (dimensions == 2 && value.role == Role::image && !value.is_const) {
      return {value.extent->width, value.extent->height};
    }
  }

  // If there is a picture, smaller read-only buffers are taken for weights or tables, and ignored.
  const auto picture = std::ranges::find_if(values, &Value::is_picture);
  const std::size_t least = picture == values.end() ? 0 : picture->extent->area();

  std::set<std::vector<std::size_t>> candidates;
  if (dimensions == 1 && least > 0) candidates.insert({least});
  for (const Value& value : values) {
    if (!value.is_memory() || (value.is_const && value.count() < least)) continue;
    if (dimensions == 1) candidates.insert({value.count()});
    if (dimensions == 2 && value.extent) {
      candidates.insert({value.extent->width, value.extent->height});
    }
  }
  if (candidates.empty() && dimensions == 1) return {1};
  if (candidates.size() != 1) refuse_to_guess(values, dimensions);
  return *candidates.begin();
}

}  // namespace clade::cli
