#include "interpreter/library.hpp"

#include <algorithm>
#include <array>

#include "interpreter/interpreter.hpp"
#include "ops/scan/operation.hpp"

namespace clade::interpreter {
namespace {

struct LibraryRow {
  std::string_view name;
  void (*run)(const LibraryCall&);
};

constexpr auto library_rows = std::to_array<LibraryRow>({
    {"matmul", run_matmul},
    {"conv2d", run_conv2d},
    {"scan", run_scan},
    {"sort", run_sort},
    {"argsort", run_sort},
    {"sort_by_key", run_sort},
    {"searchsorted", run_search},
    {"histogram", run_histogram},
    {"compact", run_compact},
    {"flatnonzero", run_compact},
    {"fft", run_fourier},
    {"ifft", run_fourier},
    {"rfft", run_fourier},
    {"irfft", run_fourier},
    {"filter", run_filter},
    {"label", run_label},
    {"tiny_linalg", run_linalg},
});

auto find_library_row(const graph::Node& node) {
  return std::ranges::find(library_rows, node.operation().name(), &LibraryRow::name);
}

}  // namespace

bool has_library_routine(const graph::Node& node) {
  if (node.operation().name() == "scan")
    return !static_cast<const ops::Scan&>(node.operation()).combine().function;
  return find_library_row(node) != library_rows.end();
}

std::vector<Array> run_library(const graph::Node& node, Operands operands) {
  std::vector<Array> results;
  for (const graph::Call::Result& each : node.attribute<graph::Call>().results)
    results.emplace_back(each.dtype, each.shape);
  if (results.empty()) results.emplace_back(node.dtype(), node.shape());
  find_library_row(node)->run({node, operands, results});
  for (Array& result : results) result.round();
  return results;
}

}  // namespace clade::interpreter
