#include "program/inline_includes.hpp"

#include <clade/base/error.hpp>

#include "base/text.hpp"
#include "program/computed_names.hpp"
#include "program/kernel_libraries.hpp"
#include "program/known_macros.hpp"
#include "program/line_name.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

namespace clade::detail {
namespace {

/// A string literal on one line, in which no "??" starts a trigraph.
std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\' || (letter == '?' && literal.back() == '?'))
      literal += '\\';
    literal += letter == '\n' || letter == '\r' ? ' ' : letter;
  }
  return literal + '"';
}

bool is_pragma_once(const Directive& directive) {
  return directive.name == "pragma" && directive.rest == "once";
}

/// Whether the directive is reached whenever its file is first included.
bool is_unconditional(const Directive& directive, const SourceText& file) {
  return directive.depth == (file.outline.guard.empty() ? 0 : 1);
}

class Inliner {
 public:
  /// A file may be open `max_recursion` times at once.
  Inliner(IncludeSearch& search, std::string_view flags, const InliningLimits& limits,
          std::size_t max_recursion, std::set<std::string>& marked)
      : search_(search),
        flags_(flags),
        limits_(limits),
        max_recursion_(max_recursion),
        definitions_(marked) {}

  /// Returns nothing if a limit is exceeded.
  std::optional<InlinedText> run(std::span<const SharedText> parts) {
    follow_flags();
    for (const SharedText& part : parts) add_file(part, false);
    if (excess()) return std::nullopt;
    return std::move(result_);
  }

  /// Describes the limit that has been exceeded, if any.
  [[nodiscard]] std::optional<std::string> excess() const {
    if (repeated_bytes_ > limits_.repeated_bytes) {
      return fmt::format("its headers repeat more than {} MiB of text; guard them",
                         limits_.repeated_bytes >> 20U);
    }
    if (result_.text.size() > limits_.bytes) {
      return fmt::format("with its headers it is larger than {} MiB, the limit",
                         limits_.bytes >> 20U);
    }
    if (macros_.macros_times_branches() > limits_.macros_times_branches) {
      return fmt::format("its macros times its conditional branches are more than {}, the limit",
                         limits_.macros_times_branches);
    }
    return std::nullopt;
  }

  [[nodiscard]] bool has_recursed() const noexcept { return has_recursed_; }

 private:
  /// Notes the macros of `-D` and `-U`. Drivers differ in what they make of quotes.
  void follow_flags() {
    if (flags_.find_first_of("\"'\\") != std::string_view::npos) return;
    for (const auto& [name, definition] : macro_flags(flags_)) {
      if (definition) {
        macros_.define(name, *definition);
      } else {
        macros_.undefine(name);
      }
    }
  }

  void write(std::string_view text) {
    result_.text += text;
    lines_ += static_cast<std::size_t>(std::ranges::count(text, '\n'));
  }

  void mark_line(const SharedText& file, std::size_t line) {
    write(fmt::format("#line {} \"{}\"\n", line, line_name(file->name)));
    result_.map.add(lines_ + 1, {file, line});
  }

  void write_error(std::string_view message) {
    write(fmt::format("#error {}\n", string_literal(message)));
  }

  /// The macro that stands for `#pragma once` in this file. Embedded files have no path to tell
  /// them by, and one header may be embedded under two names.
  const std::string& once_macro(const SharedText& file) {
    const std::string_view identity = file->path.empty() ? file->text : file->path;
    const auto [place, is_new] = once_macros_.try_emplace(identity);
    if (is_new) {
      place->second = fmt::format("__clade_once_{}", once_macros_.size());
      macros_.declare_private(place->second);
    }
    return place->second;
  }

  void define_once_macro(const SharedText& file) {
    write(fmt::format("#define {}\n", once_macro(file)));
    macros_.define(once_macro(file));
  }

  void add_file(const SharedText& file, bool is_import) {
    const std::string& once = once_macro(file);
    const std::optional<bool> is_spent = macros_.is_defined(once);
    if (is_spent == true || macros_.is_defined(file->outline.guard) == true) return;
    if (!inlined_.insert(file.get()).second) repeated_bytes_ += file->text.size() + once.size();
    if (excess()) return;
    has_recursed_ = has_recursed_ || std::ranges::count(open_files_, file.get()) > 0;

    if (!is_spent) write(fmt::format("#ifndef {}\n", once));
    macros_.open_conditional({.kind = Condition::Kind::defined, .macro = once, .negated = true});
    if (is_import) define_once_macro(file);
    open_files_.push_back(file.get());
    add_lines(file);
    open_files_.pop_back();
    macros_.close_conditional();
    if (!is_spent) write("#endif\n");
    if (!lasting_guard(file).empty()) note_nested_guards(file);
  }

