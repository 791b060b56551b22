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

/// The name of a device in the table. It stays the same when the driver is updated.
[[nodiscard]] std::string tuning_key(const Device& device);

/// Throws `Error`, with the reason alone, if the text is not a table of a version that this can
/// read.
[[nodiscard]] TuningTable parse_tuning_table(std::string_view text);

/// The text that `parse_tuning_table` reads.
[[nodiscard]] std::string tuning_table_text(const TuningTable& table);

/// The path of the table. Throws if that cannot be read or written, so that a search fails early.
[[nodiscard]] std::string writable_table_path();

/// Empty if there is no file. Throws if there is one that cannot be read.
[[nodiscard]] TuningTable read_tuning_table(const std::string& path);

/// Says whether an entry, given by its kernel and its setting, is to be removed.
using IsReplaced = std::function<bool(const std::string&, const Setting&)>;

/// Sets one entry of the file, and removes the device's entries for which `is_replaced` is true.
void store_setting(const std::string& path, const Device& device, std::string_view kernel,
                   const Setting& setting, const IsReplaced& is_replaced = {});

/// What the user's table has for a device. A table that cannot be read gives a warning and nothing.
[[nodiscard]] TunedSettings tuned_settings(const Device& device);

}  // namespace clade::detail
