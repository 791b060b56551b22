#pragma once

#include <array>
#include <complex>
#include <string>
#include <vector>

#include "host_tensor.hpp"

// The operations of the interpreter, each beside the library function that must agree with it.
namespace clade::test {

inline constexpr std::array plain_dtypes{
    DType::boolean, DType::i8,  DType::i16, DType::i32,  DType::i64, DType::u8, DType::u16,
    DType::u32,     DType::u64, DType::f16, DType::bf16, DType::f32, DType::f64};

using HostComplex = std::complex<Real>;

/// An element-wise function. One that takes a single operand ignores the second.
struct Function {
  enum Flags : unsigned {
    on_bools = 1,
    on_integers = 2,
    on_reals = 4,
    gives_bool = 8,
    tests_equality = 16,
    reads_sign_bit = 32
  };

  std::string name;
  unsigned flags;
  std::function<Tensor(const Tensor&, const Tensor&)> on_device;
  std::function<Real(Real, Real, DType)> on_host;
  /// The error that OpenCL allows it, if it is not correctly rounded.
  Real ulps = 0;
  /// Null where the interpreter has no formula for complex numbers.
  HostComplex (*on_complex)(HostComplex, HostComplex) = nullptr;

  [[nodiscard]] bool takes(DType dtype) const;
  /// For operands of one dtype, whose shapes broadcast.
  [[nodiscard]] HostTensor apply(const HostTensor& a, const HostTensor& b) const;
};

const std::vector<Function>& functions();

/// `nextafter`, for f32 and f64.
const Function& host_nextafter();

/// Some `ElementFunction`s of `a` and `b`, each named by its code. The first is for integers, and
/// can reduce and scan with `user_identity`.
const std::vector<Function>& user_functions();
inline constexpr int user_identity = 5;

struct Reduction {
  std::string name;
  std::function<Tensor(const Tensor&, const Axes&)> on_device;
  std::function<HostTensor(const HostTensor&, const Index&)> on_host;
};

/// They keep the reduced axes.
const std::vector<Reduction>& reductions();

/// An entry of either list.
template <class Entry>
const Entry& named(const std::vector<Entry>& entries, std::string_view name) {
  for (const Entry& entry : entries) {
    if (entry.name == name) return entry;
  }
  throw std::logic_error("no such operation");
}

Number host_cast(Number x, DType from, DType to);
HostTensor host_cast(const HostTensor& x, DType dtype);

/// The dtype of a sum.
DType sum_dtype(DType dtype);

}  // namespace clade::test
