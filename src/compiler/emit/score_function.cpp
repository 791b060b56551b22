#include "compiler/emit/score_function.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "compiler/emit/device_function.hpp"
#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/values.hpp"
#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

using graph::Op;

// Follows the masks in a formula: a `where` whose condition is known without the product, and the
// addition of a term that may be minus infinity.
class BoundWriter {
 public:
  BoundWriter(Writer& out, Type type)
      : out_(out), kernel_(out.kernel()), type_(type), needs_product_(kernel_.size()) {
    for (ValueId id = 0; id < kernel_.size(); ++id) {
      needs_product_[id] = kernel_[id].kind == Kind::result ||
                           std::ranges::any_of(kernel_[id].dependencies(), [&](ValueId other) {
                             return needs_product_[other];
                           });
    }
  }

  [[nodiscard]] std::string unknown() const { return splat("INFINITY", type_); }
  [[nodiscard]] bool varies_with_batch() const { return varies_with_batch_; }

  // The expression for a value's bound, or nothing if that is always infinity.
  std::optional<std::string> bound(ValueId id) {
    const Instruction& value = kernel_[id];
    if (in_registers({value.dtype}).dtype != type_.dtype || --visits_left_ < 0) return std::nullopt;
    if (!needs_product_[id]) {
      return fmt::format("fmin({}, {})", known(id, type_.width),
                         splat(type_.dtype == DType::f64 ? "DBL_MAX" : "FLT_MAX", type_));
    }
    const std::vector<ValueId>& operands = value.operands;
    if (value.op == Op::where && !needs_product_[operands[0]]) {
      const std::optional<std::string> if_true = bound(operands[1]);
      const std::optional<std::string> if_false = bound(operands[2]);
      if (!if_true && !if_false) return std::nullopt;
      const int width = natural_width(out_, operands[0]);
      return choose(known(operands[0], width), width, if_true.value_or(unknown()),
                    if_false.value_or(unknown()), type_);
    }
    if (is_widening(value)) return bound(operands[0]);
    if (value.op != Op::add) return std::nullopt;
    const std::optional<std::string> left = bound(operands[0]);
    const std::optional<std::string> right = bound(operands[1]);
    if (!left && !right) return std::nullopt;
    return fmt::format("(fmin({}, {}) == {} ? {} : {})", left.value_or(unknown()),
                       right.value_or(unknown()), splat("-INFINITY", type_),
                       splat("-INFINITY", type_), unknown());
  }

  // Defines a value for places where its bound is infinity.
  void emit_open(ValueId id, int depth = 4) {
    const Instruction& value = kernel_[id];
    const std::vector<ValueId>& operands = value.operands;
    const bool is_followed = depth > 0 && visits_left_ >= 0 && needs_product_[id] &&
                             in_registers({value.dtype}).dtype == type_.dtype;
    if (is_followed && value.op == Op::where && !needs_product_[operands[0]] &&
        needs_product_[operands[1]] != needs_product_[operands[2]]) {
      const ValueId taken = operands[needs_product_[operands[1]] ? 1 : 2];
      emit_open(taken, depth - 1);
      return out_.define(id, widened(out_, taken, out_.type_of(id).width));
    }
    if (is_followed && is_widening(value)) emit_open(operands[0], depth - 1);
    emit_values(out_, {id});
  }

 private:
  [[nodiscard]] bool is_widening(const Instruction& value) const {
    return value.op == Op::cast &&
           graph::holds_exactly(value.dtype, kernel_[value.operands[0]].dtype);
  }

  std::string known(ValueId id, int width) {
    for (const auto [axis, step] : kernel_[kernel_.coordinates[0]].form.terms())
      varies_with_batch_ |= out_.loops().depends(id, axis);
    emit_values(out_, {id});
    return widened(out_, id, width);
  }

  Writer& out_;
  const FusedKernel& kernel_;
  Type type_;
  std::vector<bool> needs_product_;
  bool varies_with_batch_ = false;
  int visits_left_ = 64;
};

}  // namespace

ScoreBound emit_score_function(ProgramWriter& program) {
  constexpr std::array<std::string_view, 3> given{"batch", "row", "key"};
  const FusedKernel& kernel = program.kernel();
  const ValueId score = kernel.stores.front().value;
  const Type type{kernel[score].dtype, program.loops().width()};
  Writer out(program);
  for (std::size_t i = 0; i < given.size(); ++i) {
    const IndexForm& coordinate = kernel[kernel.coordinates[i]].form;
    std::vector<LoopIndex> indices = program.loops().outer();
    std::erase_if(indices,
                  [&](const LoopIndex& index) { return coordinate.coefficient(index.axis) == 0; });
    emit_loop_indices(out, indices, given[i]);
  }
  if (type.width > 1) emit_lanes(out, "1");

  BoundWriter bounds(out, type);
  out.open("if (part == SCORE_BOUND)");
  const std::optional<std::string> bound = bounds.bound(score);
  out.line("return {};", bound.value_or(bounds.unknown()));
  out.close();
  if (const ValueId product = kernel.result(); product != kernel.size())
    out.define(product, cast(out.library(), "product", type.dtype, out.type_of(product)));
  out.open("if (part == OPEN_SCORE)");
  bounds.emit_open(score);
  out.line("return {};", widened(out, score, type.width));
  out.close();
  emit_values(out, {score});
  out.line("return {};", widened(out, score, type.width));

  program.add(fmt::format("typedef {} Score;\nenum {{ WHOLE_SCORE, SCORE_BOUND, OPEN_SCORE }};\n",
                          type.name()));
  const std::size_t all_bytes = program.target().argument_bytes;
  out.finish_function("Score", "score",
                      "int batch, int row, int key, int live_lanes, Score product, int part",
                      all_bytes - std::min(all_bytes, prologue_argument_bytes));
  return {bound.has_value(), bounds.varies_with_batch()};
}

}  // namespace clade::compiler
