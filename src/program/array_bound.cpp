#include "program/array_bound.hpp"

#include "program/directives.hpp"
#include "program/tokens.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <limits>
#include <map>
#include <span>

namespace clade::detail {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

bool is_one_of(const Token& token, std::initializer_list<std::string_view> texts) {
  return std::ranges::find(texts, token.text) != texts.end();
}

/// What the tokens so far tell of the statement that they end in.
class CodePlace {
 public:
  void pass(const Token& token) {
    if (token.text == "(") ++parentheses_;
    if (token.text == ")" && parentheses_ > 0) {
      --parentheses_;
      if (parentheses_ == 0) is_type_ = is_shared_ = false;
    }
    if (token.text == "{") {
      braces_are_types_.push_back(is_in_type());
      parentheses_ = 0;
    }
    if (token.text == "}" && braces_are_types_.size() > 1) braces_are_types_.pop_back();
    if (parentheses_ > 0) return;
    if (is_one_of(token, {";", "{", "}"})) is_type_ = is_expression_ = is_shared_ = false;
    if (token.text == ",") is_expression_ = false;
    if (token.text == "*") is_shared_ = false;
    if (is_one_of(token, {"struct", "union", "typedef"})) is_type_ = true;
    if (is_one_of(token, {"=", "return"})) is_expression_ = true;
    if (is_one_of(token, {"local", "__local", "constant", "__constant"})) is_shared_ = true;
  }

  /// Brackets in parentheses, or right of `=` or `return`, are subscripts.
  [[nodiscard]] bool may_declare_private() const {
    return parentheses_ == 0 && !is_expression_ && !is_shared_;
  }

  [[nodiscard]] bool is_in_type() const { return is_type_ || braces_are_types_.back(); }

 private:
  std::vector<bool> braces_are_types_{false};
  int parentheses_ = 0;
  bool is_type_ = false;
  bool is_expression_ = false;
  bool is_shared_ = false;
};

/// Whether brackets in front of these tokens may be extents. Before an operator they are not.
bool ends_declarator(std::span<const Token> next) {
  if (next.empty() || next[0].is_name() || is_one_of(next[0], {";", ","})) return true;
  return next.size() > 1 && next[0].text == "=" && (next[1].text == "{" || next[1].text[0] == '"');
}

class ArrayBound {
 public:
  ArrayBound(std::string_view source, std::string_view options) : options_(options) {
    const Outline outline = outline_of(source);
    for (const Directive& directive : outline.directives) {
      if (directive.name != "define") continue;
      const std::string name(leading_word(directive.rest));
      macros_[name].definitions.push_back(tokens_of(directive.rest.substr(name.size())));
    }
    add_arrays(tokens_of(code_without_directives(source, outline)));
    for (const auto& [name, macro] : macros_) {
      for (const std::vector<Token>& definition : macro.definitions) add_arrays(definition);
    }
  }

  [[nodiscard]] double bytes() const {
    constexpr double largest_vector_bytes = 128;
    return (elements_ + 1) * elements_in_types_ * largest_vector_bytes;
  }

 private:
  struct Macro {
    std::vector<std::vector<Token>> definitions;
    double bound = 0;  // 0 until it is asked for.
  };

  void add_arrays(std::span<const Token> code) {
    CodePlace place;
    for (std::size_t at = 0; at < code.size(); ++at) {
      place.pass(code[at]);
      if (code[at].text != "[" || !place.may_declare_private()) continue;
      const double elements = take_extents(code, at);
      if (!ends_declarator(code.subspan(std::min(at + 1, code.size())))) continue;
      if (place.is_in_type()) {
        elements_in_types_ *= elements;
      } else {
        elements_ += elements;
      }
    }
  }

  /// The product of the extents from the bracket `at`, which moves on to the last one.
  double take_extents(std::span<const Token> code, std::size_t& at) {
    double elements = 1;
    for (;; ++at) {
      const std::size_t first = at + 1;
      for (int depth = 1; depth > 0 && ++at < code.size();) {
        if (code[at].text == "[") ++depth;
        if (code[at].text == "]") --depth;
      }
      elements *= bound_of(code.subspan(first, at - first), 0);
      if (at + 1 >= code.size() || code[at + 1].text != "[") return elements;
    }
  }

  /// With no operand below 2, the product of all bounds any mix of sums and products.
  double bound_of(std::span<const Token> expression, int depth) {
    double bound = expression.empty() ? unbounded : 1;
    for (std::size_t at = 0; at < expression.size(); ++at) {
      const Token& token = expression[at];
      if (is_one_of(token, {"(", ")", "+", "-", "*", "/", "%"})) continue;
      const double operand =
          token.is_name() ? bound_of(token.text, depth)
                          : static_cast<double>(std::strtoull(token.text.c_str(), nullptr, 0));
      if (leading_word(token.text).empty()) return unbounded;
      if (at == 0 || expression[at - 1].text != "/") bound *= std::max(operand, 2.0);
    }
    return bound;
  }

  double bound_of(const std::string& name, int depth) {
    constexpr int max_depth = 16;
    const auto found = macros_.find(name);
    if (found == macros_.end() || depth > max_depth) return unbounded;
    Macro& macro = found->second;
    if (macro.bound != 0) return macro.bound;
    macro.bound = unbounded;
    if (options_.find(name) != std::string_view::npos) return unbounded;
    double bound = 1;
    for (const auto& text : macro.definitions) bound = std::max(bound, bound_of(text, depth + 1));
    return macro.bound = bound;
  }

  std::string_view options_;
  std::map<std::string, Macro> macros_;
  double elements_ = 0;
  double elements_in_types_ = 1;  // An array may be of structs that hold arrays.
};

}  // namespace

double private_array_bound(std::string_view source, std::string_view options) {
  return ArrayBound(source, options).bytes();
}

}  // namespace clade::detail
