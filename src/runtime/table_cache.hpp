#pragma once

#include <clade/memory/buffer.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "runtime/lru_cache.hpp"

namespace clade::detail {

/// A stream's buffers of constants, such as twiddle factors. It evicts the least recently used.
class TableCache {
 public:
  explicit TableCache(Context context) : context_(std::move(context)) {}

  /// The table of a key, from `make` if it is new. Nothing may write to it.
  [[nodiscard]] Buffer<std::byte> find(const std::vector<std::int64_t>& key,
                                       const std::function<std::vector<std::byte>()>& make);

  [[nodiscard]] std::size_t bytes() const noexcept { return bytes_; }
  void set_limit(std::size_t bytes) { shrink_to(limit_ = bytes); }
  void clear() { shrink_to(0); }

 private:
  void shrink_to(std::size_t bytes);

  Context context_;
  LruCache<std::vector<std::int64_t>, Buffer<std::byte>> tables_;
  std::size_t bytes_ = 0;
  std::size_t limit_ = 0;
};

}  // namespace clade::detail
