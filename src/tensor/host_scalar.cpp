#include "tensor/host_scalar.hpp"

#include <complex>
#include <cstring>

#include "graph/promotion.hpp"

namespace clade::detail {
namespace {

// Calls `action` with a value of the C++ type of a dtype.
template <class Action>
auto with_host_type(DType dtype, Action action) {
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
    case DType::f64: return action(double{});
    case DType::c64: break;
  }
  return action(std::complex<float>{});
}

}  // namespace

Scalar load_scalar(const std::byte* from, DType dtype) {
  if (dtype == DType::boolean) return *from != std::byte{0};
  return with_host_type(dtype, [&](auto element) {
    std::memcpy(static_cast<void*>(&element), from, sizeof element);
    return Scalar(element);
  });
}

void store_scalar(const Scalar& value, DType dtype, std::byte* to) {
  with_host_type(dtype, [&]<class T>(T element) {
    if constexpr (std::integral<T>) {
      element = static_cast<T>(graph::register_bits(value, dtype));
    } else if constexpr (dtype_of<T> == DType::c64) {
      element = {static_cast<float>(value.real()), static_cast<float>(value.imag())};
    } else {
      element = static_cast<T>(value.real());
    }
    std::memcpy(to, &element, sizeof element);
  });
}

}  // namespace clade::detail
