#pragma once

#include <clade/tensor/tensor.hpp>

#include <optional>
#include <vector>

#include "ops/linalg/operation.hpp"
#include "ops/linalg/tiny.hpp"

// Makes the nodes of linear algebra. All operands have the same batch axes, and none is empty.
namespace clade::detail {

using MatrixTask = ops::linalg::Task;
using ops::linalg::TinyTask;

/// The results of a tiny problem, or nothing if it is too large for the device's registers.
[[nodiscard]] std::optional<std::vector<Tensor>> solve_tiny(TinyTask task,
                                                            const std::vector<Tensor>& operands,
                                                            std::int64_t wide = 0);

/// The results of one step of a large factorisation.
[[nodiscard]] std::vector<Tensor> run_step(MatrixTask task, const std::vector<Tensor>& operands,
                                           const ops::linalg::Step::Options& options = {});

}  // namespace clade::detail
