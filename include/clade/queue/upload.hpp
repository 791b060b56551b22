#pragma once

#include <clade/base/narrow.hpp>
#include <clade/memory/host_range.hpp>
#include <clade/queue/borrow.hpp>

#include <concepts>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace clade::detail {

/// Host memory that must outlive a command, or null.
using HostOwner = std::shared_ptr<const void>;

/// The same owner, for what runs users' code when it goes: a driver's thread must not do that.
[[nodiscard]] HostOwner released_off_driver(HostOwner owner);

/// `T`, in a parameter that takes no part in deducing it.
template <class T>
using NonDeduced = std::type_identity_t<T>;

/// A number to fill with. C++ would convert one of another type without a check.
template <class T>
struct FillNumber {
  FillNumber() = default;
  template <class Value>
    requires RealNumber<Value> || std::convertible_to<const Value&, T>
  FillNumber(const Value& value) : number(checked_cast<T>("fill", value)) {}

  T number{};
};

/// What a fill of `T` takes. It has the bytes of a `T`, and no part in deducing it.
template <class T>
using FillValue = std::conditional_t<RealNumber<T>, FillNumber<T>, T>;

/// The host memory that a command reads. Nothing is moved or copied before `keep`, so that a
/// command that is refused loses nothing.
class HostSource {
 public:
  struct Kept {
    const void* address;
    HostOwner owner;
  };

  /// Memory that outlives the command anyway.
  explicit HostSource(std::span<const std::byte> bytes) noexcept : bytes_(bytes) {}

  [[nodiscard]] std::size_t size_bytes() const noexcept { return bytes_.size(); }

  [[nodiscard]] Kept keep() const {
    return keep_ != nullptr ? keep_(*this) : Kept{bytes_.data(), nullptr};
  }

 protected:
  using Keep = Kept (*)(const HostSource&);

  HostSource(std::span<const std::byte> bytes, Keep how, void* vector = nullptr) noexcept
      : bytes_(bytes), keep_(how), vector_(vector) {}

  static Kept copy(const HostSource& source);

  template <class Vector>
  static Kept take(const HostSource& source) {
    const auto owned = std::make_shared<Vector>(std::move(*static_cast<Vector*>(source.vector_)));
    constexpr bool is_plain = std::same_as<Vector, std::vector<typename Vector::value_type>>;
    return {owned->data(), is_plain ? owned : released_off_driver(owned)};
  }

 private:
  std::span<const std::byte> bytes_;
  Keep keep_ = nullptr;
  void* vector_ = nullptr;
};

template <class Item, class T>
concept UploadsAs = std::is_void_v<T> || std::same_as<std::remove_cvref_t<Item>, T>;

/// What an `_async` write of `T` takes, or of anything for `void`: a temporary vector, which it
/// takes over; another contiguous range, which it copies; or `borrow(range)`.
template <class T>
class Upload : public HostSource {
 public:
  template <UploadsAs<T> Item, class Allocator>
  Upload(std::vector<Item, Allocator>&& values) noexcept
      : HostSource(bytes_of(values), take<std::vector<Item, Allocator>>, &values) {}

  template <HostRange Range>
    requires UploadsAs<decltype(*std::data(std::declval<Range&>())), T>
  Upload(const Range& values) noexcept : HostSource(bytes_of(values), copy) {}

  template <UploadsAs<T> Item>
  Upload(Borrowed<Item> values) noexcept : HostSource(std::as_bytes(values.span())) {}
};

}  // namespace clade::detail
