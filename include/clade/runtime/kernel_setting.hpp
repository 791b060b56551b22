#pragma once

#include <clade/program/program.hpp>
#include <clade/queue/grid.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clade {

/// The local size and the defines with which to launch and build a kernel of your own. An empty
/// setting changes nothing.
struct KernelSetting {
  /// The local size; empty to keep the grid's own.
  std::vector<std::size_t> local{};
  /// Each macro's value, by its name.
  std::map<std::string, std::string, std::less<>> defines{};

  /// Returns `options` with this setting's defines, which replace any of the same names.
  [[nodiscard]] BuildOptions applied_to(BuildOptions options) const;
  /// Returns `grid` with this setting's local size, if the setting has one.
  [[nodiscard]] Grid applied_to(const Grid& grid) const;
  /// The integer value of a define, or `fallback` if the setting lacks that define. Throws
  /// `ArgumentError` if the value is not an integer, or if both are missing.
  [[nodiscard]] std::int64_t number(std::string_view name,
                                    std::optional<std::int64_t> fallback = {}) const;

  friend bool operator==(const KernelSetting&, const KernelSetting&) = default;
};

/// "local=16x16 TILE=8", or "as written" if it is empty.
[[nodiscard]] std::string to_string(const KernelSetting& setting);

/// What `KernelTuner` or `clade tune` has stored for a kernel with this source and these options,
/// or else an empty setting. The program need not be built. The default device is the first of the
/// program's context.
[[nodiscard]] KernelSetting tuned_setting(const Program& program, std::string_view kernel,
                                          const BuildOptions& options = {},
                                          const Device& device = {});

}  // namespace clade
