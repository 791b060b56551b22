#pragma once

#include <clade/program/signature.hpp>

#include <optional>
#include <string>
#include <vector>

namespace clade::detail {

/// A type of OpenCL C, as far as declarations are read without a compiler.
struct DeclaredType {
  /// As it was written, without qualifiers, stars and extents.
  std::string written;
  /// What that is behind all typedefs: "float", "image2d_t", "struct Body".
  std::string underlying;
  /// Of the value, of an array's element, or of what the pointer points to, if that is known.
  std::optional<ElementType> element{};
  std::shared_ptr<const StructLayout> layout{};
  std::vector<std::size_t> extents{};
  /// From an attribute on a typedef, or 0.
  std::size_t alignment = 0;
  int pointers = 0;
  bool is_enum = false;
  bool is_const = false;
  bool is_pipe = false;
  AddressSpace address_space = AddressSpace::private_memory;
  std::optional<MemoryAccess> access{};
};

/// The attributes that change a layout.
struct LayoutAttributes {
  bool is_packed = false;
  std::size_t alignment = 0;
};

/// A name with its type.
struct Declared {
  std::string name;
  DeclaredType type;
  LayoutAttributes attributes{};
};

/// The bytes that the type takes. Throws `Unreadable` if they are not known.
[[nodiscard]] std::size_t size_of(const DeclaredType& type);

/// Places members as OpenCL C does. `max_alignment` is that of a `#pragma pack`, or 0. Throws
/// `Unreadable` if a member's size is not known.
[[nodiscard]] StructLayout lay_out(const std::vector<Declared>& members, bool is_union,
                                   LayoutAttributes attributes, std::size_t max_alignment);

/// The parameter as a driver would describe it, with its typedefs resolved.
[[nodiscard]] Parameter parameter_of(Declared declared);

}  // namespace clade::detail
