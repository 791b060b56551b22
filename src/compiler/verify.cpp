#include "compiler/verify.hpp"

#include <clade/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "compiler/print.hpp"
#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

using graph::Op;

class Verifier {
 public:
  explicit Verifier(const FusedKernel& kernel) : kernel_(kernel), axes_of_(kernel.size()) {}

  void run() {
    check_domain();
    part_ = "buffer b";
    for (number_ = 0; number_ < std::ssize(kernel_.buffers); ++number_) check_buffer(number_);
    part_ = "value %";
    for (number_ = 0; number_ < kernel_.size(); ++number_) check_value(number_);
    part_ = "store ";
    for (number_ = 0; number_ < std::ssize(kernel_.stores); ++number_) {
      check_store(kernel_.stores[number_]);
    }
    part_ = {};
    check_call();
  }

 private:
  void require(bool holds, std::string_view rule) const {
    if (holds) return;
    throw Error(fmt::format("eval: a bug in Clade has made an invalid kernel; {}{}\n{}",
                            part_.empty() ? "" : fmt::format("{}{}: ", part_, number_), rule,
                            to_string(kernel_)));
  }

  [[nodiscard]] bool is_value(ValueId id) const { return id >= 0 && id < kernel_.size(); }
  [[nodiscard]] bool is_buffer(int buffer) const {
    return buffer >= 0 && buffer < std::ssize(kernel_.buffers);
  }
  [[nodiscard]] bool is_narrow() const { return kernel_.index_dtype == DType::i32; }

  void check_domain() {
    require(is_narrow() || kernel_.index_dtype == DType::i64, "indices must be i32 or i64");
    require(kernel_.outer_axes.size() + kernel_.reduced_axes.size() < 64,
            "the domain has too many axes");
    const auto add_axis = [&](ValueId axis, bool reduced) {
      require(is_value(axis) && kernel_[axis].kind == Kind::axis && axes_of_[axis] == 0,
              "the domain must list axes, each once");
      require(kernel_[axis].reduced == reduced, "an axis is listed on the wrong side");
      require(kernel_[axis].bound >= 2, "an axis needs an extent of at least 2");
      axes_of_[axis] = all_axes_ + 1;
      all_axes_ |= axes_of_[axis];
    };
    for (const ValueId axis : kernel_.outer_axes) add_axis(axis, false);
    outer_axes_ = all_axes_;
    for (const ValueId axis : kernel_.reduced_axes) add_axis(axis, true);
  }

  void check_buffer(int index) const {
    const BufferUse& buffer = kernel_.buffers[index];
    require(graph::part_count(buffer.dtype) == 1, "complex numbers must be split into parts");
    require(!is_narrow() || buffer.element_count <= INT32_MAX, "it needs i64 indices");
    require(buffer.written ==
                (std::ranges::find(kernel_.stores, index, &Store::buffer) != kernel_.stores.end()),
            "it must be marked as written exactly if a store names it");
  }

  void check_value(ValueId id) {
    const Instruction& value = kernel_[id];
    for (const ValueId other : value.dependencies()) {
      require(other >= 0 && other < id, "it uses a value that does not come before it");
      // Merging two axes leaves one of them behind, unused.
      require(kernel_[other].kind != Kind::axis || axes_of_[other] != 0,
              "it uses an axis that is not in the domain");
      axes_of_[id] |= axes_of_[other];
    }
    if (value.kind == Kind::reduce) axes_of_[id] = outer_axes_;
    require(graph::part_count(value.dtype) == 1, "complex numbers must be split into parts");
    check_kind(value);
    if (!value.is_index()) return;
    const Interval reach = reach_of(value);
    require(value.range.low <= reach.low && reach.high <= value.range.high,
            "it can leave its stated range");
    require(!is_narrow() || (reach.low >= INT32_MIN && reach.high <= INT32_MAX),
            "it needs i64 indices");
  }

  void require_operands(const Instruction& value, std::size_t count) const {
    require(value.operands.size() == count, "it has the wrong number of operands");
  }
  [[nodiscard]] const Instruction& operand(const Instruction& value, std::size_t place) const {
    return kernel_[value.operands[place]];
  }
  void require_one_index(const Instruction& value) const {
    require_operands(value, 1);
    require(operand(value, 0).kind == Kind::index, "its operand must be an index");
  }

