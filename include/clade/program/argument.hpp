#pragma once

#include <clade/base/element_type.hpp>
#include <clade/memory/any_buffer.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

namespace clade {

class Argument;

/// Makes a type usable as a kernel argument. Specialise it with
/// `static Argument make(const T&)`; the result may refer to what the `T` owns. With a
/// `static constexpr ArgumentType type` too, functions from `clade bind` check it when compiled.
template <class T>
struct ArgumentTraits {};

/// A type for which `ArgumentTraits` is specialised.
template <class T>
concept KernelArgument = requires(const T& value) { ArgumentTraits<T>::make(value); };

namespace detail {
struct ArgumentAccess;
}  // namespace detail

/// One argument of a launch, for lists made at run time. It holds values of up to 16 bytes itself.
/// It only refers to an object or a larger value, which must live until the launch call returns.
class Argument {
 public:
  enum class Kind : std::uint8_t {
    null,
    value,
    buffer,
    svm,
    local,
    local_per_item,
    image,
    sampler,
    pipe,
    device_queue
  };

  /// A null pointer.
  Argument() = default;

  /// Whatever `launch` takes.
  template <class T>
    requires(!std::same_as<T, Argument> && KernelArgument<T>)
  Argument(const T& value) : Argument(ArgumentTraits<T>::make(value)) {}

  /// A value given as its bytes. If `type` is untyped, only the size is checked.
  [[nodiscard]] static Argument value(std::span<const std::byte> bytes,
                                      ElementType type = {}) noexcept {
    Argument argument(Kind::value, type, bytes.size());
    if (bytes.size() > inline_capacity) {
      argument.address_ = bytes.data();
    } else if (!bytes.empty()) {
      std::memcpy(argument.inline_, bytes.data(), bytes.size());
    }
    return argument;
  }

  /// A buffer, checked as holding elements of `type`; any pointer accepts an untyped one.
  [[nodiscard]] static Argument buffer(const AnyBuffer& memory, ElementType type) noexcept {
    Argument argument(Kind::buffer, type, 0);
    argument.address_ = detail::HandleAccess::peek(memory);
    return argument;
  }

  /// The same for a buffer of which only the first `count` elements are used. A pointer to vectors
  /// or structs accepts it only if those elements make a whole number of them.
  [[nodiscard]] static Argument buffer(const AnyBuffer& memory, ElementType type,
                                       std::size_t count) noexcept {
    Argument argument = buffer(memory, type);
    argument.size_ = count;
    return argument;
  }

  /// Local memory for `count` elements in each work-group.
  [[nodiscard]] static Argument local(std::size_t count, ElementType type = {}) noexcept {
    return {Kind::local, type, count};
  }

  /// Local memory for `count` elements for each work-item of a group.
  [[nodiscard]] static Argument local_per_item(std::size_t count, ElementType type = {}) noexcept {
    return {Kind::local_per_item, type, count};
  }

  /// Marks this buffer as immutable, so that only a `const` pointer accepts it.
  [[nodiscard]] Argument immutable() const noexcept {
    Argument argument = *this;
    argument.is_immutable_ = true;
    return argument;
  }

  /// Marks this buffer as written by commands on `queue`. A launch on another queue first waits, on
  /// the device, for everything that has been enqueued on `queue`.
  [[nodiscard]] Argument written_on(const Handle<ObjectKind::queue>& queue) const {
    Argument argument = *this;
    argument.writer_ = detail::HandleAccess::shared(queue).get();
    return argument;
  }

  [[nodiscard]] Kind kind() const noexcept { return kind_; }
  /// The type of the value, or of the memory's elements.
  [[nodiscard]] ElementType element_type() const noexcept { return type_; }

 private:
  friend struct detail::ArgumentAccess;

  static constexpr std::size_t inline_capacity = 16;

  Argument(Kind kind, ElementType type, std::size_t size) noexcept
      : kind_(kind), type_(type), size_(size) {}

  Kind kind_ = Kind::null;
  bool is_immutable_ = false;
  ElementType type_;
  std::size_t size_ = 0;
  const void* address_ = nullptr;
  detail::Object* writer_ = nullptr;
  std::byte inline_[inline_capacity]{};
};

/// What every argument made from one C++ type has in common.
struct ArgumentType {
  Argument::Kind kind;
  ElementType element_type{};  ///< Untyped if it is known only at run time.
  bool is_immutable = false;
  /// Identifies the layout of a struct that `clade bind` has written; 0 for all other types.
  std::uint64_t layout = 0;
};

namespace detail {

// Spans and string views can be copied bytewise, but hold addresses of host memory.
template <class T>
concept PassedByValue =
    DeviceCopyable<T> && !std::is_array_v<T> && !std::ranges::enable_borrowed_range<T> &&
    !requires(const T& list) { static_cast<const Argument*>(list.data()); };

template <class Memory>
consteval ElementType static_element_type() {
  if constexpr (requires { typename Memory::value_type; }) {
    return element_type_of<typename Memory::value_type>;
  } else {
    return {};
  }
}

/// The `ArgumentType` of a value, or of memory with elements of its `value_type`.
template <class T>
consteval ArgumentType argument_type(Argument::Kind kind, ElementType element) {
  ArgumentType type{kind, element};
  if constexpr (requires { T::clade_layout; }) type.layout = T::clade_layout;
  if constexpr (requires { T::value_type::clade_layout; })
    type.layout = T::value_type::clade_layout;
  return type;
}

}  // namespace detail

/// Scalars, vectors and structs.
template <class T>
  requires detail::PassedByValue<T>
struct ArgumentTraits<T> {
  static constexpr ArgumentType type =
      detail::argument_type<T>(Argument::Kind::value, element_type_of<T>);
  static Argument make(const T& value) noexcept {
    return Argument::value({reinterpret_cast<const std::byte*>(&value), sizeof(T)},
                           element_type_of<T>);
  }
};

/// Buffers.
template <class T>
  requires(!detail::PassedByValue<T> && std::derived_from<T, AnyBuffer>)
struct ArgumentTraits<T> {
  static constexpr ArgumentType type =
      detail::argument_type<T>(Argument::Kind::buffer, detail::static_element_type<T>());
  static Argument make(const AnyBuffer& buffer) noexcept {
    return Argument::buffer(buffer, buffer.element_type());
  }
};

template <>
struct ArgumentTraits<std::nullptr_t> {
  static constexpr ArgumentType type{Argument::Kind::null};
  static Argument make(std::nullptr_t) noexcept { return {}; }
};

template <>
struct ArgumentTraits<Argument> {
  static Argument make(const Argument& argument) noexcept { return argument; }
};

}  // namespace clade
