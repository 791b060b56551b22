#include "program/bind_arguments.hpp"

#include "device/context_state.hpp"
#include "program/argument_access.hpp"
#include "program/argument_errors.hpp"
#include "program/scalar.hpp"

#include <algorithm>
#include <limits>

namespace clade::detail {
namespace {

using TypeKind = ElementType::Kind;

bool is_scalar(ElementType type) { return type.kind() == TypeKind::number && type.lanes() == 1; }

// `char` has either sign in C++, and OpenCL has only `ushort` to store the 16-bit floats in.
bool lanes_serve(DType given, DType wanted) {
  if (given == wanted || (size_of(given) == 1 && size_of(wanted) == 1)) return true;
  if (wanted == DType::u16) return given == DType::f16 || given == DType::bf16;
  return wanted == DType::f16 && given == DType::u16;
}

// Whether memory that holds `given` may stand behind a pointer to `wanted`.
bool elements_serve(ElementType given, ElementType wanted) {
  if (given == wanted) return true;
  if (given.kind() == TypeKind::untyped || wanted.kind() == TypeKind::untyped) return true;
  if (given.kind() == TypeKind::record || wanted.kind() == TypeKind::record) {
    return is_scalar(wanted) ? given.size() % wanted.size() == 0 : given.size() == wanted.size();
  }
  // Scalars serve a pointer to their vectors and the reverse, but one width is not another.
  return lanes_serve(given.dtype(), wanted.dtype()) &&
         (given.lanes() == wanted.lanes() || given.lanes() == 1 || wanted.lanes() == 1);
}

void check_pointer(const PlacedArgument& placed, bool is_local) {
  const Parameter& parameter = placed.parameter();
  if (parameter.kind == ParameterKind::unknown) return;
  if (parameter.kind != ParameterKind::pointer) throw_mismatch(placed);
  if ((parameter.address_space == AddressSpace::local) != is_local) {
    throw_mismatch(placed, is_local ? "; pass a Buffer" : "; pass Local or LocalPerItem");
  }
  if (parameter.element_type &&
      !elements_serve(placed.argument.element_type(), *parameter.element_type)) {
    throw_mismatch(placed, is_local ? "" : "; if that is meant, pass its reinterpret<T>()");
  }
}

Status bind_converted(ArgumentSlots& slots, const PlacedArgument& placed, ElementType wanted) {
  const ScalarValue value = load_scalar(placed.argument.element_type().dtype(),
                                        ArgumentAccess::bytes(placed.argument).data());
  const std::optional<ScalarBytes> converted = convert_scalar(value, wanted.dtype());
  if (!converted) throw_mismatch(placed, ", which does not fit");
  return slots.set_value(placed.index, std::span(*converted).first(wanted.size()));
}

Status bind_value(ArgumentSlots& slots, const PlacedArgument& placed) {
  const Parameter& parameter = placed.parameter();
  if (parameter.kind != ParameterKind::value && parameter.kind != ParameterKind::unknown) {
    throw_mismatch(placed);
  }
  const std::span<const std::byte> bytes = ArgumentAccess::bytes(placed.argument);
  if (!parameter.element_type) return slots.set_value(placed.index, bytes);

  const ElementType given = placed.argument.element_type();
  const ElementType wanted = *parameter.element_type;
  if (given != wanted && given.kind() == TypeKind::number) {
    const bool converts = is_scalar(given) && is_scalar(wanted) && bytes.size() == given.size();
    if (!converts) throw_mismatch(placed);
    return bind_converted(slots, placed, wanted);
  }
  if (bytes.size() != wanted.size()) throw_mismatch(placed, "", Status::invalid_arg_size);
  return slots.set_value(placed.index, bytes);
}

Status bind_buffer(KernelState& kernel, const PlacedArgument& placed) {
  const BufferState* const buffer = ArgumentAccess::buffer(placed.argument);
  if (buffer == nullptr) throw_mismatch(placed, " whose handle is empty");
  check_pointer(placed, false);
  if (state_of(buffer->context).native != state_of(kernel.executable->context()).native) {
    throw_mismatch(placed, " from another context", Status::invalid_context);
  }
  return kernel.slots.set_memory(placed.index, buffer->native.get(), buffer->serial);
}

Status bind_local(ArgumentSlots& slots, const PlacedArgument& placed, std::size_t copies) {
  check_pointer(placed, true);
  if (copies == 0) throw_mismatch(placed, " and a grid without a local size; add Grid::local");
  const std::size_t unit = placed.argument.element_type().size();
  // Drivers refuse a size of 0.
  const std::size_t count = std::max<std::size_t>(ArgumentAccess::count(placed.argument), 1);
  if (count > std::numeric_limits<std::size_t>::max() / unit / copies) {
    throw_mismatch(placed, " of more bytes than can be addressed", Status::invalid_arg_size);
  }
  return slots.set_local(placed.index, count * unit * copies);
}

Status bind_argument(KernelState& kernel, const PlacedArgument& placed, std::size_t group_size) {
  switch (placed.argument.kind()) {
    case Argument::Kind::value: return bind_value(kernel.slots, placed);
    case Argument::Kind::buffer: return bind_buffer(kernel, placed);
    case Argument::Kind::local: return bind_local(kernel.slots, placed, 1);
    case Argument::Kind::local_per_item: return bind_local(kernel.slots, placed, group_size);
    case Argument::Kind::null: break;
  }
  check_pointer(placed, false);
  return kernel.slots.set_memory(placed.index, nullptr, 0);
}

}  // namespace

void bind_arguments(KernelState& kernel, std::span<const Argument> arguments,
                    std::size_t group_size) {
  if (arguments.size() != kernel.signature.parameters.size()) {
    throw_wrong_count(kernel.signature, arguments.size());
  }
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const PlacedArgument placed{kernel.signature, index, arguments[index]};
    const Status status = bind_argument(kernel, placed, group_size);
    if (status != Status::success) throw_refused(placed, status);
  }
}

}  // namespace clade::detail
