#pragma once

#include <clade/base/element_type.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace clade {

/// The memory layout of an OpenCL C struct or union. Sizes, offsets and alignments are in bytes.
struct StructLayout {
  /// One member, with its offset from the start of the struct.
  struct Member {
    std::string name;  ///< Empty for an anonymous struct or union.
    std::size_t offset = 0;
    std::size_t alignment = 1;
    /// The member's type, or its element type if it is an array. An enum counts as an `int`, and a
    /// pointer as a `ulong`.
    ElementType type;
    std::shared_ptr<const StructLayout> layout;  ///< Null unless `type` is a struct or a union.
    std::vector<std::size_t> extents;            ///< Empty unless it is an array.

    /// The number of elements of an array, or else 1.
    [[nodiscard]] std::size_t count() const noexcept {
      std::size_t product = 1;
      for (const std::size_t extent : extents) product *= extent;
      return product;
    }
  };

  /// As OpenCL C spells it, "Body" or "struct Body"; empty if it has no name.
  std::string name;
  bool is_union = false;
  std::size_t size = 0;
  std::size_t alignment = 1;
  /// Whether it has padding anywhere but at its end, nested members included. A `float3` counts as
  /// three floats.
  bool has_gaps = false;
  std::vector<Member> members;
};

/// One scalar, vector or array member of a buffer's elements, like a field of a structured array in
/// NumPy.
struct Field {
  /// The path to the member, such as "body.mass"; empty if the elements are not structs.
  std::string name;
  DType dtype = DType::u8;
  /// Its shape in one element: the extents of the enclosing arrays, its own, and a vector's lanes.
  std::vector<std::size_t> shape;
  /// The byte offset of each of its numbers within an element, in row-major order.
  std::vector<std::size_t> offsets;
  /// The size in bytes of one element of the buffer, padding included.
  std::size_t element_size = 1;

  /// Copies this field out of every element, into one dense array.
  [[nodiscard]] std::vector<std::byte> gather(std::span<const std::byte> elements) const;
  /// Copies a dense array into this field of every element. Throws `ArgumentError` unless `numbers`
  /// has the size that `gather` returns.
  void scatter(std::span<const std::byte> numbers, std::span<std::byte> elements) const;
};

/// The fields of an element type, which cover all of it but its padding. A union has the fields of
/// its first member. A struct without a `layout` is one field of bytes.
[[nodiscard]] std::vector<Field> fields_of(ElementType type, const StructLayout* layout = nullptr);

}  // namespace clade