  void check_kind(const Instruction& value) const {
    switch (value.kind) {
      case Kind::pending:
      case Kind::alias:
        return require(false, "only a kernel under construction may hold this kind");
      case Kind::axis: return require_operands(value, 0);
      case Kind::index:
        for (const IndexForm::Term& term : value.form.terms()) {
          require(kernel_[term.variable].is_index(), "its variables must be indices");
        }
        return require_operands(value, 0);
      case Kind::quotient:
      case Kind::modulo:
        require_one_index(value);
        return require(operand(value, 0).range.low >= 0 && value.bound > 0,
                       "its dividend must not be negative, and its divisor must be positive");
      case Kind::clamp:
        require_operands(value, 1);
        return require(graph::is_integer(operand(value, 0).dtype) && value.bound > 0,
                       "it must clamp an integer to a range that is not empty");
      case Kind::within:
        require_one_index(value);
        return require(value.dtype == DType::boolean, "it has the wrong dtype");
      case Kind::scalar:
        require_operands(value, 0);
        return require(value.source >= 0, "it names no node");
      case Kind::load: return check_load(value);
      case Kind::random:
        require_one_index(value);
        require(value.source >= 0, "it names no node");
        return require(value.dtype == DType::u32, "it has the wrong dtype");
      case Kind::result: return require_one_index(value);
      case Kind::branch:
        require(value.op == Op::where, "a branch must be a `where`");
        return check_operation(value);
      case Kind::operation: return check_operation(value);
      case Kind::reduce: return check_reduction(value);
      case Kind::second:
        require_operands(value, 1);
        require(operand(value, 0).kind == Kind::reduce && operand(value, 0).operands.size() == 2,
                "its operand must be a reduction of two values");
        return require(value.dtype == operand(operand(value, 0), 1).dtype,
                       "it has the wrong dtype");
    }
  }

  // The values that an index can take, if those that it uses keep to their ranges.
  [[nodiscard]] Interval reach_of(const Instruction& value) const {
    if (value.kind == Kind::quotient) {
      const Interval dividend = operand(value, 0).range;
      return {dividend.low / value.bound, dividend.high / value.bound};
    }
    if (value.kind != Kind::index) return {0, value.bound - 1};
    Interval sum{value.form.constant(), value.form.constant()};
    for (const auto [variable, factor] : value.form.terms()) {
      const auto [low, high] = kernel_[variable].range;
      sum = {sum.low + (factor * (factor > 0 ? low : high)),
             sum.high + (factor * (factor > 0 ? high : low))};
    }
    return sum;
  }

  // Its address may leave the buffer, since the emitters clamp one whose range does.
  void check_load(const Instruction& value) const {
    require_one_index(value);
    require(is_buffer(value.source), "it names no buffer");
    const BufferUse& buffer = kernel_.buffers[value.source];
    require(!buffer.written, "it reads a buffer that the kernel writes");
    require(buffer.element_count > 0, "it reads an empty buffer");
    require(value.dtype == buffer.dtype, "it has the wrong dtype");
  }

  void check_operation(const Instruction& value) const {
    if (value.op == Op::custom) {
      require(value.function != nullptr, "it has no function");
      return require_operands(value, value.function->parameters.size());
    }
    require(info(value.op).op_class == graph::OpClass::elementwise, "it is not element-wise");
    require_operands(value, info(value.op).arity);
    if (value.op == Op::cast) return;
    const DType dtype = kernel_[value.operands.back()].dtype;
    if (value.op == Op::where) {
      require(operand(value, 0).dtype == DType::boolean, "its condition must be a bool");
    } else {
      require(!spelling(value.op, dtype).empty(), "it is not defined for its operands' dtype");
    }
    require(operand(value, value.op == Op::where ? 1 : 0).dtype == dtype,
            "its operands differ in dtype");
    require(value.dtype == (is_predicate(value.op) ? DType::boolean : dtype),
            "it has the wrong dtype");
  }

