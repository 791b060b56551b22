#include "random_graph.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/devices.hpp"

#include <algorithm>
#include <numeric>

namespace clade::test {
namespace {

bool broadcasts_to(const Index& from, const Index& to) {
  return from.size() <= to.size() &&
         std::equal(from.rbegin(), from.rend(), to.rbegin(),
                    [](std::int64_t m, std::int64_t n) { return m == n || m == 1; });
}

// Indices that are all in range are checked, which must find nothing however the graph is fused.
OutOfRange strictest_rule(const HostTensor& indices, std::int64_t extent) {
  const auto is_inside = [&](Number index) {
    return index.value >= -extent && index.value < extent;
  };
  return std::ranges::all_of(indices.elements(), is_inside) ? OutOfRange::error : OutOfRange::zero;
}

}  // namespace

RandomGraph::RandomGraph(unsigned seed, std::int64_t size, Repertoire repertoire, Backend& backend)
    : engine_(seed), size_(size), repertoire_(repertoire), backend_(backend) {
  const DType dtype = pick(0, 1) == 0 ? DType::f32 : pick_dtype();
  tensors_.push_back(make_data(dtype, pick_shape()));
  note(fmt::format("{}{}", to_string(dtype), tensors_[0].host.shape()));
}

RandomGraph::Step RandomGraph::pick_step(const Twin& x) {
  if (ventures(4)) return pick_further_step();
  using G = RandomGraph;
  constexpr std::array any_rank{&G::map,     &G::map,     &G::map,       &G::choose,
                                &G::convert, &G::reshape, &G::broadcast, &G::keep};
  constexpr std::array with_axes{&G::reduce,
                                 &G::reduce_and_broadcast,
                                 &G::reduce_and_broadcast,
                                 &G::permute,
                                 &G::permute,
                                 &G::slice,
                                 &G::replace_slice,
                                 &G::pad,
                                 &G::scale,
                                 &G::concatenate,
                                 &G::gather,
                                 &G::scatter};
  return x.device.rank() > 0 && pick(0, 4) < 3 ? pick(with_axes) : pick(any_rank);
}

void RandomGraph::grow() {
  const Twin x = tensors_.back();
  const Step step = pick_step(x);
  const bool needs_kernel = step == &RandomGraph::call_user || step == &RandomGraph::fold_by_user ||
                            step == &RandomGraph::scan_two || step == &RandomGraph::factorize;
  if (needs_kernel && repertoire_ != Repertoire::all) return;
  tensors_.push_back(x.device.size() > 2 * size_ ? slice(x) : (this->*step)(x));
  history_ += fmt::format(" -> {}{}", to_string(tensors_.back().host.dtype()),
                          tensors_.back().host.shape());
}

void RandomGraph::note(std::string_view step) { history_ += fmt::format("\n  {}", step); }

// Not std::uniform_int_distribution, whose numbers differ between standard libraries.
std::int64_t RandomGraph::pick(std::int64_t lowest, std::int64_t highest) {
  return lowest +
         static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(highest - lowest + 1));
}

bool RandomGraph::ventures(std::int64_t times) {
  return repertoire_ != Repertoire::fused && pick(1, times) == 1;
}

DType RandomGraph::pick_dtype() {
  const bool has_doubles = backend_.stream().device().supports(Feature::fp64);
  if (ventures(12)) return has_doubles && pick(0, 1) == 0 ? DType::c128 : DType::c64;
  const DType dtype = pick(plain_dtypes);
  if ((dtype == DType::i8 || dtype == DType::u8) && !can_test_8_bit_choices()) return DType::i16;
  return dtype == DType::f64 && !has_doubles ? DType::f32 : dtype;
}

std::size_t RandomGraph::pick_axis(const Twin& x) {
  return pick(0, std::ssize(x.host.shape()) - 1);
}

Index RandomGraph::pick_shape() {
  constexpr std::array<std::int64_t, 16> extents{1,  2,  3,  4,  5,  6,   8,   12,
                                                 16, 17, 32, 48, 67, 128, 250, 1024};
  Index shape;
  for (std::int64_t rank = pick(1, 4), budget = size_; std::ssize(shape) < rank;
       budget /= shape.back()) {
    shape.push_back(std::min(pick(extents), budget));
  }
  std::rotate(shape.begin(), shape.begin() + pick(0, std::ssize(shape) - 1), shape.end());
  return shape;
}

