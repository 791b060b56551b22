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
  /// Without results, it returns its one value. Otherwise it writes each through a pointer.
  std::vector<Result> results{};
  /// Only in the library's own functions: more source after the helpers, written for any type `T`
  /// as the files in compiler/cl are. Such a function has `results`, takes whole vectors, and
  /// terminates for any values. Its key is its helpers alone, so those must be unique.
  std::string_view templates{};
  /// Only in the library's own functions: the same function of one operand, for the interpreter.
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
