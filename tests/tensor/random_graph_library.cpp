// The steps that only the full repertoire has.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "graph/build.hpp"
#include "host_library.hpp"
#include "host_philox.hpp"
#include "ops/select/operation.hpp"
#include "random_graph.hpp"
#include "tensor/access.hpp"

namespace clade::test {
namespace {

Twin permute_twin(const Twin& x, const Index& order) {
  return {x.device.permute(order), x.host.permuted(order)};
}

Twin reshape_twin(const Twin& x, const Index& shape) {
  return {x.device.reshape(shape), x.host.reshaped(shape)};
}

Twin transpose_matrices(const Twin& x) {
  Index order(x.host.shape().size());
  std::iota(order.begin(), order.end(), 0);
  std::swap(order.end()[-2], order.back());
  return permute_twin(x, order);
}

ElementFunction user_operator() { return {{"a", "b"}, user_functions()[0].name}; }

// The element that a padding repeats at `i`.
std::int64_t padded_from(PadMode mode, std::int64_t i, std::int64_t extent) {
  const std::int64_t repeats_end = mode == PadMode::symmetric ? 1 : 0;
  while (mode != PadMode::edge && extent > 1 && (i < 0 || i >= extent)) {
    if (mode == PadMode::wrap) {
      i += i < 0 ? extent : -extent;
    } else {
      i = i < 0 ? -i - repeats_end : (2 * (extent - 1)) + repeats_end - i;
    }
  }
  return std::clamp<std::int64_t>(i, 0, extent - 1);
}

}  // namespace

RandomGraph::Step RandomGraph::pick_further_step() {
  using G = RandomGraph;
  constexpr std::array steps{&G::multiply_matrices,
                             &G::multiply_matrices,
                             &G::multiply_matrices,
                             &G::convolve,
                             &G::attend,
                             &G::scan,
                             &G::sort,
                             &G::search,
                             &G::count_in_bins,
                             &G::compact,
                             &G::look_up,
                             &G::look_up,
                             &G::join_or_split_parts,
                             &G::step_to_neighbour,
                             &G::call_user,
                             &G::fold_by_user,
                             &G::sort_pairs,
                             &G::join_many,
                             &G::extend,
                             &G::extend,
                             &G::slide_windows,
                             &G::update_at,
                             &G::scan_two,
                             &G::transform,
                             &G::transform,
                             &G::transform,
                             &G::filter,
                             &G::label,
                             &G::factorize,
                             &G::differentiate,
                             &G::overwrite,
                             &G::overwrite,
                             &G::overwrite};
  return pick(steps);
}

Twin RandomGraph::generate(const Index& shape) {
  const HostTensor positions = host_positions(shape);
  if (pick(0, 1) == 0) {
    history_ += " from arange";
    return {arange(std::ssize(positions.elements()), backend_.stream()).reshape(shape), positions};
  }
  history_ += " from random_integers";
  const auto seed = static_cast<std::uint64_t>(pick(0, 1000));
  // Sixteen integers take the first four bits of the sequence that `random_integers` draws from.
  return {random_integers(shape, seed, -4, 12, backend_.stream()),
          {DType::i64, shape, [&](const Index& i) {
             return Number{(host_word(bits_of(positions.at(i).value), seed, 6) >> 28U) - 4.0L};
           }}};
}

Twin RandomGraph::ordered(const Twin& x) {
  return is_complex(x.host.dtype()) ? join_or_split_parts(x) : x;
}

Twin RandomGraph::integral(const Twin& x) {
  const bool is_integer = x.host.dtype() != DType::boolean && !is_real_or_complex(x.host.dtype());
  return is_integer ? x : cast(x, DType::i32);
}

Twin RandomGraph::ascending_data(DType dtype, std::int64_t count) {
  const HostTensor host = host_sort(make_data(dtype, {count}).host, 0, Order::ascending, count);
  return {backend_.upload(host), host};
}

Twin RandomGraph::multiply_matrices(const Twin& x) {
  const Twin matrices = x.device.rank() > 1 ? x : reshape_twin(x, pick_shape_like(x, 2));
  // A product reads a slice in place.
  const Twin a = pick(0, 3) == 0 ? slice(matrices) : matrices;
  const std::int64_t inner = a.host.shape().back();
  const std::int64_t rows = a.device.size() / inner;
  const bool is_on_right = pick(0, 2) == 0;
  note(is_on_right ? "matmul, transposed and on the right" : "matmul");
  Index shape = a.host.shape();
  shape.end()[-2] = pick(1, std::clamp<std::int64_t>(size_ / std::max(rows, inner), 2, 20));
  for (std::size_t axis = 0; axis + 2 < shape.size(); ++axis) {
    if (pick(0, 1) == 0) shape[axis] = 1;
  }
  // The other operand lies either way round in its memory.
  const bool is_turned = pick(0, 1) == 0;
  if (is_turned) std::swap(shape.end()[-2], shape.back());
  Twin b = full_operand(a.host.dtype(), shape);
  if (is_turned == is_on_right) b = transpose_matrices(b);
  const Twin left = is_on_right ? b : a;
  const Twin right = is_on_right ? transpose_matrices(a) : b;
  return {matmul(left.device, right.device), host_matmul(left.host, right.host)};
}

Twin RandomGraph::attend(const Twin& x) {
  const Twin real = is_real(x.host.dtype()) ? x : cast(x, DType::f32);
  const Twin q = real.device.rank() > 1 ? real : reshape_twin(real, pick_shape_like(real, 2));
  const DType dtype = q.host.dtype();
  const std::size_t last = q.device.rank() - 1;
  const std::int64_t rows = q.device.size() / q.host.shape().back();
  const std::int64_t keys = rows <= 16 && pick(0, 1) == 0 ? pick(32, 36) : pick(1, 4);
  note("attention");
  const Twin k = transpose_matrices(full_operand(dtype, replaced(q.host.shape(), last - 1, keys)));
  Twin scores{matmul(q.device, k.device), host_matmul(q.host, k.host)};
  const Function& change =
      *std::ranges::find(functions(), pick(0, 1) == 0 ? "minimum" : "add", &Function::name);
  const Twin other = operand_for(dtype, scores.host.shape());
  scores = {change.on_device(scores.device, other.device), change.apply(scores.host, other.host)};
  const HostTensor weights =
      host_softmax(host_cast(scores.host, dtype == DType::f64 ? dtype : DType::f32));
  const Twin v =
      full_operand(dtype, replaced(replaced(q.host.shape(), last - 1, keys), last, pick(1, 5)));
  return {matmul(softmax(scores.device, -1), v.device),
          host_matmul(host_cast(weights, dtype), v.host)};
}

Twin RandomGraph::convolve(const Twin& x) {
  const Twin given = x.device.rank() == 4 ? x : reshape_twin(x, pick_shape_like(x, 4));
  const bool channels_first = pick(0, 1) == 0;
  const HostTensor images = channels_first ? given.host.permuted({0, 2, 3, 1}) : given.host;
  const std::int64_t channels = images.shape()[3];
  const std::int64_t groups = std::gcd(channels, pick(std::array<std::int64_t, 4>{1, 1, 2, 0}));
  Index taps{0, 0, channels / groups, groups * pick(1, channels == groups ? 2 : 3)};
  std::array<ConvOptions::Direction, 2> along;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const std::int64_t extent = images.shape()[axis + 1];
    taps[axis] = pick(1, std::min<std::int64_t>(extent + 1, 3));
    along[axis] = {
        .stride = pick(1, 2), .padding = pick(0, taps[axis] / 2), .dilation = pick(1, 2)};
    const std::int64_t window = ((taps[axis] - 1) * along[axis].dilation) + 1;
    along[axis].padding = std::max(along[axis].padding, (window - extent + 1) / 2);
  }
  const ConvOptions options = ConvOptions()
                                  .stride(along[0].stride, along[1].stride)
                                  .padding(along[0].padding, along[1].padding)
                                  .dilation(along[0].dilation, along[1].dilation)
                                  .groups(groups)
                                  .channels_first(channels_first);
  note(fmt::format("conv2d of {} in {} groups{}", given.host.shape(), groups,
                   channels_first ? ", channels first" : ""));
  const Twin filters = full_operand(x.host.dtype(), taps);
  const HostTensor result = host_conv2d(images, filters.host, options);
  if (!channels_first) return {conv2d(given.device, filters.device, options), result};
  return {conv2d(given.device, filters.device.permute({3, 2, 0, 1}), options),
          result.permuted({0, 3, 1, 2})};
}

