#pragma once

#include <clade/graph/scan_kind.hpp>
#include <clade/program/build_options.hpp>
#include <clade/tensor/reductions.hpp>
#include <clade/tensor/tensor.hpp>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clade {

namespace detail {
struct UserFunction;
}  // namespace detail

class ElementFunction;

/// Reduces with your own operator, in the tensor's dtype. It takes two values, must be associative
/// and commutative, and must leave a value unchanged when it is combined with `identity`.
[[nodiscard]] Tensor reduce(const Tensor& x, const ElementFunction& combine, Scalar identity,
                            KeepDims keep = false);
[[nodiscard]] Tensor reduce(const Tensor& x, const ElementFunction& combine, Scalar identity,
                            const Axes& axes, KeepDims keep = false);

/// Scans with your own operator, of the earlier value and the later one, in the tensor's dtype. It
/// must be associative but need not be commutative; `identity` must change nothing from either
/// side.
[[nodiscard]] Tensor scan(const Tensor& x, const ElementFunction& combine, Scalar identity,
                          std::int64_t axis, ScanKind kind = ScanKind::inclusive);

/// Scans up to eight tensors together, which broadcast and keep their dtypes. The operator takes
/// the earlier element of every tensor, and then the later element of every tensor. It needs a
/// result and an identity for each tensor.
[[nodiscard]] std::vector<Tensor> scan(const std::vector<Tensor>& tensors,
                                       const ElementFunction& combine,
                                       const std::vector<Scalar>& identities, std::int64_t axis,
                                       ScanKind kind = ScanKind::inclusive);

/// Your own element-wise function, in OpenCL C, which fuses like the built-in ones:
/// `ElementFunction({"x", "edge"}, "smoothstep(0.0f, edge, x)")(tensor, 2.0f)`.
///
/// Each parameter is a scalar of its operand's type; types of under 32 bits arrive widened.
class ElementFunction {
 public:
  /// One of several results. It has the operands' promoted dtype unless one is given.
  struct Result {
    std::string name;
    std::optional<DType> dtype{};
  };

  /// `code` is an expression or, if it ends in `;` or `}`, statements that `return` the value. The
  /// result has the operands' promoted dtype unless one is given.
  ElementFunction(std::span<const std::string> parameters, std::string_view code,
                  std::optional<DType> result = {});
  ElementFunction(std::initializer_list<std::string> parameters, std::string_view code,
                  std::optional<DType> result = {})
      : ElementFunction(std::span(parameters), code, result) {}

  /// A function with several results. `code` is statements that write each through a pointer of its
  /// name: `ElementFunction({"x"}, {{"s"}, {"c"}}, "*s = sincos(x, c);")`. They start as 0.
  ElementFunction(const std::vector<std::string>& parameters, const std::vector<Result>& results,
                  std::string_view code);

  /// This function with more source before it: functions that it calls, types and macros. Its
  /// `#include`s are read now, as for a program with these options, whose defines count too.
  [[nodiscard]] ElementFunction with_helpers(std::string_view source,
                                             const BuildOptions& options = {}) const;

  /// Applies it to tensors and numbers, which broadcast. A mistake in the code throws `BuildError`
  /// when the result is evaluated.
  template <std::convertible_to<Operand>... Operands>
  [[nodiscard]] Tensor operator()(const Operands&... operands) const {
    return apply(std::array<Operand, sizeof...(Operands)>{Operand(operands)...});
  }
  [[nodiscard]] Tensor apply(std::span<const Operand> operands) const;

  /// The same for any number of results. Those that are evaluated together come from one call.
  template <std::convertible_to<Operand>... Operands>
  [[nodiscard]] std::vector<Tensor> results(const Operands&... operands) const {
    return apply_all(std::array<Operand, sizeof...(Operands)>{Operand(operands)...});
  }
  [[nodiscard]] std::vector<Tensor> apply_all(std::span<const Operand> operands) const;

 private:
  friend Tensor reduce(const Tensor& x, const ElementFunction& combine, Scalar identity,
                       const Axes& axes, KeepDims keep);
  friend Tensor scan(const Tensor& x, const ElementFunction& combine, Scalar identity,
                     std::int64_t axis, ScanKind kind);
  friend std::vector<Tensor> scan(const std::vector<Tensor>& tensors,
                                  const ElementFunction& combine,
                                  const std::vector<Scalar>& identities, std::int64_t axis,
                                  ScanKind kind);

  std::shared_ptr<const detail::UserFunction> function_;
  /// For each result.
  std::vector<std::optional<DType>> dtypes_;
};

}  // namespace clade
