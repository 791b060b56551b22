#pragma once

#include <clade/device/device.hpp>
#include <clade/program/signature.hpp>

#include "program/assemble.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clade::detail {

/// All that is needed to have a built program again without its compiler.
struct CacheEntry {
  std::vector<std::string> binaries;  ///< One for each device.
  std::string log;
  /// Some drivers lose these when they load a binary.
  std::vector<Signature> signatures;
};

/// A name for everything that the result of a build depends on.
[[nodiscard]] std::string build_key(const CompilerInput& input, std::span<const Device> devices);

[[nodiscard]] std::string encode(const CacheEntry& entry);

/// Throws if the bytes have another form.
[[nodiscard]] CacheEntry decode_cache_entry(std::string_view bytes);

}  // namespace clade::detail
