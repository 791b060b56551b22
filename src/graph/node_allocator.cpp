#include "graph/node_allocator.hpp"

#include <new>
#include <utility>

namespace clade::graph {
namespace {

// Reusing blocks would hide faults from AddressSanitizer.
#if defined(__SANITIZE_ADDRESS__)
#define CLADE_KEEPS_BLOCKS 0
#elif defined(__has_feature)
#define CLADE_KEEPS_BLOCKS !__has_feature(address_sanitizer)
#else
#define CLADE_KEEPS_BLOCKS 1
#endif

constexpr int most_free_blocks = CLADE_KEEPS_BLOCKS ? 8192 : 0;

struct FreeBlock {
  FreeBlock* next;
};

// It has no destructor, since static tensors are freed after the main thread's own objects.
struct FreeList {
  FreeBlock* first = nullptr;
  int vacancies = 0;
};
thread_local constinit FreeList free_list;

struct FreeListOwner {
  FreeListOwner() { free_list.vacancies = most_free_blocks; }
  FreeListOwner(const FreeListOwner&) = delete;
  FreeListOwner& operator=(const FreeListOwner&) = delete;
  ~FreeListOwner() {
    while (free_list.first != nullptr) {
      operator delete(std::exchange(free_list.first, free_list.first->next));
    }
    free_list.vacancies = 0;
  }
};

}  // namespace

void* allocate_node_block() {
  FreeList& list = free_list;
  if (list.first == nullptr) {
    thread_local const FreeListOwner owner;
    return operator new(node_block_bytes);
  }
  ++list.vacancies;
  return std::exchange(list.first, list.first->next);
}

void free_node_block(void* block) noexcept {
  FreeList& list = free_list;
  if (list.vacancies == 0) return operator delete(block);
  --list.vacancies;
  list.first = new (block) FreeBlock{list.first};
}

}  // namespace clade::graph
