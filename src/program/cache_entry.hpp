#pragma once

#include <clade/program/signature.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace clade::detail {

/// Raise this whenever the encoding of an entry changes.
inline constexpr std::string_view entry_layout = "2";

/// All that is needed to have a built program again without its compiler.
struct CacheEntry {
  std::vector<std::string> binaries;  ///< One for each device.
  std::string log;
  /// Some drivers lose these when they load a binary.
  std::vector<Signature> signatures;
};

[[nodiscard]] std::string encode(const CacheEntry& entry);

/// Throws if the bytes have another form.
[[nodiscard]] CacheEntry decode_cache_entry(std::string_view bytes);

}  // namespace clade::detail
