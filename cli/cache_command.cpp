#include <clade/program/disk_cache.hpp>

#include "commands.hpp"
#include "options.hpp"

#include <fmt/core.h>

#include <memory>

namespace clade::cli {
namespace {

double in_mebibytes(std::uint64_t bytes) { return static_cast<double>(bytes) / (1U << 20U); }

std::string describe_usage(const DiskCacheUsage& usage) {
  return fmt::format("{} {}, {:.1f} MiB", usage.entries, usage.entries == 1 ? "entry" : "entries",
                     in_mebibytes(usage.bytes));
}

void show_cache() {
  const DiskCacheSettings settings = disk_cache_settings();
  fmt::print("folder: {}\nholds:  {}\nlimit:  {}\n",
             settings.folder.empty() ? "none; set CLADE_CACHE_DIR" : settings.folder,
             describe_usage(disk_cache_usage()),
             settings.max_bytes == 0 ? "0; the cache is off"
                                     : fmt::format("{:.0f} MiB", in_mebibytes(settings.max_bytes)));
}

void clear_cache() {
  const DiskCacheUsage removed = clear_disk_cache();
  fmt::print("removed {} from {}\n", describe_usage(removed), disk_cache_settings().folder);
}

}  // namespace

void add_cache_command(CLI::App& app) {
  const auto action = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("cache", "Show or clear the cache of built programs");
  command.add_option("ACTION", *action, "clear: remove every entry")
      ->check(CLI::IsMember({"clear"}))
      ->type_name("");
  add_ignored_device(command, "all devices share the cache");
  command.footer(
      "CLADE_CACHE_DIR moves the cache, and CLADE_CACHE_MB bounds it.\n\n"
      "Example:\n  clade cache clear");
  command.callback([action] { (action->empty() ? show_cache : clear_cache)(); });
}

}  // namespace clade::cli
