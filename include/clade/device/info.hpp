#pragma once

#include <clade/device/handle.hpp>
#include <clade/device/info_table.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>
#include <vector>

namespace clade {

/// The C++ type of the answer to a query: `InfoType<DeviceInfo::name>` is `std::string`.
template <auto Query>
using InfoType = typename detail::InfoTraits<Query>::Type;

namespace detail {

/// The driver's answer to a query, as it gave it.
using InfoBytes = std::vector<std::byte>;

/// Turns the driver's bytes into a `T`. An answer that is too short is padded with zeros.
template <class T>
struct InfoDecoder {
  static T decode(const InfoBytes& bytes) {
    static_assert(std::is_trivially_copyable_v<T>);
    T value{};
    if (bytes.empty()) return value;
    std::memcpy(static_cast<void*>(&value), bytes.data(),
                bytes.size() < sizeof(T) ? bytes.size() : sizeof(T));
    return value;
  }
};

template <>
struct InfoDecoder<bool> {
  static bool decode(const InfoBytes& bytes) {
    return InfoDecoder<std::uint32_t>::decode(bytes) != 0;
  }
};

template <>
struct InfoDecoder<std::string> {
  /// Drops the terminator, and the spaces that some drivers pad with.
  static std::string decode(const InfoBytes& bytes);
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

template <auto Query>
InfoType<Query> decode_info(const InfoBytes& bytes) {
  return InfoDecoder<InfoType<Query>>::decode(bytes);
}

}  // namespace detail
}  // namespace clade
