#include "compiler/fusion/lower.hpp"

#include <optional>

#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

using graph::Op;

// The index in `[0, extent)` whose element a padding repeats at `index`.
IndexForm fold_index(IrBuilder& ir, Op padding, IndexForm index, Size extent) {
  const Interval reach = ir.range(ir.normalized(index));
  if (padding == Op::pad_edge || extent == 1 || reach.within(extent))
    return ir.clamp(index, extent);
  if (padding == Op::pad_wrap) return ir.divide(std::move(index), extent).remainder;
  const int beyond = padding == Op::pad_symmetric ? 1 : 0;
  if (reach.low <= -extent || reach.high > 2 * (extent - 1))
    index = ir.divide(std::move(index), 2 * (extent - 1 + beyond)).remainder;
  // The mirror stands between the last element and the `beyond`-th one past it.
  const IndexForm last = ir.clamp(index, extent);
  const IndexForm past = beyond == 0 ? last : ir.clamp(IndexForm(1).add(index), extent + 2);
  return ir.clamp(IndexForm(-beyond).add(last).add(past).add(index, -1), extent);
}

class NodeLowering {
 public:
  NodeLowering(IrBuilder& ir, const Graph& graph, int index, const Coordinates& at, ValueId slot,
               const Request& request)
      : ir_(ir),
        graph_(graph),
        index_(index),
        node_(graph[index]),
        inputs_(graph[index].inputs),
        at_(at),
        slot_(slot),
        request_(request) {}

  void run() {
    switch (node_.op) {
      case Op::constant: return define({.kind = Kind::scalar, .source = index_});
      case Op::position: return convert_index(position());
      case Op::random_bits:
        return define({.kind = Kind::random,
                       .operands = {position()},
                       .bound = node_.origin->attribute<graph::RandomSource>().sequence,
                       .source = index_});
      case Op::reshape: return forward(request(0, reshaped()));
      case Op::strided: return forward(request(0, strided()));
      case Op::resample: return forward(request(0, resampled()));
      case Op::windows: return forward(request(0, windowed()));
      case Op::pad_edge:
      case Op::pad_reflect:
      case Op::pad_symmetric:
      case Op::pad_wrap: return pad();
      case Op::parts: return parts();
      case Op::from_parts: return from_parts();
      case Op::real_matrix: return real_matrix();
      case Op::gather:
        return forward(request(0, lower_indexing(ir_, graph_, index_, at_, request_)));
      case Op::barrier:
      case Op::check:
      case Op::real: return forward(operand(0));
      case Op::imag: return forward(operand(0) + 1);
      case Op::complex: return complex();
      case Op::update_slice: return update_slice();
      case Op::where: return where();
      default: return info(node_.op).op_class == graph::OpClass::reduction ? reduce() : compute();
    }
  }

  void unroll() {
    const std::int64_t length = product_of(reduced_extents(graph_, index_)).fixed();
    ValueId total = request(0, along_reduction(IndexForm()));
    for (std::int64_t position = 1; position < length; ++position) {
      const ValueId next = request(0, along_reduction(IndexForm(position)));
      total = ir_.add({.kind = Kind::operation,
                       .dtype = node_.dtype,
                       .op = combiner(node_.op),
                       .operands = {total, next}});
    }
    forward(total);
  }

 private:
  [[nodiscard]] const Extents& input_shape(std::size_t input) const {
    return graph_[inputs_[input]].shape;
  }
  ValueId request(std::size_t input, Coordinates at) {
    return request_(inputs_[input], std::move(at));
  }
  // An input that is broadcast to this node's shape.
  ValueId operand(std::size_t input) {
    return request(input, {at_.end() - std::ssize(input_shape(input)), at_.end()});
  }
  [[nodiscard]] bool is_stored(std::size_t input) const {
    return graph_[buffer_owner(graph_, inputs_[input])].is_data();
  }
  ValueId position() { return ir_.add_index(flatten(at_, node_.shape)); }

