#include "memory/overlap.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace clade::detail {
namespace {

/// The sums of multiples of some strides, each multiple from a range.
class StrideSums {
 public:
  void add(std::int64_t stride, std::int64_t low, std::int64_t high) {
    if (stride < 0) return add(-stride, -high, -low);
    least_ += stride * low;
    if (stride == 0 || low == high) return;
    const auto place =
        std::ranges::find_if(terms_, [&](Term term) { return term.stride <= stride; });
    if (place != terms_.end() && place->stride == stride) {
      place->most += high - low;
    } else {
      terms_.insert(place, {stride, high - low});
    }
  }

  [[nodiscard]] bool contains(std::int64_t sum) const {
    std::int64_t steps_left = std::int64_t{1} << 22U;
    return search(terms_, sum - least_, steps_left);
  }

 private:
  struct Term {
    std::int64_t stride;
    std::int64_t most;  ///< The least multiple is 0.
  };

  // The largest stride comes first, so that the others leave it few choices.
  static bool search(std::span<const Term> terms, std::int64_t sum, std::int64_t& steps_left) {
    if (terms.empty() || sum < 0) return sum == 0;
    const auto [stride, most] = terms.front();
    std::int64_t reach = 0;
    std::int64_t divisor = stride;
    for (const Term& term : terms.subspan(1)) {
      reach += term.stride * term.most;
      divisor = std::gcd(divisor, term.stride);
    }
    if (sum % divisor != 0) return false;
    for (std::int64_t count = std::min(most, sum / stride);
         count >= 0 && sum - (count * stride) <= reach; --count) {
      --steps_left;
      if (steps_left < 0 || search(terms.subspan(1), sum - (count * stride), steps_left)) {
        return true;
      }
    }
    return false;
  }

  std::vector<Term> terms_;
  std::int64_t least_ = 0;
};

bool has_no_elements(const Footprint& array) {
  return std::ranges::count(array.axes, 0, &Footprint::Axis::extent) != 0;
}

}  // namespace

Footprint footprint_in(const BufferState& buffer, std::size_t element_bytes, std::int64_t first,
                       std::vector<Footprint::Axis> axes) {
  // The stride of an axis of extent 1 may be any number.
  std::erase_if(axes, [](Footprint::Axis axis) { return axis.extent == 1; });
  const auto& root = static_cast<const BufferState&>(buffer.root());
  const auto start = static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(root.wrapped) +
                                               buffer.offset_in_parent);
  Footprint array{.space = root.wrapped != nullptr ? nullptr : root.identity(),
                  .first_byte = start,
                  .element_bytes = static_cast<std::int64_t>(element_bytes),
                  .axes = std::move(axes)};
  if (!has_no_elements(array)) array.first_byte += first * array.element_bytes;
  return array;
}

Footprint footprint_in(const BufferState& buffer, std::size_t first_byte, std::size_t bytes) {
  return footprint_in(buffer, 1, static_cast<std::int64_t>(first_byte),
                      {{static_cast<std::int64_t>(bytes), 1}});
}

bool overlap(const Footprint& left, const Footprint& right) {
  if (left.space != right.space || has_no_elements(left) || has_no_elements(right)) return false;
  StrideSums differences;
  for (const auto& [extent, stride] : left.axes) differences.add(stride, 0, extent - 1);
  for (const auto& [extent, stride] : right.axes) differences.add(stride, 1 - extent, 0);
  const std::int64_t bytes = right.first_byte - left.first_byte;
  // In host memory the arrays may be misaligned, and then an element overlaps two of the other's.
  const std::int64_t rest = bytes % left.element_bytes;
  const std::int64_t elements = bytes / left.element_bytes;
  return differences.contains(elements) ||
         (rest != 0 && differences.contains(elements + (rest < 0 ? -1 : 1)));
}

bool overlaps_itself(const Footprint& array) {
  if (has_no_elements(array)) return false;
  // Try each axis as the first one along which two indices differ.
  for (auto first = array.axes.begin(); first != array.axes.end(); ++first) {
    StrideSums differences;
    differences.add(first->stride, 1, first->extent - 1);
    for (const auto& [extent, stride] : std::span(first + 1, array.axes.end())) {
      differences.add(stride, 1 - extent, extent - 1);
    }
    if (differences.contains(0)) return true;
  }
  return false;
}

}  // namespace clade::detail
