#pragma once

#include <clade/base/dtype.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The public `ElementFunction` points to this, so it stands outside `graph`.
namespace clade::detail {

/// The user's own function of scalars, in OpenCL C.
struct UserFunction {
  struct Result {
    std::string name;
    DType dtype;
  };

  std::vector<std::string> parameters;
  std::string body;
  /// Source that stands before it, with its headers inlined.
  std::string helpers{};
  /// With none, it returns its one value. Else it writes each through a pointer.
  std::vector<Result> results{};
  /// Only Clade's own have this: more source after the helpers, written for any type `T` as the
  /// files in compiler/cl are. Such a function has results, takes whole vectors, and ends for any
  /// values. Its helpers must tell it from all others, since they are all of its key.
  std::string_view templates{};
  /// Only Clade's own have this: the same function of one operand, on the interpreter's cells.
  std::uint64_t (*on_host)(std::uint64_t operand, DType dtype, std::int64_t result) = nullptr;

  [[nodiscard]] bool is_template() const noexcept { return !templates.empty(); }
  void write_key(std::vector<std::int64_t>& key) const;
};

}  // namespace clade::detail

namespace clade::graph {

using detail::UserFunction;

/// The body of a function, from the user's expression or statements.
[[nodiscard]] std::string to_statements(std::string_view code);

}  // namespace clade::graph