Twin RandomGraph::scan(const Twin& x) {
  using enum ReduceOp;
  constexpr std::array operators{sum, min, max, prod, bitwise_and, bitwise_or, bitwise_xor};
  const DType dtype = x.host.dtype();
  const std::size_t axis = pick_axis(x);
  const ScanKind kind = pick(0, 1) == 0 ? ScanKind::inclusive : ScanKind::exclusive;
  const ReduceOp combine = operators[pick(0, is_complex(dtype) ? 0 : is_real(dtype) ? 2 : 6)];
  const bool widens = (combine == sum || combine == prod) && size_of(dtype) < 4;
  note(fmt::format("scan by {} along {}", to_string(combine), axis));
  return {clade::scan(x.device, combine, static_cast<std::int64_t>(axis), kind),
          host_scan(host_cast(x.host, widens ? sum_dtype(dtype) : dtype), axis, kind, combine)};
}

Twin RandomGraph::sort(const Twin& x) {
  const Twin keys = ordered(x);
  const std::size_t axis = pick_axis(keys);
  const auto along = static_cast<std::int64_t>(axis);
  const Order order = pick(0, 1) == 0 ? Order::ascending : Order::descending;
  const std::int64_t extent = keys.host.shape()[axis];
  const std::int64_t kind = pick(0, 2);
  note(fmt::format("{} along {}", std::array{"sort", "argsort", "top_k"}[kind], axis));
  if (kind == 0) {
    return {clade::sort(keys.device, along, order), host_sort(keys.host, axis, order, extent)};
  }
  if (kind == 1) {
    return {argsort(keys.device, along, order), host_argsort(keys.host, axis, order, extent)};
  }
  const std::int64_t kept = pick(1, extent);
  return {top_k(keys.device, kept, along, order).values, host_sort(keys.host, axis, order, kept)};
}

