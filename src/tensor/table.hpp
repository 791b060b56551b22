#pragma once

#include <clade/tensor/tensor.hpp>

#include "compiler/routine.hpp"

namespace clade::detail {

/// One of a stream's tables as a vector, without a copy.
[[nodiscard]] Tensor table_tensor(const compiler::Table& table, DType dtype, const Stream& stream);

}  // namespace clade::detail
