#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/emit/writer.hpp"

namespace clade::compiler {

/// Writes the code that carries one reduction.
///
/// Elements are added into a short `block`, and blocks into a `total`. That breaks the chain of
/// dependent instructions and, as float totals are compensated, keeps sums as accurate as pairwise
/// summation at any length. The lanes of the total are then folded into the `result`, unless each
/// belongs to a row of its own.
class Accumulator {
 public:
  /// One expression for each value that the reduction carries.
  using Parts = std::vector<std::string>;

  /// With a `slot`, the total is that element of an array.
  Accumulator(Writer& out, ValueId id, std::string_view slot = {});

  [[nodiscard]] int part_count() const { return static_cast<int>(value_.operands.size()); }
  /// The type of one part of the result, in registers.
  [[nodiscard]] Type result_type(int part) const { return type(part, result_width()); }
  [[nodiscard]] Parts result() const { return named("result"); }
  [[nodiscard]] Type block_type(int part) const { return type(part, width_); }
  [[nodiscard]] Parts block() const { return named("block"); }

  /// Declares the total: an array if `length` is given.
  void declare_total(std::int64_t length = 0);
  void clear_total();
  void begin_block();
  /// Adds the reduction's operands to the block, in the live lanes and if `valid` holds.
  void add_element(std::string_view valid);
  /// These come before and after a block's elements, which are numbered by `k`. A running maximum
  /// keeps them, and takes their exponentials once it knows the highest.
  void begin_elements(std::int64_t count);
  void end_elements(std::int64_t count);
  void end_block();
  /// Declares the result, from the total or, if there is only one, from the block.
  void fold_total() { fold(total()); }
  void fold_block() { fold(named("block")); }

  /// Combines another work-item's result into this one's.
  void add_to_result(const Parts& other) { combine(result(), other, result_width()); }
  /// Defines the reduction's values from the result.
  void publish();

  /// Sets aside scratch memory for `count` results.
  static void reserve_partials(ProgramWriter& program, ValueId id, Size count);
  void write_partial(std::string_view index);
  /// Adds a result that an earlier launch wrote to the block, if `valid` holds.
  void add_partial(std::string_view index, std::string_view valid = {});

 private:
  [[nodiscard]] int result_width() const { return out_.loops().across_rows() ? width_ : 1; }
  [[nodiscard]] Type type(int part, int width) const;
  [[nodiscard]] Parts named(std::string_view role) const;
  [[nodiscard]] Parts total() const;
  [[nodiscard]] std::string carry() const;
  [[nodiscard]] bool is_compensated() const;
  [[nodiscard]] std::string identity(int part, int width) const;
  [[nodiscard]] std::string partial(int part, std::string_view index) const;
  /// Declares some parts, with the identity in place of those that are not to be added.
  [[nodiscard]] Parts masked(Parts parts, std::string_view mask, std::string_view valid);
  void combine(const Parts& into, const Parts& other, int width);
  void combine_positions(const Parts& into, const Parts& other, int width, bool other_is_later);
  void fold(const Parts& from);

  Writer& out_;
  ValueId id_;
  const Instruction& value_;
  int width_;
  std::string subscript_;
};

}  // namespace clade::compiler
