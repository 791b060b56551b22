#include <clade/base/error.hpp>
#include <clade/runtime/kernel_setting.hpp>

#include <fmt/format.h>

#include "runtime/tuning/stored_settings.hpp"

namespace clade {

BuildOptions KernelSetting::applied_to(BuildOptions options) const {
  for (const auto& [name, value] : defines) options.define(name, value);
  return options;
}

Grid KernelSetting::applied_to(const Grid& grid) const {
  return local.empty() ? grid : grid.local(local);
}

std::int64_t KernelSetting::number(std::string_view name,
                                   std::optional<std::int64_t> fallback) const {
  const auto found = defines.find(name);
  const std::optional<std::int64_t> value =
      found == defines.end() ? fallback : detail::plain_integer(found->second);
  if (value) return *value;
  throw ArgumentError(
      fmt::format("read the setting \"{}\": it has no whole number {}", to_string(*this), name));
}

std::string to_string(const KernelSetting& setting) {
  std::vector<std::string> parts;
  if (!setting.local.empty())
    parts.push_back(fmt::format("local={}", fmt::join(setting.local, "x")));
  for (const auto& [name, value] : setting.defines)
    parts.push_back(fmt::format("{}={}", name, value));
  return parts.empty() ? "as written" : fmt::to_string(fmt::join(parts, " "));
}

KernelSetting tuned_setting(const Program& program, std::string_view kernel,
                            const BuildOptions& options, const Device& device) {
  return detail::StoredSettings(program, kernel, options,
                                device ? device : program.context().device())
      .find()
      .value_or(KernelSetting());
}

}  // namespace clade