Twin RandomGraph::sort_pairs(const Twin& x) {
  const std::size_t axis = pick_axis(x);
  note(fmt::format("sort_by_key along {}", axis));
  const Twin keys = make_data(DType::i16, x.host.shape());
  const SortedPairs sorted = sort_by_key(keys.device, x.device, static_cast<std::int64_t>(axis));
  const std::vector<HostTensor> host = host_sort_by_key(keys.host, x.host, axis, Order::ascending);
  tensors_.push_back({sorted.keys, host[0]});
  note("its keys");
  return {sorted.values, host[1]};
}

// More pieces than one kernel takes, which are slices of `x` in a random order.
Twin RandomGraph::join_many(const Twin& x) {
  const std::size_t axis = pick_axis(x);
  const std::int64_t extent = x.host.shape()[axis];
  if (x.device.size() / extent > size_ / 8) return slice(x);
  note(fmt::format("concatenate many along {}", axis));
  std::vector<Tensor> pieces;
  Index sources;
  for (std::int64_t count = pick(17, 20); count > 0; --count) {
    const std::int64_t start = pick(0, extent - 1);
    const std::int64_t stop = std::min(start + (pick(0, 7) == 0 ? 2 : 1), extent);
    pieces.push_back(x.device.slice(static_cast<std::int64_t>(axis), start, stop));
    for (std::int64_t i = start; i < stop; ++i) sources.push_back(i);
  }
  return {clade::concatenate(pieces, static_cast<std::int64_t>(axis)),
          {x.host.dtype(), replaced(x.host.shape(), axis, std::ssize(sources)),
           [&](const Index& i) { return x.host.at(replaced(i, axis, sources[i[axis]])); }}};
}

