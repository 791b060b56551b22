#include <clade/program/object_arguments.hpp>

#include "memory/svm_state.hpp"
#include "program/argument_access.hpp"

namespace clade {

using detail::ArgumentAccess;

Argument ArgumentTraits<Image>::make(const Image& image) noexcept {
  return ArgumentAccess::refer_to(Argument::Kind::image, image);
}

Argument ArgumentTraits<Sampler>::make(const Sampler& sampler) noexcept {
  return ArgumentAccess::refer_to(Argument::Kind::sampler, sampler);
}

Argument ArgumentTraits<DeviceQueue>::make(const DeviceQueue& queue) noexcept {
  return ArgumentAccess::refer_to(Argument::Kind::device_queue, queue);
}

Argument detail::pipe_argument(const AnyPipe& pipe) noexcept {
  return ArgumentAccess::refer_to(Argument::Kind::pipe, pipe,
                                  pipe ? pipe.element_type() : ElementType());
}

Argument detail::svm_argument(const AnySvm& memory) {
  const std::ptrdiff_t offset =
      memory ? static_cast<std::byte*>(memory.native()) - state_of(memory).memory.data() : 0;
  return ArgumentAccess::refer_to(Argument::Kind::svm, memory, memory.element_type(),
                                  static_cast<std::size_t>(offset));
}

}  // namespace clade
