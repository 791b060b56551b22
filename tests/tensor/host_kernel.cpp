#include "host_kernel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>

#include "compiler/loop_nest.hpp"
#include "compiler/print.hpp"
#include "graph/build.hpp"
#include "host_philox.hpp"

namespace clade::test {
namespace {

// The upper half of the product of two u64.
Real high_product(Real a, Real b, DType /*dtype*/) {
  constexpr std::uint64_t low = UINT32_MAX;
  const std::uint64_t x = bits_of(a);
  const std::uint64_t y = bits_of(b);
  const std::uint64_t middle = ((x >> 32U) * (y & low)) + (((x & low) * (y & low)) >> 32U);
  return ((x >> 32U) * (y >> 32U)) + (middle >> 32U) +
         (((middle & low) + ((x & low) * (y >> 32U))) >> 32U);
}

std::function<Real(Real, Real, DType)> formula_of(graph::Op op,
                                                  const graph::UserFunction* function) {
  if (op == graph::Op::custom) return host_function(*function).on_host;
  if (op == graph::Op::multiply_high) return high_product;
  if (op == graph::Op::nextafter) return host_nextafter().on_host;
  return named(functions(), info(op).name).on_host;
}

// Computes one instruction at a time, at all points of the domain. The points of a row are
// adjacent.
class KernelInterpreter {
  using Instruction = compiler::Instruction;
  using Kind = compiler::Kind;
  using Op = graph::Op;
  using ValueId = compiler::ValueId;
  /// For each axis, its coordinate at each of some points.
  using Points = std::map<ValueId, Index>;

 public:
  KernelInterpreter(const compiler::FusedKernel& kernel, const compiler::Target& target,
                    const graph::FlatGraph& graph, const std::vector<Cells*>& buffers,
                    const std::vector<Real>& product)
      : kernel_(kernel),
        loops_(kernel, target),
        graph_(graph),
        buffers_(buffers),
        product_(product),
        row_length_(kernel.count(kernel.reduced_axes).value()),
        points_(row_length_ * kernel.count(kernel.outer_axes).value()),
        values_(kernel.size(), Cells(points_)) {}

  void run() {
    place_axes(loops_.outer(), row_length_, points_ / row_length_);
    place_axes(loops_.reduced(), 1, row_length_);
    for (id_ = 0; id_ < kernel_.size(); ++id_) {
      compute(kernel_[id_], values_[id_]);
      if (kernel_[id_].is_index()) check_range(kernel_[id_].range, values_[id_]);
    }
    for (id_ = 0; id_ < kernel_.size(); ++id_) {
      if (kernel_[id_].kind == Kind::load) check_aliased_load(kernel_[id_]);
    }
    for (const compiler::Store& store : kernel_.stores) {
      id_ = store.value;
      if (store.effect == compiler::Effect::yield) check_positions(store.address);
      store.effect == compiler::Effect::report ? report(store) : write(store);
    }
  }

 private:
  [[noreturn]] void fail(std::string_view problem) const {
    throw PlanError(fmt::format("at %{}: {}\n{}", id_, problem, to_string(kernel_)));
  }

  // The points that a counter visits, and the lanes of the vector at each. An epilogue's counter
  // takes one element at a time.
  [[nodiscard]] Points walk(const std::vector<compiler::LoopIndex>& indices) const {
    std::int64_t count = 1;
    for (const compiler::LoopIndex& index : indices) count *= index.count.value();
    Points points;
    Index steps(kernel_.size());
    for (std::int64_t counter = 0; counter < count; ++counter) {
      for (const compiler::LoopIndex& index : indices) steps[index.axis] = 0;
      std::int64_t rest = counter;
      for (std::size_t place = indices.size(); place-- > 0; rest /= indices[place].count.value()) {
        steps[indices[place].axis] += rest % indices[place].count.value() * indices[place].scale;
      }
      visit(indices, steps, points);
    }
    return points;
  }

  void visit(const std::vector<compiler::LoopIndex>& indices, const Index& steps,
             Points& points) const {
    const ValueId vector_axis = kernel_.is_device_function() ? -1 : loops_.vector_axis();
    int lanes = 1;
    for (const compiler::LoopIndex& index : indices) {
      if (index.scale != 1 && steps[index.axis] >= loops_.steps_along(index.axis)) return;
      if (index.axis == vector_axis) lanes = loops_.width();
    }
    for (int lane = 0; lane < lanes; ++lane) {
      if (lanes > 1 && loops_.ragged() &&
          place_lane(steps[vector_axis], lane) >= kernel_[vector_axis].bound) {
        return;
      }
      for (const compiler::LoopIndex& index : indices) {
        if (index.fixed) continue;
        const std::int64_t step = steps[index.axis];
        points[index.axis].push_back(index.axis == vector_axis ? place_lane(step, lane) : step);
      }
    }
  }

