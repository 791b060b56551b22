#include "program/constant_expression.hpp"

#include <cstdlib>

namespace clade::detail {
namespace {

using Int = std::int64_t;
using Bits = std::uint64_t;

struct BinaryOperator {
  std::string_view text;
  int precedence;
  Int (*apply)(Int, Int);
};

constexpr Int wrapped(Bits bits) { return static_cast<Int>(bits); }
constexpr Bits bits_of(Int value) { return static_cast<Bits>(value); }
// A division by zero is legal on the side of `&&` or `?:` that is not taken.
constexpr Int quotient(Int a, Int b) {
  return b == 0 ? 0 : b == -1 ? wrapped(0 - bits_of(a)) : a / b;
}

// The longer of two that start alike comes first.
constexpr BinaryOperator binary_operators[]{
    {"||", 1, [](Int a, Int b) -> Int { return a != 0 || b != 0; }},
    {"&&", 2, [](Int a, Int b) -> Int { return a != 0 && b != 0; }},
    {"|", 3, [](Int a, Int b) { return a | b; }},
    {"^", 4, [](Int a, Int b) { return a ^ b; }},
    {"&", 5, [](Int a, Int b) { return a & b; }},
    {"==", 6, [](Int a, Int b) -> Int { return a == b; }},
    {"!=", 6, [](Int a, Int b) -> Int { return a != b; }},
    {"<<", 8, [](Int a, Int b) { return wrapped(bits_of(a) << (b & 63)); }},
    {">>", 8, [](Int a, Int b) { return a >> (b & 63); }},
    {"<=", 7, [](Int a, Int b) -> Int { return a <= b; }},
    {">=", 7, [](Int a, Int b) -> Int { return a >= b; }},
    {"<", 7, [](Int a, Int b) -> Int { return a < b; }},
    {">", 7, [](Int a, Int b) -> Int { return a > b; }},
    {"+", 9, [](Int a, Int b) { return wrapped(bits_of(a) + bits_of(b)); }},
    {"-", 9, [](Int a, Int b) { return wrapped(bits_of(a) - bits_of(b)); }},
    {"*", 10, [](Int a, Int b) { return wrapped(bits_of(a) * bits_of(b)); }},
    {"/", 10, quotient},
    {"%", 10, [](Int a, Int b) { return b == 0 || b == -1 ? 0 : a % b; }}};

// Each character of an operator is a token.
const BinaryOperator* operator_at(const TokenCursor& cursor) {
  for (const BinaryOperator& each : binary_operators) {
    if (cursor.peek() == each.text.substr(0, 1) &&
        (each.text.size() == 1 || cursor.peek(1) == each.text.substr(1))) {
      return &each;
    }
  }
  return nullptr;
}

Int read_literal(const std::string& text) {
  if (text.size() == 3 && text.front() == '\'') return static_cast<unsigned char>(text[1]);
  char* end = nullptr;
  const Bits value = std::strtoull(text.c_str(), &end, 0);
  if (end == text.c_str() || std::string_view(end).find_first_not_of("uUlL") != std::string::npos)
    throw Unreadable();
  return wrapped(value);
}

Int read_operand(TokenCursor& cursor, const NameReader& read_name) {
  const TokenCursor::Nesting nesting(cursor);
  if (cursor.is_at_name()) return read_name(cursor);
  if (cursor.accept("+")) return read_operand(cursor, read_name);
  if (cursor.accept("-")) return wrapped(0 - bits_of(read_operand(cursor, read_name)));
  if (cursor.accept("~")) return ~read_operand(cursor, read_name);
  if (cursor.accept("!")) return read_operand(cursor, read_name) == 0 ? 1 : 0;
  if (!cursor.accept("(")) return read_literal(cursor.take());
  // A cast, which is taken to change nothing.
  for (const char* type : {"int", "uint", "unsigned", "long", "ulong", "size_t"}) {
    if (cursor.peek(1) == ")" && cursor.accept(type) && cursor.accept(")"))
      return read_operand(cursor, read_name);
  }
  const Int value = read_constant(cursor, read_name);
  cursor.expect(")");
  return value;
}

Int read_operations(TokenCursor& cursor, const NameReader& read_name, int min_precedence) {
  Int value = read_operand(cursor, read_name);
  for (const BinaryOperator* next = operator_at(cursor);
       next != nullptr && next->precedence >= min_precedence; next = operator_at(cursor)) {
    for (std::size_t taken = 0; taken < next->text.size(); ++taken) cursor.take();
    value = next->apply(value, read_operations(cursor, read_name, next->precedence + 1));
  }
  return value;
}

}  // namespace

std::int64_t read_constant(TokenCursor& cursor, const NameReader& read_name) {
  const TokenCursor::Nesting nesting(cursor);
  const Int condition = read_operations(cursor, read_name, 1);
  if (!cursor.accept("?")) return condition;
  const Int if_true = read_constant(cursor, read_name);
  cursor.expect(":");
  const Int if_false = read_constant(cursor, read_name);
  return condition != 0 ? if_true : if_false;
}

}  // namespace clade::detail
