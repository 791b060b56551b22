#include <clade/base/error.hpp>
#include <clade/program/build_options.hpp>

#include "program/directives.hpp"

#include <fmt/format.h>

#include <cmath>

namespace clade {
namespace {

// A parameter list may follow the name, as in "SQUARE(x)".
bool is_macro_name(std::string_view name) {
  return detail::is_identifier(name.substr(0, name.find('('))) &&
         name.find_first_of("\r\n") == std::string_view::npos;
}

template <std::floating_point Real>
std::string real_literal(Real value, std::string_view suffix) {
  if (std::isnan(value)) return "NAN";
  if (std::isinf(value)) return value < 0 ? "(-INFINITY)" : "INFINITY";
  const std::string digits = fmt::format("{}", value);
  const bool looks_real = digits.find_first_of(".e") != std::string::npos;
  return fmt::format("{}{}{}", digits, looks_real ? "" : ".0", suffix);
}

}  // namespace

BuildOptions& BuildOptions::define(std::string_view name, std::string_view value) {
  if (!is_macro_name(name)) {
    throw ArgumentError(fmt::format("define \"{}\": that is not a name for a macro", name));
  }
  Define added{.name = std::string(name), .value = std::string(value)};
  std::erase_if(defines_, [&](const Define& earlier) { return earlier.name == added.name; });
  defines_.push_back(std::move(added));
  return *this;
}

BuildOptions& BuildOptions::define(std::string_view name, float value) {
  return define(name, real_literal(value, "f"));
}

BuildOptions& BuildOptions::define(std::string_view name, double value) {
  return define(name, real_literal(value, ""));
}

BuildOptions& BuildOptions::include_dir(std::string path) {
  include_dirs_.push_back(std::move(path));
  return *this;
}

BuildOptions& BuildOptions::header(std::string name, std::string text) {
  std::erase_if(headers_, [&](const Header& earlier) { return earlier.name == name; });
  headers_.push_back({.name = std::move(name), .text = std::move(text)});
  return *this;
}

BuildOptions& BuildOptions::flag(std::string text) {
  flags_.push_back(std::move(text));
  return *this;
}

}  // namespace clade
