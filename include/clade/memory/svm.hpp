#pragma once

#include <clade/base/element_type.hpp>
#include <clade/device/context.hpp>
#include <clade/device/handle.hpp>
#include <clade/memory/access.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace clade {

/// How closely the host and the devices share memory.
enum class SvmKind : std::uint8_t {
  coarse,  ///< The host uses it while it is mapped, or through transfers.
  fine,    ///< The host uses it directly, and sees a kernel's writes once that has ended.
  atomic   ///< Fine, and atomic operations are seen by both sides while a kernel runs.
};

/// Shared virtual memory whose element type is a run-time value. Every `Svm<T>` is one.
class AnySvm : public Handle<ObjectKind::svm> {
 public:
  AnySvm() = default;

  /// Allocates `count` elements, with unspecified contents. An `alignment` of 0 suits every type of
  /// OpenCL C.
  AnySvm(const Context& context, std::size_t count, ElementType type,
         SvmKind kind = SvmKind::coarse, MemoryAccess access = MemoryAccess::read_write,
         std::size_t alignment = 0, Origin origin = Origin::current());

  /// OpenCL does not count references to SVM, so the caller still owns the memory after `retain`.
  /// With `Feature::system_svm` that may be any host memory. `adopt` needs memory from
  /// `clSVMAlloc`.
  [[nodiscard]] static AnySvm retain(const Context& context, std::span<std::byte> memory,
                                     ElementType type, SvmKind kind,
                                     Origin origin = Origin::current());
  [[nodiscard]] static AnySvm adopt(const Context& context, std::span<std::byte> memory,
                                    ElementType type, SvmKind kind,
                                    Origin origin = Origin::current());
  /// The address of the first element, the same for the host and kernels; null if there is none.
  [[nodiscard]] void* native() const;

  /// The elements from `address` to the end of the block that it points into. Throws if it points
  /// into no block that Clade owns.
  [[nodiscard]] static AnySvm from_pointer(const void* address, ElementType type);

  /// The number of elements.
  [[nodiscard]] std::size_t size() const { return size_bytes() / element_type_.size(); }
  [[nodiscard]] std::size_t size_bytes() const;
  [[nodiscard]] ElementType element_type() const noexcept { return element_type_; }
  [[nodiscard]] SvmKind kind() const;
  [[nodiscard]] Context context() const;

  /// `count` of the elements, from any position. It shares the block, and keeps it alive.
  [[nodiscard]] AnySvm subrange(std::size_t first, std::size_t count) const;

 protected:
  /// The address, for the host's own use; throws if the memory is coarse-grained.
  [[nodiscard]] void* host_address() const;

 private:
  AnySvm(std::shared_ptr<detail::Object> block, ElementType type);

  ElementType element_type_;
  std::size_t offset_bytes_ = 0;
  std::size_t size_bytes_ = 0;
};

/// An array of `T` that has the same address on the host and in kernels, so that it may hold
/// pointers. Pass it for a pointer parameter. It is freed when its last handle is gone and the
/// commands that use it have ended, on whichever queues.
template <class T>
  requires std::is_trivially_copyable_v<T>
class Svm : public AnySvm {
 public:
  using value_type = T;

  Svm() = default;

  /// Allocates `count` elements, with unspecified contents.
  Svm(const Context& context, std::size_t count, SvmKind kind = SvmKind::coarse,
      MemoryAccess access = MemoryAccess::read_write, Origin origin = Origin::current())
      : AnySvm(context, count, element_type_of<T>, kind, access, alignof(T), origin) {}

  /// See `AnySvm` for these four.
  [[nodiscard]] static Svm retain(const Context& context, std::span<T> memory, SvmKind kind,
                                  Origin origin = Origin::current()) {
    return Svm(
        AnySvm::retain(context, std::as_writable_bytes(memory), element_type_of<T>, kind, origin));
  }
  [[nodiscard]] static Svm adopt(const Context& context, std::span<T> memory, SvmKind kind,
                                 Origin origin = Origin::current()) {
    return Svm(
        AnySvm::adopt(context, std::as_writable_bytes(memory), element_type_of<T>, kind, origin));
  }
  [[nodiscard]] static Svm from_pointer(const T* address) {
    return Svm(AnySvm::from_pointer(address, element_type_of<T>));
  }
  [[nodiscard]] Svm subrange(std::size_t first, std::size_t count) const {
    return Svm(AnySvm::subrange(first, count));
  }

  /// The address of the first element, to store for a kernel to follow.
  [[nodiscard]] T* native() const { return static_cast<T*>(AnySvm::native()); }

  /// The elements of fine-grained memory. Coarse-grained memory throws: map it instead.
  [[nodiscard]] std::span<T> span() const { return {static_cast<T*>(host_address()), size()}; }

 private:
  explicit Svm(AnySvm typed) noexcept : AnySvm(std::move(typed)) {}
};

}  // namespace clade
