#pragma once

#include <clade/tensor.hpp>

#include <complex>
#include <optional>
#include <vector>

#include "job.hpp"

namespace bench {

/// Clade's way to do a job, and the right result.
struct Task {
  Contestant clade;
  Answer answer;
};

/// The first elements of a random array, on the device.
clade::Tensor random_tensor(int which, const clade::Shape& shape);

/// Random arrays `which` and `which + 1` as real and imaginary parts: in c64, and one on the host.
clade::Tensor random_complex(int which, const clade::Shape& shape);
inline std::complex<double> complex_at(int which, std::int64_t i) {
  return {random_float(which, i), random_float(which + 1, i)};
}

/// Builds the formula, evaluates it and waits; with `reads_back`, reads it into new memory that is
/// not zeroed, as PyTorch's `cpu()` does.
Contestant evaluating(const std::function<clade::Tensor()>& formula, bool reads_back = false);

/// The same without reading back, where `element` tells what of the result is checked.
Contestant inspecting(const std::function<clade::Tensor()>& formula,
                      double (*element)(const clade::Tensor&, std::int64_t));

/// A formula of `size` complex elements, each of whose parts may be off by `error`.
Task complex_task(const std::function<clade::Tensor()>& formula, std::int64_t size,
                  const std::function<std::complex<double>(std::int64_t)>& element, double error);

/// Reads single elements of a buffer.
template <class T>
std::function<double(std::int64_t)> elements_of(const clade::Buffer<T>& buffer) {
  return [=](std::int64_t i) {
    return static_cast<double>(clade::default_stream().queue().read(buffer, i, 1).front());
  };
}

/// Each of these knows some kinds of job.
std::optional<Task> formula_task(const Job& job);
std::optional<Task> library_operation_task(const Job& job);
std::optional<Task> indexing_task(const Job& job);
std::optional<Task> host_task(const Job& job);
std::optional<Task> numpy_memory_task(const Job& job);
std::optional<Task> numpy_compute_task(const Job& job);

/// Each of these gives its contestants for a job, or none.
std::vector<Contestant> opencl_peers(const Job& job);
std::vector<Contestant> unchecked_peers(const Job& job);
std::vector<Contestant> standard_library_peers(const Job& job);
std::vector<Contestant> boost_compute_peers(const Job& job);
std::vector<Contestant> clblast_peers(const Job& job);
std::vector<Contestant> eigen_peers(const Job& job);
std::vector<Contestant> openblas_peers(const Job& job);

/// The calls in one run of the job "small_formula".
inline constexpr int small_formula_calls = 10'000;

}  // namespace bench
