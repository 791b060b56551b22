#pragma once

#include <clade/base/error.hpp>
#include <clade/device/context.hpp>
#include <clade/program/argument.hpp>
#include <clade/program/element_rules.hpp>
#include <clade/program/object_arguments.hpp>
#include <clade/program/program.hpp>

#include <concepts>
#include <cstddef>
#include <span>
#include <type_traits>

namespace clade::detail {

template <class T>
concept HasStaticType = requires { ArgumentTraits<T>::type; };

/// An argument whose type passes `Rule`, or can be checked only at run time.
template <class T, auto Rule>
concept ArgumentFor = KernelArgument<T> && (!HasStaticType<T> || Rule(ArgumentTraits<T>::type));

/// The check, beyond its size, for a parameter whose struct `clade bind` has written. An argument
/// from `clade bind` must be the same struct, and any other must have compatible padding.
template <class T>
constexpr bool binds_to_struct(ArgumentType given) {
  if constexpr (requires { T::clade_layout; }) {
    if (given.layout != 0) return given.layout == T::clade_layout;
    return !T::clade_has_gaps || padding_compatible(given.element_type, alignof(T));
  }
  return true;
}

template <class T>
constexpr bool binds_to_value(ArgumentType given) {
  return given.kind == Argument::Kind::value && binds_to_struct<T>(given) &&
         value_compatible(given.element_type, element_type_of<T>);
}

template <class T>
constexpr bool binds_to_global(ArgumentType given) {
  if (given.kind == Argument::Kind::null) return true;
  return (given.kind == Argument::Kind::buffer || given.kind == Argument::Kind::svm) &&
         (std::is_const_v<T> || !given.is_immutable) && binds_to_struct<T>(given) &&
         elements_compatible(given.element_type, element_type_of<std::remove_const_t<T>>);
}

template <class T>
constexpr bool binds_to_local(ArgumentType given) {
  return (given.kind == Argument::Kind::local || given.kind == Argument::Kind::local_per_item) &&
         elements_compatible(given.element_type, element_type_of<T>);
}

template <class T>
constexpr bool binds_to_pipe(ArgumentType given) {
  return given.kind == Argument::Kind::pipe &&
         (given.element_type == ElementType() ||
          packets_compatible(given.element_type, element_type_of<T>));
}

/// An `Argument` made only from the types that pass `Rule`.
template <auto Rule>
class CheckedArgument {
 public:
  template <ArgumentFor<Rule> Given>
  CheckedArgument(const Given& given) : argument_(given) {}

  [[nodiscard]] const Argument& argument() const noexcept { return argument_; }

 private:
  Argument argument_;
};

}  // namespace clade::detail

/// The building blocks of the headers that `clade bind` writes. Each parameter type converts only
/// from the arguments that a launch would accept for it, so any other argument fails to compile.
namespace clade::takes {

/// Stands for an OpenCL C struct of which only the size is known.
template <std::size_t Bytes>
struct Struct {
  std::byte bytes[Bytes];
};

/// A scalar, a vector or a struct. Whether a number fits is checked at the launch.
template <class T>
class Value : public detail::CheckedArgument<detail::binds_to_value<T>> {
 public:
  using Value::CheckedArgument::CheckedArgument;
};

/// A `global` or `constant` pointer to `T`, which may be `const`; `std::byte` stands for `void`.
template <class T>
class Global : public detail::CheckedArgument<detail::binds_to_global<T>> {
 public:
  using Global::CheckedArgument::CheckedArgument;
};

/// A `local` pointer to `T`.
template <class T>
class LocalMemory : public detail::CheckedArgument<detail::binds_to_local<T>> {
 public:
  using LocalMemory::CheckedArgument::CheckedArgument;
};

/// A pipe of `T`.
template <class T>
class PipeOf : public detail::CheckedArgument<detail::binds_to_pipe<T>> {
 public:
  using PipeOf::CheckedArgument::CheckedArgument;
};

/// One kernel of a bound file. A program may lack it, as when it needs an extension.
class BoundKernel {
 public:
  BoundKernel(const Program& program, const char* name, Origin origin);

  /// Throws `Unsupported` if the program lacks it.
  [[nodiscard]] const Kernel& get() const {
    if (!kernel_) throw Unsupported(absence_);
    return kernel_;
  }

 private:
  Kernel kernel_;
  std::string absence_;
};

/// The options that a file was bound with, extended by `more`, whose defines and headers win.
[[nodiscard]] BuildOptions merged(BuildOptions bound, const BuildOptions& more);

/// Builds embedded files with the options that they were bound with, and then `more`.
[[nodiscard]] Program build_bound(const Context& context, std::span<const SourceFile> files,
                                  BuildOptions bound, const BuildOptions& more, Origin origin);

}  // namespace clade::takes
