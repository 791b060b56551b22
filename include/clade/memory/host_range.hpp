#pragma once

#include <clade/base/element_type.hpp>

#include <cstddef>
#include <span>
#include <type_traits>

namespace clade {

/// A contiguous range of plain values, such as a vector, an array or a span.
template <class Range>
concept HostRange = requires(Range& range) {
  std::size(range);
  requires DeviceCopyable<std::remove_cvref_t<decltype(*std::data(range))>>;
};

namespace detail {

template <HostRange Range>
std::span<const std::byte> bytes_of(const Range& range) noexcept {
  return std::as_bytes(std::span(std::data(range), std::size(range)));
}

template <HostRange Range>
std::span<std::byte> writable_bytes_of(Range& range) noexcept {
  return std::as_writable_bytes(std::span(std::data(range), std::size(range)));
}

}  // namespace detail
}  // namespace clade
