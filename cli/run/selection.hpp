#pragma once

#include <clade/program/signature.hpp>

#include "run/value.hpp"

#include <span>
#include <string_view>

namespace clade::cli {

/// A result that an option names: a buffer or an image, or one member of a buffer's structs.
struct Selection {
  std::size_t index = 0;
  std::optional<Field> member{};

  /// "out", or "out.mass".
  [[nodiscard]] std::string name(std::span<const Value> values) const;
  /// Its numbers. A member has a row for each struct.
  [[nodiscard]] HostArray read(std::span<const Value> values) const;
};

/// Finds "ARG" or "ARG.MEMBER". Throws `UsageError` unless that is in global memory.
[[nodiscard]] Selection select(const Signature& signature, std::span<const Value> values,
                               std::string_view name);

}  // namespace clade::cli
