#pragma once

#include <clade/device/device.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace clade::detail {

/// A value for each knob of a kernel, such as its tile sizes.
using Setting = std::map<std::string, std::int64_t, std::less<>>;

/// The settings that were found best on one device, by the name of their kernel.
using TunedSettings = std::map<std::string, Setting, std::less<>>;

/// The same for each device, by `tuning_key`.
using TuningTable = std::map<std::string, TunedSettings, std::less<>>;

/// What a table calls a device. It outlasts an update of the driver.
[[nodiscard]] std::string tuning_key(const Device& device);

/// Throws `Error`, with the reason alone, if the text is no table of a version that this can read.
[[nodiscard]] TuningTable parse_tuning_table(std::string_view text);

/// The text that `parse_tuning_table` reads.
[[nodiscard]] std::string tuning_table_text(const TuningTable& table);

/// The table's file, for a search to find out before it starts whether its result can be kept.
[[nodiscard]] std::string writable_table_path();

/// Empty if there is no file. Throws if there is one that cannot be read.
[[nodiscard]] TuningTable read_tuning_table(const std::string& path);

/// Tells of an entry, by its kernel and its setting, whether it is to go.
using IsReplaced = std::function<bool(const std::string&, const Setting&)>;

/// Changes one entry of the file, and keeps the others but those that it replaces.
void store_setting(const std::string& path, const Device& device, std::string_view kernel,
                   const Setting& setting, const IsReplaced& is_replaced = {});

/// What the user's table has for a device. A table that cannot be read gives a warning and nothing.
[[nodiscard]] TunedSettings tuned_settings(const Device& device);

}  // namespace clade::detail
