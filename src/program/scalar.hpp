#pragma once

#include <clade/base/dtype.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

namespace clade::detail {

/// A number of any scalar type, held without loss.
using ScalarValue = std::variant<std::int64_t, std::uint64_t, double>;

/// A scalar as a kernel takes it, in the first `size_of(dtype)` bytes.
using ScalarBytes = std::array<std::byte, 8>;

[[nodiscard]] ScalarValue load_scalar(DType dtype, const std::byte* bytes) noexcept;

/// Converts a number, or returns nothing if that would change its value. Only a conversion between
/// floating-point types may round, and it must not overflow to infinity.
[[nodiscard]] std::optional<ScalarBytes> convert_scalar(const ScalarValue& value, DType target);

[[nodiscard]] std::string scalar_text(const ScalarValue& value);

}  // namespace clade::detail
