#include "run/expectations.hpp"

#include "text.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

namespace clade::cli {
namespace {

// Without padding, and with a complex number as two real ones.
HostArray plain_numbers(const Selection& selection, std::span<const Value> values) {
  if (selection.member) return selection.read(values);
  const Value& value = values[selection.index];
  const Field all = fields_of(value.type).front();
  std::vector<std::size_t> shape{value.count()};
  shape.insert(shape.end(), all.shape.begin(), all.shape.end());
  const bool keeps_shape =
      std::cmp_equal(value.shown_shape.element_count(), value.count() * all.offsets.size());
  return {all.dtype, keeps_shape ? value.shown_shape : Shape(shape),
          all.gather(value.array.bytes())};
}

void require_same_size(std::string_view word, const HostArray& actual, const HostArray& expected) {
  const Shape& has = actual.shape();
  const Shape& wants = expected.shape();
  // A flat list matches any shape of its size, but a matrix does not match its transpose.
  const bool is_other_shape = has.rank() > 1 && has.rank() == wants.rank() && has != wants;
  if (actual.bytes().size() == expected.bytes().size() && !is_other_shape) return;
  throw UsageError("--expect {}: that has the shape {}, but the result has {}", word,
                   to_string(wants), to_string(has));
}

std::string element_name(const std::string& name, const Shape& shape, std::size_t index) {
  std::vector<std::size_t> position(shape.begin(), shape.end());
  for (std::size_t axis = position.size(); axis-- > 0;) {
    index /= std::exchange(position[axis], index % position[axis]);
  }
  return fmt::format("{}[{}]", name, fmt::join(position, ","));
}

}  // namespace

std::vector<Expectation> read_expectations(const Job& job, std::span<const std::string> words) {
  std::vector<Expectation> all;
  for (const std::string& word : words) {
    const auto [name, text] = split_assignment(job.signature, word);
    const Selection selection = select(job.signature, job.values, name);
    const Value& result = job.values[selection.index];
    Parameter parameter = job.signature.parameters[selection.index];
    parameter.kind = ParameterKind::pointer;
    parameter.image_kind.reset();
    parameter.element_type = selection.member ? selection.member->dtype : result.type;
    if (selection.member) parameter.layout = nullptr;
    const std::vector wanted{parse_value(parameter, text, job.context, selection.index)};

    const auto add = [&](const Selection& in_result, const Selection& in_wanted) {
      all.push_back({in_result, plain_numbers(in_wanted, wanted)});
      require_same_size(word, plain_numbers(in_result, job.values), all.back().numbers);
    };
    if (parameter.layout) {
      for (const Field& field : result.fields()) add({selection.index, field}, {0, field});
    } else {
      add(selection, {0});
    }
  }
  return all;
}

CheckResult check_expectation(const Expectation& expected, std::span<const Value> values,
                              Tolerance tolerance) {
  const HostArray actual = plain_numbers(expected.selection, values);
  CheckResult checked{.name = expected.selection.name(values),
                      .numbers = static_cast<std::size_t>(actual.shape().element_count()),
                      .mismatches = find_mismatches(actual.bytes(), expected.numbers.bytes(),
                                                    actual.dtype(), tolerance),
                      .elements = {}};
  for (const Mismatches::Example& each : checked.mismatches.first) {
    checked.elements.push_back(element_name(checked.name, actual.shape(), each.index));
  }
  return checked;
}

std::string CheckResult::text() const {
  if (mismatches.count == 0)
    return fmt::format("{} is as expected ({})", name, counted(numbers, "number"));
  std::string lines =
      fmt::format("{} differs in {} of {}", name, mismatches.count, counted(numbers, "number"));
  for (std::size_t index = 0; index < elements.size(); ++index) {
    const Mismatches::Example& each = mismatches.first[index];
    lines += fmt::format("\n  {} is {}, expected {}", elements[index], each.actual, each.expected);
  }
  return lines;
}

}  // namespace clade::cli