  [[nodiscard]] std::int64_t place_lane(std::int64_t step, int lane) const {
    return loops_.spread() ? step + (lane * loops_.steps_along(loops_.vector_axis()).value())
                           : (step * loops_.width()) + lane;
  }

  // Each of the `count` points of one counter holds for `repeats` adjacent points of the domain.
  void place_axes(const std::vector<compiler::LoopIndex>& indices, std::int64_t repeats,
                  std::int64_t count) {
    for (const auto& [axis, coordinates] : walk(indices)) {
      id_ = axis;
      if (std::ssize(coordinates) != count) fail("the layout visits too many points, or too few");
      for (std::int64_t i = 0; i < points_; ++i) {
        values_[axis][i] = {static_cast<Real>(coordinates[i / repeats % count]), true};
      }
    }
  }

  void check_range(compiler::Interval range, const Cells& cells) const {
    for (const Cell& cell : cells) {
      if (cell.value < range.low.value() || cell.value > range.high.value())
        fail("an index leaves its range");
    }
  }

  // `formula` takes the first operand and the last.
  template <class Formula>
  void map(const Instruction& value, Cells& out, Formula formula) const {
    const Cell* a = values_[value.operands.front()].data();
    const Cell* b = values_[value.operands.back()].data();
    Cell* result = out.data();
    for (std::int64_t i = 0; i < points_; ++i) {
      if (a[i].is_defined && b[i].is_defined) result[i] = {formula(a[i].value, b[i].value), true};
    }
  }

  void compute(const Instruction& value, Cells& out) {
    const auto bound = static_cast<Real>(value.bound.value());
    switch (value.kind) {
      case Kind::pending:
      case Kind::alias: fail("only a kernel under construction may hold this kind");
      case Kind::axis:
      case Kind::second: return;  // The layout and the reduction have defined these.
      case Kind::index: return add_up(value.form, out);
      case Kind::quotient:
        return map(value, out, [&](Real a, Real) { return std::trunc(a / bound); });
      case Kind::modulo: return map(value, out, [&](Real a, Real) { return std::fmod(a, bound); });
      case Kind::clamp: return clamp(value, out);
      case Kind::within:
        return map(value, out, [&](Real a, Real) { return a >= 0 && a < bound ? 1.0L : 0.0L; });
      case Kind::scalar: return out.assign(points_, {scalar(value), true});
      case Kind::load: return load(value, out);
      case Kind::random:
        return map(value, out, [&](Real position, Real) -> Real {
          return host_word(bits_of(position), graph_.node(value.source).bits(),
                           value.bound.value());
        });
      case Kind::result: return read_product(value, out);
      case Kind::operation:
      case Kind::branch: return value.op == Op::where ? choose(value, out) : operate(value, out);
      case Kind::reduce: return reduce(value, out);
    }
  }

  [[nodiscard]] Real scalar(const Instruction& value) const {
    return from_register(graph_.node(value.source).bits(), value.dtype);
  }

  void add_up(const compiler::IndexForm& form, Cells& out) const {
    out.assign(points_, {static_cast<Real>(form.constant().value()), true});
    Cell* sum = out.data();
    for (const auto [variable, coefficient] : form.terms()) {
      const Cell* term = values_[variable].data();
      for (std::int64_t i = 0; i < points_; ++i)
        sum[i].value += coefficient.value() * term[i].value;
    }
  }

  // Whatever the operand is, this is an index of an element that exists.
  void clamp(const Instruction& value, Cells& out) const {
    for (std::int64_t i = 0; i < points_; ++i) {
      const Real index = settle({values_[value.operands[0]][i].value}, kernel_.index_dtype).value;
      out[i] = {std::clamp<Real>(index, 0, value.bound.value() - 1), true};
    }
  }

  // The emitters clamp an address only if its range leaves the buffer. What they read then must be
  // dropped, so it is undefined here.
  void load(const Instruction& value, Cells& out) const {
    const Cells& memory = *buffers_[value.source];
    const std::int64_t stated = kernel_.buffers[value.source].element_count.value();
    const bool is_clamped = !kernel_[value.operands[0]].range.within(stated);
    const std::int64_t size = std::ssize(memory);
    const Cell* addresses = values_[value.operands[0]].data();
    for (std::int64_t i = 0; i < points_; ++i) {
      const auto address = static_cast<std::int64_t>(addresses[i].value);
      if (is_clamped && (address < 0 || address >= stated)) continue;
      if (address < 0 || address >= size) fail("it loads from outside its buffer");
      out[i] = memory[address];
      if (!out[i].is_defined) fail("it loads what nothing has written");
    }
  }

