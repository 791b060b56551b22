// Attention is written as its formula, which the compiler finds and fuses.

#include "tensor/attention.hpp"

#include <clade/tensor/attention.hpp>
#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/products.hpp>
#include <clade/tensor/reductions.hpp>

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/views.hpp"
#include "ops/product/nodes.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/linalg/matrices.hpp"
#include "tensor/operands.hpp"
#include "tensor/recording.hpp"

namespace clade {
namespace {

constexpr std::string_view attention_action = "attention";

std::int64_t count_heads(const Tensor& x) { return x.rank() > 2 ? x.shape()[-3] : 1; }

// In grouped-query attention, the heads become two axes: the key heads, and the query heads that
// share each.
class HeadGroups {
 public:
  HeadGroups(const Tensor& q, const Tensor& k, const Tensor& v)
      : heads_(count_heads(q)), key_heads_(std::max(count_heads(k), count_heads(v))) {}

  [[nodiscard]] Tensor divide(const Tensor& x) const {
    if (!are_shared() || x.rank() < 3) return x;
    const std::int64_t group_size = count_heads(x) == heads_ ? heads_ / key_heads_ : 1;
    std::vector<std::int64_t> extents = graph::extents_of(x.shape());
    extents.end()[-3] /= group_size;
    extents.insert(extents.end() - 2, group_size);
    return x.reshape(extents);
  }

  [[nodiscard]] Shape merge(const Shape& shape) const {
    if (!are_shared()) return shape;
    std::vector<std::int64_t> extents = graph::extents_of(shape);
    extents.erase(extents.end() - 3);
    extents.end()[-3] = heads_;
    return extents;
  }

 private:
  [[nodiscard]] bool are_shared() const {
    return key_heads_ > 1 && heads_ > key_heads_ && heads_ % key_heads_ == 0;
  }

  std::int64_t heads_;
  std::int64_t key_heads_;
};

void require_fitting(const Tensor& q, const Tensor& k, const Tensor& v) {
  if (std::min({q.rank(), k.rank(), v.rank()}) < 2 || q.shape()[-1] != k.shape()[-1] ||
      k.shape()[-2] != v.shape()[-2]) {
    throw ShapeError(fmt::format(
        "attention: q {}, k {} and v {} must each end in [length, width]; q and k must have one "
        "width, and k and v one length",
        to_string(q.shape()), to_string(k.shape()), to_string(v.shape())));
  }
}

void require_mask(const Tensor& mask, const Shape& scores) {
  if (mask.dtype() != DType::boolean && kind_of(mask.dtype()) != DTypeKind::real) {
    throw ArgumentError(fmt::format("attention: the mask must be bools or floats, but is {}",
                                    to_string(mask.dtype())));
  }
  static_cast<void>(graph::broadcast("attention, in the mask", detail::node_of(mask), scores));
}

Tensor causal_mask(std::int64_t queries, std::int64_t keys, const Stream& stream) {
  const DType dtype = std::max(queries, keys) <= INT32_MAX / 2 ? DType::i32 : DType::i64;
  return (arange(queries, dtype, stream) + (keys - queries)).expand_dims(1) >=
         arange(keys, dtype, stream);
}

}  // namespace

detail::AttentionScores::AttentionScores(const Tensor& q, const Tensor& k, const Tensor& mask,
                                         Scoring scoring, bool by_keys,
                                         std::span<const Tensor> shifts) {
  const auto oriented = [&](const Tensor& x) {
    if (!by_keys || x.rank() == 0) return x;
    return x.rank() == 1 ? x.expand_dims(1) : x.matrix_transpose();
  };
  // The scores of 16-bit floats are never rounded to those.
  products = derive(
      q, ops::matmul_node(node_of(by_keys ? k : q), node_of((by_keys ? q : k).matrix_transpose()),
                          Precision::f32, ops::Sums::widened));
  scores = products * scoring.scale;
  if (scoring.is_causal)
    is_visible = oriented(causal_mask(q.shape()[-2], k.shape()[-2], q.stream()));
  Tensor keeps_score = is_visible;
  if (mask.has_value()) {
    const bool is_bias = mask.dtype() != DType::boolean;
    const Tensor given = oriented(is_bias ? mask.astype(scores.dtype()) : mask);
    const Tensor allows = is_bias ? given != -INFINITY : given;
    is_visible = is_visible.has_value() ? is_visible && allows : allows;
    if (is_bias) scores += given;
    if (!is_bias || !shifts.empty()) keeps_score = is_visible;
  }
  for (const Tensor& shift : shifts) scores -= oriented(shift);
  if (keeps_score.has_value()) scores = where(keeps_score, scores, -INFINITY);
}

Tensor attention(const Tensor& q, const Tensor& k, const Tensor& v,
                 const AttentionOptions& options) {
  const std::array<Operand, 3> operands{q, k, v};
  const Stream& stream = detail::common_stream(attention_action, operands);
  const DType dtype =
      detail::floating_dtype(detail::common_dtype(attention_action, operands), stream);
  if (graph::is_complex(dtype))
    throw ArgumentError(fmt::format("attention: not defined for dtype {}", to_string(dtype)));
  require_fitting(q, k, v);
  const HeadGroups groups(q, k, v);
  const std::array grouped{groups.divide(q), groups.divide(k), groups.divide(v)};
  Shape batch;
  for (const Tensor& each : grouped)
    batch = graph::broadcast_shapes("attention, in the batch axes", batch, detail::batch_of(each));
  const std::int64_t queries = q.shape()[-2];
  const std::int64_t keys = k.shape()[-2];
  const Shape result = groups.merge(detail::with_batch(batch, {queries, v.shape()[-1]}));
  if (options.mask().has_value())
    require_mask(options.mask(), groups.merge(detail::with_batch(batch, {queries, keys})));

  const auto whole = [&](const Tensor& x) {
    return x.astype(dtype).broadcast(detail::with_batch(batch, {x.shape()[-2], x.shape()[-1]}));
  };
  const Tensor all_queries = whole(grouped[0]);
  const Tensor all_keys = whole(grouped[1]);
  const Tensor all_values = whole(grouped[2]);
  const Tensor mask = options.mask().has_value() ? groups.divide(options.mask()) : Tensor();
  const double width = static_cast<double>(std::max<std::int64_t>(q.shape()[-1], 1));
  const detail::Scoring scoring{options.is_causal(),
                                options.scale().value_or(1 / std::sqrt(width))};
  const auto [products, scores, is_visible] =
      detail::AttentionScores(all_queries, all_keys, mask, scoring);
  Tensor sums = matmul(softmax(scores, -1).astype(dtype), all_values);
  if (mask.has_value() || (options.is_causal() && queries > keys))
    sums = where(is_visible.rank() == 0 ? is_visible : any(is_visible, -1, keepdims), sums, 0);
  return detail::recorded("attention", {all_queries, all_keys, all_values, mask}, sums, scoring)
      .reshape(result);
}

}  // namespace clade
