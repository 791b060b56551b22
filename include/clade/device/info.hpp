#pragma once

#include <clade/device/generated/info_table.hpp>
#include <clade/device/handle.hpp>
#include <clade/raw/generated/handles.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace clade {

/// The C++ type of the answer to a query: `InfoType<DeviceInfo::name>` is `std::string`. An answer
/// that is an object is a handle to it, which is empty where OpenCL gives null. Asking what the
/// driver does not know throws `Unsupported`.
template <auto Query>
using InfoType = typename detail::InfoTraits<Query>::Type;

namespace detail {

/// The driver's answer to a query, as it gave it.
using InfoBytes = std::vector<std::byte>;

template <class T>
concept WrapsNative = requires(const T& object) { object.native(); };

/// Turns the driver's bytes into a `T`. An answer that is too short is padded with zeros.
template <class T>
struct InfoDecoder {
  static T decode(const InfoBytes& bytes) {
    if constexpr (WrapsNative<T>) {
      const auto native = InfoDecoder<decltype(std::declval<T>().native())>::decode(bytes);
      return native == nullptr ? T() : T::retain(native);
    } else {
      static_assert(std::is_trivially_copyable_v<T>);
      T value{};
      if (bytes.empty()) return value;
      std::memcpy(static_cast<void*>(&value), bytes.data(),
                  bytes.size() < sizeof(T) ? bytes.size() : sizeof(T));
      return value;
    }
  }
};

template <class T>
struct InfoDecoder<std::vector<T>> {
  static std::vector<T> decode(const InfoBytes& bytes) {
    static_assert(std::is_trivially_copyable_v<T>);
    std::vector<T> values(bytes.size() / sizeof(T));
    if (values.empty()) return values;
    std::memcpy(static_cast<void*>(values.data()), bytes.data(), values.size() * sizeof(T));
    return values;
  }
};

template <class Tag>
struct InfoDecoder<PropertyList<Tag>> {
  static PropertyList<Tag> decode(const InfoBytes& bytes) {
    using Words = std::vector<typename PropertyList<Tag>::Word>;
    return PropertyList<Tag>::decode(InfoDecoder<Words>::decode(bytes));
  }
};

/// The decoder of a type whose native form has another layout.
template <class T>
struct ConvertingDecoder {
  static T decode(const InfoBytes& bytes);
};

// clang-format off
template <> struct InfoDecoder<bool> : ConvertingDecoder<bool> {};
template <> struct InfoDecoder<std::string> : ConvertingDecoder<std::string> {};
template <> struct InfoDecoder<PartitionProperties> : ConvertingDecoder<PartitionProperties> {};
template <> struct InfoDecoder<Version> : ConvertingDecoder<Version> {};
template <> struct InfoDecoder<DotProductAcceleration> : ConvertingDecoder<DotProductAcceleration> {};
template <> struct InfoDecoder<std::vector<std::string>> : ConvertingDecoder<std::vector<std::string>> {};
template <> struct InfoDecoder<std::vector<NamedVersion>> : ConvertingDecoder<std::vector<NamedVersion>> {};
template <> struct InfoDecoder<std::vector<Device>> : ConvertingDecoder<std::vector<Device>> {};
template <> struct InfoDecoder<std::vector<DevicePartitionProperty>> : ConvertingDecoder<std::vector<DevicePartitionProperty>> {};
// clang-format on

/// Puts a query to the driver. `subject` is what the native function takes before the query.
template <class Kind, class... Subject>
[[nodiscard]] InfoBytes info_bytes(Kind query, const char* origin, Subject... subject);

/// The typed answer to a query.
template <auto Query, class... Subject>
InfoType<Query> ask(Subject... subject) {
  return InfoDecoder<InfoType<Query>>::decode(
      info_bytes(Query, InfoTraits<Query>::origin, subject...));
}

}  // namespace detail
}  // namespace clade
