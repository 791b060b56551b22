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

/// A way to build and launch a kernel of your own. An empty one changes nothing.
struct KernelSetting {
  std::vector<std::size_t> local{};
  std::map<std::string, std::string, std::less<>> defines{};

  /// These options with its defines, which replace any of the same names.
  [[nodiscard]] BuildOptions applied_to(BuildOptions options) const;
  /// This grid with its local size, if it has one.
  [[nodiscard]] Grid applied_to(const Grid& grid) const;
  /// The value of a define that is a whole number. Throws if it has none, unless there is a
  /// fallback.
  [[nodiscard]] std::int64_t number(std::string_view name,
                                    std::optional<std::int64_t> fallback = {}) const;

  friend bool operator==(const KernelSetting&, const KernelSetting&) = default;
};

/// "local=16x16 TILE=8", or "as written" if it is empty.
[[nodiscard]] std::string to_string(const KernelSetting& setting);

/// What `KernelTuner` or `clade tune` has stored for a kernel with this source and these options,
/// or else an empty setting. The program need not be built. The device is by default its context's
/// first.
[[nodiscard]] KernelSetting tuned_setting(const Program& program, std::string_view kernel,
                                          const BuildOptions& options = {},
                                          const Device& device = {});

}  // namespace clade
