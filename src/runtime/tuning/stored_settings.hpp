#pragma once

#include <clade/runtime/kernel_setting.hpp>

#include "program/source.hpp"
#include "runtime/tuning/tuning_table.hpp"

namespace clade::detail {

/// The integer that the text spells, if it is exactly what `std::to_string` would print.
[[nodiscard]] std::optional<std::int64_t> plain_integer(std::string_view text);

/// The tuning table's entry for a kernel of the user's.
///
/// Its name is "KERNEL@DIGEST". The digest is of the texts of the source and its headers, the
/// flags, and the defines that the entry does not set; names of files play no part. Its knobs are
/// "local[0]" and so on, each define that is a whole number, and "NAME=TEXT" for any other.
class StoredSettings {
 public:
  /// Throws unless the program is from source.
  StoredSettings(const Program& program, std::string_view kernel, BuildOptions options,
                 Device device);

  [[nodiscard]] const Source& source() const noexcept { return source_; }
  /// The stored setting. Of several, it picks the one that overrides the fewest of the options'
  /// defines.
  [[nodiscard]] std::optional<KernelSetting> find() const;
  /// Stores a setting in place of the earlier ones for this source. An earlier one is kept if it
  /// tunes a macro that this search held fixed through the options.
  void store(const std::string& path, const KernelSetting& setting) const;

 private:
  [[nodiscard]] std::string entry_name(const KernelSetting& setting) const;
  [[nodiscard]] bool is_its_entry(const std::string& name, const Setting& knobs) const;
  [[nodiscard]] std::ptrdiff_t count_overridden(const KernelSetting& entry,
                                                const KernelSetting& tried) const;

  Source source_;
  std::string prefix_;
  BuildOptions options_;
  Device device_;
};

}  // namespace clade::detail
