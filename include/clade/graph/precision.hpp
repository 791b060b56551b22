#pragma once

#include <cstdint>

namespace clade {

/// How `matmul` and `conv2d` multiply f32. The last two ask for tensor cores, and mean `f32` where
/// there are none. Other dtypes ignore this.
enum class Precision : std::uint8_t {
  f32,
  tf32,    ///< Operands are rounded to 11 significant bits.
  tf32x3,  ///< Each is split in two such parts, which is about as accurate as `f32`.
};

}  // namespace clade
