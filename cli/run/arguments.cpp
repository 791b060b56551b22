#include "run/arguments.hpp"

#include "run/numbers.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade::cli {

std::size_t find_parameter(const Signature& signature, std::string_view name) {
  const std::vector<Parameter>& parameters = signature.parameters;
  const std::size_t index = parse_count(name).value_or(
      std::ranges::find(parameters, name, &Parameter::name) - parameters.begin());
  if (index >= parameters.size()) {
    throw UsageError("\"{}\" is not a parameter of {}", name, to_string(signature));
  }
  return index;
}

std::pair<std::string_view, std::string_view> split_assignment(const Signature& signature,
                                                               std::string_view word) {
  const std::size_t equals = word.find('=');
  if (equals == std::string_view::npos) {
    throw UsageError("\"{}\" must start with ARG=, a parameter of {}", word, to_string(signature));
  }
  return {word.substr(0, equals), word.substr(equals + 1)};
}

std::vector<Value> parse_arguments(const Signature& signature, std::span<const std::string> words,
                                   const ValueContext& context) {
  const std::vector<Parameter>& parameters = signature.parameters;
  std::vector<std::optional<std::string_view>> texts(parameters.size());
  for (const std::string& word : words) {
    const auto [name, text] = split_assignment(signature, word);
    const std::size_t index = find_parameter(signature, name);
    if (texts[index]) {
      throw UsageError("argument {} is given twice{}", parameters[index].name,
                       parameters[index].layout ? "; put quotes around a struct's braces" : "");
    }
    texts[index] = text;
  }

  std::vector<std::string> missing;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (!texts[index]) missing.push_back(parameters[index].name);
  }
  if (!missing.empty()) {
    throw UsageError("missing a value for {} of {}; give ARG=VALUE", fmt::join(missing, ", "),
                     to_string(signature));
  }

  std::vector<Value> values;
  values.reserve(parameters.size());
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    values.push_back(parse_value(parameters[index], *texts[index], context, index));
  }
  return values;
}

}  // namespace clade::cli
