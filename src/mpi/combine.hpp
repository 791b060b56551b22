#pragma once

#include <clade/base/dtype.hpp>
#include <clade/graph/reduce_op.hpp>

#include <mpi.h>

#include <cstddef>
#include <span>

namespace clade::mpi {

/// An all-reduce in place, with the arithmetic of tensors, of fewer than 2^31 elements. Complex
/// numbers take only `sum` and `prod`.
void combine_over_ranks(std::span<std::byte> elements, DType dtype, ReduceOp op,
                        MPI_Comm communicator);

}  // namespace clade::mpi
