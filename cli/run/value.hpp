#pragma once

#include <clade/base/element_type.hpp>
#include <clade/device/properties.hpp>
#include <clade/io/host_array.hpp>
#include <clade/program/struct_layout.hpp>

#include <optional>
#include <string>

namespace clade::cli {

/// The size of a picture or a matrix.
struct Extent {
  std::size_t width = 0;
  std::size_t height = 0;

  [[nodiscard]] std::size_t area() const noexcept { return width * height; }
};

enum class Role { by_value, buffer, local, image, sampler };

/// One argument on the host.
struct Value {
  std::string name;
  Role role = Role::by_value;
  bool is_const = false;
  /// The type of one element, as the kernel sees it.
  ElementType type;
  /// Null unless that is a struct whose members are known.
  std::shared_ptr<const StructLayout> layout;
  /// Whether it was given member by member, and so is printed in no other way.
  bool has_members_given = false;
  /// Whether it is in the `constant` address space.
  bool is_constant = false;
  /// The bytes as the device lays them out: a vector of three lanes has a fourth.
  HostArray array{DType::u8, {0}};
  /// The dtype and shape to print and save it with.
  DType shown_dtype = DType::u8;
  Shape shown_shape;
  std::optional<Extent> extent;
  /// The bits of a channel, 8 or 16, if it is a picture.
  int picture_bits = 0;
  /// The elements of local memory, for a work-group or for each of its work-items.
  std::size_t local_count = 0;
  bool is_local_per_item = false;
  SamplerProperties sampler;

  /// Whether it is in global memory, where a kernel can leave a result.
  [[nodiscard]] bool is_memory() const noexcept {
    return role == Role::buffer || role == Role::image;
  }

  [[nodiscard]] bool is_picture() const noexcept { return picture_bits != 0; }

  /// The number of elements of `type`.
  [[nodiscard]] std::size_t count() const noexcept { return array.bytes().size() / type.size(); }

  /// Takes the scalars of `contents` as elements of `type`, converting them if need be.
  void assign(HostArray contents);

  /// The contents in the form in which they were given.
  [[nodiscard]] HostArray shown() const;

  [[nodiscard]] std::vector<Field> fields() const { return fields_of(type, layout.get()); }
};

}  // namespace clade::cli
