#include "runtime/lru_cache.hpp"

#include <xxhash.h>

namespace clade::detail {

std::size_t hash_bytes(std::span<const std::byte> bytes) noexcept {
  return XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace clade::detail
