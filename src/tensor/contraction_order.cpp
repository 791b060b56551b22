#include "tensor/contraction_order.hpp"

#include <bit>
#include <bitset>
#include <cmath>
#include <numeric>
#include <tuple>

namespace clade::detail {
namespace {

// There are 52 letters, and up to 64 axes under an ellipsis; or two tensors' axes.
using LabelSet = std::bitset<128>;
using PairOrder = std::vector<std::pair<std::size_t, std::size_t>>;

constexpr std::size_t max_searched_terms = 10;

LabelSet as_set(const std::vector<int>& labels) {
  LabelSet set;
  for (const int label : labels) set.set(static_cast<std::size_t>(label));
  return set;
}

class OrderSearch {
 public:
  OrderSearch(const std::vector<std::vector<int>>& terms, const std::vector<int>& result,
              const std::map<int, std::int64_t>& extents)
      : result_(as_set(result)), extents_(extents) {
    terms_.reserve(2 * terms.size());
    for (const std::vector<int>& term : terms) terms_.push_back(as_set(term));
  }

  // Dynamic programming over the subsets of the terms.
  PairOrder cheapest() && {
    const std::size_t all = (std::size_t{1} << terms_.size()) - 1;
    std::vector<LabelSet> labels(all + 1);
    for (std::size_t subset = 1; subset <= all; ++subset)
      labels[subset] = labels[subset & (subset - 1)] | terms_[std::countr_zero(subset)];
    const auto kept = [&](std::size_t subset) {
      return labels[subset] & (labels[all ^ subset] | result_);
    };
    std::vector<double> costs(all + 1);
    splits_.resize(all + 1);
    for (std::size_t subset = 1; subset <= all; ++subset) {
      const std::size_t later = subset & (subset - 1);
      for (std::size_t second = later; second != 0; second = (second - 1) & later) {
        const std::size_t first = subset ^ second;
        const double cost = costs[first] + costs[second] + size_of_set(kept(first) | kept(second));
        if (splits_[subset] != 0 && cost >= costs[subset]) continue;
        costs[subset] = cost;
        splits_[subset] = second;
      }
    }
    list_products(all);
    return std::move(order_);
  }

  PairOrder greedy() && {
    std::vector<std::size_t> left(terms_.size());
    std::iota(left.begin(), left.end(), 0);
    while (left.size() > 1) {
      // The labels of the result and of at least one, two and three terms.
      LabelSet once = result_;
      LabelSet twice;
      LabelSet thrice;
      for (const std::size_t term : left) {
        thrice |= twice & terms_[term];
        twice |= once & terms_[term];
        once |= terms_[term];
      }
      const auto product = [&](std::size_t a, std::size_t b) {
        return (terms_[a] ^ terms_[b]) | (terms_[a] & terms_[b] & thrice);
      };
      std::tuple best(true, HUGE_VAL, left[0], left[1]);
      for (const std::size_t b : left) {
        for (std::size_t i = 0; left[i] != b; ++i) {
          const std::size_t a = left[i];
          const double growth =
              size_of_set(product(a, b)) - size_of_set(terms_[a]) - size_of_set(terms_[b]);
          best = std::min(best, {(terms_[a] & terms_[b]).none(), growth, a, b});
        }
      }
      const auto [first, second] = order_.emplace_back(std::get<2>(best), std::get<3>(best));
      std::erase(left, first);
      std::erase(left, second);
      left.push_back(terms_.size());
      terms_.push_back(product(first, second));
    }
    return std::move(order_);
  }

 private:
  [[nodiscard]] double size_of_set(const LabelSet& set) const {
    double size = 1;
    for (const auto& [label, extent] : extents_) {
      if (set[static_cast<std::size_t>(label)]) size *= static_cast<double>(extent);
    }
    return size;
  }

  // Gives the number of the subset's product.
  std::size_t list_products(std::size_t subset) {
    if (std::has_single_bit(subset)) return std::countr_zero(subset);
    const std::size_t first = list_products(subset ^ splits_[subset]);
    const std::size_t second = list_products(splits_[subset]);
    order_.emplace_back(first, second);
    return terms_.size() + order_.size() - 1;
  }

  std::vector<LabelSet> terms_;
  LabelSet result_;
  const std::map<int, std::int64_t>& extents_;
  /// For each subset, the terms in the second operand of its last product.
  std::vector<std::size_t> splits_;
  PairOrder order_;
};

}  // namespace

PairOrder contraction_order(const std::vector<std::vector<int>>& terms,
                            const std::vector<int>& result,
                            const std::map<int, std::int64_t>& extents) {
  OrderSearch search(terms, result, extents);
  return terms.size() <= max_searched_terms ? std::move(search).cheapest()
                                            : std::move(search).greedy();
}

}  // namespace clade::detail
