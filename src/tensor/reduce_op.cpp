#include <clade/tensor/reduce_op.hpp>

namespace clade {

std::string_view to_string(ReduceOp op) noexcept {
  switch (op) {
    case ReduceOp::sum: return "sum";
    case ReduceOp::prod: return "prod";
    case ReduceOp::min: return "min";
    default: return "max";
  }
}

}  // namespace clade
