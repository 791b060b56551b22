#pragma once

#include <clade/tensor/tensor.hpp>

#include "compiler/routine.hpp"

namespace clade::detail {

/// One of a stream's tables as a vector, without a copy; or on the host, for a tiny tensor.
[[nodiscard]] Tensor table_tensor(const compiler::Table& table, DType dtype, const Tensor& user);

}  // namespace clade::detail
