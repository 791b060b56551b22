#include "program/argument_errors.hpp"

#include "base/counted.hpp"
#include "memory/buffer_state.hpp"
#include "memory/image_state.hpp"
#include "program/argument_access.hpp"
#include "program/scalar.hpp"
#include "program/type_names.hpp"

#include <fmt/format.h>

namespace clade::detail {
namespace {

// Positions count from 1, as in a compiler's messages.
std::string argument_label(const Signature& signature, std::size_t index) {
  const std::string& name = signature.parameters[index].name;
  return name.empty() ? fmt::format("argument {}", index + 1)
                      : fmt::format("argument {} ({})", index + 1, name);
}

std::string describe_value(const Argument& argument) {
  const ElementType type = argument.element_type();
  const std::span<const std::byte> bytes = ArgumentAccess::bytes(argument);
  if (type.kind() == ElementType::Kind::untyped || type.size() != bytes.size()) {
    return fmt::format("{} bytes", bytes.size());
  }
  if (type.kind() == ElementType::Kind::record || type.lanes() > 1) return "a " + to_string(type);
  return fmt::format("the {} {}", to_string(type),
                     scalar_text(load_scalar(type.dtype(), bytes.data())));
}

std::string describe_buffer(const Argument& argument) {
  const ElementType type = argument.element_type();
  return ArgumentAccess::is_immutable(argument) ? "an immutable tensor of " + to_string(type)
                                                : buffer_type_name(type);
}

std::string describe_image(const Argument& argument) {
  const auto* const image = ArgumentAccess::state<ImageState>(argument);
  if (image == nullptr) return "an Image";
  return fmt::format("a {} {}", access_qualifier(image->access), to_string(image->descriptor));
}

// The type as it was written, and what a typedef or a struct turned out to be.
std::string describe_parameter(const Parameter& parameter) {
  std::string written = qualified_type(parameter);
  const std::string_view name = element_type_name(parameter);
  if (!parameter.element_type || named_element_type(name)) return written;
  const std::string meaning = to_string(*parameter.element_type);
  const bool is_record = parameter.element_type->kind() == ElementType::Kind::record;
  return fmt::format("{} ({} is {}{})", written, name, is_record ? "a " : "", meaning);
}

std::string describe_argument(const Argument& argument) {
  const ElementType type = argument.element_type();
  switch (argument.kind()) {
    case Argument::Kind::value: return describe_value(argument);
    case Argument::Kind::buffer: return describe_buffer(argument);
    case Argument::Kind::local: return fmt::format("Local<{}>", to_string(type));
    case Argument::Kind::local_per_item: return fmt::format("LocalPerItem<{}>", to_string(type));
    case Argument::Kind::svm: return fmt::format("Svm<{}>", to_string(type));
    case Argument::Kind::image: return describe_image(argument);
    case Argument::Kind::sampler: return "a Sampler";
    case Argument::Kind::pipe: return fmt::format("Pipe<{}>", to_string(type));
    case Argument::Kind::device_queue: return "a DeviceQueue";
    case Argument::Kind::null: break;
  }
  return "nullptr";
}

bool is_integer(ElementType type) {
  const DTypeKind kind = kind_of(type.dtype());
  return type.kind() == ElementType::Kind::number &&
         (kind == DTypeKind::signed_integer || kind == DTypeKind::unsigned_integer);
}

}  // namespace

void throw_wrong_count(const Signature& signature, std::size_t given) {
  const std::size_t wanted = signature.parameters.size();
  const std::string missing =
      given < wanted ? argument_label(signature, given) + " is missing: " : "";
  throw ArgumentError(
      fmt::format("launch \"{}\": {}got {}, but {} takes {}", signature.name, missing,
                  counted(given, "argument"), to_string(signature), wanted),
      Status::invalid_kernel_args);
}

void throw_mismatch(const PlacedArgument& placed, std::string_view remark, Status status) {
  const Parameter& parameter = placed.parameter();
  const std::string expectation =
      parameter.kind == ParameterKind::unknown
          ? "cannot take"
          : fmt::format("is {}, but got", describe_parameter(parameter));
  throw ArgumentError(fmt::format("launch \"{}\": {} {} {}{}", placed.signature.name,
                                  argument_label(placed.signature, placed.index), expectation,
                                  describe_argument(placed.argument), remark),
                      status);
}

void throw_wrong_elements(const PlacedArgument& placed) {
  if (placed.argument.kind() != Argument::Kind::buffer) throw_mismatch(placed);
  if (!ArgumentAccess::is_immutable(placed.argument))
    throw_mismatch(placed, "; if that is meant, pass its reinterpret<T>()");
  const ElementType given = placed.argument.element_type();
  const ElementType wanted = placed.parameter().element_type.value_or(ElementType());
  const bool differs_in_sign =
      is_integer(given) && is_integer(wanted) && size_of(given.dtype()) == size_of(wanted.dtype());
  throw_mismatch(
      placed,
      differs_in_sign
          ? "; astype changes its sign and keeps its bytes"
          : "; pass a tensor of that type, which astype makes, or for its bytes as they are, its "
            "to_buffer<T>().reinterpret<U>()");
}

void throw_partial_element(const PlacedArgument& placed, std::size_t count) {
  const ElementType wanted = placed.parameter().element_type.value_or(ElementType());
  throw_mismatch(placed, fmt::format(", whose {} elements are not a whole number of {}{}", count,
                                     to_string(wanted),
                                     wanted.lanes() == 3 ? ", which has the size of four" : ""));
}

void throw_other_padding(const PlacedArgument& placed) {
  const StructLayout& layout = *placed.parameter().layout;
  std::vector<std::string> offsets;
  offsets.reserve(layout.members.size());
  for (const StructLayout::Member& member : layout.members) {
    offsets.push_back(fmt::format("{} at {}", member.name, member.offset));
  }
  throw_mismatch(
      placed, fmt::format(" that is aligned to {} bytes and not {}, so it may lack the device's "
                          "padding ({}); use the struct that `clade bind` writes or Clade's vector "
                          "types, or if it has that padding, declare it alignas({})",
                          placed.argument.element_type().record_alignment(), layout.alignment,
                          fmt::join(offsets, ", "), layout.alignment));
}

void throw_refused(const PlacedArgument& placed, Status status) {
  if (status == Status::out_of_resources || status == Status::out_of_host_memory) {
    raw::throw_status(status, fmt::format("launch \"{}\": set {}", placed.signature.name,
                                          argument_label(placed.signature, placed.index)));
  }
  throw_mismatch(placed, ", which the driver refuses with " + to_string(status), status);
}

}  // namespace clade::detail
