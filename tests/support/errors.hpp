#pragma once

#include <gmock/gmock.h>

namespace clade::test {

/// Matches a callable that throws `Exception` with each of `parts` in its message:
/// `EXPECT_THAT([&] { a + b; }, throws<ShapeError>("add", "[2,3]"))`.
template <class Exception, class... Parts>
auto throws(const Parts&... parts) {
  return testing::ThrowsMessage<Exception>(testing::AllOf(testing::HasSubstr(parts)...));
}

}  // namespace clade::test
