#pragma once

#include <cstdint>
#include <string>

namespace clade {

/// Where built programs are kept from one run to the next.
struct DiskCacheSettings {
  std::string folder;
  /// Beyond this size, the least recently used entries are evicted. 0 turns the cache off.
  std::uint64_t max_bytes = 0;
};

/// What the cache holds.
struct DiskCacheUsage {
  std::uint64_t entries = 0;
  std::uint64_t bytes = 0;
};

/// The settings in force: the last ones set, else those of `CLADE_CACHE_DIR` and `CLADE_CACHE_MB`,
/// else 1024 MiB in the folder `clade` of the user's cache folder.
[[nodiscard]] DiskCacheSettings disk_cache_settings();

/// Replaces the settings for later builds, whatever the environment says. A relative folder is
/// taken from the working folder as it is now.
void set_disk_cache_settings(DiskCacheSettings settings);

/// Measures the cache's folder.
[[nodiscard]] DiskCacheUsage disk_cache_usage();

/// Removes every entry and no other file, and returns what it removed. Throws if an entry cannot be
/// removed.
DiskCacheUsage clear_disk_cache();

}  // namespace clade