Index RandomGraph::pick_shape_like(const Twin& x, std::int64_t rank) {
  Index shape(rank, 1);
  for (std::int64_t rest = x.device.size(), factor = 2; rest > 1; ++factor) {
    for (; rest % factor == 0; rest /= factor) shape[pick(0, rank - 1)] *= factor;
  }
  return shape;
}

Twin RandomGraph::cast(const Twin& x, DType dtype) {
  return {x.device.astype(dtype), host_cast(x.host, dtype)};
}

Twin RandomGraph::make_data(DType dtype, const Index& shape) {
  const std::int64_t centre = pick(std::array<std::int64_t, 4>{8, 8, 40, -40});
  const HostTensor host(dtype, shape, [&](const Index&) {
    const auto value =
        static_cast<Real>(dtype == DType::boolean ? pick(0, 1) : centre + pick(-32, 32));
    const auto imag = static_cast<Real>(is_complex(dtype) ? pick(-32, 32) : 0);
    return settle({is_real_or_complex(dtype) ? value / 16 : value, 0, imag / 16}, dtype);
  });
  return {backend_.upload(host), host};
}

Twin RandomGraph::operand_for(DType dtype, const Index& shape) {
  for (int attempt = 0; attempt < 2; ++attempt) {
    const std::int64_t earlier = pick(0, std::ssize(tensors_) - 1);
    if (!broadcasts_to(tensors_[earlier].host.shape(), shape)) continue;
    history_ += fmt::format(" with #{}", earlier);
    return cast(tensors_[earlier], dtype);
  }
  Index smaller(shape.begin() + pick(0, 1) * pick(0, std::ssize(shape)), shape.end());
  for (std::int64_t& extent : smaller) extent = pick(0, 3) == 0 ? 1 : extent;
  history_ += fmt::format(" with {}", smaller);
  if (ventures(8)) return cast(generate(smaller), dtype);
  if (!smaller.empty()) return make_data(dtype, smaller);
  const Number value = settle({static_cast<Real>(pick(0, 5))}, dtype);
  return {full({}, static_cast<double>(value.value), dtype, backend_.stream()),
          {dtype, {}, [&](const Index&) { return value; }}};
}

Twin RandomGraph::full_operand(DType dtype, const Index& shape) {
  const Twin y = operand_for(dtype, shape);
  return {y.device.broadcast(shape), {dtype, shape, [&](const Index& i) { return y.host.at(i); }}};
}

// Some count from the end, and some are out of range.
Twin RandomGraph::make_indices(const Index& shape, std::int64_t extent) {
  const std::int64_t overshoot = pick(0, 1);
  const HostTensor host(pick(0, 1) == 0 ? DType::i32 : DType::i64, shape, [&](const Index&) {
    return Number{static_cast<Real>(pick(-extent - overshoot, extent - 1 + overshoot))};
  });
  return {backend_.upload(host), host};
}

Twin RandomGraph::map(const Twin& x) {
  const Function* function = nullptr;
  // Arithmetic comes up more often, since it keeps values apart where a comparison makes them
  // alike.
  while (function == nullptr || !function->takes(x.host.dtype())) {
    function = pick(0, 1) == 0 ? &functions()[pick(0, 2)] : &pick(functions());
  }
  return apply(*function, x);
}

Twin RandomGraph::apply(const Function& function, const Twin& x) {
  note(function.name);
  const Twin y = operand_for(x.host.dtype(), x.host.shape());
  return {function.on_device(x.device, y.device), function.apply(x.host, y.host)};
}

Twin RandomGraph::choose(const Twin& x) {
  note("where");
  const Twin condition = operand_for(DType::boolean, x.host.shape());
  const Twin other = operand_for(x.host.dtype(), x.host.shape());
  return {where(condition.device, x.device, other.device),
          {x.host.dtype(), x.host.shape(), [&](const Index& i) {
             const Number holds = condition.host.at(i);
             return holds.error > 0 ? holds : (holds.value != 0 ? x : other).host.at(i);
           }}};
}

Twin RandomGraph::convert(const Twin& x) {
  note("astype");
  return cast(x, pick_dtype());
}

