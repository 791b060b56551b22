#include "program/bind_arguments.hpp"

#include <clade/program/element_rules.hpp>

#include "device/context_state.hpp"
#include "device/device_queue_state.hpp"
#include "memory/buffer_state.hpp"
#include "memory/image_state.hpp"
#include "memory/pipe_state.hpp"
#include "memory/sampler_state.hpp"
#include "memory/svm_state.hpp"
#include "program/argument_access.hpp"
#include "program/argument_errors.hpp"
#include "program/scalar.hpp"
#include "program/type_names.hpp"

#include <algorithm>

namespace clade::detail {
namespace {

void check_kind(const PlacedArgument& placed, ParameterKind kind) {
  const ParameterKind wanted = placed.parameter().kind;
  if (wanted != kind && wanted != ParameterKind::unknown) throw_mismatch(placed);
}

// A typedef that could not be resolved may stand for a sampler or a queue.
void check_opaque_kind(const PlacedArgument& placed, ParameterKind kind) {
  const Parameter& parameter = placed.parameter();
  if (parameter.kind != ParameterKind::value || parameter.element_type) check_kind(placed, kind);
}

// PoCL knows images and samplers by the names of their types. Behind a typedef, it reads zeros from
// an image and crashes on a sampler.
void check_plainly_declared(const KernelState& kernel, const PlacedArgument& placed,
                            std::string_view type_prefix) {
  const std::string& name = placed.parameter().type_name;
  if (kernel.targets.front().driver.mishandles_object_typedefs && !name.empty() &&
      !name.starts_with(type_prefix)) {
    throw_mismatch(placed, ", which PoCL mishandles behind a typedef; use the type's own name");
  }
}

// The object that the argument refers to, which must be of the kernel's context.
template <class State>
const State& checked_state(const KernelState& kernel, const PlacedArgument& placed) {
  const auto* const state = ArgumentAccess::state<State>(placed.argument);
  if (state == nullptr) throw_mismatch(placed, " whose handle is empty");
  if (state_of(state->context).native != state_of(kernel.executable->context()).native) {
    throw_mismatch(placed,
                   ArgumentAccess::is_immutable(placed.argument)
                       ? " from another context; make the tensor on Stream(queue)"
                       : " from another context",
                   Status::invalid_context);
  }
  return *state;
}

void check_pointer(const PlacedArgument& placed, bool is_local) {
  const Parameter& parameter = placed.parameter();
  if (parameter.kind == ParameterKind::unknown) return;
  check_kind(placed, ParameterKind::pointer);
  if ((parameter.address_space == AddressSpace::local) != is_local) {
    throw_mismatch(placed, is_local ? "; pass a Buffer" : "; pass Local or LocalPerItem");
  }
  if (parameter.element_type &&
      !elements_compatible(placed.argument.element_type(), *parameter.element_type)) {
    throw_wrong_elements(placed);
  }
  if (ArgumentAccess::is_immutable(placed.argument) && !parameter.is_const) {
    throw_mismatch(placed, "; declare the parameter const, or pass tensor.to_buffer<T>()");
  }
}

// A kernel may well read the last scalars of a buffer by themselves, so a partial element is
// refused only where the count was given, or where it shows packed triples being taken for vectors
// of three.
void check_whole_elements(const PlacedArgument& placed, const BufferState& buffer) {
  const ElementType given = placed.argument.element_type();
  const std::optional<ElementType>& wanted = placed.parameter().element_type;
  if (!wanted || given == *wanted || given.kind() == ElementType::Kind::untyped) return;
  std::size_t count = ArgumentAccess::count(placed.argument);
  if (count == 0 && wanted->lanes() == 3) count = buffer.size_bytes / given.size();
  if (count * given.size() % wanted->size() != 0) throw_partial_element(placed, count);
}

// A CPU's vector instructions fault on host memory that is aligned less than their type.
void check_alignment(const PlacedArgument& placed, const void* address) {
  const std::optional<ElementType>& wanted = placed.parameter().element_type;
  if (!wanted || wanted->kind() != ElementType::Kind::number ||
      placed.argument.element_type().kind() == ElementType::Kind::untyped ||
      reinterpret_cast<std::uintptr_t>(address) % wanted->size() == 0) {
    return;
  }
  throw_mismatch(placed, fmt::format(", whose address is not a multiple of {} bytes; align it, or "
                                     "use a pointer to scalars with vload and vstore",
                                     wanted->size()));
}

// Local memory is never read by the host.
void check_padding(const PlacedArgument& placed) {
  const Parameter& parameter = placed.parameter();
  const ElementType given = placed.argument.element_type();
  if (!parameter.layout || !parameter.layout->has_gaps || given != parameter.element_type ||
      parameter.address_space == AddressSpace::local ||
      padding_compatible(given, parameter.layout->alignment)) {
    return;
  }
  throw_other_padding(placed);
}

Status bind_converted(ArgumentSlots& slots, const PlacedArgument& placed, ElementType wanted) {
  const ScalarValue value = load_scalar(placed.argument.element_type().dtype(),
                                        ArgumentAccess::bytes(placed.argument).data());
  const std::optional<ScalarBytes> converted = convert_scalar(value, wanted.dtype());
  if (!converted) throw_mismatch(placed, ", which does not fit");
  return slots.set_value(placed.index, std::span(*converted).first(wanted.size()));
}

Status bind_value(ArgumentSlots& slots, const PlacedArgument& placed) {
  check_kind(placed, ParameterKind::value);
  const std::span<const std::byte> bytes = ArgumentAccess::bytes(placed.argument);
  if (!placed.parameter().element_type) return slots.set_value(placed.index, bytes);

  const ElementType given = placed.argument.element_type();
  const ElementType wanted = *placed.parameter().element_type;
  if (given != wanted && given.kind() == ElementType::Kind::number) {
    if (bytes.size() != given.size() || !value_compatible(given, wanted)) throw_mismatch(placed);
    if (is_scalar(wanted)) return bind_converted(slots, placed, wanted);
  }
  if (bytes.size() != wanted.size()) throw_mismatch(placed, "", Status::invalid_arg_size);
  return slots.set_value(placed.index, bytes);
}

// The usual case, which no check would refuse.
bool is_exact_match(const PlacedArgument& placed) {
  const Parameter& parameter = placed.parameter();
  const ElementType given = placed.argument.element_type();
  return parameter.kind == ParameterKind::pointer &&
         parameter.address_space == AddressSpace::global &&
         (parameter.element_type == given || given.kind() == ElementType::Kind::untyped) &&
         (parameter.is_const || !ArgumentAccess::is_immutable(placed.argument));
}

Status bind_buffer(KernelState& kernel, const PlacedArgument& placed) {
  const auto& buffer = checked_state<BufferState>(kernel, placed);
  if (!is_exact_match(placed)) {
    check_pointer(placed, false);
    check_whole_elements(placed, buffer);
  }
  if (buffer.wrapped != nullptr) check_alignment(placed, buffer.wrapped);
  return kernel.slots.set_object(placed.index, buffer.native.get(), buffer.serial);
}

Status bind_svm(KernelState& kernel, const PlacedArgument& placed) {
  const auto& block = checked_state<SvmState>(kernel, placed);
  check_pointer(placed, false);
  const void* const address = block.memory.data() + ArgumentAccess::svm_offset(placed.argument);
  check_alignment(placed, address);
  return kernel.slots.set_svm(placed.index, address);
}

Status bind_image(KernelState& kernel, const PlacedArgument& placed) {
  const auto& image = checked_state<ImageState>(kernel, placed);
  check_kind(placed, ParameterKind::image);
  const Parameter& parameter = placed.parameter();
  if (parameter.image_kind && parameter.image_kind != image.descriptor.kind()) {
    throw_mismatch(placed);
  }
  if (parameter.kind == ParameterKind::image && image.access != MemoryAccess::read_write &&
      image.access != parameter.access) {
    throw_mismatch(placed, "; give the image the access that the kernel needs");
  }
  check_plainly_declared(kernel, placed, "image");
  return kernel.slots.set_object(placed.index, image.native.get(), image.serial);
}

Status bind_sampler(KernelState& kernel, const PlacedArgument& placed) {
  const auto& sampler = checked_state<SamplerState>(kernel, placed);
  check_opaque_kind(placed, ParameterKind::sampler);
  check_plainly_declared(kernel, placed, "sampler_t");
  return kernel.slots.set_object(placed.index, sampler.native.get(), sampler.serial);
}

Status bind_pipe(KernelState& kernel, const PlacedArgument& placed) {
  const auto& pipe = checked_state<PipeState>(kernel, placed);
  check_kind(placed, ParameterKind::pipe);
  const std::optional<ElementType>& wanted = placed.parameter().element_type;
  if (wanted && !packets_compatible(pipe.packet, *wanted)) throw_mismatch(placed);
  return kernel.slots.set_object(placed.index, pipe.native.get(), pipe.serial);
}

Status bind_device_queue(KernelState& kernel, const PlacedArgument& placed) {
  const auto& queue = checked_state<DeviceQueueState>(kernel, placed);
  check_opaque_kind(placed, ParameterKind::device_queue);
  return kernel.slots.set_object(placed.index, queue.native.get());
}

// Drivers refuse a size of 0.
std::size_t local_bytes(const Argument& local) {
  return std::max<std::size_t>(ArgumentAccess::count(local), 1) * local.element_type().size();
}

std::size_t checked_local_bytes(const PlacedArgument& placed) {
  check_pointer(placed, true);
  // Far above any device's local memory, and low enough that sums and products cannot overflow.
  constexpr std::size_t max_bytes = 0xFFFFFFFF;
  if (ArgumentAccess::count(placed.argument) > max_bytes / placed.argument.element_type().size()) {
    throw_mismatch(placed, " of 4 GiB or more", Status::invalid_arg_size);
  }
  return local_bytes(placed.argument);
}

Status bind_argument(KernelState& kernel, const PlacedArgument& placed, LocalDemand& demand) {
  switch (placed.argument.kind()) {
    case Argument::Kind::value: return bind_value(kernel.slots, placed);
    case Argument::Kind::buffer: return bind_buffer(kernel, placed);
    case Argument::Kind::svm: return bind_svm(kernel, placed);
    case Argument::Kind::image: return bind_image(kernel, placed);
    case Argument::Kind::sampler: return bind_sampler(kernel, placed);
    case Argument::Kind::pipe: return bind_pipe(kernel, placed);
    case Argument::Kind::device_queue: return bind_device_queue(kernel, placed);
    case Argument::Kind::local:
      demand.per_group += checked_local_bytes(placed);
      return kernel.slots.set_local(placed.index, local_bytes(placed.argument));
    case Argument::Kind::local_per_item:
      demand.per_item += checked_local_bytes(placed);
      return Status::success;
    case Argument::Kind::null: break;
  }
  check_pointer(placed, false);
  return kernel.slots.set_object(placed.index, nullptr, 0);
}

// Any pointer accepts untyped memory, so that needs no compilation to resolve a typedef.
bool needs_resolved_type(const PlacedArgument& placed) {
  return is_unresolved(placed.parameter()) && (placed.parameter().kind != ParameterKind::pointer ||
                                               placed.argument.element_type() != ElementType());
}

}  // namespace

LocalDemand bind_arguments(KernelState& kernel, std::span<const Argument> arguments) {
  if (arguments.size() != kernel.signature.parameters.size()) {
    throw_wrong_count(kernel.signature, arguments.size());
  }
  // NVIDIA's driver refuses to launch with a buffer for a parameter that has once held SVM.
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (kernel.slots.holds_svm(index) && arguments[index].kind() != Argument::Kind::svm)
      kernel.renew_slots();
  }
  LocalDemand demand;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const PlacedArgument placed{kernel.signature, index, arguments[index]};
    if (needs_resolved_type(placed)) kernel.resolve_types();
    check_padding(placed);
    const Status status = bind_argument(kernel, placed, demand);
    if (status != Status::success) throw_refused(placed, status);
  }
  kernel.executable->note_launch();
  return demand;
}

void bind_local_per_item(KernelState& kernel, std::span<const Argument> arguments,
                         std::size_t group_items) {
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const Argument& argument = arguments[index];
    if (argument.kind() != Argument::Kind::local_per_item) continue;
    const Status status = kernel.slots.set_local(index, local_bytes(argument) * group_items);
    if (status != Status::success) throw_refused({kernel.signature, index, argument}, status);
  }
}

}  // namespace clade::detail