  // All loads come before all stores here, but on a device only those of one point do.
  void check_aliased_load(const Instruction& load) const {
    const auto overwrites = [&](const compiler::Store& store) {
      return store.buffer >= 0 &&
             kernel_.buffers[store.buffer].reuses == kernel_.buffers[load.source].node;
    };
    if (std::ranges::none_of(kernel_.stores, overwrites)) return;
    std::set<Real> written;
    for (const compiler::Store& store : kernel_.stores) {
      if (!overwrites(store)) continue;
      for (const Cell address : values_[store.address]) written.insert(address.value);
    }
    for (std::int64_t i = 0; i < points_; ++i) {
      if (!written.contains(values_[load.operands[0]][i].value)) continue;
      const bool is_its_own =
          std::ranges::any_of(kernel_.stores, [&](const compiler::Store& store) {
            return overwrites(store) &&
                   values_[store.address][i].value == values_[load.operands[0]][i].value;
          });
      if (!is_its_own) fail("it loads what another point may have overwritten");
    }
  }

  // A library operation hands over a position, from which the function works out its coordinates.
  void check_positions(ValueId position) const {
    for (std::int64_t i = 0; i < points_; ++i) {
      if (values_[position][i].value != i) fail("it takes another element than it is given");
    }
  }

  void read_product(const Instruction& value, Cells& out) const {
    const bool is_complex =
        kernel_.follows_complex || (!kernel_.call && kernel_.stores.size() == 2);
    const std::int64_t parts = is_complex ? 2 : 1;
    if (parts * points_ != std::ssize(product_)) fail("the epilogue's domain is not its result's");
    check_positions(value.operands[0]);
    for (std::int64_t i = 0; i < points_; ++i)
      out[i] = {product_[(parts * i) + value.bound.value()], true};
  }

  void choose(const Instruction& value, Cells& out) const {
    for (std::int64_t i = 0; i < points_; ++i) {
      const Cell condition = values_[value.operands[0]][i];
      if (condition.is_defined) out[i] = values_[value.operands[condition.value != 0 ? 1 : 2]][i];
    }
  }

  // The user's code might never end for a value that its tensor does not have.
  void check_arguments(const Instruction& value) const {
    if (!value.function) return;
    for (const ValueId operand : value.operands) {
      if (!std::ranges::all_of(values_[operand], &Cell::is_defined))
        fail("the user's function gets what was loaded from outside a buffer");
    }
  }

  void operate(const Instruction& value, Cells& out) const {
    const DType from = kernel_[value.operands[0]].dtype;
    if (value.op == Op::cast) {
      return map(value, out, [&](Real a, Real) { return host_cast({a}, from, value.dtype).value; });
    }
    check_arguments(value);
    const auto formula = formula_of(value.op, value.function.get());
    map(value, out,
        [&](Real a, Real b) { return settle({formula(a, b, from)}, value.dtype).value; });
  }

  // The two values that a reduction carries are the real and imaginary parts of a `HostComplex`.
  [[nodiscard]] static std::function<HostComplex(HostComplex, HostComplex)> combiner_of(
      const Instruction& value) {
    if (value.op == Op::argmin || value.op == Op::argmax) {
      const Real direction = value.op == Op::argmax ? 1 : -1;
      return [direction](HostComplex a, HostComplex b) {
        const bool is_tie = a.real() == b.real() || (std::isnan(a.real()) && std::isnan(b.real()));
        if (is_tie) return a.imag() < b.imag() ? a : b;
        return std::isnan(a.real()) || direction * a.real() > direction * b.real() ? a : b;
      };
    }
    if (value.operands.size() == 2) return [](HostComplex a, HostComplex b) { return a * b; };
    const auto formula = formula_of(graph::combiner(value.op), value.function.get());
    return [formula, dtype = value.dtype](HostComplex a, HostComplex b) -> HostComplex {
      const Real exact = formula(a.real(), b.real(), dtype);
      return is_real(dtype) ? exact : settle({exact}, dtype).value;
    };
  }

  void reduce(const Instruction& value, Cells& out) {
    check_arguments(value);
    const auto combine = combiner_of(value);
    const Cells& first = values_[value.operands.front()];
    const Cells& last = values_[value.operands.back()];
    Cells seconds(points_);
    for (std::int64_t row = 0; row < points_; row += row_length_) {
      HostComplex total(first[row].value, last[row].value);
      if (value.op == Op::custom_reduce) total = combine(scalar(value), total);
      bool is_defined = true;
      for (std::int64_t i = row; i < row + row_length_; ++i) {
        if (i > row) total = combine(total, {first[i].value, last[i].value});
        is_defined = is_defined && first[i].is_defined && last[i].is_defined;
      }
      const auto spread = [&](Cells& cells, Real part, ValueId like) {
        std::fill_n(cells.begin() + row, row_length_,
                    Cell{settle({part}, kernel_[like].dtype).value, is_defined});
      };
      spread(out, total.real(), value.operands.front());
      spread(seconds, total.imag(), value.operands.back());
    }
    for (ValueId user = id_; user < kernel_.size(); ++user) {
      if (kernel_[user].kind == Kind::second && kernel_[user].operands[0] == id_)
        values_[user] = seconds;
    }
  }

