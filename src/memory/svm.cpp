#include <clade/memory/svm.hpp>
#include <clade/memory/svm_allocator.hpp>

#include "base/immortal.hpp"
#include "device/completion.hpp"
#include "device/feature.hpp"
#include "memory/memory_state.hpp"
#include "memory/svm_state.hpp"

#include <functional>
#include <map>

namespace clade {
namespace {

using detail::SvmState;

// The blocks that Clade owns, by address, so that a plain pointer leads back to its block.
class SvmDirectory {
 public:
  void add(const std::shared_ptr<SvmState>& block) {
    const std::scoped_lock lock(mutex_);
    blocks_[block->memory.data()] = {.block = block, .held = nullptr};
  }

  void remove(const void* address) {
    const std::scoped_lock lock(mutex_);
    blocks_.erase(address);
  }

  // Returns the previous reference, so that it is dropped outside the lock.
  std::shared_ptr<detail::Object> hold(const void* address, std::shared_ptr<detail::Object> block) {
    const std::scoped_lock lock(mutex_);
    return std::exchange(blocks_.at(address).held, std::move(block));
  }

  std::shared_ptr<SvmState> last_block_up_to(const void* address) {
    const std::scoped_lock lock(mutex_);
    const auto after = blocks_.upper_bound(address);
    return after == blocks_.begin() ? nullptr : std::prev(after)->second.block.lock();
  }

 private:
  struct Listing {
    std::weak_ptr<SvmState> block;
    std::shared_ptr<detail::Object> held;  // Set while a container has the block.
  };

  std::mutex mutex_;
  std::map<const void*, Listing> blocks_;
};

SvmDirectory& svm_directory() { return detail::immortal<SvmDirectory>(); }

// NVIDIA's driver refuses an allocation that overlaps in time with another, or with a free.
struct SvmHeapMutex : std::mutex {};

// Frees a block when it is destroyed. Each command that uses the block holds a reference to it.
class SvmRelease {
 public:
  SvmRelease(Context context, void* address) noexcept
      : context_(std::move(context)), address_(address) {}
  SvmRelease(const SvmRelease&) = delete;
  SvmRelease& operator=(const SvmRelease&) = delete;
  ~SvmRelease() {
    const std::scoped_lock lock(detail::immortal<SvmHeapMutex>());
    raw::svm_free(context_.native(), address_);
  }

