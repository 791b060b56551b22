// `x.at(...).set(values)` and its kin. An update of a view is a slice update, one under a mask with
// a single value is a `where`, and any other is a scatter.

#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "ops/sort/plan.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"
#include "tensor/scatter.hpp"
#include "tensor/subscripts.hpp"

namespace clade {
namespace {

using graph::Scattering;

// A subtraction adds the negated values.
enum class Sense : std::uint8_t { plain, negated };

class Update {
 public:
  Update(std::string_view action, Scattering how, const Tensor& whole,
         std::span<const Subscript> subscripts, const Operand& values, Sense sense = Sense::plain)
      : action_(action),
        how_(how),
        subtracts_(sense == Sense::negated),
        whole_(whole),
        picked_(whole, subscripts),
        values_(values) {
    static_cast<void>(detail::common_stream(action, std::array{Operand(whole), values}));
    if (how == Scattering::min || how == Scattering::max)
      ops::require_ordered(action, whole.dtype());
    if ((subtracts_ && whole.dtype() == DType::boolean) ||
        (how == Scattering::divide && !graph::is_floating(whole.dtype()))) {
      throw ArgumentError(
          fmt::format("{}: not defined for dtype {}", action, to_string(whole.dtype())));
    }
  }

  [[nodiscard]] Tensor result() const {
    const Tensor* tensor = detail::TensorAccess::tensor(values_);
    const bool is_one_value = tensor == nullptr || tensor->size() == 1;
    if (picked_.indexed().empty()) return with_view(combined(picked_.view(whole_)));
    if (!picked_.is_one_mask() || !is_one_value) return scattered(is_one_value);
    const auto& [axis, mask] = picked_.indexed().front();
    const Tensor old = picked_.view(whole_);
    const Shape along_axis = graph::vector_shape(old.rank(), axis, mask.size());
    return with_view(where(mask.reshape(along_axis), combined(old), old));
  }

 private:
  [[nodiscard]] Tensor values_as(DType dtype, const Shape& shape) const {
    const Tensor converted = detail::derive(whole_, detail::to_node(action_, values_, dtype));
    return detail::broadcast_for_assignment(action_, converted, shape);
  }

  // Floats take part with all their digits, so the result may be wider than the whole.
  [[nodiscard]] Tensor combined(const Tensor& old) const {
    if (how_ == Scattering::put) return values_as(whole_.dtype(), old.shape());
    const bool is_number = detail::TensorAccess::tensor(values_) == nullptr;
    const bool is_floating = graph::is_floating(whole_.dtype());
    if (is_number && is_floating) return combine(old, values_);
    return combine(old, values_as(is_floating ? detail::dtype_of_operand(values_) : whole_.dtype(),
                                  old.shape()));
  }

  [[nodiscard]] Tensor combine(const Tensor& old, const Operand& values) const {
    switch (how_) {
      case Scattering::add: return subtracts_ ? old - values : old + values;
      case Scattering::multiply: return old * values;
      case Scattering::divide: return old / values;
      case Scattering::min: return minimum(old, values);
      default: return maximum(old, values);
    }
  }

  [[nodiscard]] Tensor with_view(const Tensor& view) const {
    const Tensor converted = detail::convert(action_, view, whole_.dtype());
    if (picked_.views_all()) return converted.reshape(whole_.shape());
    std::vector<std::int64_t> counts(whole_.rank());
    std::ranges::transform(picked_.ranges(), counts.begin(), &graph::AxisRange::count);
    return detail::derive(whole_, graph::replace_slice(detail::node_of(whole_), picked_.ranges(),
                                                       detail::node_of(converted.reshape(counts))));
  }

  // Where no reshape of the whole has the indexed axis, each element gets its own position.
  [[nodiscard]] Tensor scattered(bool is_one_value) const {
    detail::Subscripts::Gathering target = picked_.gathering();
    if (!picked_.views_all() || !picked_.folds_in_place()) {
      const Tensor numbers = detail::derive(whole_, graph::position(whole_.shape()));
      target.positions = picked_.gather(numbers, target);
      target.folded = {1, whole_.size(), 1};
    }
    const std::int64_t count = target.positions.size();
    const Tensor positions = target.positions.reshape({1, count, 1});
    const DType dtype =
        how_ == Scattering::put ? whole_.dtype() : detail::atomic_dtype(whole_.dtype());
    const Tensor values =
        values_as(graph::is_floating(dtype) ? dtype : whole_.dtype(), target.result)
            .reshape(graph::with_extent(target.folded, 1, count))
            .astype(dtype);
    const Tensor base = whole_.reshape(target.folded).astype(dtype);
    const bool is_distinct = is_one_value || picked_.is_one_mask();
    const Tensor updated =
        how_ == Scattering::put && is_distinct
            ? detail::put_distinct(base, positions, values, 1)
            : detail::scatter(how_, base, positions, subtracts_ ? -values : values, 1);
    return updated.reshape(whole_.shape()).astype(whole_.dtype());
  }

  std::string_view action_;
  Scattering how_;
  bool subtracts_;
  const Tensor& whole_;
  detail::Subscripts picked_;
  const Operand& values_;
};

}  // namespace

PickedElements::PickedElements(const Tensor& whole, std::span<const Subscript> subscripts)
    : whole_(std::make_shared<const Tensor>(whole)),
      subscripts_(subscripts.begin(), subscripts.end()) {}

Tensor PickedElements::set(const Operand& values) const {
  return Update("at(...).set", Scattering::put, *whole_, subscripts_, values).result();
}

Tensor PickedElements::add(const Operand& values) const {
  return Update("at(...).add", Scattering::add, *whole_, subscripts_, values).result();
}

Tensor PickedElements::subtract(const Operand& values) const {
  return Update("at(...).subtract", Scattering::add, *whole_, subscripts_, values, Sense::negated)
      .result();
}

Tensor PickedElements::multiply(const Operand& values) const {
  return Update("at(...).multiply", Scattering::multiply, *whole_, subscripts_, values).result();
}

Tensor PickedElements::divide(const Operand& values) const {
  return Update("at(...).divide", Scattering::divide, *whole_, subscripts_, values).result();
}

Tensor PickedElements::min(const Operand& values) const {
  return Update("at(...).min", Scattering::min, *whole_, subscripts_, values).result();
}

Tensor PickedElements::max(const Operand& values) const {
  return Update("at(...).max", Scattering::max, *whole_, subscripts_, values).result();
}

}  // namespace clade
