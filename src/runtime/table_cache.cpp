#include "runtime/table_cache.hpp"

namespace clade::detail {

Buffer<std::byte> TableCache::find(const std::vector<std::int64_t>& key,
                                   const std::function<std::vector<std::byte>()>& make) {
  if (const Buffer<std::byte>* known = tables_.find(key)) return *known;
  Buffer<std::byte> table(context_, make());
  if (table.size() <= limit_) {
    shrink_to(limit_ - table.size());
    bytes_ += tables_.insert(key, table).size();
  }
  return table;
}

void TableCache::shrink_to(std::size_t bytes) {
  constexpr std::size_t max_tables = 4096;
  while (bytes_ > bytes || tables_.size() >= max_tables) bytes_ -= tables_.take_oldest().size();
}

}  // namespace clade::detail
