// Sources and element-wise operations.

#include "interpreter/interpreter.hpp"

#include <array>
#include <numeric>

#include "graph/scalars.hpp"
#include "interpreter/formula.hpp"
#include "interpreter/places.hpp"

namespace clade::interpreter {
namespace {

using graph::Op;

// Philox4x32-10.
std::array<std::uint32_t, 4> philox_block(const graph::RandomSource& source, std::uint64_t block) {
  const auto low = [](std::uint64_t word) { return static_cast<std::uint32_t>(word); };
  const auto high = [](std::uint64_t word) { return static_cast<std::uint32_t>(word >> 32U); };
  std::array counter{low(block), high(block), source.sequence, 0U};
  std::array key{low(source.seed.value), high(source.seed.value)};
  for (int round = 0; round < 10; ++round, key[0] += 0x9E3779B9U, key[1] += 0xBB67AE85U) {
    const std::uint64_t first = std::uint64_t{0xD2511F53} * counter[0];
    const std::uint64_t second = std::uint64_t{0xCD9E8D57} * counter[2];
    counter = {high(second) ^ counter[1] ^ key[0], low(second), high(first) ^ counter[3] ^ key[1],
               low(first)};
  }
  return counter;
}

Array run_source(const graph::Node& node) {
  Array result(node.dtype(), node.shape());
  if (node.op() == Op::constant) {
    std::ranges::fill(result.cells, from_register(node.bits(), node.dtype()));
  } else if (node.op() == Op::position) {
    std::iota(result.cells.begin(), result.cells.end(), Cell{0});
  } else {
    for (std::size_t i = 0; i < result.cells.size(); ++i)
      result.cells[i] = philox_block(node.attribute<graph::RandomSource>(), i / 4).at(i % 4);
  }
  return result;
}

// An operand, with an element for each of the result's.
class Spread {
 public:
  Spread(const Array& operand, const Shape& shape)
      : array_(&operand), step_(operand.size() == 1 ? 0 : 1) {
    if (step_ == 0 || operand.shape == shape) return;
    copy_ = picked(operand, shape, broadcast_places(operand.shape, shape));
    array_ = &copy_;
  }
  Spread(const Spread&) = delete;
  Spread& operator=(const Spread&) = delete;
  ~Spread() = default;

  Cell operator[](std::int64_t at) const { return array_->cells[at * step_]; }
  void copy_to(Array& result, std::int64_t at) const { result.copy(at, *array_, at * step_); }

 private:
  const Array* array_;
  std::int64_t step_;
  Array copy_;
};

Cell converted(const Array& x, std::int64_t at, DType dtype) {
  const Scalar value = x.scalar(at);
  if (!graph::is_floating(dtype)) return graph::register_bits(value, dtype);
  // By way of a double, a long integer would be rounded twice.
  if (dtype == DType::f32 && x.dtype == DType::i64)
    return to_cell(static_cast<float>(value.integer()));
  if (dtype == DType::f32 && x.dtype == DType::u64) return to_cell(static_cast<float>(x.cells[at]));
  return to_cell(value.real());
}

Array run_elementwise(const graph::Node& node, Operands operands) {
  Array result(node.dtype(), node.shape());
  const auto fill = [&](const auto& cell_at) {
    for (std::int64_t i = 0; i < std::ssize(result.cells); ++i) result.cells[i] = cell_at(i);
  };
  const Array& x = *operands.front();
  const Spread first(x, node.shape());
  const Spread last(*operands.back(), node.shape());
  switch (node.op()) {
    case Op::cast: fill([&](std::int64_t i) { return converted(x, i, node.dtype()); }); break;
    case Op::check: result.cells = x.cells; break;
    case Op::real: fill([&](std::int64_t i) { return x.cells[2 * i]; }); break;
    case Op::imag: fill([&](std::int64_t i) { return x.cells[(2 * i) + 1]; }); break;
    case Op::complex:
      fill([&](std::int64_t i) { return (i % 2 == 0 ? first : last)[i / 2]; });
      break;
    case Op::custom:
      fill([&](std::int64_t i) {
        return node.function()->on_host(x.cells[i], x.dtype,
                                        node.attribute<graph::ResultNumber>().number);
      });
      break;
    case Op::where: {
      const Spread if_true(*operands[1], node.shape());
      for (std::int64_t i = 0; i < node.element_count(); ++i)
        (first[i] != 0 ? if_true : last).copy_to(result, i);
      break;
    }
    default:
      fill([&, formula = Formula(node.op(), x.dtype)](std::int64_t i) {
        return formula(first[i], last[i]);
      });
  }
  return result;
}

Array run_unrounded(const graph::Node& node, Operands operands) {
  switch (info(node.op()).op_class) {
    case graph::OpClass::source: return run_source(node);
    case graph::OpClass::index_map: return run_index_map(node, operands);
    case graph::OpClass::elementwise: return run_elementwise(node, operands);
    case graph::OpClass::reduction: return run_reduction(node, *operands.front());
    case graph::OpClass::library: break;
  }
  return std::move(run_library(node, operands).front());
}

}  // namespace

bool can_run(const graph::Node& node) {
  if (node.op() == Op::library) return has_library_routine(node);
  if (node.function()) return node.function()->on_host != nullptr;
  return node.op() != Op::data && !node.is_lost();
}

Array run(const graph::Node& node, Operands operands) {
  Array result = run_unrounded(node, operands);
  result.round();
  return result;
}

}  // namespace clade::interpreter
