#include "program/preprocess.hpp"

#include "program/constant_expression.hpp"
#include "program/expand_macros.hpp"
#include "program/include_search.hpp"

#include <fmt/core.h>

#include <map>

namespace clade::detail {
namespace {

// The predefined macros of OpenCL C that a declaration or a condition is likely to use.
constexpr std::string_view standard_macros = R"(
#define __OPENCL_VERSION__ 300
#define __OPENCL_C_VERSION__ 120
#define CL_VERSION_1_0 100
#define CL_VERSION_1_1 110
#define CL_VERSION_1_2 120
#define CL_VERSION_2_0 200
#define CL_VERSION_3_0 300
#define __ENDIAN_LITTLE__ 1
#define __IMAGE_SUPPORT__ 1
#define __kernel_exec(size, type) kernel
#define kernel_exec(size, type) kernel
#define CHAR_BIT 8
#define CHAR_MIN (-128)
#define CHAR_MAX 127
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define UCHAR_MAX 255
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define INT_MIN (-2147483648)
#define INT_MAX 2147483647
#define UINT_MAX 4294967295
#define LONG_MAX 9223372036854775807
#define FLT_MANT_DIG 24
#define FLT_MAX FLT_MAX
#define FLT_MIN FLT_MIN
#define FLT_EPSILON FLT_EPSILON
#define INFINITY INFINITY
#define NAN NAN
#define M_PI M_PI
#define M_PI_F M_PI_F
)";

class Preprocessor {
 public:
  Preprocessor(const CompilerInput& input, const HasExtension& has_extension)
      : text_(input.text), has_extension_(has_extension), budget_(4 * text_.size() + (4U << 20U)) {
    for (const Directive& directive : outline_of(standard_macros).directives) apply(directive);
    constexpr std::string_view language_flag = "-cl-std=CL";
    if (const std::size_t at = input.options.rfind(language_flag); at != std::string::npos) {
      std::string version = input.options.substr(at + language_flag.size(), 3);
      std::erase(version, '.');
      macros_["__OPENCL_C_VERSION__"] = " " + version + "0";
    }
    for (const MacroFlag& flag : macro_flags(input.options)) set(flag.name, flag.definition);
  }

  Preprocessed run() {
    std::size_t done = 0;
    const Outline outline = outline_of(text_);
    for (const Directive& directive : outline.directives) {
      // A macro that the source defines anywhere, such as an include guard, is not an extension.
      if (directive.name == "define")
        macros_.try_emplace(std::string(leading_word(directive.rest)));
    }
    for (const Directive& directive : outline.directives) {
      add_code(text_.substr(done, directive.begin - done));
      done = directive.end;
      follow(directive);
    }
    add_code(text_.substr(done));
    return std::move(result_);
  }

  /// After `run`.
  std::optional<std::int64_t> number_of(const std::string& name) try {
    const std::vector<Token> tokens = expanded(name);
    TokenCursor cursor(tokens);
    const std::int64_t value =
        read_constant(cursor, [](TokenCursor& /*at*/) -> std::int64_t { throw Unreadable(); });
    return cursor.rest().empty() ? std::optional(value) : std::nullopt;
  } catch (const Unreadable&) {
    return std::nullopt;
  }

 private:
  enum class Branch : unsigned char { waiting, taken, past };

  [[nodiscard]] bool is_active() const { return open_.empty() || open_.back() == Branch::taken; }

  void set(const std::string& name, const std::optional<std::string>& definition) {
    macros_[name] = definition;
  }

  [[nodiscard]] std::optional<std::string> definition_of(const std::string& name) const {
    if (const auto found = macros_.find(name); found != macros_.end()) return found->second;
    return std::nullopt;
  }

  [[nodiscard]] bool is_extension(const std::string& name) const {
    return (name.starts_with("cl_") || name.starts_with("__opencl_c_")) &&
           !macros_.contains(name) && has_extension_(name);
  }