  [[nodiscard]] Real defined(ValueId id, std::int64_t point) const {
    if (!values_[id][point].is_defined) fail("it stores what was loaded from outside a buffer");
    return values_[id][point].value;
  }

  [[nodiscard]] Cell& target_of(const compiler::Store& store, std::int64_t point) const {
    Cells& memory =
        store.effect == compiler::Effect::yield ? *buffers_.back() : *buffers_[store.buffer];
    auto address = static_cast<std::int64_t>(values_[store.address][point].value);
    if (store.effect == compiler::Effect::yield)
      address = (address * std::ssize(kernel_.stores)) + (&store - kernel_.stores.data());
    const int after = store.effect == compiler::Effect::add_to_pair ? 1 : 0;
    if (address < 0 || address + after >= std::ssize(memory)) fail("it stores outside its buffer");
    return memory[address];
  }

  void write(const compiler::Store& store) const {
    const std::int64_t step = loops_.per_element(store.address) ? 1 : row_length_;
    std::map<const Cell*, Real> put;
    for (std::int64_t i = 0; i < points_; i += step) {
      Cell& cell = target_of(store, i);
      const Real number = defined(store.value, i);
      if (cell.is_defined != store.scatters()) {
        fail(cell.is_defined ? "it writes an element twice"
                             : "it adds to what nothing has written");
      }
      if (store.effect == compiler::Effect::put &&
          put.try_emplace(&cell, number).first->second != number && !std::isnan(number))
        fail("it puts two values in one place");
      store.accumulates() ? accumulate(store, cell, number) : void(cell = {number, true});
    }
  }

  void accumulate(const compiler::Store& store, Cell& cell, Real number) const {
    const DType dtype = kernel_.buffers[store.buffer].dtype;
    using compiler::Effect;
    const Op op = store.effect == Effect::multiply ? Op::multiply
                  : store.effect == Effect::divide ? Op::divide
                  : store.effect == Effect::min    ? Op::minimum
                  : store.effect == Effect::max    ? Op::maximum
                                                   : Op::add;
    const Real exact = formula_of(op, nullptr)(cell.value, number, dtype);
    cell.value = settle({exact}, dtype).value;
    if (store.effect == compiler::Effect::add_to_pair && std::isfinite(cell.value)) {
      Cell& error = (&cell)[1];
      error.value = settle({error.value + (exact - cell.value)}, dtype).value;
    }
  }

  void report(const compiler::Store& store) const {
    for (std::int64_t i = 0; i < points_; ++i) {
      target_of(store, i).is_defined = true;
      if (defined(store.condition, i) == 0) continue;
      const Real culprit = defined(store.value, i);
      graph_.node(kernel_.buffers[store.buffer].node)
          .attribute<graph::Complaint>()(is_real(kernel_[store.value].dtype)
                                             ? Scalar(static_cast<double>(culprit))
                                             : Scalar(static_cast<std::int64_t>(bits_of(culprit))));
    }
  }

  const compiler::FusedKernel& kernel_;
  compiler::LoopNest loops_;
  const graph::FlatGraph& graph_;
  const std::vector<Cells*>& buffers_;
  const std::vector<Real>& product_;
  std::int64_t row_length_;
  std::int64_t points_;
  std::vector<Cells> values_;
  /// The value that is being computed or stored.
  ValueId id_ = 0;
};

}  // namespace

void interpret_kernel(const compiler::FusedKernel& kernel, const compiler::Target& target,
                      const graph::FlatGraph& graph, const std::vector<Cells*>& buffers,
                      const std::vector<Real>& product) {
  KernelInterpreter(kernel, target, graph, buffers, product).run();
}

Real from_register(std::uint64_t bits, DType dtype) {
  if (!is_real(dtype)) return settle({static_cast<Real>(bits)}, dtype).value;
  if (dtype == DType::f64) return std::bit_cast<double>(bits);
  return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
}

const Function& host_function(const graph::UserFunction& function) {
  for (const Function& each : user_functions()) {
    if (graph::to_statements(each.name) == function.body) return each;
  }
  throw std::logic_error("the interpreter does not know the function " + function.body);
}

}  // namespace clade::test