Twin RandomGraph::reduce(const Twin& x) {
  Index axes{static_cast<std::int64_t>(pick_axis(x))};
  for (std::int64_t axis = 0; axis < std::ssize(x.host.shape()); ++axis) {
    if (axis != axes[0] && pick(0, 3) == 0) axes.push_back(axis);
  }
  // Complex numbers have only the first two, sums and products.
  const std::span choices(reductions().data(),
                          is_complex(x.host.dtype()) ? 2 : reductions().size());
  const Reduction& reduction = pick(0, 1) == 0 ? choices[0] : pick(choices);
  note(fmt::format("{} over {}", reduction.name, axes));
  return {reduction.on_device(x.device, axes), reduction.on_host(x.host, axes)};
}

Twin RandomGraph::reduce_and_broadcast(const Twin& x) {
  const Twin reduced = cast(reduce(x), x.host.dtype());
  note("added to its input");
  return {x.device + reduced.device, named(functions(), "add").apply(x.host, reduced.host)};
}

Twin RandomGraph::reshape(const Twin& x) {
  const Index shape = pick_shape_like(x, pick(1, 4));
  note("reshape");
  return {x.device.reshape(shape), x.host.reshaped(shape)};
}

Twin RandomGraph::permute(const Twin& x) {
  Index order(x.host.shape().size());
  std::iota(order.begin(), order.end(), 0);
  for (std::int64_t& axis : order) std::swap(axis, order[pick_axis(x)]);
  note(fmt::format("permute {}", order));
  return {x.device.permute(order), x.host.permuted(order)};
}

Twin RandomGraph::broadcast(const Twin& x) {
  Index shape = x.host.shape();
  const bool leading = pick(0, 1) == 0;
  shape.insert(leading ? shape.end() : shape.begin(),
               x.device.size() < size_ / 20 ? pick(2, 20) : 2);
  note(leading ? "broadcast_leading" : "broadcast");
  return {leading ? x.device.broadcast_leading(shape) : x.device.broadcast(shape),
          {x.host.dtype(), shape,
           [&](const Index& i) { return x.host.at({i.begin(), i.end() - (leading ? 1 : 0)}); }}};
}

Twin RandomGraph::slice(const Twin& x) {
  const std::size_t axis = pick_axis(x);
  const std::int64_t extent = x.host.shape()[axis];
  const std::int64_t step = pick(std::array<std::int64_t, 6>{1, 1, 1, 2, -1, -3});
  const std::int64_t skipped = pick(0, extent / 3);
  const std::int64_t start = step > 0 ? skipped : extent - 1 - skipped;
  const std::int64_t count = ((extent - skipped - 1) / std::abs(step)) + 1;
  note(fmt::format("slice axis {} from {} by {}", axis, start, step));
  return {
      x.device.slice(static_cast<std::int64_t>(axis), start, step > 0 ? extent : -extent - 1, step),
      {x.host.dtype(), replaced(x.host.shape(), axis, count),
       [&](const Index& i) { return x.host.at(replaced(i, axis, start + (step * i[axis]))); }}};
}

Twin RandomGraph::replace_slice(const Twin& x) {
  const std::size_t axis = pick_axis(x);
  const std::int64_t step = pick(1, 3);
  const std::int64_t start = pick(0, x.host.shape()[axis] - 1);
  const std::int64_t stop = pick(start + 1, x.host.shape()[axis]);
  note(fmt::format("with_slice axis {} {}:{}:{}", axis, start, stop, step));
  const Twin patch =
      operand_for(x.host.dtype(), replaced(x.host.shape(), axis, ((stop - start - 1) / step) + 1));
  return {
      x.device.with_slice(static_cast<std::int64_t>(axis), start, stop, step, patch.device),
      {x.host.dtype(), x.host.shape(), [&](const Index& i) {
         const bool inside = i[axis] >= start && i[axis] < stop && (i[axis] - start) % step == 0;
         return inside ? patch.host.at(replaced(i, axis, (i[axis] - start) / step)) : x.host.at(i);
       }}};
}

Twin RandomGraph::pad(const Twin& x) {
  const bool translates = pick(0, 1) == 0;
  Index before;
  Index after;
  Index shape = x.host.shape();
  for (std::int64_t& extent : shape) {
    before.push_back(pick(0, 1) * (translates ? pick(-extent / 2, extent / 2) : pick(0, 4)));
    after.push_back(pick(0, 1) * pick(0, 4));
    if (!translates) extent += before.back() + after.back();
  }
  note(fmt::format("{} {}", translates ? "translate" : "pad", before));
  return {translates ? x.device.translate(before, 1) : x.device.pad(before, after, 1),
          {x.host.dtype(), shape, [&](Index i) {
             std::transform(i.begin(), i.end(), before.begin(), i.begin(), std::minus<>());
             return x.host.contains(i) ? x.host.at(i) : Number{1};
           }}};
}

