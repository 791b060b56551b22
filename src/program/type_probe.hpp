#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>

namespace clade::detail {

class Executable;

/// What a compiler says a type name stands for.
struct ProbedType {
  /// "enum int" or "enum uint" for an enum; empty for a struct, a union or an array.
  std::string built_in_name;
  std::size_t size = 0;

  bool operator==(const ProbedType&) const = default;
};

using ProbedTypes = std::map<std::string, ProbedType, std::less<>>;

/// Finds out what the typedefs and structs in a program's signatures are. Drivers report only their
/// names, so this compiles the source again with a kernel that writes the answers, and keeps those
/// in the disk cache. A type that cannot be asked about, as when there is no source, is left out.
/// Throws if the driver fails, since an argument would otherwise reach the kernel unconverted.
[[nodiscard]] ProbedTypes probe_types(const Executable& executable);

}  // namespace clade::detail