  [[nodiscard]] bool is_defined(const std::string& name) const {
    return definition_of(name) || is_extension(name);
  }

  std::vector<Token> expanded(const std::string& code) {
    const auto meaning_of = [&](const std::string& name) -> MacroMeaning {
      auto definition = definition_of(name);
      if (!definition) return {MacroMeaning::Kind::no_macro};
      return {MacroMeaning::Kind::macro, std::move(*definition)};
    };
    return tokens_of(expand_macros(code, meaning_of, budget_).value_or(code));
  }

  void add_code(std::string_view code) {
    if (!is_active() || code.empty()) return;
    for (Token& token : expanded(on_one_line(code))) result_.tokens.push_back(std::move(token));
  }

  // Takes what follows `defined`.
  bool read_defined(TokenCursor& cursor) const {
    const bool has_parentheses = cursor.accept("(");
    const bool answer = is_defined(cursor.take());
    if (has_parentheses) cursor.expect(")");
    return answer;
  }

  bool is_true(std::string_view condition) try {
    std::string answered;
    const std::vector<Token> words = tokens_of(condition);
    for (TokenCursor cursor(words); !cursor.rest().empty();) {
      if (cursor.rest().front().follows_space) answered += ' ';
      const std::string& word = cursor.take();
      answered += word != "defined" ? word : read_defined(cursor) ? " 1 " : " 0 ";
    }
    const std::vector<Token> tokens = expanded(answered);
    TokenCursor cursor(tokens);
    return read_constant(cursor, [&](TokenCursor& at) -> std::int64_t {
             const std::string& name = at.take();
             if (name == "defined") return read_defined(at) ? 1 : 0;
             // Such as `__has_builtin(...)`.
             if (at.peek() == "(") at.skip();
             return is_extension(name) ? 1 : 0;
           }) != 0;
  } catch (const Unreadable&) {
    return false;
  }

  bool holds(const Directive& directive) {
    if (directive.name == "else") return true;
    if (!directive.name.ends_with("def")) return is_true(directive.rest);
    return is_defined(std::string(leading_word(directive.rest))) !=
           directive.name.ends_with("ndef");
  }

  void follow(const Directive& directive) {
    if (opens_conditional(directive)) open_.push_back(is_active() ? Branch::waiting : Branch::past);
    if (opens_conditional(directive) || (continues_conditional(directive) && !open_.empty())) {
      Branch& branch = open_.back();
      if (branch == Branch::taken) branch = Branch::past;
      if (branch == Branch::waiting && holds(directive)) branch = Branch::taken;
    } else if (directive.name == "endif" && !open_.empty()) {
      open_.pop_back();
    } else if (is_active()) {
      apply(directive);
    }
  }

  void apply(const Directive& directive) {
    const std::string word(leading_word(directive.rest));
    const std::string rest = directive.rest.substr(word.size());
    if (directive.name == "define") set(word, rest);
    if (directive.name == "undef") set(word, std::nullopt);
    if (directive.name == "pragma" && word == "pack")
      add_code(fmt::format("_Pragma(\"{}\")", directive.rest));
    if (directive.name == "error" && !result_.error) result_.error = directive.rest;
  }

  std::string_view text_;
  const HasExtension& has_extension_;
  std::size_t budget_;
  /// What follows each name in its definition, or nothing after an `#undef`.
  std::map<std::string, std::optional<std::string>> macros_;
  std::vector<Branch> open_;
  Preprocessed result_;
};

}  // namespace

Preprocessed preprocess(const CompilerInput& input, const HasExtension& has_extension) {
  return Preprocessor(input, has_extension).run();
}

std::optional<std::int64_t> macro_number(const CompilerInput& input,
                                         const HasExtension& has_extension,
                                         const std::string& name) {
  Preprocessor preprocessor(input, has_extension);
  static_cast<void>(preprocessor.run());
  return preprocessor.number_of(name);
}

}  // namespace clade::detail