// A few steps on data that nothing else holds, and whose memory may so be taken over. The states
// between them are sometimes kept, and must then stay as they were.
Twin RandomGraph::overwrite(const Twin& x) {
  note("new data");
  Twin state = make_data(x.host.dtype(), x.host.shape());
  for (std::int64_t steps = pick(1, 3); steps > 0; --steps) {
    if (pick(0, 7) == 0) {
      note("kept");
      tensors_.push_back(state);
    }
    switch (pick(0, 3)) {
      case 0: state = replace_slice(state); break;
      case 1: state = scatter(state); break;
      default: state = add_own_slice(state);
    }
  }
  const Twin other = cast(x, state.host.dtype());
  note("added to the last");
  return {state.device + other.device, named(functions(), "add").apply(state.host, other.host)};
}

// One slice becomes the sum of two, which may be itself.
Twin RandomGraph::add_own_slice(const Twin& x) {
  const std::size_t axis = pick_axis(x);
  const auto along = static_cast<std::int64_t>(axis);
  const std::int64_t to = pick(0, x.host.shape()[axis] - 1);
  const std::int64_t from = pick(0, 1) == 0 ? to : pick(0, x.host.shape()[axis] - 1);
  note(fmt::format("slice {} += slice {} along {}", to, from, axis));
  const HostTensor added(x.host.dtype(), x.host.shape(),
                         [&](const Index& i) { return x.host.at(replaced(i, axis, from)); });
  const HostTensor sums = named(functions(), "add").apply(x.host, added);
  return {x.device.with_slice(
              along, to, to + 1,
              x.device.slice(along, to, to + 1) + x.device.slice(along, from, from + 1)),
          {x.host.dtype(), x.host.shape(),
           [&](const Index& i) { return (i[axis] == to ? sums : x.host).at(i); }}};
}

// A padding that repeats elements, which may be several times as wide as the tensor, or a roll.
Twin RandomGraph::extend(const Twin& x) {
  const auto mode = static_cast<PadMode>(pick(0, 3));
  const bool rolls = mode == PadMode::wrap && pick(0, 1) == 0;
  const Index& old = x.host.shape();
  Index shape = old;
  Index before(old.size());
  Index after(old.size());
  for (const std::size_t axis : {pick_axis(x), old.size() - pick(0, 1) - 1}) {
    if (axis >= old.size()) continue;
    before[axis] = pick(0, x.device.size() > size_ / 4 ? 2 : 7);
    after[axis] = pick(0, 3);
    if (!rolls) shape[axis] = old[axis] + before[axis] + after[axis];
  }
  note(fmt::format("{} by {} in mode {}", rolls ? "roll" : "pad", before, static_cast<int>(mode)));
  return {rolls ? roll(x.device, before, detail::all_axes(x.device))
                : x.device.pad(before, after, mode),
          {x.host.dtype(), shape, [&](Index i) {
             for (std::size_t axis = 0; axis < i.size(); ++axis)
               i[axis] = padded_from(mode, i[axis] - before[axis], old[axis]);
             return x.host.at(i);
           }}};
}

Twin RandomGraph::slide_windows(const Twin& x) {
  const std::size_t axis = pick_axis(x);
  const std::int64_t size = pick(1, std::min<std::int64_t>(x.host.shape()[axis], 3));
  const std::int64_t step = pick(1, 3);
  note(fmt::format("windows of {} by {} along {}", size, step, axis));
  Index shape = replaced(x.host.shape(), axis, ((x.host.shape()[axis] - size) / step) + 1);
  shape.push_back(size);
  return {
      x.device.windows(static_cast<std::int64_t>(axis), size, step),
      {x.host.dtype(), shape, [&](const Index& i) {
         return x.host.at(replaced({i.begin(), i.end() - 1}, axis, (step * i[axis]) + i.back()));
       }}};
}

