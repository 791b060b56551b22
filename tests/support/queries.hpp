#pragma once

#include <clade/device/info.hpp>

#include <gtest/gtest.h>

#include <string_view>
#include <utility>

namespace clade::test {

/// The size that the driver's answer must have for the table's type to be right; 0 if it varies.
template <class T>
constexpr std::size_t native_answer_size() {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, Version>) {
    return sizeof(std::uint32_t);
  } else if constexpr (std::is_same_v<T, DotProductAcceleration>) {
    return 6 * sizeof(std::uint32_t);
  } else if constexpr (detail::WrapsNative<T>) {
    return sizeof(void*);
  } else {
    return std::is_trivially_copyable_v<T> ? sizeof(T) : 0;
  }
}

// NOLINTBEGIN(google-readability-casting): a false finding on template arguments.
template <auto Query, class... Subject>
void expect_typed_answer(Subject... subject) {
  const char* const origin = detail::InfoTraits<Query>::origin;
  constexpr std::size_t size = native_answer_size<InfoType<Query>>();
  try {
    const detail::InfoBytes answer = detail::info_bytes(Query, origin, subject...);
    // For a feature that they lack, PoCL and NVIDIA's driver may give just four bytes of zeros.
    if (size != 0 && !answer.empty() && answer != detail::InfoBytes(4)) {
      EXPECT_EQ(answer.size(), size) << to_string(Query);
    }
    std::ignore = detail::ask<Query>(subject...);
  } catch (const Error& error) {
    EXPECT_GT(std::string_view(origin), "OpenCL 1.1") << error.what();
  }
}

/// Asks every core query of a kind, and holds the size of each answer against its type.
template <class Kind, class... Subject>
void expect_typed_answers(Subject... subject) {
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    const auto check = [&]<Kind Query>() {
      // That one is not asked like the others.
      if constexpr (!std::is_same_v<InfoType<Query>, std::vector<std::vector<std::byte>>>) {
        expect_typed_answer<Query>(subject...);
      }
    };
    (check.template operator()<core_queries<Kind>[Index]>(), ...);
  }(std::make_index_sequence<core_queries<Kind>.size()>());
}
// NOLINTEND(google-readability-casting)

}  // namespace clade::test
