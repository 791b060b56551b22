// Gathers and scatters, and what else moves elements to places that depend on the data.

#include <array>

#include "autodiff/rules.hpp"
#include "graph/axes.hpp"
#include "ops/sort/operation.hpp"
#include "tensor/scatter.hpp"

namespace clade::autodiff {
namespace {

using graph::Scattering;

void through_gather(const Backward& step) {
  const auto axis = static_cast<std::int64_t>(step.node().attribute<graph::IndexedAxis>().axis);
  step.add(0, add_at_positions(step.cotangent(), step.input(1), axis, step.input_shape()[axis]));
}

// The inputs are a base, positions and values.
class ScatterRule {
 public:
  explicit ScatterRule(const Backward& step)
      : step_(step),
        indexed_(step.settings<graph::IndexedAxis>()),
        base_(step.input(0)),
        positions_(step.input(1)),
        values_(step.input(2)),
        cotangent_(step.cotangent()) {}

  void apply() const {
    switch (indexed_.scattering) {
      case Scattering::add: step_.add(0, cotangent_); return step_.add(2, picked(cotangent_));
      case Scattering::put: return through_put();
      case Scattering::multiply:
      case Scattering::divide: return through_product();
      case Scattering::min:
      case Scattering::max: return through_extreme();
    }
  }

 private:
  [[nodiscard]] Tensor picked(const Tensor& from) const {
    return gather(from, positions_, static_cast<std::int64_t>(indexed_.axis), OutOfRange::clamp)
        .broadcast(values_.shape());
  }
  [[nodiscard]] Tensor scattered(Scattering how, const Tensor& into, const Tensor& values) const {
    return detail::scatter(how, into, positions_, values.broadcast(values_.shape()), indexed_.axis);
  }
  [[nodiscard]] Tensor counted(const Tensor& in_base, const Tensor& in_values) const {
    return scattered(Scattering::add, in_base.astype(DType::i32), in_values.astype(DType::i32));
  }

  // Of the values for one place, the last stays.
  void through_put() const {
    step_.add(0, detail::put_distinct(cotangent_, positions_, zeros_like(values_), indexed_.axis));
    if (!step_.wants(2)) return;
    const Tensor numbers = positions_along(values_, static_cast<std::int64_t>(indexed_.axis));
    const Tensor last =
        scattered(Scattering::max, zeros(base_.shape(), numbers.dtype(), step_.stream()), numbers);
    step_.add(2, where(picked(last) == numbers, picked(cotangent_), 0));
  }

  // A factor's derivative is the product of the others, of which it may itself be the only zero.
  void through_product() const {
    step_.add(0, scattered(indexed_.scattering, cotangent_, conj(values_)));
    if (!step_.wants(2)) return;
    if (indexed_.scattering == Scattering::divide)
      return step_.add(2, chain(picked(cotangent_), conj(-picked(step_.output()) / values_)));
    const Tensor is_zero = values_ == 0;
    const Tensor without_zeros = scattered(Scattering::multiply, base_, where(is_zero, 1, values_));
    const Tensor is_alone = picked(counted(zeros_like(base_), is_zero)) == 1;
    const Tensor others =
        where(is_zero, where(is_alone, picked(without_zeros), 0), picked(step_.output()) / values_);
    step_.add(2, chain(picked(cotangent_), conj(others)));
  }

  void through_extreme() const {
    const Tensor base_wins = base_ == step_.output() || isnan(base_);
    const Tensor value_wins = values_ == picked(step_.output()) || isnan(values_);
    const Tensor share = cotangent_ / counted(base_wins, value_wins).astype(cotangent_.dtype());
    step_.add(0, where(base_wins, share, 0));
    step_.add(2, where(value_wins, picked(share), 0));
  }

  const Backward& step_;
  graph::IndexedAxis indexed_;
  Tensor base_;
  Tensor positions_;
  Tensor values_;
  Tensor cotangent_;
};

// The outputs are the inputs in the order of the first.
void through_sort(const Backward& step) {
  const auto& sort = operation_of<ops::Sort>(step);
  const auto axis = static_cast<std::int64_t>(sort.axis());
  const Tensor sources = argsort(step.input(), axis, sort.order());
  for (std::size_t i = 0; i < step.record().outputs.size(); ++i) {
    if (step.has_cotangent(i))
      step.add(i, detail::put_distinct(zeros_like(step.input(i)), sources, step.cotangent(i),
                                       sort.axis()));
  }
}

void through_compact(const Backward& step) {
  const Tensor mask = step.input(1);
  const Tensor places = cumsum(mask.reshape({-1}), 0, ScanKind::exclusive).reshape(mask.shape());
  step.add(0, where(mask, take(step.cotangent(), places, OutOfRange::clamp), 0));
}

constexpr auto rules_of_indexing = std::to_array<Rule>({
    {"gather", through_gather},
    {"scatter", [](const Backward& step) { ScatterRule(step).apply(); }},
    {"sort", through_sort},
    {"sort_by_key", through_sort},
    {"compact", through_compact},
});

}  // namespace

std::span<const Rule> indexing_rules() { return rules_of_indexing; }

Tensor add_at_positions(const Tensor& values, const Tensor& positions, std::int64_t axis,
                        std::int64_t extent) {
  const Tensor nothing =
      zeros(graph::with_extent(values.shape(), axis, extent), values.dtype(), values.stream());
  // One value for each line, such as that of a label, is a formula that fuses.
  if (values.shape()[axis] == 1) {
    const Tensor all = positions_along(nothing, axis);
    return where(all == clip(positions.astype(DType::i64), 0, extent - 1).astype(all.dtype()),
                 values, 0);
  }
  return scatter_add(nothing, positions, values, axis, OutOfRange::clamp);
}

}  // namespace clade::autodiff