// On integers, or by powers of two, so that the result does not depend on the order of the updates.
Twin RandomGraph::update_at(const Twin& x) {
  constexpr std::array names{"set", "multiply", "minimum", "maximum", "divide"};
  constexpr std::array updates{&PickedElements::set, &PickedElements::multiply,
                               &PickedElements::min, &PickedElements::max, &PickedElements::divide};
  const auto kind = static_cast<std::size_t>(pick(0, 4));
  const DType dtype = kind == 4 ? DType::f32 : DType::i32;
  const Twin base = cast(x, dtype);
  const std::size_t axis = pick_axis(x);
  const HostTensor places(DType::i32, {pick(1, 4)}, [&](const Index&) {
    return Number{static_cast<Real>(pick(0, x.host.shape()[axis] - 1))};
  });
  note(fmt::format("at {} along {}, {}", places.parts(), axis, names.at(kind)));
  const Index shape = replaced(x.host.shape(), axis, places.shape()[0]);
  const HostTensor powers(
      dtype, shape, [&](const Index&) { return Number{std::exp2(static_cast<Real>(pick(0, 2)))}; });
  const Twin values =
      kind == 4 ? Twin{backend_.upload(powers), powers} : full_operand(dtype, shape);
  HostTensor result = base.host;
  for (std::int64_t k = 0; k < places.shape()[0]; ++k) {
    HostTensor next(dtype, result.shape(),
                    [&](const Index& i) { return values.host.at(replaced(i, axis, k)); });
    if (kind != 0) next = named(functions(), names.at(kind)).apply(result, next);
    result = {dtype, result.shape(), [&](const Index& i) {
                return (i[axis] == places.at({k}).value ? next : result).at(i);
              }};
  }
  std::vector<Subscript> subscripts(axis, Slice{});
  subscripts.emplace_back(backend_.upload(places));
  return {(base.device.at(subscripts).*updates.at(kind))(values.device), result};
}

Twin RandomGraph::scan_two(const Twin& x) {
  const std::size_t axis = pick_axis(x);
  const ScanKind kind = pick(0, 1) == 0 ? ScanKind::inclusive : ScanKind::exclusive;
  note(fmt::format("scan of two along {}", axis));
  const Twin a = cast(x, DType::u32);
  const Twin b = full_operand(DType::u32, x.host.shape());
  return {clade::scan({a.device, b.device}, affine_operator(), {1, 0},
                      static_cast<std::int64_t>(axis), kind)[1],
          host_affine_scan(a.host, b.host, axis, kind)[1]};
}

Twin RandomGraph::search(const Twin& x) {
  const Twin keys = ordered(x);
  note("searchsorted");
  const Twin sorted = ascending_data(keys.host.dtype(), pick(1, 12));
  const Side side = pick(0, 1) == 0 ? Side::left : Side::right;
  return {searchsorted(sorted.device, keys.device, side),
          host_searchsorted(sorted.host, keys.host, side)};
}

Twin RandomGraph::count_in_bins(const Twin& x) {
  const Twin values = ordered(x);
  note("histogram");
  const Twin edges = ascending_data(values.host.dtype(), pick(2, 12));
  return {histogram(values.device, edges.device), host_histogram(values.host, edges.host)};
}

// `compact` and `flatnonzero` evaluate the mask and read its count from the device. This makes the
// nodes that they make, with the interpreter's count.
Twin RandomGraph::compact(const Twin& x) {
  const bool gives_positions = pick(0, 2) == 0;
  note(gives_positions ? "flatnonzero" : "compact");
  const Twin mask =
      gives_positions ? cast(x, DType::boolean) : full_operand(DType::boolean, x.host.shape());
  const HostTensor picked =
      gives_positions ? host_flatnonzero(mask.host) : host_compact(x.host, mask.host);
  const auto is_unsure = [](const Number& each) { return each.error > 0; };
  if (picked.elements().empty() || std::ranges::any_of(mask.host.elements(), is_unsure)) {
    return reshape(x);
  }
  backend_.eval(std::span(&mask.device, 1));
  std::vector<graph::NodePtr> inputs{detail::node_of(mask.device)};
  if (!gives_positions) inputs.insert(inputs.begin(), detail::node_of(x.device));
  std::shared_ptr<const graph::Operation> operation = std::make_shared<ops::Compact>();
  if (gives_positions) operation = std::make_shared<ops::FlatNonzero>();
  return {detail::derive(x.device, graph::call(operation, inputs, picked.dtype(), picked.shape())),
          picked};
}

