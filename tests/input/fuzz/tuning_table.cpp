#include "runtime/tuning/tuning_table.hpp"

#include <clade/base/error.hpp>

#include "input/fuzz/targets.hpp"

namespace clade::fuzz {

/// The text of tuning.json.
bool tuning_table(std::string_view input) {
  detail::TuningTable table;
  if (!accepts<Error>([&] { table = detail::parse_tuning_table(input); })) return false;
  require(detail::parse_tuning_table(detail::tuning_table_text(table)) == table,
          "a table reads back the same");
  return true;
}

}  // namespace clade::fuzz
