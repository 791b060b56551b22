#include "autodiff/formula.hpp"

#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "autodiff/rules.hpp"
#include "graph/promotion.hpp"
#include "tensor/arithmetic.hpp"

namespace clade::autodiff {
namespace {

using graph::Op;

// NOLINTBEGIN(misc-no-recursion): a formula is a tree, and none is deep.
struct Expression {
  enum class Kind : std::uint8_t { number, a, b, y, digamma, operation };

  Kind kind = Kind::number;
  double number = 0;
  Op op = Op::data;
  std::vector<Expression> operands{};
};

Expression operation_on(Op op, std::vector<Expression> operands) {
  return {.kind = Expression::Kind::operation, .op = op, .operands = std::move(operands)};
}

// Recursive descent. It checks nothing, since it reads only the table's own formulas, all of which
// the tests run.
class FormulaParser {
 public:
  explicit FormulaParser(std::string_view formula) : rest_(formula) {}

  Expression parse_sum() {
    for (Expression total = parse_product();;) {
      const bool adds = skip('+');
      if (!adds && !skip('-')) return total;
      total = operation_on(adds ? Op::add : Op::subtract, {total, parse_product()});
    }
  }

 private:
  bool skip(char wanted) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  Expression parse_product() {
    for (Expression total = parse_unary();;) {
      const bool multiplies = skip('*');
      if (!multiplies && !skip('/')) return total;
      total = operation_on(multiplies ? Op::multiply : Op::divide, {total, parse_unary()});
    }
  }

  Expression parse_unary() {
    using enum Expression::Kind;
    if (skip('-')) return operation_on(Op::negative, {parse_unary()});
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" ,()"));
    rest_.remove_prefix(word.size());
    if (skip('(')) return parse_call(word);
    if (word.front() >= 'a') return {.kind = word == "a" ? a : word == "b" ? b : y};
    Expression literal;
    std::from_chars(word.data(), word.data() + word.size(), literal.number);
    return literal;
  }

  // Without a name, it is a sum in brackets.
  Expression parse_call(std::string_view name) {
    std::vector<Expression> arguments{parse_sum()};
    while (skip(',')) arguments.push_back(parse_sum());
    skip(')');
    if (name.empty()) return arguments[0];
    if (name == "digamma")
      return {.kind = Expression::Kind::digamma, .operands = std::move(arguments)};
    return operation_on(std::ranges::find(graph::all_ops(), name, &graph::OpInfo::name)->op,
                        std::move(arguments));
  }

  std::string_view rest_;
};

Tensor evaluate_expression(const Expression& expression, const Tensor& a, const Tensor& b,
                           const Tensor& y) {
  const std::size_t count = expression.operands.size();
  std::array<Tensor, 3> x;
  for (std::size_t i = 0; i < count; ++i)
    x.at(i) = evaluate_expression(expression.operands[i], a, b, y);

  switch (expression.kind) {
    case Expression::Kind::number:
      return full({}, expression.number, graph::part_dtype(a.dtype()), a.stream());
    case Expression::Kind::a: return a;
    case Expression::Kind::b: return b;
    case Expression::Kind::y: return y;
    case Expression::Kind::digamma: return digamma(x[0]);
    case Expression::Kind::operation: break;
  }
  if (expression.op == Op::where) return where(x[0], x[1], x[2]);
  if (expression.op == Op::multiply_or_zero) return chain(x[0], x[1]);
  return count == 1 ? detail::apply(expression.op, x[0]) : detail::apply(expression.op, x[0], x[1]);
}
// NOLINTEND(misc-no-recursion)

using ParsedDerivatives = std::array<Expression, 2>;

// In the order of `Op`.
std::vector<ParsedDerivatives> parse_derivatives() {
  std::vector<ParsedDerivatives> table;
  for (const graph::OpInfo& row : graph::all_ops()) {
    ParsedDerivatives& parsed = table.emplace_back();
    for (std::size_t i = 0; i < parsed.size() && !row.derivatives.at(i).empty(); ++i)
      parsed.at(i) = FormulaParser(row.derivatives.at(i)).parse_sum();
  }
  return table;
}

}  // namespace

Tensor partial_derivative(Op op, std::size_t operand, const Tensor& a, const Tensor& b,
                          const Tensor& y) {
  static const std::vector<ParsedDerivatives> table = parse_derivatives();
  return evaluate_expression(table[static_cast<std::size_t>(op)].at(operand), a, b, y);
}

}  // namespace clade::autodiff