  void check_reduction(const Instruction& value) const {
    require(info(value.op).op_class == graph::OpClass::reduction, "it is no reduction");
    require(!kernel_.reduced_axes.empty(), "the kernel has no reduced axes");
    const bool seeks_position = value.seeks_position();
    const bool is_complex = value.op == Op::prod && value.operands.size() == 2;
    require_operands(value, seeks_position || is_complex ? 2 : 1);
    require(!seeks_position || operand(value, 1).kind == Kind::index,
            "its second operand must be an index");
    require(value.dtype == operand(value, 0).dtype &&
                (!is_complex || value.dtype == operand(value, 1).dtype),
            "it has the wrong dtype");
    require(value.op != Op::custom_reduce || (value.function && value.source >= 0),
            "it needs a function and an identity");
  }

  void check_store(const Store& store) const {
    const bool reports = store.effect == Effect::report;
    if (store.effect == Effect::yield) {
      return require(is_value(store.address) && is_value(store.value) &&
                         kernel_.stores.size() <= 2 && kernel_.is_device_function() &&
                         kernel_.reduced_axes.empty(),
                     "only a prologue yields, which is a map and does nothing else");
    }
    require(is_buffer(store.buffer), "it names no buffer");
    require(is_value(store.address) && is_value(store.value) &&
                (reports ? is_value(store.condition) : store.condition < 0),
            "it names no value");
    const BufferUse& buffer = kernel_.buffers[store.buffer];
    const Instruction& address = kernel_[store.address];
    require(address.kind == Kind::index, "its address must be an index");
    require(buffer.takes_report == reports, "reports, and only they, go to a report's buffer");
    const std::uint64_t axes = axes_of_[store.address];
    if (reports) {
      require(kernel_[store.condition].dtype == DType::boolean, "its condition must be a bool");
    } else {
      require(kernel_[store.value].dtype == buffer.dtype, "its value has the wrong dtype");
      require(address.range.within(buffer.element_count -
                                   (store.effect == Effect::add_to_pair ? 1 : 0)),
              "it can leave its buffer");
    }
    if (store.effect == Effect::put)
      return require(kernel_.reduced_axes.empty(), "only a map can scatter");
    if (store.accumulates()) {
      return require(kernel_.reduced_axes.empty() && size_of(buffer.dtype) >= 4,
                     "only a map can add atomically, and only in 32 or 64 bits");
    }
    require(reports || axes == all_axes_ || axes == outer_axes_,
            "it must write once for each row, or once for each element");
    const std::uint64_t used = axes_of_[store.value] | (reports ? axes_of_[store.condition] : 0);
    require((axes & ~outer_axes_) != 0 || (used & ~outer_axes_) == 0,
            "it stores once for each row what differs within a row");
  }

  void check_call() const {
    require(kernel_.call || !kernel_.stores.empty(), "the kernel has no effect");
    const bool is_epilogue = kernel_.call && !kernel_.stores.empty();
    const auto results = std::ranges::count(kernel_.values, Kind::result, &Instruction::kind);
    const bool yields = !kernel_.call && kernel_.stores.front().effect == Effect::yield;
    const auto parts = yields ? std::ssize(kernel_.stores) : kernel_.follows_complex ? 2 : 1;
    require(
        is_epilogue ? results >= 1 && results <= parts : results <= (yields ? parts : 0),
        "an epilogue must read its result once, and no other kernel but a prologue may read one");
    require(!kernel_.call || kernel_.reduced_axes.empty() || kernel_.follows_product ||
                kernel_.columns.value() > 1,
            "an epilogue can reduce only rows of its result");
    for (const BufferUse& buffer : kernel_.buffers) {
      require(
          !buffer.written || buffer.takes_report ||
              std::ranges::count(kernel_.call.operands, buffer.node, &StridedOperand::node) == 0,
          "an epilogue writes an operand of its operation");
    }
  }

  const FusedKernel& kernel_;
  /// For each value, a bit for each axis along which it changes.
  std::vector<std::uint64_t> axes_of_;
  std::uint64_t outer_axes_ = 0;
  std::uint64_t all_axes_ = 0;
  /// What is being checked.
  std::string_view part_;
  int number_ = 0;
};

}  // namespace

void verify(const FusedKernel& kernel) {
  const SizeTrace::Recording no_guards(nullptr);
  Verifier(kernel).run();
  std::ranges::for_each(kernel.prologues, verify);
}

}  // namespace clade::compiler
