#pragma once

#include <clade/base/dtype.hpp>

#include <cstdint>

namespace clade::detail {

/// Calls `function` with a value of the C++ type of an integer or a real dtype. A `bool` is a byte.
template <class Function>
auto with_host_type(DType dtype, const Function& function) {
  switch (dtype) {
    case DType::i8: return function(std::int8_t{});
    case DType::i16: return function(std::int16_t{});
    case DType::i32: return function(std::int32_t{});
    case DType::i64: return function(std::int64_t{});
    case DType::u16: return function(std::uint16_t{});
    case DType::u32: return function(std::uint32_t{});
    case DType::u64: return function(std::uint64_t{});
    case DType::f16: return function(Half{});
    case DType::bf16: return function(BFloat16{});
    case DType::f32: return function(float{});
    case DType::f64: return function(double{});
    default: return function(std::uint8_t{});
  }
}

}  // namespace clade::detail