// A gather whose indices are computed: from `x`, or by a reduction of it.
Twin RandomGraph::look_up(const Twin& x) {
  const std::size_t axis = pick_axis(x);
  const auto along = static_cast<std::int64_t>(axis);
  const bool reduces = !is_complex(x.host.dtype()) && pick(0, 1) == 0;
  note(fmt::format("gather axis {} by its {}", axis, reduces ? "argmax" : "values"));
  const Reduction& argmax = named(reductions(), "argmax");
  const Twin indices =
      reduces ? Twin{argmax.on_device(x.device, along), argmax.on_host(x.host, {along})}
              : integral(x);
  const Twin source = full_operand(x.host.dtype(), x.host.shape());
  const auto extent = static_cast<Real>(x.host.shape()[axis]);
  return {clade::gather(source.device, indices.device, along,
                        reduces ? OutOfRange::error : OutOfRange::wrap),
          {x.host.dtype(), indices.host.shape(), [&](const Index& i) {
             const Number index = indices.host.at(i);
             const Real inside = std::fmod(std::fmod(index.value, extent) + extent, extent);
             Number found = source.host.at(replaced(i, axis, static_cast<std::int64_t>(inside)));
             found.error += index.error;
             return found;
           }}};
}

Twin RandomGraph::join_or_split_parts(const Twin& x) {
  if (is_complex(x.host.dtype())) {
    const bool takes_real = pick(0, 1) == 0;
    note(takes_real ? "real" : "imag");
    return {takes_real ? real(x.device) : imag(x.device),
            {part_of(x.host.dtype()), x.host.shape(), [&](const Index& i) {
               const Number z = x.host.at(i);
               return Number{takes_real ? z.value : z.imag, z.error};
             }}};
  }
  note("make_complex");
  const DType dtype = x.host.dtype() == DType::f64 ? DType::c128 : DType::c64;
  const Twin re = cast(x, part_of(dtype));
  const Twin im = operand_for(part_of(dtype), x.host.shape());
  return {make_complex(re.device, im.device), {dtype, x.host.shape(), [&](const Index& i) {
                                                 const Number a = re.host.at(i);
                                                 const Number b = im.host.at(i);
                                                 return Number{a.value, std::max(a.error, b.error),
                                                               b.value};
                                               }}};
}

Twin RandomGraph::step_to_neighbour(const Twin& x) {
  return apply(host_nextafter(), x.host.dtype() == DType::f64 ? x : cast(x, DType::f32));
}

Twin RandomGraph::call_user(const Twin& x) {
  return is_real(x.host.dtype()) ? apply(user_functions()[2], x)
                                 : apply(user_functions()[1], integral(x));
}

Twin RandomGraph::fold_by_user(const Twin& x) {
  const Twin numbers = integral(x);
  const std::size_t axis = pick_axis(x);
  const auto along = static_cast<std::int64_t>(axis);
  const bool scans = pick(0, 2) == 0;
  note(fmt::format("the user's {} along {}", scans ? "scan" : "reduction", axis));
  const ScanKind kind = scans && pick(0, 1) == 0 ? ScanKind::exclusive : ScanKind::inclusive;
  const HostTensor totals = host_scan(numbers.host, axis, kind, user_functions()[0], user_identity);
  if (scans)
    return {clade::scan(numbers.device, user_operator(), user_identity, along, kind), totals};
  return {clade::reduce(numbers.device, user_operator(), user_identity, along, keepdims),
          totals.reduced({along}, totals.dtype(),
                         [](const std::vector<Number>& line) { return line.back(); })};
}

}  // namespace clade::test
