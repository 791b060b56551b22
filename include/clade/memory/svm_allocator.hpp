#pragma once

#include <clade/memory/svm.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

namespace clade {

namespace detail {

/// Keeps a block alive without a handle, and returns its address. `release_svm` undoes that.
[[nodiscard]] void* retain_svm(const AnySvm& block);
void release_svm(const void* address) noexcept;

}  // namespace detail

/// Gives a standard container fine-grained SVM. What the container frees lasts until the commands
/// that use it have ended.
template <class T>
class SvmAllocator {
 public:
  using value_type = T;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  /// `kind` is `fine` or `atomic`. A context converts: `SvmVector<float> values(100, context)`.
  SvmAllocator(Context context, SvmKind kind = SvmKind::fine)
      : context_(std::move(context)), kind_(kind) {
    if (kind != SvmKind::coarse) return;
    throw ArgumentError("make an SvmAllocator: a container cannot use coarse-grained SVM; use Svm");
  }

  template <class Other>
  SvmAllocator(const SvmAllocator<Other>& other) noexcept
      : context_(other.context()), kind_(other.kind()) {}

  // A container that was moved from still uses its allocator, so moving one copies it.
  SvmAllocator(const SvmAllocator&) = default;
  SvmAllocator& operator=(const SvmAllocator&) = default;

  [[nodiscard]] T* allocate(std::size_t count) const {
    return static_cast<T*>(detail::retain_svm(
        AnySvm(context_, count, element_type_of<T>, kind_, MemoryAccess::read_write, alignof(T))));
  }
  void deallocate(T* address, std::size_t /*count*/) const noexcept {
    detail::release_svm(address);
  }

  [[nodiscard]] const Context& context() const noexcept { return context_; }
  [[nodiscard]] SvmKind kind() const noexcept { return kind_; }

  friend bool operator==(const SvmAllocator&, const SvmAllocator&) = default;

 private:
  Context context_;
  SvmKind kind_;
};

/// A vector that kernels use in place. Pass it for a pointer parameter.
template <class T>
using SvmVector = std::vector<T, SvmAllocator<T>>;

}  // namespace clade
