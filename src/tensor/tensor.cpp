#include <clade/tensor/tensor.hpp>

#include "graph/build.hpp"
#include "tensor/access.hpp"

namespace clade {

using detail::node_of;

const Shape& Tensor::shape() const& { return node_of(*this)->shape(); }
DType Tensor::dtype() const { return node_of(*this)->dtype(); }
std::size_t Tensor::rank() const { return shape().rank(); }
std::int64_t Tensor::size() const { return node_of(*this)->element_count(); }

const Stream& Tensor::stream() const& {
  static_cast<void>(node_of(*this));
  return stream_;
}

Tensor Tensor::astype(DType dtype) const {
  return dtype == this->dtype() ? *this : detail::derive(*this, graph::cast(node_, dtype));
}

}  // namespace clade