  void define(Instruction instruction, int part = 0) {
    instruction.dtype = graph::part_dtype(node_.dtype);
    ir_[slot_ + part] = std::move(instruction);
  }
  void forward(ValueId value) {
    for (int part = 0; part < graph::part_count(node_.dtype); ++part) {
      define({.kind = Kind::alias, .operands = {value + part}}, part);
    }
  }
  ValueId inverted(ValueId condition) {
    return ir_.add({.kind = Kind::operation,
                    .dtype = DType::boolean,
                    .op = Op::bitwise_invert,
                    .operands = {condition}});
  }
  void convert_index(ValueId value) {
    define({.kind = Kind::operation, .op = Op::cast, .operands = {value}});
  }
  void choose(Kind kind, ValueId condition, ValueId if_true, ValueId if_false) {
    for (int part = 0; part < graph::part_count(node_.dtype); ++part) {
      define(
          {.kind = kind, .op = Op::where, .operands = {condition, if_true + part, if_false + part}},
          part);
    }
  }

  void compute() {
    std::vector<ValueId> operands;
    operands.reserve(inputs_.size());
    for (std::size_t input = 0; input < inputs_.size(); ++input) operands.push_back(operand(input));
    define({.kind = Kind::operation,
            .op = node_.op,
            .operands = std::move(operands),
            .bound =
                node_.op == Op::custom ? node_.origin->attribute<graph::ResultNumber>().number : 0,
            .function = node_.origin->function()});
  }

  void complex() {
    for (int part = 0; part < 2; ++part) {
      define({.kind = Kind::alias, .operands = {operand(part)}}, part);
    }
  }

  // Whether a coordinate that is 0 or 1 is 0.
  ValueId is_first(const IndexForm& coordinate) {
    return ir_.add({.kind = Kind::within,
                    .dtype = DType::boolean,
                    .operands = {ir_.add_index(coordinate)},
                    .bound = 1});
  }
  ValueId operate(Op op, std::vector<ValueId> operands) {
    return ir_.add(
        {.kind = Kind::operation, .dtype = node_.dtype, .op = op, .operands = std::move(operands)});
  }

  void parts() {
    const ValueId z = request(0, {at_.begin(), at_.end() - 1});
    choose(Kind::operation, is_first(at_.back()), z, z + 1);
  }

  void from_parts() {
    for (int part = 0; part < 2; ++part) {
      Coordinates at = at_;
      at.emplace_back(part);
      define({.kind = Kind::alias, .operands = {request(0, std::move(at))}}, part);
    }
  }

  // The block of z is ((re, im), (-im, re)).
  void real_matrix() {
    Coordinates at(at_.begin(), at_.end() - 1);
    at.erase(at.end() - 2);
    const ValueId z = request(0, std::move(at));
    const ValueId is_left = is_first(at_.back());
    const ValueId upper = operate(Op::where, {is_left, z, z + 1});
    const ValueId lower = operate(Op::where, {is_left, operate(Op::negative, {z + 1}), z});
    choose(Kind::operation, is_first(at_.end()[-3]), upper, lower);
  }

  void where() {
    const ValueId condition = operand(0);
    const ValueId if_true = operand(1);
    // A mask such as a triangle drops long runs, which need not be loaded.
    const bool skips_loads = is_stored(1) && graph_[inputs_[1]].count == node_.count &&
                             follows_from_positions(inputs_[0], 8);
    choose(skips_loads ? Kind::branch : Kind::operation, condition, if_true, operand(2));
  }

  [[nodiscard]] bool follows_from_positions(int index, int depth) const {
    const Node& node = graph_[index];
    if (node.inputs.empty()) return node.op == Op::position || node.op == Op::constant;
    return depth > 0 && node.inputs.size() <= 2 && std::ranges::all_of(node.inputs, [&](int input) {
             return follows_from_positions(input, depth - 1);
           });
  }

