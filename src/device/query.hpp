#pragma once

#include <clade/device/info.hpp>

#include "raw/check.hpp"

#include <cstddef>
#include <string>
#include <tuple>
#include <type_traits>

namespace clade::detail {

template <class... Subject>
std::string describe_query(Subject... subject) {
  return "query " + to_string(std::get<sizeof...(Subject) - 1>(std::tuple(subject...)));
}

/// Calls a `get_*_info` function for the size and then for the answer. `subject` is the arguments
/// before the size, of which the last is the query.
template <class Getter, class... Subject>
InfoBytes query_bytes(Getter getter, Subject... subject) {
  const auto action = [&] { return describe_query(subject...); };
  std::size_t size = 0;
  raw::check(getter(subject..., 0, nullptr, &size), action);
  InfoBytes bytes(size);
  if (size != 0) raw::check(getter(subject..., size, bytes.data(), nullptr), action);
  return bytes;
}

/// The answer as a `T`: `query<std::string>(raw::get_kernel_info, kernel, KernelInfo::...)`.
template <class T, class Getter, class... Subject>
T query(Getter getter, Subject... subject) {
  if constexpr (std::is_trivially_copyable_v<T> && !std::is_same_v<T, bool>) {
    T value{};
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the answer may be a handle.
    raw::check(getter(subject..., sizeof(T), static_cast<void*>(&value), nullptr),
               [&] { return describe_query(subject...); });
    return value;
  } else {
    return InfoDecoder<T>::decode(query_bytes(getter, subject...));
  }
}

}  // namespace clade::detail
