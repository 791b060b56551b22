#include "run/kernel_usage.hpp"

#include "text.hpp"

#include <algorithm>
#include <cctype>
#include <optional>
#include <string_view>

namespace clade::cli {
namespace {

// Words and single punctuation marks, without comments and literals.
using Tokens = std::vector<std::string>;

bool is_word_character(char character) {
  return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

// The length of the literal that starts the text. An unterminated one ends with its line.
std::size_t quoted_size(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text.front() && text[at] != '\n') {
    at += text[at] == '\\' ? 2 : 1;
  }
  return at + 1;
}

Tokens split_tokens(std::string_view text) {
  Tokens tokens;
  while (!text.empty()) {
    std::size_t size = 1;
    if (text.starts_with("//")) {
      size = text.find('\n');
    } else if (text.starts_with("/*")) {
      size = std::min(text.find("*/", 2), text.size()) + 2;
    } else if (text.front() == '"' || text.front() == '\'') {
      size = quoted_size(text);
    } else if (std::isspace(static_cast<unsigned char>(text.front())) == 0) {
      size = std::max<std::size_t>(std::ranges::find_if_not(text, is_word_character) - text.begin(),
                                   1);
      tokens.emplace_back(text.substr(0, size));
    }
    text.remove_prefix(std::min(size, text.size()));
  }
  return tokens;
}

// Those of the files, without the other kernels that `kernel` does not call.
Tokens tokens_for_kernel(const std::vector<SourceFile>& files, const std::string& kernel) {
  std::string text;
  for (const SourceFile& file : files) text += file.text + '\n';

  Tokens kept;
  std::vector<Tokens> others;
  int depth = 0;
  bool in_other_kernel = false;
  for (const std::string& token : split_tokens(text)) {
    if (token == "{") ++depth;
    if (token == "}") --depth;
    if (depth == 0 && (token == "kernel" || token == "__kernel")) {
      in_other_kernel = true;
      others.emplace_back();
    }
    if (depth == 0 && (token == kernel || token == "}")) in_other_kernel = false;
    (in_other_kernel ? others.back() : kept).push_back(token);
  }

  // A kernel can be called like any function.
  const auto is_called = [&](const Tokens& other) {
    const auto type = std::ranges::find(other, "void");
    if (other.end() - type < 2 || type[1] == "__attribute__") return false;
    return !std::ranges::search(kept, Tokens{type[1], "("}).empty();
  };
  for (auto other = others.begin();
       (other = std::ranges::find_if(others, is_called)) != others.end();) {
    kept.insert(kept.end(), other->begin(), other->end());
    others.erase(other);
  }
  return kept;
}

std::size_t dimensions_implied(std::string_view function, std::string_view argument) {
  static const std::set<std::string_view> queries{"get_global_id", "get_group_id", "get_local_id"};
  if (!queries.contains(function)) return 1;
  return argument.starts_with('2') ? 3 : argument.starts_with('1') ? 2 : 1;
}

std::optional<DType> dtype_of_image_function(std::string_view name) {
  if (!take_prefix(name, "read_image") && !take_prefix(name, "write_image")) return std::nullopt;
  if (name == "f" || name == "h") return DType::f32;
  if (name == "i") return DType::i32;
  if (name == "ui") return DType::u32;
  return std::nullopt;
}

}  // namespace

KernelUsage scan_kernel_usage(const std::vector<SourceFile>& files, const std::string& kernel) {
  const Tokens tokens = tokens_for_kernel(files, kernel);
  KernelUsage usage;
  // A call starts with three tokens: the function, "(" and the first argument.
  for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
    const std::string& function = tokens[index];
    const std::string& argument = tokens[index + 2];
    usage.dimensions = std::max(usage.dimensions, dimensions_implied(function, argument));
    if (const std::optional<DType> dtype = dtype_of_image_function(function)) {
      usage.image_dtypes[argument].insert(*dtype);
    }
  }
  return usage;
}

}  // namespace clade::cli
