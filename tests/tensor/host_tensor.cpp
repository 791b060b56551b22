#include "host_tensor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <complex>
#include <numeric>

namespace clade::test {
namespace {

static_assert(LDBL_MANT_DIG >= 64);

std::int64_t product_of(const Index& shape) {
  return std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies<>());
}

Real nearest(Real value, DType dtype) {
  switch (dtype) {
    case DType::f16: return static_cast<float>(Half(static_cast<double>(value)));
    case DType::bf16: return static_cast<float>(BFloat16(static_cast<double>(value)));
    case DType::f32: return static_cast<float>(value);
    default: return static_cast<double>(value);
  }
}

Real wrapped(Real value, DType dtype) {
  if (dtype == DType::boolean) return value != 0 ? 1 : 0;
  const Real modulus = std::ldexp(1.0L, 8 * static_cast<int>(size_of(dtype)));
  const Real lowest = kind_of(dtype) == DTypeKind::signed_integer ? -modulus / 2 : 0;
  const Real rest = std::fmod(value, modulus) + 0.0L;
  return rest < lowest ? rest + modulus : rest >= lowest + modulus ? rest - modulus : rest;
}

template <class T>
std::vector<Real> read_as(const Tensor& tensor) {
  const std::vector<T> values = tensor.to_vector<T>();
  return {values.begin(), values.end()};
}

// Calls `action` with a value of a dtype's C++ type.
template <class Action>
auto with_type(DType dtype, Action action) {
  switch (dtype) {
    case DType::boolean: return action(bool{});
    case DType::i8: return action(std::int8_t{});
    case DType::i16: return action(std::int16_t{});
    case DType::i32: return action(std::int32_t{});
    case DType::i64: return action(std::int64_t{});
    case DType::u8: return action(std::uint8_t{});
    case DType::u16: return action(std::uint16_t{});
    case DType::u32: return action(std::uint32_t{});
    case DType::u64: return action(std::uint64_t{});
    case DType::f16: return action(Half{});
    case DType::bf16: return action(BFloat16{});
    case DType::f32: return action(float{});
    default: return action(double{});
  }
}

template <class Action>
auto with_complex_type(DType dtype, Action action) {
  return dtype == DType::c64 ? action(std::complex<float>()) : action(std::complex<double>());
}

}  // namespace

bool is_real(DType dtype) { return kind_of(dtype) == DTypeKind::real; }

bool is_complex(DType dtype) { return kind_of(dtype) == DTypeKind::complex; }

DType part_of(DType dtype) {
  return dtype == DType::c64 ? DType::f32 : dtype == DType::c128 ? DType::f64 : dtype;
}

bool is_real_or_complex(DType dtype) { return is_real(dtype) || is_complex(dtype); }

std::uint64_t bits_of(Real value) {
  return value < 0 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(value))
                   : static_cast<std::uint64_t>(value);
}

Index replaced(Index index, std::size_t axis, std::int64_t value) {
  index[axis] = value;
  return index;
}

Number settle(Number exact, DType dtype, Real ulps) {
  if (is_complex(dtype)) {
    const Number real = settle({exact.value, exact.error}, part_of(dtype), ulps);
    const Number imag = settle({exact.imag, exact.error}, part_of(dtype), ulps);
    return {real.value, std::max(real.error, imag.error), imag.value};
  }
  if (!is_real(dtype)) return {wrapped(exact.value, dtype), exact.error > 0 ? unknown : 0};
  const Real rounded = nearest(exact.value, dtype);
  if (!std::isfinite(rounded))
    return {rounded,
            exact.error > 1e-3L * std::fabs(exact.value) || std::isinf(exact.error) ? unknown : 0};
  if (rounded == exact.value && exact.error == 0 && ulps == 0) return {rounded};
  // Even a correctly rounded result gets a unit, since the interpreter rounds twice.
  const Real unit = dtype == DType::f64 ? DBL_EPSILON : FLT_EPSILON;
  const Real stored_unit = dtype == DType::f16 ? 0x1p-10 : dtype == DType::bf16 ? 0x1p-7 : unit;
  const Real least = dtype == DType::f16 ? 0x1p-24 : dtype == DType::f64 ? DBL_MIN : FLT_MIN;
  const Real error = exact.error + (std::fabs(rounded) * (stored_unit + ulps * unit)) + least;
  return {rounded, error > 0.05L * (1 + std::fabs(rounded)) ? unknown : error};
}

HostTensor::HostTensor(DType dtype, Index shape, const std::function<Number(const Index&)>& element)
    : dtype_(dtype), shape_(std::move(shape)), elements_(product_of(shape_)) {
  Index index(shape_.size());
  for (Number& each : elements_) {
    each = element(index);
    for (std::size_t axis = index.size(); axis-- > 0;) {
      index[axis] = (index[axis] + 1) % shape_[axis];
      if (index[axis] != 0) break;
    }
  }
}