  void add_lines(const SharedText& file) {
    const std::string_view text = file->text;
    std::size_t copied = 0;
    bool has_moved_lines = false;
    mark_line(file, 1);
    for (const Directive& directive : file->outline.directives) {
      if (excess()) return;
      write(text.substr(copied, directive.begin - copied));
      copied = directive.end;
      const bool is_replaced = replace(directive, file);
      if (!is_replaced) write(text.substr(directive.begin, directive.end - directive.begin));
      follow(directive, *file);
      has_moved_lines = has_moved_lines || is_replaced;
      // The driver skips the `#line` in a branch that it does not take.
      const bool ends_branch = directive.name == "endif" || continues_conditional(directive);
      if (is_replaced || (has_moved_lines && ends_branch)) mark_line(file, directive.next_line);
    }
    write(text.substr(copied));
    // Neither a comment nor a last backslash may reach into the next file.
    if (file->outline.ends_in_comment) {
      write("*/\n");
      mark_line(file, static_cast<std::size_t>(std::ranges::count(text, '\n')));
      write_error("the file ends inside a comment");
    }
    write("\n");
  }

  /// Writes what stands for the directive, if it cannot stay as it is.
  bool replace(const Directive& directive, const SharedText& file) {
    if (is_pragma_once(directive)) {
      define_once_macro(file);
      if (!trimmed(directive.code_beside).empty()) {
        mark_line(file, directive.line);
        write(directive.code_beside + '\n');
      }
      return true;
    }
    if (directive.name == "if" || directive.name == "elif") {
      const std::string condition = with_header_tests_answered(directive.rest, file);
      if (condition == directive.rest) return false;
      write(fmt::format("#{} {}\n", directive.name, condition));
      return true;
    }
    if (const std::string marker = definitions_.note(directive); !marker.empty()) {
      write(std::string_view(file->text).substr(directive.begin, directive.end - directive.begin));
      write(marker);
      return true;
    }
    if (!includes_file(directive)) return false;
    if (!macros_.is_reachable()) return true;
    if (const std::optional<HeaderName> name = header_name_of(directive)) {
      add_header(*name, file, directive.name == "import");
    } else if (!add_computed_header(directive, file)) {
      leave_to_driver(file);
      macros_.forget();
      return false;
    }
    return true;
  }

  void add_header(const HeaderName& name, const SharedText& includer, bool is_import) {
    const SharedText header = search_.find(name, includer);
    if (!header && name.path.starts_with("clade/")) {
      write_error(fmt::format("cannot find '{}'; Clade's kernel libraries are {}", name.path,
                              kernel_library_names()));
    } else if (!header) {
      write_error(fmt::format("cannot find '{}'; looked {}. Add its folder with include_dir or -I",
                              name.path, search_.places(*includer)));
    } else if (!header->problem.empty()) {
      write_error(fmt::format("cannot read '{}': {}", header->name, header->problem));
    } else if (is_nested_too_deeply(header)) {
      write_error(
          fmt::format("'{}' is nested too deeply: the limit is {} files, and {} of one; "
                      "does it lack a guard?",
                      name.path, limits_.include_depth, max_recursion_));
    } else {
      add_file(header, is_import);
    }
  }

  bool is_nested_too_deeply(const SharedText& header) {
    if (macros_.is_defined(once_macro(header)) == true) return false;
    if (macros_.is_defined(header->outline.guard) == true) return false;
    return open_files_.size() >= limits_.include_depth ||
           std::cmp_greater_equal(std::ranges::count(open_files_, header.get()), max_recursion_);
  }

  void leave_to_driver(const SharedText& includer) {
    result_.is_whole = false;
    if (!includer->path.empty()) result_.unresolved_includers.insert(includer->path);
  }

  /// What a name means here. Its kind is `unknown` if only the driver can tell. Returns nothing if
  /// the meaning depends only on which of the source's own definitions are reached.
  [[nodiscard]] std::optional<MacroMeaning> certain_meaning(const std::string& name) const {
    using Kind = MacroMeaning::Kind;
    if (auto definition = macros_.value_of(name)) return {{Kind::macro, std::move(*definition)}};
    if (macros_.is_defined(name) == false) return {{Kind::no_macro}};
    const bool is_reserved = name.starts_with("__") || name.starts_with("CL_");
    const bool is_flag = flags_.find("-D" + name) != std::string_view::npos ||
                         flags_.find("-D " + name) != std::string_view::npos;
    if (is_reserved || is_flag || !result_.is_whole) return MacroMeaning();
    return std::nullopt;
  }

  /// Inlines each header that macros may name, under the condition on which they do.
  bool add_computed_header(const Directive& directive, const SharedText& file) {
    const std::vector<ComputedName> names = definitions_.possible_names(
        directive.rest, [&](const std::string& name) { return certain_meaning(name); });
    // A header that is not found may be one that a macro of the driver's names.
    if (std::ranges::none_of(names, [&](const ComputedName& each) {
          return each.condition.empty() || search_.find(each.name, file);
        })) {
      return false;
    }
    if (names.front().condition.empty()) {
      add_header(names.front().name, file, directive.name == "import");
      return true;
    }
    macros_.open_conditional({});
    for (const ComputedName& each : names) {
      write(fmt::format("#{} {}\n", &each == names.data() ? "if" : "elif", each.condition));
      mark_line(file, directive.line);
      add_header(each.name, file, directive.name == "import");
      macros_.next_branch(
          {.kind = &each == &names.back() ? Condition::Kind::always : Condition::Kind::unknown});
    }
    write("#else\n");
    mark_line(file, directive.line);
    write_error(
        fmt::format("'{}' names no header, or the driver has a macro that changes it; #undef that, "
                    "or put the name in quotes",
                    directive.rest));
    write("#endif\n");
    // The build fails in that branch, so nothing from it reaches what follows.
    macros_.end_path();
    macros_.close_conditional();
    return true;
  }

