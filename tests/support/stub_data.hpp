#pragma once

#include "graph/build.hpp"

namespace clade::test {

/// A node that counts as evaluated but has no memory, for graphs that are only planned.
inline graph::NodePtr stub_data(const Shape& shape, DType dtype = DType::f32) {
  struct Stub final : graph::Storage {
    Stub() : Storage(Kind::padded) {}
    [[nodiscard]] bool is_reusable() const noexcept override { return true; }
  };
  return graph::data(dtype, shape, std::make_shared<Stub>());
}

}  // namespace clade::test