  // Reshapes each least run of axes with equal products by itself, so that a division needed in
  // one run does not tie the others to it.
  Coordinates reshaped() {
    const std::span<const Size> from = input_shape(0);
    const std::span<const Size> to = node_.shape;
    Coordinates result;
    std::size_t to_end = 0;
    while (result.size() < from.size()) {
      const std::size_t to_begin = to_end;
      std::size_t from_end = result.size();
      Size from_count = from[from_end++];
      for (Size to_count = 1; to_count != from_count;) {
        if (to_count < from_count) {
          to_count *= to[to_end++];
        } else {
          from_count *= from[from_end++];
        }
      }
      const Coordinates run = ir_.unflatten(
          flatten(std::span(at_).subspan(to_begin), to.subspan(to_begin, to_end - to_begin)),
          from.subspan(result.size(), from_end - result.size()));
      result.insert(result.end(), run.begin(), run.end());
    }
    return result;
  }

  Coordinates strided() {
    Coordinates result;
    for (const AxisMap& map : node_.maps) {
      result.push_back(IndexForm(map.start).add(at_[map.from], map.step));
    }
    return result;
  }

  Coordinates resampled() {
    Coordinates result;
    for (std::size_t axis = 0; axis < at_.size(); ++axis) {
      const Size from = input_shape(0)[axis];
      const Size to = node_.shape[axis];
      const Size common = gcd(from, to);
      result.push_back(ir_.divide(IndexForm().add(at_[axis], from / common), to / common).quotient);
    }
    return result;
  }

  Coordinates windowed() {
    const auto [axis, step] = node_.origin->attribute<graph::Windows>();
    Coordinates result(at_.begin(), at_.end() - 1);
    result[axis] = IndexForm(at_.back()).add(at_[axis], step);
    return result;
  }

  // A folded index along the last axis makes loads gather, so only the borders take one. That reads
  // the input in two places, which a chain of paddings must not multiply.
  void pad() {
    Coordinates folded = strided();
    Coordinates inside = folded;
    for (std::size_t axis = 0; axis < folded.size(); ++axis) {
      folded[axis] = fold_index(ir_, node_.op, inside[axis], input_shape(0)[axis]);
      if (axis + 1 < folded.size()) inside[axis] = folded[axis];
    }
    int below = inputs_[0];
    while (is_view(graph_[below].op) && !is_padding(graph_[below].op))
      below = graph_[below].inputs[0];
    const Size extent = input_shape(0).back();
    std::optional<ValueId> valid;
    if (is_padding(graph_[below].op) || !require_within(inside.back(), extent, valid) || !valid)
      return forward(request(0, std::move(folded)));

    const Interval reach = ir_.range(ir_.normalized(inside.back()));
    for (const int turn : {-1, 1}) {
      const bool passes_one_end = turn < 0 ? reach.low >= 0 && reach.high < 2 * extent
                                           : reach.high < extent && reach.low >= -extent;
      if (node_.op == Op::pad_wrap && passes_one_end)
        folded.back() = IndexForm(turn * extent).add(inside.back());
    }
    const ValueId is_border = inverted(*valid);
    const ValueId border = request(0, std::move(folded));
    choose(Kind::branch, is_border, border, request(0, std::move(inside)));
  }

  // Adds `0 <= index < extent` to `valid`, unless it always holds. False if it never does.
  bool require_within(const IndexForm& index, Size extent, std::optional<ValueId>& valid) {
    const Interval range = ir_.range(ir_.normalized(index));
    if (range.high < 0 || range.low >= extent) return false;
    if (range.within(extent)) return true;
    const ValueId test = ir_.add({.kind = Kind::within,
                                  .dtype = DType::boolean,
                                  .operands = {ir_.add_index(index)},
                                  .bound = extent});
    valid = !valid ? test
                   : ir_.add({.kind = Kind::operation,
                              .dtype = DType::boolean,
                              .op = Op::bitwise_and,
                              .operands = {*valid, test}});
    return true;
  }