Twin RandomGraph::scale(const Twin& x) {
  const std::size_t axis = pick_axis(x);
  const std::int64_t from = x.host.shape()[axis];
  const std::int64_t to = pick(0, 1) == 0 ? 2 * from : pick(1, 2 * from);
  const Index shape = replaced(x.host.shape(), axis, to);
  note("scale");
  return {x.device.scale(shape), {x.host.dtype(), shape, [&](const Index& i) {
                                    return x.host.at(replaced(i, axis, i[axis] * from / to));
                                  }}};
}

Twin RandomGraph::concatenate(const Twin& x) {
  const std::size_t axis = pick_axis(x);
  const std::int64_t first = x.host.shape()[axis];
  const std::int64_t second = pick(0, 1) == 0 ? first : pick(1, first);
  note(fmt::format("concatenate axis {}", axis));
  const Twin y = full_operand(x.host.dtype(), replaced(x.host.shape(), axis, second));
  return {clade::concatenate({x.device, y.device}, static_cast<std::int64_t>(axis)),
          {x.host.dtype(), replaced(x.host.shape(), axis, first + second), [&](const Index& i) {
             return i[axis] < first ? x.host.at(i) : y.host.at(replaced(i, axis, i[axis] - first));
           }}};
}

Twin RandomGraph::gather(const Twin& x) {
  const std::size_t axis = pick_axis(x);
  const std::int64_t extent = x.host.shape()[axis];
  const Index shape = replaced(x.host.shape(), axis, pick(1, extent + 2));
  const bool whole_slices = pick(0, 1) == 0;
  const Twin indices = make_indices(
      whole_slices ? replaced(Index(shape.size(), 1), axis, shape[axis]) : shape, extent);
  const auto along = static_cast<std::int64_t>(axis);
  note(fmt::format("{} axis {}", whole_slices ? "take" : "gather", axis));
  const OutOfRange outside = strictest_rule(indices.host, extent);
  return {whole_slices ? take(x.device, indices.device.reshape({-1}), along, outside)
                       : clade::gather(x.device, indices.device, along, outside),
          {x.host.dtype(), shape, [&](const Index& i) {
             const auto chosen = static_cast<std::int64_t>(indices.host.at(i).value);
             const Index from = replaced(i, axis, chosen < 0 ? chosen + extent : chosen);
             return x.host.contains(from) ? x.host.at(from) : Number{};
           }}};
}

Twin RandomGraph::scatter(const Twin& x) {
  const DType dtype = x.host.dtype();
  if (part_of(dtype) == DType::f64 &&
      !backend_.stream().device().supports("cl_khr_int64_base_atomics")) {
    return scatter(cast(x, DType::i32));
  }
  const std::size_t axis = pick_axis(x);
  const std::int64_t extent = x.host.shape()[axis];
  // More than 16 floats are added in a wider form.
  const Index shape = replaced(x.host.shape(), axis, ventures(4) ? 17 : pick(1, 6));
  const Twin indices = make_indices(shape, extent);
  note(fmt::format("scatter_add axis {}", axis));
  const Twin updates = operand_for(dtype, shape);
  const auto element = [&](const Index& i) {
    const HostTensor terms(dtype, {shape[axis] + 1}, [&](const Index& k) {
      if (k[0] == shape[axis]) return x.host.at(i);
      const Index from = replaced(i, axis, k[0]);
      const auto chosen = static_cast<std::int64_t>(indices.host.at(from).value);
      return chosen == i[axis] || chosen + extent == i[axis] ? updates.host.at(from) : Number{};
    });
    return host_cast(named(reductions(), "sum").on_host(terms, {0}), dtype).at({0});
  };
  return {scatter_add(x.device, indices.device, updates.device, static_cast<std::int64_t>(axis),
                      strictest_rule(indices.host, extent)),
          {dtype, x.host.shape(), element}};
}

Twin RandomGraph::keep(const Twin& x) {
  const bool evaluates = pick(0, 1) == 0;
  note(evaluates ? "eval" : "fusion_barrier");
  if (evaluates) backend_.eval(std::span(&x.device, 1));
  return {evaluates ? x.device : fusion_barrier(x.device), x.host};
}

}  // namespace clade::test
