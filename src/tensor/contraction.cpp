#include "tensor/contraction.hpp"

#include <clade/tensor/products.hpp>
#include <clade/tensor/reductions.hpp>

#include <algorithm>
#include <array>
#include <map>

#include "graph/promotion.hpp"
#include "graph/views.hpp"
#include "tensor/access.hpp"
#include "tensor/contraction_order.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"

namespace clade::detail {
namespace {

bool has_label(const AxisLabels& labels, int label) {
  return std::ranges::count(labels, label) != 0;
}

template <class Test>
AxisLabels labels_where(AxisLabels labels, Test test) {
  std::erase_if(labels, [&](int label) { return !test(label); });
  return labels;
}

AxisLabels joined(std::initializer_list<AxisLabels> lists) {
  AxisLabels all;
  for (const AxisLabels& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

class Contraction {
 public:
  Contraction(std::string_view action, std::vector<LabelledTensor> operands,
              const AxisLabels& result, Precision precision)
      : action_(action), precision_(precision), terms_(std::move(operands)), result_(result) {
    for (const auto& [tensor, labels] : terms_) {
      for (std::size_t axis = 0; axis < labels.size(); ++axis) {
        std::int64_t& extent = extents_.try_emplace(labels[axis], 1).first->second;
        if (tensor.shape()[axis] != 1) extent = tensor.shape()[axis];
      }
    }
  }

  Tensor run() && {
    for (LabelledTensor& term : terms_) simplify(term);
    std::vector<AxisLabels> labels;
    labels.reserve(terms_.size());
    for (LabelledTensor& term : terms_) {
      sum_own_labels(term);
      labels.push_back(term.labels);
    }
    for (const auto& [first, second] : contraction_order(labels, result_, extents_)) {
      const LabelledTensor a = std::exchange(terms_[first], {});
      const LabelledTensor b = std::exchange(terms_[second], {});
      terms_.push_back(multiply(a, b));
    }
    return aligned(terms_.back(), result_);
  }

 private:
  // Takes diagonals, and drops the axes of extent 1, which is how those broadcast.
  static void simplify(LabelledTensor& term) {
    auto& [tensor, labels] = term;
    for (std::size_t axis = labels.size(); axis-- > 0;) {
      const auto first =
          static_cast<std::size_t>(std::ranges::find(labels, labels[axis]) - labels.begin());
      if (tensor.shape()[axis] == 1) {
        tensor = tensor.squeeze(axis);
      } else if (first != axis) {
        tensor = derive(tensor, graph::merge_axes(node_of(tensor), first, axis));
      } else {
        continue;
      }
      labels.erase(labels.begin() + static_cast<std::ptrdiff_t>(axis));
    }
  }

  [[nodiscard]] std::ptrdiff_t count_uses(int label) const {
    return std::ranges::count(result_, label) +
           std::ranges::count_if(terms_,
                                 [&](const auto& term) { return has_label(term.labels, label); });
  }

  void sum_own_labels(LabelledTensor& term) const {
    const AxisLabels own =
        labels_where(term.labels, [&](int label) { return count_uses(label) == 1; });
    if (own.empty()) return;
    const DType wide = graph::widen_half(term.tensor.dtype());
    term.tensor = sum(term.tensor.astype(wide), axes_of(term.labels, own)).astype(wide);
    term.labels = labels_where(term.labels, [&](int label) { return !has_label(own, label); });
  }

  [[nodiscard]] static std::vector<std::int64_t> axes_of(const AxisLabels& all,
                                                         const AxisLabels& wanted) {
    std::vector<std::int64_t> axes;
    for (const int label : wanted) {
      if (has_label(all, label)) axes.push_back(std::ranges::find(all, label) - all.begin());
    }
    return axes;
  }

  // With an axis for each of `labels`, which has extent 1 where the term lacks it.
  [[nodiscard]] Tensor aligned(const LabelledTensor& term, const AxisLabels& labels) const {
    std::vector<std::int64_t> extents(labels.size());
    std::ranges::transform(labels, extents.begin(), [&](int label) {
      return has_label(term.labels, label) ? extents_.at(label) : 1;
    });
    return term.tensor.permute(axes_of(term.labels, labels)).reshape(extents);
  }

  [[nodiscard]] std::vector<std::int64_t> extents_of(const AxisLabels& labels) const {
    std::vector<std::int64_t> extents(labels.size());
    std::ranges::transform(labels, extents.begin(), [&](int label) { return extents_.at(label); });
    return extents;
  }

  [[nodiscard]] Tensor as_matrices(const LabelledTensor& term, const AxisLabels& batch,
                                   const AxisLabels& rows, const AxisLabels& columns) const {
    std::vector<std::int64_t> extents = extents_of(batch);
    for (const AxisLabels& merged : {rows, columns})
      extents.push_back(Shape(extents_of(merged)).element_count());
    return aligned(term, joined({batch, rows, columns})).reshape(extents);
  }

  // The two are no longer among the terms.
  [[nodiscard]] LabelledTensor multiply(const LabelledTensor& a, const LabelledTensor& b) const {
    const auto in_b = [&](int label) { return has_label(b.labels, label); };
    const AxisLabels batch =
        labels_where(a.labels, [&](int label) { return in_b(label) && count_uses(label) > 0; });
    const AxisLabels inner =
        labels_where(a.labels, [&](int label) { return count_uses(label) == 0; });
    const AxisLabels rows = labels_where(a.labels, [&](int label) { return !in_b(label); });
    const AxisLabels columns =
        labels_where(b.labels, [&](int label) { return !has_label(a.labels, label); });
    const AxisLabels kept = joined({batch, rows, columns});
    // A few terms are summed within the formula around them, as are plain dot products.
    constexpr std::int64_t most_fused_terms = 4;
    if (Shape(extents_of(inner)).element_count() <= most_fused_terms ||
        (rows.empty() && columns.empty())) {
      const AxisLabels all = joined({kept, inner});
      return {sum_of_products(action_, aligned(a, all), aligned(b, all), axes_of(all, inner)),
              kept};
    }
    const Tensor product = matmul(as_matrices(a, batch, rows, inner),
                                  as_matrices(b, batch, inner, columns), precision_);
    return {product.reshape(extents_of(kept)), kept};
  }

  std::string_view action_;
  Precision precision_;
  std::vector<LabelledTensor> terms_;
  const AxisLabels& result_;
  std::map<int, std::int64_t> extents_;
};

}  // namespace

Tensor contract(std::string_view action, std::vector<LabelledTensor> operands,
                const AxisLabels& result, Precision precision) {
  std::vector<Operand> all;
  all.reserve(operands.size());
  for (const LabelledTensor& each : operands) all.emplace_back(each.tensor);
  static_cast<void>(common_stream(action, all));
  const DType dtype = common_dtype(action, all);
  // A product that is not the last might overflow f16. tf32 has f16's digits, and f32's range.
  const bool needs_range = dtype == DType::f16 && operands.size() > 2;
  if (needs_range && std::ranges::all_of(operands, [&](const LabelledTensor& each) {
        return holds_exactly(dtype, each.tensor);
      })) {
    precision = Precision::tf32;
  }
  // A real operand stays real, which halves its products' work.
  for (LabelledTensor& each : operands) {
    const DType own = graph::is_complex(each.tensor.dtype()) ? dtype : graph::part_dtype(dtype);
    each.tensor =
        convert(action, each.tensor,
                holds_exactly(own, each.tensor) && !needs_range ? own : graph::widen_half(own));
  }
  return Contraction(action, std::move(operands), result, precision).run().astype(dtype);
}

Tensor sum_of_products(std::string_view action, const Tensor& a, const Tensor& b,
                       const Axes& axes) {
  const DType dtype = common_dtype(action, std::array<Operand, 2>{a, b});
  return sum(widen_half(a) * widen_half(b), axes).astype(dtype);
}

}  // namespace clade::detail
