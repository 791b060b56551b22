#include <clade/tensor/scans.hpp>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/reduce_op.hpp"
#include "ops/scan/operation.hpp"
#include "tensor/access.hpp"

namespace clade {
namespace {

Tensor built_in_scan(std::string_view action, const Tensor& x, DType dtype, ReduceOp combine,
                     std::int64_t axis, ScanKind kind) {
  graph::require_defined(action, combine, dtype);
  auto scan = std::make_shared<const ops::Scan>(graph::resolve_axis(action, axis, x.shape()),
                                                ops::ScanOperator{kind, combine});
  return detail::derive(x, graph::call(std::move(scan), {detail::node_of(x)}, dtype, x.shape()));
}

}  // namespace

Tensor cumsum(const Tensor& x) { return cumsum(x.reshape({x.size()}), 0); }

Tensor cumsum(const Tensor& x, std::int64_t axis, ScanKind kind) {
  return built_in_scan("cumsum", x, graph::summed_dtype(x.dtype()), ReduceOp::sum, axis, kind);
}

Tensor cumulative_prod(const Tensor& x) { return cumulative_prod(x.reshape({x.size()}), 0); }

Tensor cumulative_prod(const Tensor& x, std::int64_t axis, ScanKind kind) {
  return built_in_scan("cumulative_prod", x, graph::summed_dtype(x.dtype()), ReduceOp::prod, axis,
                       kind);
}

Tensor scan(const Tensor& x, ReduceOp combine, std::int64_t axis, ScanKind kind) {
  const bool widens =
      (combine == ReduceOp::sum || combine == ReduceOp::prod) && size_of(x.dtype()) < 4;
  return built_in_scan("scan", x, widens ? graph::summed_dtype(x.dtype()) : x.dtype(), combine,
                       axis, kind);
}

}  // namespace clade
