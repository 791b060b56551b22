#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace clade::detail {

/// The pairs of terms to multiply, in turn. Each product becomes a term, numbered after the others.
/// `terms` has the distinct labels of each. Up to ten, the order takes the fewest multiplications;
/// beyond, each step is the one that shrinks the terms most.
[[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> contraction_order(
    const std::vector<std::vector<int>>& terms, const std::vector<int>& result,
    const std::map<int, std::int64_t>& extents);

}  // namespace clade::detail
