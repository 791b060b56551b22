#pragma once

#include <cstddef>
#include <list>
#include <span>
#include <unordered_map>
#include <utility>

namespace clade::detail {

/// Several times as fast as `std::hash` on the key of a large graph.
[[nodiscard]] std::size_t hash_bytes(std::span<const std::byte> bytes) noexcept;

/// A map from a contiguous key, such as a string, that tracks its least recently used entry.
template <class Key, class Value>
class LruCache {
 public:
  /// Null if there is no such entry.
  [[nodiscard]] Value* find(const Key& key) {
    const auto found = entries_.find(key);
    if (found == entries_.end()) return nullptr;
    newest_first_.splice(newest_first_.begin(), newest_first_, found->second.place);
    return &found->second.value;
  }

  /// Adds an entry for a new key.
  Value& insert(const Key& key, Value value) {
    auto& [stored_key, entry] = *entries_.emplace(key, Entry{std::move(value), {}}).first;
    entry.place = newest_first_.insert(newest_first_.begin(), &stored_key);
    return entry.value;
  }

  Value take_oldest() {
    auto entry = entries_.extract(entries_.find(*newest_first_.back()));
    newest_first_.pop_back();
    return std::move(entry.mapped().value);
  }

  void shrink_to(std::size_t count) {
    while (entries_.size() > count) take_oldest();
  }

  [[nodiscard]] std::size_t size() const noexcept { return entries_.size(); }

 private:
  struct Entry {
    Value value;
    std::list<const Key*>::iterator place;
  };
  struct Hash {
    std::size_t operator()(const Key& key) const {
      return hash_bytes(std::as_bytes(std::span(key)));
    }
  };

  std::unordered_map<Key, Entry, Hash> entries_;
  std::list<const Key*> newest_first_;
};

}  // namespace clade::detail