 private:
  Context context_;
  void* address_;
};

void require_svm(const Context& context, SvmKind kind) {
  const Feature needed = kind == SvmKind::coarse ? Feature::coarse_svm
                         : kind == SvmKind::fine ? Feature::fine_svm
                                                 : Feature::svm_atomics;
  for (const Device& device : context.devices()) detail::require(device, needed, "allocate SVM");
}

std::shared_ptr<SvmState> make_svm_block(const Context& context, std::span<std::byte> memory,
                                         SvmKind kind, bool frees, Origin origin) {
  frees = frees && memory.data() != nullptr;
  auto block = detail::make_state<SvmState>(context, memory, kind, frees, origin);
  if (frees) svm_directory().add(block);
  return block;
}

std::shared_ptr<SvmState> allocate_svm(const Context& context, std::size_t bytes, SvmKind kind,
                                       MemoryAccess access, std::size_t alignment, Origin origin) {
  require_svm(context, kind);
  if (bytes == 0) return make_svm_block(context, {}, kind, false, origin);
  MemFlags flags = detail::to_flags(access);
  if (kind != SvmKind::coarse) flags |= MemFlags::svm_fine_grain_buffer;
  if (kind == SvmKind::atomic) flags |= MemFlags::svm_atomics;
  // The default alignment is that of long16, and drivers refuse some smaller ones.
  constexpr std::size_t default_alignment = 128;
  const auto asked = static_cast<std::uint32_t>(alignment > default_alignment ? alignment : 0);
  std::unique_lock lock(detail::immortal<SvmHeapMutex>());
  void* const address = raw::svm_alloc(context.native(), flags, bytes, asked);
  lock.unlock();
  if (address == nullptr) {
    throw OutOfMemory(fmt::format(
        "allocate {} bytes of SVM aligned to {}: the driver refused; \"{}\" allows {} in one block",
        bytes, std::max(alignment, default_alignment), context.device().name(),
        context.device().limits().max_allocation_bytes));
  }
  return make_svm_block(context, {static_cast<std::byte*>(address), bytes}, kind, true, origin);
}

}  // namespace

SvmState::SvmState(Context owner, std::span<std::byte> bytes, SvmKind sharing, bool frees,
                   Origin made_at)
    : Object(ObjectKind::svm, made_at),
      context(std::move(owner)),
      memory(bytes),
      kind(sharing),
      frees_(frees) {
  note_size(bytes.size());
}

// It enqueues nothing, since Intel's runtime aborts if a static destructor does.
SvmState::~SvmState() {
  if (!frees_) return;
  svm_directory().remove(memory.data());
  try {
    const auto release = std::make_shared<SvmRelease>(context, memory.data());
    for (const Event& use : uses_) release_after(use, [release] {});
  } catch (const std::exception& error) {
    detail::log(LogLevel::warning, "free SVM: {}", error.what());
  }
}

void SvmState::keep_until(const Event& use) const {
  if (!frees_) return;
  const std::scoped_lock lock(mutex_);
  while (!uses_.empty() && uses_.front().ready()) uses_.pop_front();
  uses_.push_back(use);
}

AnySvm::AnySvm(std::shared_ptr<detail::Object> block, ElementType type)
    : Handle(std::move(block)),
      element_type_(type),
      size_bytes_(detail::state_of(*this).memory.size()) {}

AnySvm::AnySvm(const Context& context, std::size_t count, ElementType type, SvmKind kind,
               MemoryAccess access, std::size_t alignment, Origin origin)
    : AnySvm(allocate_svm(context, detail::array_bytes(count, type.size()), kind, access, alignment,
                          origin),
             type) {}

AnySvm AnySvm::retain(const Context& context, std::span<std::byte> memory, ElementType type,
                      SvmKind kind, Origin origin) {
  require_svm(context, kind);
  return {make_svm_block(context, memory, kind, false, origin), type};
}

AnySvm AnySvm::adopt(const Context& context, std::span<std::byte> memory, ElementType type,
                     SvmKind kind, Origin origin) {
  require_svm(context, kind);
  return {make_svm_block(context, memory, kind, true, origin), type};
}

std::shared_ptr<SvmState> detail::svm_block_at(const void* address) {
  refuse_if_forked("find", "SVM");
  const std::shared_ptr<SvmState> block = svm_directory().last_block_up_to(address);
  const bool is_inside =
      block &&
      std::less()(address, static_cast<const void*>(block->memory.data() + block->memory.size()));
  return is_inside ? block : nullptr;
}

AnySvm AnySvm::from_pointer(const void* address, ElementType type) {
  const std::shared_ptr<SvmState> block = detail::svm_block_at(address);
  if (!block) {
    throw ArgumentError(fmt::format("find the SVM at {}: it is in no block of Clade's", address));
  }
  AnySvm rest(block, type);
  rest.offset_bytes_ =
      static_cast<std::size_t>(static_cast<const std::byte*>(address) - block->memory.data());
  rest.size_bytes_ = (block->memory.size() - rest.offset_bytes_) / type.size() * type.size();
  return rest;
}

void* AnySvm::native() const { return detail::state_of(*this).memory.data() + offset_bytes_; }

std::size_t AnySvm::size_bytes() const {
  if (!*this) detail::throw_empty_handle(ObjectKind::svm);
  return size_bytes_;
}

SvmKind AnySvm::kind() const { return detail::state_of(*this).kind; }

Context AnySvm::context() const { return detail::state_of(*this).context; }

AnySvm AnySvm::subrange(std::size_t first, std::size_t count) const {
  if (first > size() || count > size() - first) {
    throw ArgumentError(fmt::format("use SVM: {} elements from position {} do not fit its {}",
                                    count, first, size()));
  }
  AnySvm part = *this;
  part.offset_bytes_ += first * element_type_.size();
  part.size_bytes_ = count * element_type_.size();
  return part;
}

void* AnySvm::host_address() const {
  if (kind() != SvmKind::coarse) return native();
  throw ArgumentError("use SVM on the host: it is coarse-grained; use Queue::map, or SvmKind::fine",
                      Status::invalid_operation);
}

void* detail::retain_svm(const AnySvm& block) {
  if (block.native() != nullptr) svm_directory().hold(block.native(), HandleAccess::shared(block));
  return block.native();
}

void detail::release_svm(const void* address) noexcept {
  if (address != nullptr && !is_forked_child()) svm_directory().hold(address, nullptr);
}

}  // namespace clade
