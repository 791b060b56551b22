#pragma once

#include <clade/base/element_type.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace clade {

/// Where the members of an OpenCL C struct or union lie. Sizes are in bytes.
struct StructLayout {
  struct Member {
    std::string name;  ///< Empty for an anonymous struct or union.
    std::size_t offset = 0;
    std::size_t alignment = 1;
    /// Of one element. An enum is an `int`, and a pointer a `ulong`.
    ElementType type;
    std::shared_ptr<const StructLayout> layout;  ///< Null unless that is a struct or a union.
    std::vector<std::size_t> extents;            ///< Empty unless it is an array.

    /// The elements of an array, or 1.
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
  /// Whether there is padding in front of any number in it. A `float3` counts as three floats.
  bool has_gaps = false;
  std::vector<Member> members;
};

/// The numbers that one member holds in each element of an array.
struct Field {
  /// Such as "body.mass"; empty if the elements are no structs.
  std::string name;
  DType dtype = DType::u8;
  /// The extents of the arrays that it is or lies in, and then the lanes of a vector.
  std::vector<std::size_t> shape;
  /// Of each number within an element, in row-major order.
  std::vector<std::size_t> offsets;
  std::size_t element_size = 1;

  /// Its numbers from all the elements, one after the other.
  [[nodiscard]] std::vector<std::byte> gather(std::span<const std::byte> elements) const;
  /// The reverse. There must be just as many numbers as `gather` gives.
  void scatter(std::span<const std::byte> numbers, std::span<std::byte> elements) const;
};

/// All numbers of an element, without its padding. Of a union, the first member counts. Without a
/// layout, a struct is bytes.
[[nodiscard]] std::vector<Field> fields_of(ElementType type, const StructLayout* layout = nullptr);

}  // namespace clade
