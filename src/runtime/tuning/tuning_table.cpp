#include "runtime/tuning/tuning_table.hpp"

#include <clade/program/disk_cache.hpp>
#include <clade/runtime/tuning.hpp>

#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <thread>

#include "base/log.hpp"
#include "base/output_file.hpp"
#include "base/path.hpp"
#include "base/system.hpp"
#include "program/cache_files.hpp"

std::string clade::tuning_table_path() {
  if (const auto path = detail::environment_variable("CLADE_TUNING_FILE")) return *path;
  const std::string folder = disk_cache_settings().folder;
  return folder.empty() ? folder : detail::path_text(detail::to_path(folder) / "tuning.json");
}

namespace clade::detail {
namespace {

// This is enough for hundreds of devices.
constexpr std::uintmax_t max_table_bytes = 1 << 20;

// Each writer replaces the table, so the lock is on its folder. Writers hold it for milliseconds;
// one that holds it for long is some other program, and is not waited for.
FileHandle lock_table_folder(const std::string& path) {
  using namespace std::chrono_literals;
  std::error_code error;
  const std::filesystem::path table =
      std::filesystem::weakly_canonical(std::filesystem::absolute(to_path(path), error), error);
  FileHandle folder = open_folder_lock(path_text(table.parent_path()));
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while (folder && !try_lock_file(folder.get()) && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(1ms);
  }
  return folder;
}

// A table beyond the limits could not be read back, and all its entries would be lost.
void require_readable(const std::string& text, const std::string& path) {
  try {
    if (text.size() > max_table_bytes) throw Error("it is larger than 1 MiB, the limit");
    static_cast<void>(parse_tuning_table(text));
  } catch (const Error& reason) {
    throw Error(
        fmt::format("add to the tuning table \"{}\": then {}; delete the entries of old sources",
                    path, reason.what()));
  }
}

}  // namespace

std::string tuning_key(const Device& device) {
  return fmt::format("{}: {}", device.platform().name(), device.name());
}

std::string writable_table_path() {
  std::string path = tuning_table_path();
  if (path.empty()) {
    throw ArgumentError("tune: there is no folder for the table; set CLADE_TUNING_FILE");
  }
  static_cast<void>(prepare_cache_folder());
  static_cast<void>(read_tuning_table(path));
  const OutputFile never_committed(path);
  return path;
}

TuningTable read_tuning_table(const std::string& path) {
  std::error_code error;
  const std::uintmax_t bytes = std::filesystem::file_size(to_path(path), error);
  if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory)
    return {};
  try {
    if (error) throw Error(error.message(), Status::invalid_value);
    if (bytes > max_table_bytes)
      throw Error("it is larger than 1 MiB, the limit", Status::invalid_value);
    std::ifstream file(to_path(path), std::ios::binary);
    if (!file) throw Error("it cannot be opened", Status::invalid_value);
    return parse_tuning_table(std::string(std::istreambuf_iterator<char>(file), {}));
  } catch (const Error& reason) {
    throw Error(fmt::format("read the tuning table \"{}\": {}", path, reason.what()),
                Status::invalid_value);
  }
}

void store_setting(const std::string& path, const Device& device, std::string_view kernel,
                   const Setting& setting, const IsReplaced& is_replaced) {
  const FileHandle lock = lock_table_folder(path);
  TuningTable table = read_tuning_table(path);
  TunedSettings& settings = table[tuning_key(device)];
  if (is_replaced)
    std::erase_if(settings,
                  [&](const auto& entry) { return is_replaced(entry.first, entry.second); });
  settings[std::string(kernel)] = setting;
  const std::string text = tuning_table_text(table);
  require_readable(text, path);
  OutputFile file(path);
  file.write(std::as_bytes(std::span(text)));
  file.commit();
}

TunedSettings tuned_settings(const Device& device) {
  try {
    return read_tuning_table(tuning_table_path())[tuning_key(device)];
  } catch (const Error& error) {
    log(LogLevel::warning, "{}; using the default settings", error.what());
    return {};
  }
}

}  // namespace clade::detail
