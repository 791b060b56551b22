#include "runtime/tuning/stored_settings.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "program/assemble.hpp"
#include "program/program_state.hpp"

namespace clade::detail {
namespace {

std::string local_knob(std::size_t axis) { return fmt::format("local[{}]", axis); }

Setting knobs_of(const KernelSetting& setting) {
  Setting knobs;
  for (std::size_t axis = 0; axis < setting.local.size(); ++axis) {
    knobs[local_knob(axis)] = static_cast<std::int64_t>(setting.local[axis]);
  }
  for (const auto& [name, value] : setting.defines) {
    const std::optional<std::int64_t> number = plain_integer(value);
    knobs[number ? name : fmt::format("{}={}", name, value)] = number.value_or(1);
  }
  return knobs;
}

KernelSetting setting_of(const Setting& knobs) {
  KernelSetting setting;
  for (const auto& [knob, value] : knobs) {
    const std::size_t equals = knob.find('=');
    if (knob == local_knob(setting.local.size())) {
      setting.local.push_back(static_cast<std::size_t>(value));
    } else {
      setting.defines[knob.substr(0, equals)] =
          equals == std::string::npos ? std::to_string(value) : knob.substr(equals + 1);
    }
  }
  return setting;
}

const Source& source_to_tune(const Program& program) {
  const std::optional<Source>& source = state_of(program).source;
  if (source) return *source;
  throw ArgumentError("tune a kernel: its program is not from source");
}

}  // namespace

std::optional<std::int64_t> plain_integer(std::string_view text) {
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return std::to_string(number) == text ? std::optional(number) : std::nullopt;
}

StoredSettings::StoredSettings(const Program& program, std::string_view kernel,
                               BuildOptions options, Device device)
    : source_(source_to_tune(program)),
      prefix_(fmt::format("{}@", kernel)),
      options_(std::move(options)),
      device_(std::move(device)) {}

std::string StoredSettings::entry_name(const KernelSetting& setting) const {
  const BuildOptions options = setting.applied_to(options_);
  IncludeSearch search(source_, options);
  static_cast<void>(assemble(source_, options, search));
  std::set<std::string> texts;
  for (const SharedText& part : source_.parts) {
    search.search_all_branches(part);
    texts.insert(part->text);
  }
  for (const IncludeSearch::Found& found : search.found()) {
    if (!search.is_library(found.header)) texts.insert(found.header->text);
  }
  for (const auto& [name, value] : options.defines()) {
    if (!setting.defines.contains(name)) texts.insert(fmt::format("-D{}={}", name, value));
  }
  std::string all = split_flags(options).others;
  for (const std::string& text : texts) all += fmt::format("\n{}:{}", text.size(), text);
  return fmt::format("{}{:016x}", prefix_, XXH3_64bits(all.data(), all.size()));
}

bool StoredSettings::is_its_entry(const std::string& name, const Setting& knobs) const {
  return name.starts_with(prefix_) && name == entry_name(setting_of(knobs));
}

std::ptrdiff_t StoredSettings::count_overridden(const KernelSetting& entry,
                                                const KernelSetting& tried) const {
  return std::ranges::count_if(options_.defines(), [&](const BuildOptions::Define& define) {
    return entry.defines.contains(define.name) && !tried.defines.contains(define.name);
  });
}

std::optional<KernelSetting> StoredSettings::find() const {
  std::vector<KernelSetting> found;
  for (const auto& [name, knobs] : tuned_settings(device_)) {
    if (is_its_entry(name, knobs)) found.push_back(setting_of(knobs));
  }
  if (found.empty()) return std::nullopt;
  return std::ranges::min(found, {},
                          [&](const KernelSetting& each) { return count_overridden(each, {}); });
}

void StoredSettings::store(const std::string& path, const KernelSetting& setting) const {
  store_setting(path, device_, entry_name(setting), knobs_of(setting),
                [&](const std::string& name, const Setting& knobs) {
                  return is_its_entry(name, knobs) &&
                         count_overridden(setting_of(knobs), setting) == 0;
                });
}

}  // namespace clade::detail
