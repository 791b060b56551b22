#include "tensor/host_scalar.hpp"

#include <complex>
#include <cstring>

#include "base/host_type.hpp"
#include "graph/promotion.hpp"

namespace clade::detail {
namespace {

template <class T>
T load_as(const std::byte* from) {
  T element;
  std::memcpy(static_cast<void*>(&element), from, sizeof element);
  return element;
}

template <class T>
void store_at(std::byte* to, T element) {
  std::memcpy(to, &element, sizeof element);
}

}  // namespace

Scalar load_element(const std::byte* from, DType dtype) {
  if (dtype == DType::boolean) return *from != std::byte{0};
  if (dtype == DType::c64) return load_as<std::complex<float>>(from);
  return with_host_type(dtype, [&]<class T>(T /*type*/) { return Scalar(load_as<T>(from)); });
}

void store_element(const Scalar& value, DType dtype, std::byte* to) {
  if (dtype == DType::c64) {
    return store_at(
        to, std::complex(static_cast<float>(value.real()), static_cast<float>(value.imag())));
  }
  with_host_type(dtype, [&]<class T>(T /*type*/) {
    if constexpr (std::integral<T>) {
      store_at(to, static_cast<T>(graph::register_bits(value, dtype)));
    } else {
      store_at(to, static_cast<T>(value.real()));
    }
  });
}

}  // namespace clade::detail
