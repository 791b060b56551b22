#pragma once

#include "graph/node.hpp"
#include "interpreter/array.hpp"

// The library's operations on the host. Each gets its results as zeros, and fills them in.
namespace clade::interpreter {

struct LibraryCall {
  template <class Operation>
  [[nodiscard]] const Operation& operation() const {
    return static_cast<const Operation&>(node.operation());
  }
  [[nodiscard]] const Array& first() const { return *operands.front(); }
  [[nodiscard]] const Array& last() const { return *operands.back(); }
  [[nodiscard]] Array& result() const { return results.front(); }

  const graph::Node& node;
  Operands operands;
  std::span<Array> results;
};

// ordering.cpp
void run_sort(const LibraryCall& call);
void run_search(const LibraryCall& call);
void run_histogram(const LibraryCall& call);
void run_compact(const LibraryCall& call);
void run_scan(const LibraryCall& call);

// products.cpp
void run_matmul(const LibraryCall& call);
void run_conv2d(const LibraryCall& call);

// signals.cpp
void run_fourier(const LibraryCall& call);
void run_filter(const LibraryCall& call);
void run_label(const LibraryCall& call);

// linalg.cpp
void run_linalg(const LibraryCall& call);

}  // namespace clade::interpreter
