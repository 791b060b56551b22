#pragma once

#include <clade/base/element_type.hpp>
#include <clade/memory/access.hpp>
#include <clade/memory/image_descriptor.hpp>
#include <clade/program/struct_layout.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace clade {

/// What a kernel's parameter takes.
enum class ParameterKind : std::uint8_t {
  unknown,  ///< The driver does not tell.
  value,    ///< A scalar, a vector or a struct.
  pointer,
  image,
  sampler,
  pipe,
  device_queue
};

/// Where a pointer points, or an image lives. Values are in `private_memory`.
enum class AddressSpace : std::uint8_t { private_memory, global, constant, local };

/// One parameter of a kernel.
struct Parameter {
  std::string name;
  /// As the driver spells it, without qualifiers: "float*", "real", "image2d_t".
  std::string type_name;
  ParameterKind kind = ParameterKind::unknown;
  AddressSpace address_space = AddressSpace::private_memory;
  /// The type of the value, of what the pointer points to, or of the pipe's packets. Behind a
  /// typedef or a struct's name, it is known only if Clade built the program, or its binary, from
  /// source.
  std::optional<ElementType> element_type;
  /// Whether the kernel only reads through this pointer or from this image.
  bool is_const = false;
  /// The kind of an image, unless a typedef hides it.
  std::optional<ImageKind> image_kind{};
  /// The access qualifier of an image or a pipe.
  MemoryAccess access = MemoryAccess::read_write;
  /// The members of a struct, if Clade built the program from source and could read them there.
  std::shared_ptr<const StructLayout> layout{};
};

/// A kernel's name and parameters.
struct Signature {
  std::string name;
  std::vector<Parameter> parameters;
};

/// The parameter's type with its qualifiers: "global const float*".
[[nodiscard]] std::string qualified_type(const Parameter& parameter);

/// The declaration: "scale(global float* x, float factor)".
[[nodiscard]] std::string to_string(const Signature& signature);

}  // namespace clade
