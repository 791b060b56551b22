#include "runtime/tuning/written_memory.hpp"

#include <fmt/core.h>

#include "program/argument_access.hpp"

namespace clade::detail {
namespace {

template <class Wrapper>
Wrapper handle_in(const Argument& argument) {
  return HandleAccess::wrap<Wrapper>(
      std::const_pointer_cast<Object>(ArgumentAccess::object(argument)->shared_from_this()));
}

// Channels that are not floats are compared as bytes.
DType channel_dtype_of(const Image& image) {
  if (image.format().type() == ChannelType::float_) return DType::f32;
  return image.format().type() == ChannelType::half_float ? DType::f16 : DType::u8;
}

}  // namespace

WrittenMemory::WrittenMemory(Queue queue, const Parameter& parameter, const Argument& argument)
    : queue_(std::move(queue)), name_(parameter.name) {
  if (argument.kind() == Argument::Kind::image) {
    image_ = handle_in<Image>(argument);
    fields_ = fields_of(channel_dtype_of(image_));
    original_ = Buffer<std::byte>(queue_.context(), queue_.read<std::byte>(image_));
    return;
  }
  // A pointer to `void` or to characters says less about the memory than its own type does.
  const ElementType declared = parameter.element_type.value_or(ElementType());
  fields_ = declared.size() == 1 ? fields_of(argument.element_type())
                                 : fields_of(declared, parameter.layout.get());
  buffer_ = handle_in<AnyBuffer>(argument).reinterpret<std::byte>();
  const std::size_t count = ArgumentAccess::count(argument);
  meant_bytes_ = count != 0 ? count * argument.element_type().size() : buffer_.size();
  original_ = Buffer<std::byte>(queue_.context(), buffer_.size());
  queue_.copy(buffer_, original_);
}

std::vector<std::byte> WrittenMemory::read() const {
  return image_ ? queue_.read<std::byte>(image_) : queue_.read(buffer_, 0, meant_bytes_);
}

void WrittenMemory::restore() const {
  if (image_) return queue_.copy(original_, image_);
  queue_.copy(original_, buffer_);
}

std::vector<WrittenMemory> written_memory(const Queue& queue, const Signature& kernel,
                                          std::span<const Argument> arguments) {
  using Kind = Argument::Kind;
  std::vector<WrittenMemory> written;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const Parameter& parameter = kernel.parameters[index];
    const Kind kind = arguments[index].kind();
    if (kind == Kind::pipe || (kind == Kind::svm && !parameter.is_const)) {
      throw Unsupported(
          fmt::format("tune \"{}\": {} cannot be restored between runs; pass a Buffer", kernel.name,
                      parameter.name));
    }
    if (!parameter.is_const && (kind == Kind::buffer || kind == Kind::image))
      written.emplace_back(queue, parameter, arguments[index]);
  }
  return written;
}

}  // namespace clade::detail
