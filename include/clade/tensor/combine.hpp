#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstdint>
#include <vector>

namespace clade {

/// Stacks tensors of one shape along a new axis; the opposite of `split`.
[[nodiscard]] Tensor join(const std::vector<Tensor>& tensors, std::int64_t axis = -1);

/// Lays tensors end to end along an axis. Their other extents must agree.
[[nodiscard]] Tensor concatenate(const std::vector<Tensor>& tensors, std::int64_t axis = 0);

}  // namespace clade
