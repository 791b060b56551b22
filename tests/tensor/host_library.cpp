#include "host_library.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>
#include <numeric>

namespace clade::test {
namespace {

using Line = std::vector<Number>;

// A sum of products, with the error that any order of the additions may have.
class DotProduct {
 public:
  explicit DotProduct(DType dtype) : dtype_(dtype), is_integer_(!is_real_or_complex(dtype)) {}

  void add(Number a, Number b = {1}) {
    if (is_integer_) {
      total_.value = bits_of(total_.value) + (bits_of(a.value) * bits_of(b.value));
      total_.error += a.error + b.error;
      return;
    }
    const Real size_a = std::fabs(a.value) + std::fabs(a.imag);
    const Real size_b = std::fabs(b.value) + std::fabs(b.imag);
    total_.value += (a.value * b.value) - (a.imag * b.imag);
    total_.imag += (a.value * b.imag) + (a.imag * b.value);
    total_.error += (size_a * b.error) + (size_b * a.error) + (2 * a.error * b.error);
    magnitude_ += size_a * size_b;
    ++count_;
  }

  [[nodiscard]] Number result() const {
    Number total = total_;
    total.error +=
        (count_ + 2) * magnitude_ * (part_of(dtype_) == DType::f64 ? DBL_EPSILON : FLT_EPSILON);
    if (!(magnitude_ < 1e30L) || std::isnan(total.error)) total.error = unknown;
    return settle(total, dtype_, 1);
  }