  std::string with_header_tests_answered(std::string_view condition, const SharedText& file) {
    constexpr std::string_view test = "__has_include";
    std::string answered;
    for (std::size_t at = condition.find(test); at != std::string_view::npos;
         at = condition.find(test)) {
      const std::size_t open = condition.find_first_not_of(" \t", at + test.size());
      const bool is_call = open != std::string_view::npos && condition[open] == '(';
      const std::size_t last = is_call ? condition.find(')', open) : at;
      if (last == std::string_view::npos) break;
      const std::optional<HeaderName> name =
          is_call ? parse_header_name(trimmed(condition.substr(open + 1, last - open)))
                  : std::nullopt;
      answered += condition.substr(0, name ? at : last + 1);
      if (name) answered += search_.find(*name, file) ? '1' : '0';
      if (is_call && !name) leave_to_driver(file);
      condition.remove_prefix(last + 1);
    }
    return answered += condition;
  }

  /// Keeps track of what the directive does to macros.
  void follow(const Directive& directive, const SourceText& file) {
    const std::string_view word = leading_word(directive.rest);
    if (opens_conditional(directive)) {
      macros_.open_conditional(condition_of(directive));
    } else if (continues_conditional(directive)) {
      macros_.next_branch(condition_of(directive));
    } else if (directive.name == "endif") {
      macros_.close_conditional();
    } else if (directive.name == "define") {
      macros_.define(word, std::string_view(directive.rest).substr(word.size()));
      const auto [setter, is_first] = setters_.emplace(word, &file);
      if (setter->second != &file) setter->second = nullptr;
    } else if (directive.name == "undef") {
      macros_.undefine(word);
      setters_[std::string(word)] = nullptr;
    } else if (directive.name == "include_next" || word == "pop_macro") {
      result_.is_whole = result_.is_whole && word == "pop_macro";
      macros_.forget();
    }
  }

  /// A macro that is defined exactly if the file has been included; empty if there is none.
  std::string lasting_guard(const SharedText& file) {
    const bool has_once = std::ranges::any_of(file->outline.directives, [&](const Directive& line) {
      return is_pragma_once(line) && is_unconditional(line, *file);
    });
    const std::string& guard = file->outline.guard;
    if (guard.empty()) return has_once ? once_macro(file) : std::string();
    const auto setter = setters_.find(guard);
    const bool is_own = setter != setters_.end() && setter->second == file.get() &&
                        flags_.find(guard) == std::string_view::npos;
    return is_own ? guard : std::string();
  }

  /// Whether a guarded file was read just now or earlier, the headers that it always includes have
  /// been read too. Without this, headers that include each other would be inlined exponentially.
  void note_nested_guards(const SharedText& file) {
    for (const Directive& directive : file->outline.directives) {
      if (!includes_file(directive) || !is_unconditional(directive, *file)) continue;
      const std::optional<HeaderName> name = header_name_of(directive);
      const SharedText header = name ? search_.find(*name, file) : nullptr;
      if (!header) continue;
      const std::string guard = lasting_guard(header);
      if (guard.empty() || !macros_.is_reachable() || macros_.is_defined(guard) == true) continue;
      macros_.define(guard);
      note_nested_guards(header);
    }
  }

  IncludeSearch& search_;
  std::string_view flags_;
  InliningLimits limits_;
  std::size_t max_recursion_;

  InlinedText result_;
  std::size_t lines_ = 0;
  std::size_t repeated_bytes_ = 0;
  bool has_recursed_ = false;
  KnownMacros macros_;
  MacroDefinitions definitions_;
  std::map<std::string_view, std::string> once_macros_;
  // The one file that defines each macro; null if several do, or one undefines it.
  std::map<std::string, const SourceText*> setters_;
  std::set<const SourceText*> inlined_;
  std::vector<const SourceText*> open_files_;
};

}  // namespace

InlinedText inline_includes(std::span<const SharedText> parts, IncludeSearch& search,
                            std::string_view flags, const InliningLimits& limits) {
  // A file that includes itself under conditions that only the driver can decide is unrolled as
  // deeply as the limits allow.
  std::set<std::string> marked;
  for (std::size_t max_recursion = 32;;) {
    const std::size_t marked_before = marked.size();
    Inliner inliner(search, flags, limits, max_recursion, marked);
    std::optional<InlinedText> inlined = inliner.run(parts);
    // A macro has turned out to need markers after its definitions were written, so start again.
    if (marked.size() != marked_before) continue;
    if (inlined) return std::move(*inlined);
    max_recursion /= 2;
    if (max_recursion == 0 || !inliner.has_recursed()) {
      throw BuildError(
          fmt::format("build program \"{}\": {}", parts.back()->name, *inliner.excess()));
    }
  }
}

}  // namespace clade::detail