HostTensor::HostTensor(DType dtype, Index shape, std::vector<Number> elements)
    : dtype_(dtype), shape_(std::move(shape)), elements_(std::move(elements)) {}

HostTensor::HostTensor(DType dtype, const std::vector<Real>& values)
    : HostTensor(dtype, {std::ssize(values)},
                 [&](const Index& i) { return Number{settle({values[i[0]]}, dtype).value}; }) {}

std::vector<Real> HostTensor::parts() const {
  std::vector<Real> parts;
  for (const Number& number : elements_) {
    parts.push_back(number.value);
    if (is_complex(dtype_)) parts.push_back(number.imag);
  }
  return parts;
}

Number HostTensor::at(const Index& index) const {
  std::int64_t position = 0;
  for (std::size_t axis = 0; axis < shape_.size(); ++axis) {
    position = position * shape_[axis] +
               (shape_[axis] == 1 ? 0 : index[index.size() - shape_.size() + axis]);
  }
  return elements_.at(position);
}

bool HostTensor::contains(const Index& index) const {
  return std::ranges::equal(index, shape_,
                            [](std::int64_t i, std::int64_t n) { return i >= 0 && i < n; });
}

HostTensor HostTensor::reshaped(Index shape) const {
  HostTensor result = *this;
  result.shape_ = std::move(shape);
  return result;
}

HostTensor HostTensor::permuted(const Index& order) const {
  Index shape;
  for (const std::int64_t axis : order) shape.push_back(shape_[axis]);
  Index from(order.size());
  return {dtype_, shape, [&](const Index& i) {
            auto next = i.begin();
            for (const std::int64_t axis : order) from[axis] = *next++;
            return at(from);
          }};
}

HostTensor HostTensor::reduced(
    const Index& axes, DType dtype,
    const std::function<Number(const std::vector<Number>&)>& fold) const {
  Index kept = shape_;
  Index inner(shape_.size(), 1);
  for (const std::int64_t axis : axes) std::swap(kept[axis], inner[axis]);
  Index whole(shape_.size());
  return {dtype, kept, [&](const Index& outer) {
            return fold(HostTensor(dtype_, inner, [&](const Index& within) {
                          std::transform(outer.begin(), outer.end(), within.begin(), whole.begin(),
                                         std::plus<>());
                          return at(whole);
                        }).elements());
          }};
}

Tensor HostTensor::upload(const Stream& stream) const {
  if (is_complex(dtype_)) {
    return with_complex_type(dtype_, [&]<class T>(T) {
      std::vector<T> values;
      values.reserve(elements_.size());
      for (const Number& number : elements_) values.emplace_back(number.value, number.imag);
      return Tensor::from(values, shape_, stream);
    });
  }
  return with_type(dtype_, [&]<class T>(T) {
    std::vector<T> values;
    values.reserve(elements_.size());
    for (const Number& number : elements_) values.push_back(static_cast<T>(number.value));
    return Tensor::from(values, shape_, stream);
  });
}

testing::AssertionResult HostTensor::matches(const Tensor& tensor) const {
  if (!is_complex(tensor.dtype())) {
    return matches(tensor,
                   with_type(tensor.dtype(), [&]<class T>(T) { return read_as<T>(tensor); }));
  }
  std::vector<Real> found;
  with_complex_type(tensor.dtype(), [&]<class T>(T) {
    for (const T each : tensor.to_vector<T>())
      found.insert(found.end(), {each.real(), each.imag()});
  });
  return matches(tensor, found);
}

testing::AssertionResult HostTensor::matches(const Tensor& tensor,
                                             const std::vector<Real>& found) const {
  if (tensor.dtype() != dtype_ || tensor.shape() != Shape(shape_)) {
    return testing::AssertionFailure()
           << fmt::format("got {}{}, not {}{}", to_string(tensor.dtype()),
                          to_string(tensor.shape()), to_string(dtype_), shape_);
  }
  const std::vector<Real> expected = parts();
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const std::size_t element = is_complex(dtype_) ? i / 2 : i;
    const Real value = expected[i];
    const Real error = elements_[element].error;
    if (std::isinf(error) || found.at(i) == value || (std::isnan(found[i]) && std::isnan(value)) ||
        std::fabs(found[i] - value) <= error) {
      continue;
    }
    return testing::AssertionFailure()
           << fmt::format("{}element {} of {}{} is {}, not {} within {}",
                          is_complex(dtype_) ? "a part of " : "", element, to_string(dtype_),
                          shape_, found[i], value, error);
  }
  return testing::AssertionSuccess();
}

}  // namespace clade::test
