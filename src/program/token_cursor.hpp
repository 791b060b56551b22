#pragma once

#include "program/tokens.hpp"

#include <exception>
#include <span>
#include <string_view>

namespace clade::detail {

/// Thrown by a parser at tokens that it does not understand.
struct Unreadable : std::exception {};

/// A place in a list of tokens.
class TokenCursor {
 public:
  /// Counts one level of a reader's recursion while it lives.
  class Nesting {
   public:
    explicit Nesting(TokenCursor& cursor) : depth_(cursor.depth_) {
      if (depth_ == max_depth) throw Unreadable();
      ++depth_;
    }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --depth_; }

   private:
    static constexpr int max_depth = 200;
    int& depth_;
  };

  explicit TokenCursor(std::span<const Token> tokens) : rest_(tokens) {}

  [[nodiscard]] std::span<const Token> rest() const noexcept { return rest_; }
  /// Empty at the end.
  [[nodiscard]] std::string_view peek(std::size_t ahead = 0) const noexcept {
    return ahead < rest_.size() ? std::string_view(rest_[ahead].text) : std::string_view();
  }
  [[nodiscard]] bool is_at_name() const noexcept { return !rest_.empty() && rest_[0].is_name(); }

  const std::string& take() {
    if (rest_.empty()) throw Unreadable();
    const std::string& text = rest_.front().text;
    rest_ = rest_.subspan(1);
    return text;
  }

  bool accept(std::string_view text) {
    if (rest_.empty() || peek() != text) return false;
    rest_ = rest_.subspan(1);
    return true;
  }

  void expect(std::string_view text) {
    if (!accept(text)) throw Unreadable();
  }

  /// Skips one token or, if it opens a bracket, everything up to the matching one.
  void skip() {
    int open = 0;
    do {
      const std::string& text = take();
      if (text == "(" || text == "[" || text == "{") ++open;
      if (text == ")" || text == "]" || text == "}") --open;
    } while (open > 0 && !rest_.empty());
  }

 private:
  std::span<const Token> rest_;
  int depth_ = 0;
};

}  // namespace clade::detail
