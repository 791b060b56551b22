#include "runtime/tuning_table.hpp"

#include <clade/program/disk_cache.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "base/log.hpp"
#include "base/output_file.hpp"
#include "base/system.hpp"

namespace clade::detail {
namespace {

constexpr std::string_view table_format = "clade tuning table";
constexpr int table_version = 1;
// Hundreds of devices take less.
constexpr std::uintmax_t max_table_bytes = 1 << 20;

[[noreturn]] void refuse_table(const std::string& reason) {
  throw Error(reason, Status::invalid_value);
}

TuningTable table_from(const nlohmann::json& document) {
  if (!document.is_object() || !document.contains("format") ||
      document["format"].get<std::string>() != table_format) {
    refuse_table("it is not a tuning table");
  }
  if (const auto version = document.at("version").get<std::int64_t>(); version != table_version) {
    refuse_table(fmt::format("it has version {}, but this Clade reads only version {}", version,
                             table_version));
  }
  return document.at("devices").get<TuningTable>();
}

}  // namespace

std::string tuning_key(const Device& device) {
  return fmt::format("{}: {}", device.platform().name(), device.name());
}

TuningTable parse_tuning_table(std::string_view text) {
  constexpr int max_depth = 8;
  const auto check_depth = [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
    if (depth > max_depth) refuse_table("it is nested too deeply to be a tuning table");
    return true;
  };
  try {
    return table_from(nlohmann::json::parse(text, check_depth));
  } catch (const nlohmann::json::exception& error) {
    refuse_table(error.what());
  }
}

std::string tuning_path() {
  if (const auto path = environment_variable("CLADE_TUNING_FILE")) return *path;
  const std::string folder = disk_cache_settings().folder;
  return folder.empty() ? folder : (std::filesystem::path(folder) / "tuning.json").string();
}

TuningTable read_tuning_table(const std::string& path) {
  std::error_code error;
  const std::uintmax_t bytes = std::filesystem::file_size(path, error);
  if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory)
    return {};
  try {
    if (error) refuse_table(error.message());
    if (bytes > max_table_bytes) refuse_table("it is larger than 1 MiB, the limit");
    std::ifstream file(path, std::ios::binary);
    if (!file) refuse_table("it cannot be opened");
    return parse_tuning_table(std::string(std::istreambuf_iterator<char>(file), {}));
  } catch (const Error& reason) {
    refuse_table(fmt::format("read the tuning table \"{}\": {}", path, reason.what()));
  }
}

void store_setting(const std::string& path, const Device& device, std::string_view kernel,
                   const Setting& setting) {
  TuningTable table = read_tuning_table(path);
  table[tuning_key(device)][std::string(kernel)] = setting;
  const nlohmann::ordered_json document{
      {"format", table_format}, {"version", table_version}, {"devices", table}};
  const std::string text = document.dump(2) + "\n";
  OutputFile file(path);
  file.write(std::as_bytes(std::span(text)));
  file.commit();
}

TunedSettings tuned_settings(const Device& device) {
  try {
    return read_tuning_table(tuning_path())[tuning_key(device)];
  } catch (const Error& error) {
    log(LogLevel::warning, "{}; using the default settings", error.what());
    return {};
  }
}

}  // namespace clade::detail
