// The notations that label axes: `einsum`'s, and `tensordot`'s.

#include <clade/tensor/products.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "graph/axes.hpp"
#include "tensor/contraction.hpp"

namespace clade {
namespace {

using detail::AxisLabels;
using detail::LabelledTensor;

// In the order of an implicit result. The axes under an ellipsis come after, counted from the last.
constexpr std::string_view label_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int last_unnamed = static_cast<int>(label_letters.size());
constexpr std::size_t max_einsum_operands = 256;

class EinsumParser {
 public:
  EinsumParser(std::string_view subscripts, std::span<const Tensor> operands) : given_(subscripts) {
    std::string text(subscripts);
    std::erase(text, ' ');
    const std::size_t arrow = std::min(text.find("->"), text.size());
    std::string_view inputs = std::string_view(text).substr(0, arrow);
    const auto count = static_cast<std::size_t>(std::ranges::count(inputs, ',')) + 1;
    if (count != operands.size() || count > max_einsum_operands) {
      fail<ArgumentError>(fmt::format("it is for {} operands, but got {}, of at most {}", count,
                                      operands.size(), max_einsum_operands));
    }
    for (const Tensor& operand : operands) {
      const std::string_view term = inputs.substr(0, inputs.find(','));
      inputs.remove_prefix(std::min(term.size() + 1, inputs.size()));
      add_operand(term, operand);
    }
    result_ = arrow == text.size() ? implicit_result() : explicit_result(text.substr(arrow + 2));
  }

  [[nodiscard]] Tensor contract(Precision precision) && {
    return detail::contract("einsum", std::move(operands_), result_, precision);
  }

 private:
  struct Use {
    std::int64_t extent = 1;
    int count = 0;
  };

  template <class Exception>
  [[noreturn]] void fail(std::string_view reason) const {
    throw Exception(fmt::format("einsum \"{}\": {}", given_, reason));
  }

  // An ellipsis stands for so many axes.
  [[nodiscard]] AxisLabels labels_of(std::string_view term, int unnamed) const {
    AxisLabels labels;
    const std::size_t dots = term.find("...");
    for (std::size_t at = 0; at < term.size(); ++at) {
      if (at == dots) {
        for (int axis = unnamed; axis-- > 0;) labels.push_back(last_unnamed + axis);
        at += 2;
      } else if (const std::size_t letter = label_letters.find(term[at]);
                 letter < label_letters.size()) {
        labels.push_back(static_cast<int>(letter));
      } else {
        fail<ArgumentError>(fmt::format("\"{}\" may have only letters and one ellipsis", term));
      }
    }
    return labels;
  }

  void add_operand(std::string_view term, const Tensor& operand) {
    const Shape& shape = operand.shape();
    const auto unnamed = static_cast<int>(std::ssize(shape) - std::ssize(labels_of(term, 0)));
    const AxisLabels labels = labels_of(term, unnamed);
    if (labels.size() != shape.rank())
      fail<ShapeError>(fmt::format("\"{}\" does not fit shape {}", term, to_string(shape)));
    most_unnamed_ = std::max(most_unnamed_, unnamed);
    for (std::size_t axis = 0; axis < labels.size(); ++axis) {
      Use& use = uses_[labels[axis]];
      const std::int64_t first = shape[std::ranges::find(labels, labels[axis]) - labels.begin()];
      const std::int64_t other = first != shape[axis] ? first : use.extent;
      if (first != shape[axis] || (other != shape[axis] && other != 1 && shape[axis] != 1)) {
        fail<ShapeError>(fmt::format("axis {} of \"{}\", in shape {}, must match an extent of {}",
                                     axis, term, to_string(shape), other));
      }
      if (shape[axis] != 1) use.extent = shape[axis];
      ++use.count;
    }
    operands_.push_back({operand, labels});
  }

  [[nodiscard]] AxisLabels implicit_result() const {
    AxisLabels labels = labels_of("...", most_unnamed_);
    for (const auto& [label, use] : uses_) {
      if (label < last_unnamed && use.count == 1) labels.push_back(label);
    }
    return labels;
  }

  [[nodiscard]] AxisLabels explicit_result(const std::string& term) const {
    AxisLabels labels = labels_of(term, most_unnamed_);
    if (most_unnamed_ > 0 && term.find("...") == std::string::npos)
      fail<ArgumentError>("the result needs an ellipsis too");
    for (const int label : labels) {
      if (!uses_.contains(label) || std::ranges::count(labels, label) > 1) {
        fail<ArgumentError>(fmt::format("the result's '{}' must be there once, and in an operand",
                                        label_letters[static_cast<std::size_t>(label)]));
      }
    }
    return labels;
  }

  std::string_view given_;
  std::vector<LabelledTensor> operands_;
  AxisLabels result_;
  std::map<int, Use> uses_;
  int most_unnamed_ = 0;
};

std::vector<int> numbers_from(std::int64_t first, std::size_t count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), static_cast<int>(first));
  return numbers;
}

}  // namespace

Tensor einsum(std::string_view subscripts, std::span<const Tensor> operands, Precision precision) {
  return EinsumParser(subscripts, operands).contract(precision);
}

Tensor tensordot(const Tensor& a, const Tensor& b, std::int64_t axes) {
  if (axes < 0 || std::cmp_greater(axes, std::min(a.rank(), b.rank()))) {
    throw ShapeError(fmt::format("tensordot: shapes {} and {} do not both have {} axes",
                                 to_string(a.shape()), to_string(b.shape()), axes));
  }
  const auto count = static_cast<std::size_t>(axes);
  return tensordot(a, b, numbers_from(-axes, count), numbers_from(0, count));
}

Tensor tensordot(const Tensor& a, const Tensor& b, const Axes& of_a, const Axes& of_b) {
  constexpr std::string_view action = "tensordot";
  static_cast<void>(graph::resolve_axes(action, of_a, a.shape()));
  static_cast<void>(graph::resolve_axes(action, of_b, b.shape()));
  if (!std::ranges::equal(of_a, of_b, [&](std::int64_t i, std::int64_t j) {
        return a.shape()[i] == b.shape()[j];
      })) {
    throw ShapeError(fmt::format("tensordot: axes {} of shape {} do not match axes {} of {}",
                                 to_string(of_a), to_string(a.shape()), to_string(of_b),
                                 to_string(b.shape())));
  }
  AxisLabels result = numbers_from(0, a.rank() + b.rank());
  AxisLabels second = numbers_from(std::ssize(a.shape()), b.rank());
  for (std::size_t pair = 0; pair < of_a.size(); ++pair) {
    int& label = second[graph::resolve_axis(action, of_b[pair], b.shape())];
    std::erase(result, label);
    label = static_cast<int>(graph::resolve_axis(action, of_a[pair], a.shape()));
    std::erase(result, label);
  }
  return detail::contract(action, {{a, numbers_from(0, a.rank())}, {b, second}}, result);
}

}  // namespace clade
