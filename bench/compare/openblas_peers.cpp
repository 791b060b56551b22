// OpenBLAS on all cores.

#include <cblas.h>

#include <memory>

#include "harness.hpp"

namespace bench {

std::vector<Contestant> openblas_peers(const Job& job) {
  if (job.kind != "matmul") return {};
  const auto rows = static_cast<int>(job.sizes[0]);
  const auto inner = static_cast<int>(job.sizes[1]);
  const auto columns = static_cast<int>(job.sizes[2]);
  const auto c = std::make_shared<std::vector<float>>(job.sizes[0] * columns);
  const auto run = [=, a = first_elements(random_float, 0, job.sizes[0] * inner),
                    b = first_elements(random_float, 1, job.sizes[1] * columns)] {
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, rows, columns, inner, 1, a.data(), inner,
                b.data(), columns, 0, c->data(), columns);
  };
  return {{"OpenBLAS", run, [=](std::int64_t i) { return c->at(i); }}};
}

}  // namespace bench