 private:
  DType dtype_;
  bool is_integer_;
  Number total_;
  Real magnitude_ = 0;
  Real count_ = 0;
};

// Replaces each line of elements along an axis by the first `kept` of what `change` makes of it.
HostTensor change_lines(const HostTensor& x, std::size_t axis, DType dtype, std::int64_t kept,
                        const std::function<Line(const Line&)>& change) {
  const std::int64_t extent = x.shape()[axis];
  std::int64_t inner = 1;
  for (std::size_t later = axis + 1; later < x.shape().size(); ++later) inner *= x.shape()[later];
  const std::int64_t lines = std::ssize(x.elements()) / extent;
  Line all(lines * kept);
  Line line(extent);
  for (std::int64_t n = 0; n < lines; ++n) {
    const auto place = [&](std::int64_t i, std::int64_t length) {
      return ((n / inner * length + i) * inner) + (n % inner);
    };
    for (std::int64_t i = 0; i < extent; ++i) line[i] = x.elements()[place(i, extent)];
    const Line changed = change(line);
    for (std::int64_t i = 0; i < kept; ++i) all[place(i, kept)] = changed[i];
  }
  return {dtype, replaced(x.shape(), axis, kept), std::move(all)};
}

Real greatest_error(const Line& line) { return std::ranges::max(line, {}, &Number::error).error; }

std::vector<std::size_t> sorted_positions(const Line& line, Order order) {
  std::vector<std::size_t> positions(line.size());
  std::iota(positions.begin(), positions.end(), 0);
  std::stable_sort(positions.begin(), positions.end(), [&](std::size_t i, std::size_t j) {
    const Real a = line[i].value;
    const Real b = line[j].value;
    return std::isnan(b) ? !std::isnan(a) : order == Order::ascending ? a < b : a > b;
  });
  return positions;
}

// How many of some ascending numbers lie before a key, which may be NaN.
Number count_before(const Line& sorted, Number key, Side side) {
  Number count;
  for (const Number& each : sorted) {
    if (side == Side::left ? !(each.value >= key.value) : !(each.value > key.value)) ++count.value;
    if (std::isinf(key.error) || (key.error > 0 && std::fabs(each.value - key.value) <= key.error))
      count.error = unknown;
  }
  return count;
}

// The least or the greatest value of a dtype.
Real end_of(DType dtype, Real direction) {
  if (dtype == DType::boolean) return direction > 0 ? 1 : 0;
  return host_cast({direction * HUGE_VALL}, DType::f64, dtype).value;
}

}  // namespace

HostTensor host_matmul(const HostTensor& a, const HostTensor& b) {
  const Index& longer = a.shape().size() >= b.shape().size() ? a.shape() : b.shape();
  const Index& shorter = a.shape().size() >= b.shape().size() ? b.shape() : a.shape();
  Index shape = longer;
  std::transform(shorter.rbegin(), shorter.rend(), longer.rbegin(), shape.rbegin(),
                 [](std::int64_t m, std::int64_t n) { return std::max(m, n); });
  const std::size_t last = shape.size() - 1;
  shape[last - 1] = a.shape().end()[-2];
  shape[last] = b.shape().back();
  return {a.dtype(), shape, [&](const Index& i) {
            DotProduct dot(a.dtype());
            Index in_a = i;
            Index in_b = i;
            for (std::int64_t k = 0; k < a.shape().back(); ++k) {
              in_a[last] = in_b[last - 1] = k;
              dot.add(a.at(in_a), b.at(in_b));
            }
            return dot.result();
          }};
}

HostTensor host_softmax(const HostTensor& x) {
  const auto map = [](std::string_view name, const HostTensor& a, const HostTensor& b) {
    return std::ranges::find(functions(), name, &Function::name)->apply(a, b);
  };
  const auto fold = [](std::string_view name, const HostTensor& a) {
    return std::ranges::find(reductions(), name, &Reduction::name)
        ->on_host(a, {std::ssize(a.shape()) - 1});
  };
  const HostTensor shifted = map("subtract", x, fold("max", x));
  const HostTensor powers = map("exp", shifted, shifted);
  return map("divide", powers, fold("sum", powers));
}

HostTensor host_conv2d(const HostTensor& images, const HostTensor& filters,
                       const ConvOptions& options) {
  const Index& taps = filters.shape();
  const auto windows = [&](std::size_t axis, const ConvOptions::Direction& along) {
    const std::int64_t padded = images.shape()[axis + 1] + (2 * along.padding);
    return ((padded - ((taps[axis] - 1) * along.dilation) - 1) / along.stride) + 1;
  };
  const auto place = [](std::int64_t window, std::int64_t tap,
                        const ConvOptions::Direction& along) {
    return (window * along.stride) + (tap * along.dilation) - along.padding;
  };
  const auto element = [&](const Index& i) {
    const std::int64_t first_channel = i[3] / (taps[3] / options.groups()) * taps[2];
    DotProduct dot(images.dtype());
    Index pixel = i;
    Index tap = i;
    for (tap[0] = 0; tap[0] < taps[0]; ++tap[0]) {
      for (tap[1] = 0; tap[1] < taps[1]; ++tap[1]) {
        pixel[1] = place(i[1], tap[0], options.y());
        pixel[2] = place(i[2], tap[1], options.x());
        pixel[3] = first_channel;
        const bool is_inside = images.contains(pixel);
        for (tap[2] = 0; tap[2] < taps[2]; ++tap[2], ++pixel[3]) {
          dot.add(is_inside ? images.at(pixel) : Number{}, filters.at(tap));
        }
      }
    }
    return dot.result();
  };
  return {images.dtype(),
          {images.shape()[0], windows(0, options.y()), windows(1, options.x()), taps[3]},
          element};
}

HostTensor host_scan(const HostTensor& x, std::size_t axis, ScanKind kind, ReduceOp combine) {
  const auto by = [&](std::string_view function, Real identity) {
    return host_scan(x, axis, kind, named(functions(), function), identity);
  };
  switch (combine) {
    case ReduceOp::sum: break;
    case ReduceOp::prod: return by("multiply", 1);
    case ReduceOp::min: return by("minimum", end_of(x.dtype(), 1));
    case ReduceOp::max: return by("maximum", end_of(x.dtype(), -1));
    case ReduceOp::bitwise_and: return by("bitwise_and", -1);
    case ReduceOp::bitwise_or: return by("bitwise_or", 0);
    case ReduceOp::bitwise_xor: return by("bitwise_xor", 0);
  }
  return change_lines(x, axis, x.dtype(), x.shape()[axis], [&](const Line& line) {
    DotProduct sum(x.dtype());
    Line sums;
    if (kind == ScanKind::exclusive) sums.push_back(sum.result());
    for (const Number& each : line) {
      sum.add(each);
      sums.push_back(sum.result());
    }
    return sums;
  });
}

// The bound on the error holds for operators that do not round.
HostTensor host_scan(const HostTensor& x, std::size_t axis, ScanKind kind, const Function& combine,
                     Real identity) {
  return change_lines(x, axis, x.dtype(), x.shape()[axis], [&](const Line& line) {
    Number total = settle({identity}, x.dtype());
    Line totals;
    if (kind == ScanKind::exclusive) totals.push_back(total);
    for (const Number& each : line) {
      total = {settle({combine.on_host(total.value, each.value, x.dtype())}, x.dtype()).value,
               std::max(total.error, each.error)};
      // Either zero may be chosen.
      totals.push_back(settle(total, x.dtype(), total.value == 0 ? 1 : 0));
    }
    return totals;
  });
}

// No element of a sorted line moves further than the one that moves most.
HostTensor host_sort(const HostTensor& x, std::size_t axis, Order order, std::int64_t kept) {
  return change_lines(x, axis, x.dtype(), kept, [&](const Line& line) {
    const Real error = greatest_error(line);
    Line sorted;
    for (const std::size_t i : sorted_positions(line, order))
      sorted.push_back({line[i].value, error});
    return sorted;
  });
}

HostTensor host_argsort(const HostTensor& x, std::size_t axis, Order order, std::int64_t kept) {
  return change_lines(x, axis, DType::i64, kept, [&](const Line& line) {
    const Real error = greatest_error(line);
    const std::vector<std::size_t> positions = sorted_positions(line, order);
    Line sorted;
    for (const std::size_t i : positions) {
      sorted.push_back({static_cast<Real>(i), std::isinf(error) ? unknown : 0});
    }
    for (std::size_t i = 1; i < line.size() && error > 0; ++i) {
      if (std::fabs(line[positions[i]].value - line[positions[i - 1]].value) <= 2 * error) {
        sorted[i].error = sorted[i - 1].error = unknown;
      }
    }
    return sorted;
  });
}

std::vector<HostTensor> host_sort_by_key(const HostTensor& keys, const HostTensor& values,
                                         std::size_t axis, Order order) {
  const std::int64_t extent = keys.shape()[axis];
  const HostTensor positions = host_argsort(keys, axis, order, extent);
  return {host_sort(keys, axis, order, extent),
          {values.dtype(), values.shape(), [&](const Index& i) {
             return values.at(replaced(i, axis, static_cast<std::int64_t>(positions.at(i).value)));
           }}};
}

HostTensor host_searchsorted(const HostTensor& sorted, const HostTensor& keys, Side side) {
  return {DType::i64, keys.shape(),
          [&](const Index& i) { return count_before(sorted.elements(), keys.at(i), side); }};
}

HostTensor host_histogram(const HostTensor& x, const HostTensor& edges) {
  const std::int64_t bins = edges.shape()[0] - 1;
  Line counts(bins);
  Real error = 0;
  for (const Number& each : x.elements()) {
    const Number reached = count_before(edges.elements(), each, Side::right);
    error = std::max(error, reached.error);
    if (reached.value > 0 && each.value <= edges.elements().back().value) {
      ++counts[std::min(static_cast<std::int64_t>(reached.value), bins) - 1].value;
    }
  }
  for (Number& count : counts) count.error = error;
  return {DType::i64, {bins}, std::move(counts)};
}

HostTensor host_compact(const HostTensor& x, const HostTensor& mask) {
  Line picked;
  for (std::size_t i = 0; i < x.elements().size(); ++i) {
    if (mask.elements()[i].value != 0) picked.push_back(x.elements()[i]);
  }
  return {x.dtype(), {std::ssize(picked)}, picked};
}

HostTensor host_flatnonzero(const HostTensor& mask) {
  return host_compact(host_positions(mask.shape()), mask);
}

HostTensor host_positions(const Index& shape) {
  Real next = 0;
  return {DType::i64, shape, [&](const Index&) { return Number{next++}; }};
}

ElementFunction affine_operator() {
  return {{"a1", "b1", "a2", "b2"}, {{"a"}, {"b"}}, "*a = a1 * a2; *b = a2 * b1 + b2;"};
}

std::vector<HostTensor> host_affine_scan(const HostTensor& a, const HostTensor& b, std::size_t axis,
                                         ScanKind kind) {
  const Index& shape = a.shape();
  std::size_t stride = 1;
  for (std::size_t later = axis + 1; later < shape.size(); ++later) stride *= shape[later];
  std::vector<Number> factors(a.elements().size());
  std::vector<Number> terms(factors.size());
  for (std::size_t at = 0; at < factors.size(); ++at) {
    const bool is_first = at / stride % shape[axis] == 0;
    factors[at] = is_first ? Number{1} : factors[at - stride];
    terms[at] = is_first ? Number{0} : terms[at - stride];
    if (is_first && kind == ScanKind::exclusive) continue;
    const std::size_t next = kind == ScanKind::exclusive ? at - stride : at;
    const Number factor = a.elements()[next];
    const Number term = b.elements()[next];
    factors[at] = {static_cast<Real>(bits_of(factors[at].value * factor.value) & UINT32_MAX),
                   factors[at].error + factor.error > 0 ? unknown : 0};
    terms[at] = {
        static_cast<Real>(bits_of((terms[at].value * factor.value) + term.value) & UINT32_MAX),
        terms[at].error + factor.error + term.error > 0 ? unknown : 0};
  }
  return {{DType::u32, shape, factors}, {DType::u32, shape, terms}};
}

HostTensor host_fourier(const HostTensor& x, const ops::fft::Transform& transform) {
  const std::int64_t length = transform.length * (transform.is_real ? 2 : 1);
  const DType complex = part_of(x.dtype()) == DType::f64 ? DType::c128 : DType::c64;
  const DType dtype = transform.gives_reals() ? part_of(complex) : complex;
  const Real turn = (transform.is_inverse ? 2 : -2) * std::numbers::pi_v<Real> / length;
  const std::int64_t kept = transform.takes_reals() ? transform.length + 1 : length;
  return change_lines(x, 1, dtype, kept, [&](Line line) {
    if (transform.gives_reals()) {
      line.front().imag = line.back().imag = 0;
      for (std::int64_t k = transform.length - 1; k > 0; --k)
        line.push_back({line[k].value, line[k].error, -line[k].imag});
    }
    Line bins;
    for (std::int64_t k = 0; k < kept; ++k) {
      DotProduct sum(complex);
      for (std::int64_t j = 0; j < length; ++j) {
        const Real angle = turn * (j * k % length);
        sum.add(line[j], {transform.scale * std::cos(angle), 0, transform.scale * std::sin(angle)});
      }
      bins.push_back(sum.result());
      if (transform.gives_reals()) bins.back().imag = 0;
    }
    return bins;
  });
}

HostTensor host_filter(const HostTensor& x, const HostTensor& weights,
                       const ops::Filter::Settings& settings) {
  const Index& sizes = settings.sizes;
  Index shape = x.shape();
  for (std::size_t axis = 0; settings.border == ops::Filter::Border::none && axis < shape.size();
       ++axis)
    shape[axis] -= sizes[axis] - 1;
  return {x.dtype(), shape, [&](const Index& i) {
            DotProduct sum(x.dtype());
            for (std::int64_t tap = 0; tap < std::ssize(weights.elements()); ++tap) {
              Index at = i;
              std::int64_t rest = tap;
              for (std::size_t axis = at.size(); axis-- > 0; rest /= sizes[axis])
                at[axis] =
                    (at[axis] + (rest % sizes[axis]) - settings.before[axis] + x.shape()[axis]) %
                    x.shape()[axis];
              if (weights.elements()[tap].value != 0) sum.add(x.at(at), weights.elements()[tap]);
            }
            return sum.result();
          }};
}

HostTensor host_components(const HostTensor& is_set) {
  const Line& cells = is_set.elements();
  const std::int64_t width = is_set.shape()[1];
  Line roots(cells.size(), {-1, greatest_error(cells) > 0 ? unknown : 0});
  for (std::int64_t first = 0; first < std::ssize(cells); ++first) {
    for (Index open{first}; !open.empty();) {
      const std::int64_t at = open.back();
      open.pop_back();
      if (at < 0 || at >= std::ssize(cells) || cells[at].value == 0 || roots[at].value >= 0)
        continue;
      roots[at].value = first;
      open.insert(open.end(), {at - 1, at + 1, at - width, at + width});
    }
  }
  return {DType::i32, is_set.shape(), std::move(roots)};
}

std::vector<HostTensor> host_cholesky(const HostTensor& a) {
  const std::int64_t side = a.shape()[1];
  Line factors;
  Line failures;
  for (auto next = a.elements().begin(); next != a.elements().end(); next += side * side) {
    Line l(next, next + (side * side));
    const bool has_nan = std::ranges::any_of(l, [](Number each) { return std::isnan(each.value); });
    const Real error = has_nan ? unknown : (2 * greatest_error(l)) + (16 * FLT_EPSILON);
    for (std::int64_t at = 0; at < side * side; ++at) {
      const std::int64_t i = at / side;
      const std::int64_t j = at % side;
      Real rest = l[at].value;
      for (std::int64_t k = 0; k < j; ++k)
        rest -= l[(i * side) + k].value * l[(j * side) + k].value;
      l[at] = {j > i ? 0 : j == i ? std::sqrt(rest) : rest / l[(j * side) + j].value, error};
      factors.push_back(settle(l[at], DType::f32));
    }
    failures.push_back({has_nan ? 1.0L : 0.0L});
  }
  return {{DType::f32, a.shape(), factors}, {DType::f32, {a.shape()[0]}, failures}};
}

}  // namespace clade::test
