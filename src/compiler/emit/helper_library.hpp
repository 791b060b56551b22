#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "compiler/target.hpp"
#include "graph/node.hpp"

namespace clade::compiler {

/// A type in generated code: a scalar, or a vector of them.
struct Type {
  DType dtype = DType::i32;
  int width = 1;

  [[nodiscard]] Type with(DType other) const { return {other, width}; }
  /// As OpenCL C spells it. bool is stored as uchar, and f16 and bf16 as ushort.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::size_t bytes() const {
    return size_of(dtype) * static_cast<std::size_t>(width);
  }
};

/// Defines the macros by which cl/prelude.cl describes a type.
[[nodiscard]] std::string macros_for(Type type);

/// The files in compiler/cl/, each of which defines its functions for a type `T`.
enum class Helpers : std::uint8_t {
  real,
  integer,
  lanes,
  half,
  random,
  global_atomic,
  local_atomic,
  report,
  last_group,
  shuffle  ///< Part of <clade/group.cl>, for any type.
};

/// The functions that a program's kernels call.
class HelperLibrary {
 public:
  explicit HelperLibrary(const Target& target);

  /// Makes sure that some helpers are defined for `type`.
  void require(Helpers helpers, Type type);
  /// Defines a user's function, and gives its name.
  std::string define(const graph::UserFunction& function, DType result,
                     const std::vector<DType>& parameters);
  /// The same for one of Clade's own, whose parameters and results are all of `type`.
  std::string instantiate(const graph::UserFunction& function, Type type);

  /// The lanes in which to call the driver's functions for a scalar. On a CPU, their versions for
  /// scalars may round differently from those for vectors.
  [[nodiscard]] int lanes_for_scalars() const noexcept { return lanes_for_scalars_; }

  /// The compiler's option for the version of OpenCL C that they need, if any.
  [[nodiscard]] std::string build_flag() const;
  /// In order, with the user's code last.
  [[nodiscard]] std::vector<std::string> definitions() const;
  /// Whether they may clash with those of another library, or define macros that would reach it.
  [[nodiscard]] bool has_global_names() const noexcept { return has_global_names_; }

 private:
  std::vector<std::string> definitions_;
  std::vector<std::string> user_definitions_;
  /// The user's helpers and the functions that have them. They come last, so no other sees them.
  std::vector<std::string> with_helpers_;
  bool has_global_names_ = false;
  int lanes_for_scalars_;
  int language_;
  std::set<std::pair<Helpers, std::string>> instances_;
};

}  // namespace clade::compiler
