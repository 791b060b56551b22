#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// The disk cache as a store of bytes. It takes no lock, and none of this fails: what cannot be read
// is absent, and what cannot be written is dropped.
namespace clade::detail {

/// A name for the entry that depends on exactly these texts, and on Clade's version.
[[nodiscard]] std::string cache_key(std::span<const std::string_view> texts);

/// Whether the cache is on, and its folder exists or could be made.
[[nodiscard]] bool prepare_cache_folder();

/// Whether the cache is on, and its folder exists.
[[nodiscard]] bool has_cache_folder();

/// The bytes stored under a key, if they are all there and unchanged.
[[nodiscard]] std::optional<std::string> read_cache_file(const std::string& key);

/// Stores bytes under a key, and removes old entries if the cache is then too large.
void write_cache_file(const std::string& key, std::string_view bytes);

}  // namespace clade::detail
