#pragma once

#include <clade/device/device_queue.hpp>
#include <clade/memory/image.hpp>
#include <clade/memory/pipe.hpp>
#include <clade/memory/sampler.hpp>
#include <clade/memory/svm_allocator.hpp>
#include <clade/program/argument.hpp>

#include <concepts>

// Images, samplers, pipes, queues on a device and shared virtual memory as kernel arguments.
namespace clade {

namespace detail {

[[nodiscard]] Argument pipe_argument(const AnyPipe& pipe) noexcept;
[[nodiscard]] Argument svm_argument(const AnySvm& memory);

}  // namespace detail

template <>
struct ArgumentTraits<Image> {
  static constexpr ArgumentType type{Argument::Kind::image};
  static Argument make(const Image& image) noexcept;
};

template <>
struct ArgumentTraits<Sampler> {
  static constexpr ArgumentType type{Argument::Kind::sampler};
  static Argument make(const Sampler& sampler) noexcept;
};

template <>
struct ArgumentTraits<DeviceQueue> {
  static constexpr ArgumentType type{Argument::Kind::device_queue};
  static Argument make(const DeviceQueue& queue) noexcept;
};

template <class T>
  requires(!detail::PassedByValue<T> && std::derived_from<T, AnyPipe>)
struct ArgumentTraits<T> {
  static constexpr ArgumentType type{Argument::Kind::pipe, detail::static_element_type<T>()};
  static Argument make(const AnyPipe& pipe) noexcept { return detail::pipe_argument(pipe); }
};

template <class T>
  requires(!detail::PassedByValue<T> && std::derived_from<T, AnySvm>)
struct ArgumentTraits<T> {
  static constexpr ArgumentType type =
      detail::argument_type<T>(Argument::Kind::svm, detail::static_element_type<T>());
  static Argument make(const AnySvm& memory) { return detail::svm_argument(memory); }
};

template <class T>
struct ArgumentTraits<SvmVector<T>> {
  static constexpr ArgumentType type =
      detail::argument_type<T>(Argument::Kind::svm, element_type_of<T>);
  static Argument make(const SvmVector<T>& values) {
    if (values.empty()) return {};
    return detail::svm_argument(AnySvm::from_pointer(values.data(), element_type_of<T>));
  }
};

}  // namespace clade
