#pragma once

#include <cstddef>

namespace clade::graph {

/// The size of a node with its reference counts.
inline constexpr std::size_t node_block_bytes = 352;

[[nodiscard]] void* allocate_node_block();
void free_node_block(void* block) noexcept;

/// Programs build and drop thousands of nodes at a time, which is more than `malloc` keeps at hand
/// for a thread. So each thread keeps freed blocks, up to a few megabytes.
template <class T>
struct NodeAllocator {
  using value_type = T;

  NodeAllocator() = default;
  template <class Other>
  NodeAllocator(const NodeAllocator<Other>& /*other*/) noexcept {}

  [[nodiscard]] T* allocate(std::size_t /*one*/) {
    static_assert(sizeof(T) <= node_block_bytes);
    return static_cast<T*>(allocate_node_block());
  }
  void deallocate(T* block, std::size_t /*one*/) noexcept { free_node_block(block); }

  friend bool operator==(const NodeAllocator&, const NodeAllocator&) = default;
};

}  // namespace clade::graph
