#include "tensor/subscripts.hpp"

#include <clade/tensor/creation.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "graph/axes.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"
#include "tensor/positions.hpp"

namespace clade::detail {
namespace {

const Tensor* tensor_in(const Subscript& subscript) {
  const auto* tensor = std::get_if<std::shared_ptr<const Tensor>>(&subscript.value());
  return tensor != nullptr ? tensor->get() : nullptr;
}

template <class Kind>
bool is_a(const Subscript& subscript) {
  return std::holds_alternative<Kind>(subscript.value());
}

// The axes of a shape that no subscript names.
std::size_t count_unnamed_axes(const Shape& shape, std::span<const Subscript> subscripts) {
  if (std::ranges::count_if(subscripts, is_a<Ellipsis>) > 1)
    throw IndexError(fmt::format("{}: there can be only one ellipsis", subscripting));
  std::size_t named = 0;
  for (const Subscript& each : subscripts) {
    const Tensor* tensor = tensor_in(each);
    if (tensor != nullptr && tensor->dtype() == DType::boolean) {
      named += tensor->rank();
    } else if (!is_a<Ellipsis>(each) && !is_a<NewAxis>(each)) {
      ++named;
    }
  }
  if (named > shape.rank()) {
    throw IndexError(fmt::format("{}: the subscripts are for {} axes, but shape {} has {}",
                                 subscripting, named, to_string(shape), shape.rank()));
  }
  return shape.rank() - named;
}

std::int64_t count_of(std::span<const std::int64_t> extents) {
  return Shape(extents).element_count();
}

}  // namespace

Subscripts::Subscripts(const Tensor& whole, std::span<const Subscript> subscripts)
    : whole_(whole.shape()) {
  const std::size_t unnamed = count_unnamed_axes(whole_, subscripts);
  // NumPy's rule: beside an index tensor, an integer counts as an index tensor too. If all of those
  // are adjacent, their axes appear in their place in the result, and otherwise they come first.
  int groups = 0;
  bool follows_index = false;
  for (const Subscript& each : subscripts) {
    const Tensor* tensor = tensor_in(each);
    const bool is_index = tensor != nullptr || is_a<std::int64_t>(each);
    if (is_index && !follows_index) place_ = ++groups == 1 ? extents_.size() : 0;
    follows_index = is_index;
    if (tensor != nullptr) {
      static_cast<void>(common_stream(subscripting, std::array<Operand, 2>{whole, *tensor}));
      add_tensor(*tensor);
    } else if (is_index) {
      add_integer(std::get<std::int64_t>(each.value()));
    } else if (is_a<Slice>(each)) {
      add_slice(std::get<Slice>(each.value()));
    } else if (is_a<NewAxis>(each)) {
      extents_.push_back(1);
    } else {
      for (std::size_t axis = 0; axis < unnamed; ++axis) add_slice({});
    }
  }
  while (ranges_.size() < whole_.rank()) add_slice({});
}

void Subscripts::add_integer(std::int64_t position) {
  const std::int64_t extent = whole_[ranges_.size()];
  if (position < -extent || position >= extent) {
    throw IndexError(fmt::format("{}: index {} is out of range for axis {} of shape {}",
                                 subscripting, position, ranges_.size(), to_string(whole_)));
  }
  ranges_.push_back({.start = position < 0 ? position + extent : position, .count = 1});
  views_all_ &= extent == 1;
}

void Subscripts::add_slice(const Slice& slice) {
  const std::int64_t extent = whole_[ranges_.size()];
  const std::int64_t step = slice.step.value_or(1);
  const graph::AxisRange range =
      graph::resolve_slice(subscripting, extent, slice.start.value_or(step > 0 ? 0 : -1),
                           slice.stop.value_or(step > 0 ? INT64_MAX : INT64_MIN), step);
  ranges_.push_back(range);
  extents_.push_back(range.count);
  views_all_ &= range.step == 1 && range.count == extent;
}

void Subscripts::add_tensor(const Tensor& indices) {
  const bool is_mask = indices.dtype() == DType::boolean;
  const std::span<const std::int64_t> axes(whole_.data() + ranges_.size(),
                                           is_mask ? indices.rank() : 1);
  if (is_mask && !std::ranges::equal(axes, indices.shape())) {
    throw IndexError(fmt::format("{}: a mask of shape {} does not fit shape {} from axis {} on",
                                 subscripting, to_string(indices.shape()), to_string(whole_),
                                 ranges_.size()));
  }
  for (const std::int64_t extent : axes) ranges_.push_back({.count = extent});
  indexed_.push_back({extents_.size(), is_mask ? indices.reshape({indices.size()}) : indices});
  extents_.push_back(count_of(axes));
}

bool Subscripts::is_one_mask() const {
  return indexed_.size() == 1 && indexed_.front().indices.dtype() == DType::boolean;
}

std::vector<std::int64_t> Subscripts::folding_order() const {
  std::vector<std::int64_t> order(extents_.size());
  std::iota(order.begin(), order.end(), 0);
  const auto is_indexed = [&](std::int64_t axis) {
    return std::ranges::count(indexed_, static_cast<std::size_t>(axis), &IndexedAxis::axis) != 0;
  };
  std::ranges::stable_partition(order.begin() + static_cast<std::ptrdiff_t>(place_), order.end(),
                                is_indexed);
  return order;
}

bool Subscripts::folds_in_place() const { return std::ranges::is_sorted(folding_order()); }

Tensor Subscripts::view(const Tensor& whole) const {
  return derive(whole, graph::reshape(graph::slice(node_of(whole), ranges_), extents_));
}

Subscripts::Gathering Subscripts::gathering() const {
  std::vector<std::int64_t> ordered = folding_order();
  for (std::int64_t& axis : ordered) axis = extents_[axis];
  const std::span before = std::span(ordered).first(place_);
  const std::span after = std::span(ordered).subspan(place_ + indexed_.size());
  const std::int64_t extent = count_of(std::span(ordered).subspan(place_, indexed_.size()));

  std::vector<Tensor> indices;
  indices.reserve(indexed_.size());
  Shape shape;
  for (const IndexedAxis& each : indexed_) {
    const bool is_mask = each.indices.dtype() == DType::boolean;
    indices.push_back(is_mask ? flatnonzero(each.indices) : each.indices);
    shape = graph::broadcast_shapes(subscripting, shape, indices.back().shape());
  }
  Tensor positions;
  for (std::size_t i = 0; i < indices.size(); ++i) {
    const std::int64_t along = extents_[indexed_[i].axis];
    const Tensor given = shape.element_count() == 0 ? indices[i].broadcast(shape) : indices[i];
    const Tensor own =
        (indexed_[i].indices.dtype() == DType::boolean
             ? given
             : resolve_indices(subscripting, given, along, OutOfRange::error).positions)
            .astype(position_dtype(std::max(extent, along)));
    positions = i == 0 ? own : positions * along + own;
  }
  std::vector<std::int64_t> result(before.begin(), before.end());
  result.insert(result.end(), shape.begin(), shape.end());
  result.insert(result.end(), after.begin(), after.end());
  return {
      {count_of(before), extent, count_of(after)}, positions.reshape({positions.size()}), result};
}

Tensor Subscripts::gather(const Tensor& whole, const Gathering& gathering) const {
  const Tensor folded = view(whole).permute(folding_order()).reshape(gathering.folded);
  return take(folded, gathering.positions, 1, OutOfRange::clamp).reshape(gathering.result);
}

Tensor broadcast_for_assignment(std::string_view action, const Tensor& values, const Shape& shape) {
  if (values.shape() == shape) return values;
  std::span<const std::int64_t> extents(values.shape().data(), values.rank());
  while (extents.size() > shape.rank() && extents.front() == 1) extents = extents.subspan(1);
  return derive(values,
                graph::broadcast(action, graph::reshape(node_of(values), Shape(extents)), shape));
}

}  // namespace clade::detail

namespace clade {

Subscript::Subscript(const Tensor& indices) : value_(std::make_shared<const Tensor>(indices)) {}

Tensor Tensor::operator()(std::span<const Subscript> subscripts) const {
  const detail::Subscripts picked(*this, subscripts);
  if (picked.indexed().empty()) return picked.view(*this);
  if (picked.is_one_mask() && picked.view_shape().rank() == 1)
    return compact(picked.view(*this), picked.indexed().front().indices);
  return picked.gather(*this, picked.gathering());
}

}  // namespace clade
