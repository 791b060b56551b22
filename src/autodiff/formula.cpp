#include "autodiff/formula.hpp"

#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>

#include <algorithm>
#include <charconv>

#include "autodiff/rules.hpp"
#include "graph/promotion.hpp"
#include "tensor/arithmetic.hpp"

namespace clade::autodiff {
namespace {

// Recursive descent. It reads only the table's own formulas, all of which the tests run.
// NOLINTBEGIN(misc-no-recursion)
struct FormulaReader {
  std::string_view rest;
  const Tensor& a;
  const Tensor& b;
  const Tensor& y;

  bool skip(char wanted) {
    while (rest.starts_with(' ')) rest.remove_prefix(1);
    if (!rest.starts_with(wanted)) return false;
    rest.remove_prefix(1);
    return true;
  }

  Tensor read_sum() {
    for (Tensor total = read_product();;) {
      const bool adds = skip('+');
      if (!adds && !skip('-')) return total;
      total = adds ? total + read_product() : total - read_product();
    }
  }

  Tensor read_product() {
    for (Tensor total = read_factor();;) {
      const bool multiplies = skip('*');
      if (!multiplies && !skip('/')) return total;
      total = multiplies ? total * read_factor() : total / read_factor();
    }
  }

  Tensor read_factor() {
    if (skip('-')) return -read_factor();
    const std::string_view word = rest.substr(0, rest.find_first_of(" ,()"));
    rest.remove_prefix(word.size());
    if (skip('(')) return read_call(word);
    if (word.front() >= 'a') return word == "a" ? a : word == "b" ? b : y;
    double number = 0;
    std::from_chars(word.data(), word.data() + word.size(), number);
    return full({}, number, graph::part_dtype(a.dtype()), a.stream());
  }

  // With no name, it is a sum in brackets.
  Tensor read_call(std::string_view name) {
    std::vector<Tensor> arguments{read_sum()};
    while (skip(',')) arguments.push_back(read_sum());
    skip(')');
    if (name.empty()) return arguments[0];
    if (name == "where") return where(arguments[0], arguments[1], arguments[2]);
    if (name == "digamma") return digamma(arguments[0]);
    const graph::Op op = std::ranges::find(graph::all_ops(), name, &graph::OpInfo::name)->op;
    if (op == graph::Op::multiply_or_zero) return chain(arguments[0], arguments[1]);
    return arguments.size() == 1 ? detail::apply(op, arguments[0])
                                 : detail::apply(op, arguments[0], arguments[1]);
  }
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Tensor evaluate_formula(std::string_view formula, const Tensor& a, const Tensor& b,
                        const Tensor& y) {
  return FormulaReader{formula, a, b, y}.read_sum();
}

}  // namespace clade::autodiff
