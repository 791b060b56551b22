#pragma once

#include <clade/base/error.hpp>
#include <clade/program/argument.hpp>
#include <clade/program/signature.hpp>

#include <cstddef>
#include <string_view>

// The messages for arguments that do not fit, kept away from the path that launches take.
namespace clade::detail {

/// An argument, and its place in a call.
struct PlacedArgument {
  const Signature& signature;
  std::size_t index;
  const Argument& argument;

  [[nodiscard]] const Parameter& parameter() const { return signature.parameters[index]; }
};

[[noreturn]] void throw_wrong_count(const Signature& signature, std::size_t given);

/// `launch "saxpy": argument 2 (x) is global const float*, but got Buffer<int>`, then `remark`.
[[noreturn]] void throw_mismatch(const PlacedArgument& placed, std::string_view remark = "",
                                 Status status = Status::invalid_arg_value);

/// The memory holds elements of another type than the pointer is to.
[[noreturn]] void throw_wrong_elements(const PlacedArgument& placed);

/// The memory's `count` elements end in the middle of one of the pointer's.
[[noreturn]] void throw_partial_element(const PlacedArgument& placed, std::size_t count);

/// For a struct that fails `padding_compatible`.
[[noreturn]] void throw_other_padding(const PlacedArgument& placed);

/// The driver refused an argument that passed Clade's checks.
[[noreturn]] void throw_refused(const PlacedArgument& placed, Status status);

}  // namespace clade::detail
