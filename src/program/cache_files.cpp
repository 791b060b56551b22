#include "program/cache_files.hpp"

#include <clade/base/error.hpp>
#include <clade/base/version.hpp>
#include <clade/program/disk_cache.hpp>

#include "base/immortal.hpp"
#include "base/log.hpp"
#include "base/output_file.hpp"
#include "base/path.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <mutex>
#include <vector>

namespace clade {
namespace {

namespace fs = std::filesystem;
using detail::path_text;
using detail::to_path;

// A file is this line, a digest of its key and contents, and the contents.
constexpr std::string_view cache_format = "clade cache 1\n";
constexpr std::size_t digest_letters = 32;
constexpr std::string_view entry_extension = ".clade";
// A partial file of this age has lost its writer.
constexpr std::chrono::minutes partial_lifetime{10};
constexpr std::uint64_t default_cache_mebibytes = 1024;

std::string digest_of(std::span<const std::string_view> texts) {
  XXH128_hash_t hash{};
  // Each text is hashed apart, so that moving a boundary between two changes the result.
  for (const std::string_view text : texts) {
    const std::array chain{hash, XXH3_128bits(text.data(), text.size())};
    hash = XXH3_128bits(chain.data(), sizeof(chain));
  }
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string file_header(std::string_view key, std::string_view contents) {
  return std::string(cache_format) + digest_of(std::array{key, contents});
}

// The process may change its working folder later.
std::string anchored(const std::string& folder) {
  std::error_code error;
  const fs::path absolute = fs::absolute(to_path(folder), error);
  return error || folder.empty() ? folder : path_text(absolute);
}

DiskCacheSettings settings_from_environment() {
  std::uint64_t mebibytes = default_cache_mebibytes;
  if (const auto text = detail::environment_variable("CLADE_CACHE_MB")) {
    const std::optional<std::size_t> number = detail::parse_index(*text);
    if (!number) detail::log(LogLevel::warning, "CLADE_CACHE_MB={} is not a whole number", *text);
    mebibytes = std::min<std::uint64_t>(number.value_or(mebibytes), UINT64_MAX >> 20U);
  }
  std::optional<std::string> folder = detail::environment_variable("CLADE_CACHE_DIR");
  if (const auto parent = detail::user_cache_folder(); !folder && parent) {
    folder = path_text(to_path(*parent) / "clade");
  }
  if (!folder) return {};
  return {.folder = anchored(*folder), .max_bytes = mebibytes << 20U};
}

struct CacheState {
  std::mutex mutex;
  DiskCacheSettings settings = settings_from_environment();
  /// How much this process may write before it must measure the folder again.
  std::uint64_t allowance = 0;
};

struct CacheFile {
  fs::path path;
  std::uint64_t bytes;
  fs::file_time_type used;

  [[nodiscard]] bool is_partial() const { return path.extension() == detail::partial_extension; }
};

/// "KEY.clade" or "KEY.*.clade-part". The folder may be one that holds other files too.
bool is_cache_file_name(std::string_view name) {
  if (name.find_first_not_of("0123456789abcdef") != digest_letters) return false;
  const std::string_view rest = name.substr(digest_letters);
  return rest == entry_extension ||
         (rest.starts_with('.') && rest.ends_with(detail::partial_extension));
}

std::vector<CacheFile> list_cache_files(const fs::path& folder) {
  std::vector<CacheFile> files;
  std::error_code error;
  for (fs::directory_iterator item(folder, error), end; item != end; item.increment(error)) {
    const fs::path& path = item->path();
    if (!is_cache_file_name(path_text(path.filename()))) continue;
    std::error_code gone;
    const std::uint64_t bytes = item->file_size(gone);
    if (!gone) files.push_back({path, bytes, item->last_write_time(gone)});
  }
  return files;
}

/// Removes abandoned files, and entries until the rest fits. Returns the bytes that are still free.
std::uint64_t trim_cache(const DiskCacheSettings& settings) {
  std::vector<CacheFile> files = list_cache_files(to_path(settings.folder));
  std::ranges::sort(files, std::greater(), &CacheFile::used);
  const auto abandoned_before = fs::file_time_type::clock::now() - partial_lifetime;
  std::uint64_t free_bytes = settings.max_bytes;
  std::error_code ignored;
  for (const CacheFile& file : files) {
    if (file.is_partial() ? file.used < abandoned_before : file.bytes > free_bytes) {
      fs::remove(file.path, ignored);
    } else if (!file.is_partial()) {
      free_bytes -= file.bytes;
    }
  }
  return free_bytes;
}

void account_for(std::uint64_t written_bytes) {
  auto& state = detail::immortal<CacheState>();
  const std::scoped_lock lock(state.mutex);
  // Other processes write too, so this one claims only a share of the free space.
  state.allowance = written_bytes <= state.allowance ? state.allowance - written_bytes
                                                     : trim_cache(state.settings) / 16;
}

fs::path entry_path(const DiskCacheSettings& settings, const std::string& key) {
  return to_path(settings.folder) / (key + std::string(entry_extension));
}

bool read_exactly(std::FILE* file, std::string& bytes) {
  return std::fread(bytes.data(), 1, bytes.size(), file) == bytes.size();
}

}  // namespace

DiskCacheSettings disk_cache_settings() {
  auto& state = detail::immortal<CacheState>();
  const std::scoped_lock lock(state.mutex);
  return state.settings;
}

void set_disk_cache_settings(DiskCacheSettings settings) {
  if (settings.folder.empty() && settings.max_bytes != 0) {
    throw ArgumentError("set the disk cache: the folder is empty; max_bytes = 0 turns it off");
  }
  settings.folder = anchored(settings.folder);
  auto& state = detail::immortal<CacheState>();
  const std::scoped_lock lock(state.mutex);
  state.settings = std::move(settings);
  state.allowance = 0;
}

DiskCacheUsage disk_cache_usage() {
  DiskCacheUsage usage;
  for (const CacheFile& file : list_cache_files(to_path(disk_cache_settings().folder))) {
    if (!file.is_partial()) ++usage.entries;
    usage.bytes += file.bytes;
  }
  return usage;
}

DiskCacheUsage clear_disk_cache() {
  DiskCacheUsage removed;
  for (const CacheFile& file : list_cache_files(to_path(disk_cache_settings().folder))) {
    std::error_code error;
    fs::remove(file.path, error);
    if (error) {
      throw Error(fmt::format("clear the disk cache: remove \"{}\": {}", path_text(file.path),
                              error.message()));
    }
    if (!file.is_partial()) ++removed.entries;
    removed.bytes += file.bytes;
  }
  return removed;
}

std::string detail::cache_key(std::span<const std::string_view> texts) {
  const std::string digest = digest_of(texts);
  return digest_of(std::array<std::string_view, 3>{cache_format, library_version(), digest});
}

bool detail::prepare_cache_folder() {
  const DiskCacheSettings settings = disk_cache_settings();
  if (settings.max_bytes == 0) return false;
  std::error_code error;
  // Entries are code that will be run, so a new folder is for its owner alone.
  if (fs::create_directories(to_path(settings.folder), error)) {
    fs::permissions(to_path(settings.folder), fs::perms::owner_all, error);
  }
  if (error) log(LogLevel::info, "disk cache \"{}\": {}", settings.folder, error.message());
  return !error;
}

bool detail::has_cache_folder() {
  const DiskCacheSettings settings = disk_cache_settings();
  std::error_code error;
  return settings.max_bytes != 0 && fs::is_directory(to_path(settings.folder), error);
}

std::optional<std::string> detail::read_cache_file(const std::string& key) {
  const DiskCacheSettings settings = disk_cache_settings();
  const fs::path path = entry_path(settings, key);
  std::error_code error;
  const std::uint64_t size = fs::file_size(path, error);
  if (error || settings.max_bytes == 0 || size > settings.max_bytes) return std::nullopt;

  const FileHandle file = open_file(path_text(path), "rb");
  // The digest is not a signature, so whoever can write an entry can make this process run their
  // code.
  if (!file || !is_safe_from_others(file.get())) {
    log(LogLevel::info, "disk cache: \"{}\" is another user's, or others may write to it",
        path_text(path));
    return std::nullopt;
  }
  std::string header(cache_format.size() + digest_letters, '\0');
  std::string contents(size - std::min<std::uint64_t>(size, header.size()), '\0');
  if (!read_exactly(file.get(), header) || !read_exactly(file.get(), contents) ||
      header != file_header(key, contents)) {
    log(LogLevel::info, "disk cache: \"{}\" is damaged", path_text(path));
    return std::nullopt;
  }
  fs::last_write_time(path, fs::file_time_type::clock::now(), error);
  return contents;
}

void detail::write_cache_file(const std::string& key, std::string_view bytes) {
  const DiskCacheSettings settings = disk_cache_settings();
  const std::string header = file_header(key, bytes);
  const std::uint64_t size = header.size() + bytes.size();
  if (size > settings.max_bytes || !prepare_cache_folder()) return;

  try {
    // No sync is needed: after a power cut, the digest shows what did not reach the disk.
    OutputFile file(path_text(entry_path(settings, key)), OutputFile::Kind::cache_entry);
    file.write(std::as_bytes(std::span(header)));
    file.write(std::as_bytes(std::span(bytes)));
    file.commit();
  } catch (const Error& error) {
    log(LogLevel::info, "disk cache: cannot {}", error.what());
    return;
  }
  account_for(size);
}

}  // namespace clade
