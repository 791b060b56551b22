#include <clade/tensor/scans.hpp>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/reduce_op.hpp"
#include "tensor/access.hpp"

namespace clade {
namespace {

DType scanned_dtype(DType dtype, ReduceOp combine) {
  const bool grows = combine == ReduceOp::sum || combine == ReduceOp::prod;
  if (!grows || graph::is_floating(dtype) || size_of(dtype) >= 4) return dtype;
  return kind_of(dtype) == DTypeKind::unsigned_integer ? DType::u64 : DType::i64;
}

Tensor built_in_scan(std::string_view action, const Tensor& x, ReduceOp combine, std::int64_t axis,
                     ScanKind kind) {
  const DType dtype = scanned_dtype(x.dtype(), combine);
  graph::require_defined(action, combine, dtype);
  const graph::Scanned along{graph::resolve_axis(action, axis, x.shape()), kind, combine};
  return detail::derive(
      x, graph::make_node(graph::Op::scan, dtype, x.shape(), {detail::node_of(x)}, along));
}

}  // namespace

Tensor cumsum(const Tensor& x) { return cumsum(x.reshape({x.size()}), 0); }

Tensor cumsum(const Tensor& x, std::int64_t axis, ScanKind kind) {
  return built_in_scan("cumsum", x, ReduceOp::sum, axis, kind);
}

Tensor scan(const Tensor& x, ReduceOp combine, std::int64_t axis, ScanKind kind) {
  return built_in_scan("scan", x, combine, axis, kind);
}

}  // namespace clade
