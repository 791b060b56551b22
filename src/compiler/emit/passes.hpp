#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/emit/writer.hpp"

namespace clade::compiler {

/// One loop over a row. Each but the last feeds the reductions whose inputs are known by then; the
/// last writes the outputs that have a value for every element.
struct Pass {
  std::vector<ValueId> reductions;
  std::vector<Store> stores;
  /// What it leaves for later passes, and takes from earlier ones, instead of computing it again.
  std::vector<ValueId> saves;
  std::vector<ValueId> restores;
  /// The values that it needs which are the same all along the row.
  std::vector<ValueId> row_values;

  [[nodiscard]] bool has_work() const noexcept { return !reductions.empty() || !stores.empty(); }
};

/// What passes hand on to later ones.
enum class Keep : std::uint8_t { nothing, costly_values, all_values };

struct Passes {
  Passes(const ProgramWriter& program, Keep keep);

  std::vector<Pass> list;
  /// The outputs that have one value for each row.
  std::vector<Store> row_stores;
  /// All that is saved, and the bytes that this takes for one step along a row.
  std::vector<ValueId> kept;
  std::size_t kept_bytes = 0;
  /// The most of those bytes that are needed at one time.
  std::size_t live_bytes = 0;

 private:
  void hand_on_values(const ProgramWriter& program, const std::vector<bool>& keepable);
};

/// The passes that one launch runs, both ends included.
struct PassRange {
  std::size_t first = 0;
  std::size_t last = 0;
};

/// One launch for all passes or, if rows are divided into splits, one for each. In that case it
/// sets aside scratch memory for the splits' results.
[[nodiscard]] std::vector<PassRange> divide_into_launches(ProgramWriter& program,
                                                          const Passes& passes, Size splits);

/// "8 rows of 1024", and the splits if there are several.
[[nodiscard]] std::string describe_rows(const ProgramWriter& program, Size splits);

/// Writes the work of one pass at the coordinates in scope, which must exist. Kept values live at
/// `slot` of their arrays. If `valid` is given, nothing is added or written unless it holds.
void emit_step(Writer& out, const Pass& pass, std::string_view slot, std::string_view valid = {});

/// The array in which a value is kept, declared with `qualifier` and `length`.
void declare_kept(Writer& out, const Passes& passes, std::string_view qualifier,
                  std::int64_t length);

}  // namespace clade::compiler