  // The patch is computed outside its bounds too, and dropped there. That is safe because every
  // load whose index may leave its buffer is clamped.
  void update_slice() {
    const auto& placement = node_.maps;
    Coordinates in_patch;
    std::optional<ValueId> valid;
    for (std::size_t axis = 0; axis < at_.size(); ++axis) {
      const AxisMap& map = placement[axis];
      const auto [index, gap] = ir_.divide(IndexForm(-map.start).add(at_[axis]), map.step);
      if (!require_within(gap, 1, valid) || !require_within(index, input_shape(1)[axis], valid)) {
        return forward(operand(0));
      }
      in_patch.push_back(index);
    }
    const ValueId patch = request(1, std::move(in_patch));
    if (!valid) return forward(patch);
    const bool is_sparse = 2 * graph_[inputs_[1]].count <= node_.count;
    // A formula that covers most of the base tends to read it anyway, but stored values do not.
    if (!is_sparse && is_stored(0) && is_stored(1)) {
      const ValueId is_border = inverted(*valid);
      return choose(Kind::branch, is_border, operand(0), patch);
    }
    choose(is_sparse ? Kind::branch : Kind::operation, *valid, patch, operand(0));
  }

  // The input's coordinates at a row-major position along the reduced axes.
  Coordinates along_reduction(const IndexForm& position) {
    const auto axes = node_.origin->attribute<graph::ReducedAxes>();
    const Coordinates inner = ir_.unflatten(position, reduced_extents(graph_, index_));
    Coordinates at = at_;
    for (std::size_t axis = 0, next = 0; axis < at.size(); ++axis) {
      if (axes.contains(axis)) at[axis] = inner[next++];
    }
    return at;
  }

  void reduce() {
    const IndexForm position =
        ir_.begin_reduction(at_, product_of(reduced_extents(graph_, index_)));
    const ValueId value = request(0, along_reduction(position));
    Instruction reduction{.kind = Kind::reduce,
                          .dtype = graph::part_dtype(graph_[inputs_[0]].dtype),
                          .op = node_.op,
                          .operands = {value},
                          .function = node_.origin->function()};
    if (reduction.seeks_position()) {
      reduction.operands.push_back(ir_.add_index(position));
      const ValueId pair = ir_.add(std::move(reduction));
      return convert_index(ir_.add({.kind = Kind::second, .operands = {pair}}));
    }
    if (node_.op == Op::custom_reduce) reduction.source = inputs_[1];
    if (graph::is_complex(node_.dtype)) {
      reduction.operands.push_back(value + 1);
      define({.kind = Kind::second, .operands = {slot_}}, 1);
    }
    define(std::move(reduction));
  }

  IrBuilder& ir_;
  const Graph& graph_;
  int index_;
  const Node& node_;
  std::span<const int> inputs_;
  const Coordinates& at_;
  ValueId slot_;
  const Request& request_;
};

}  // namespace

ValueId lower_address(IrBuilder& ir, const Node& node, const Coordinates& at, int part) {
  return ir.add_index(IndexForm(part).add(flatten(at, node.shape), graph::part_count(node.dtype)));
}

void lower_load(IrBuilder& ir, const Graph& graph, int index, const Coordinates& at, ValueId slot) {
  const Node& node = graph[index];
  for (int part = 0; part < graph::part_count(node.dtype); ++part) {
    const ValueId address = lower_address(ir, node, at, part);
    ir[slot + part] = {.kind = Kind::load,
                       .dtype = graph::part_dtype(node.dtype),
                       .operands = {address},
                       .source = index};
  }
}

void lower_node(IrBuilder& ir, const Graph& graph, int index, const Coordinates& at, ValueId slot,
                const Request& request) {
  NodeLowering(ir, graph, index, at, slot, request).run();
}

void lower_unrolled(IrBuilder& ir, const Graph& graph, int index, const Coordinates& at,
                    ValueId slot, const Request& request) {
  NodeLowering(ir, graph, index, at, slot, request).unroll();
}

Coordinates lower_indexing(IrBuilder& ir, const Graph& graph, int index, Coordinates at,
                           const Request& request) {
  const std::size_t axis = graph[index].origin->attribute<graph::IndexedAxis>().axis;
  const Size extent = graph[graph[index].inputs[0]].shape[axis];
  IndexForm support;
  for (const ValueId used : ir.axes_of(at)) support.add(IndexForm::of(used));
  const ValueId chosen = request(graph[index].inputs[1], at);
  at[axis] = IndexForm::of(ir.add({.kind = Kind::clamp,
                                   .operands = {chosen},
                                   .form = std::move(support),
                                   .bound = extent,
                                   .range = {0, extent - 1}}));
  return at;
}

}  // namespace clade::compiler
