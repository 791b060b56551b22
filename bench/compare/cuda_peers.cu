// Times the jobs on its standard input with cuBLAS and CUB. run.py starts it.

#include <cublas_v2.h>
#include <cuda_fp16.h>

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>
#include <memory>

#include "integer_answers.hpp"

namespace bench {
namespace {

void check(int status) {
  if (status != 0) throw std::runtime_error("CUDA gives " + std::to_string(status));
}

template <class T>
std::shared_ptr<T> allocate(std::size_t count) {
  T* memory = nullptr;
  check(cudaMalloc(&memory, count * sizeof(T)));
  return {memory, cudaFree};
}

template <class T>
std::shared_ptr<T> upload(const std::vector<T>& values) {
  const std::shared_ptr<T> memory = allocate<T>(values.size());
  check(cudaMemcpy(memory.get(), values.data(), values.size() * sizeof(T), cudaMemcpyDefault));
  return memory;
}

template <class T>
std::function<double(std::int64_t)> elements_of(const std::shared_ptr<T>& memory) {
  return [=](std::int64_t i) {
    T value;
    check(cudaMemcpy(&value, memory.get() + i, sizeof(T), cudaMemcpyDefault));
    return static_cast<double>(std::conditional_t<std::is_integral_v<T>, T, float>(value));
  };
}

template <class T>
T random_as(int which, std::int64_t i) {
  return T(random_float(which, i));
}

// cuBLAS is column-major, so it is asked for the transposed product.
template <class T>
void compete_in_matmul(const Job& job, cudaDataType type, cublasComputeType_t precision,
                       const Answer& answer) {
  static cublasHandle_t handle = nullptr;
  if (handle == nullptr) check(cublasCreate(&handle));
  const int rows = job.sizes[0];
  const int inner = job.sizes[1];
  const int columns = job.sizes[2];
  const auto a = upload(first_elements(random_as<T>, 0, job.sizes[0] * inner));
  const auto b = upload(first_elements(random_as<T>, 1, job.sizes[1] * columns));
  const auto c = allocate<T>(job.sizes[0] * columns);
  const auto run = [&] {
    const float one = 1;
    const float zero = 0;
    check(cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, columns, rows, inner, &one, b.get(), type,
                       columns, a.get(), type, inner, &zero, c.get(), type, columns, precision,
                       CUBLAS_GEMM_DEFAULT));
    check(cudaDeviceSynchronize());
  };
  compete(job, {"cuBLAS", run, elements_of(c)}, Check(answer));
}

void compete_in_cub(const Job& job) {
  const bool sorts = job.kind == "sort";
  const int count = job.sizes[0];
  const auto in = upload(first_elements(random_word, 0, count));
  const auto out = allocate<std::uint32_t>(count);
  std::size_t bytes = 0;
  const auto call = [&](void* scratch) {
    check(sorts ? cub::DeviceRadixSort::SortKeys(scratch, bytes, in.get(), out.get(), count)
                : cub::DeviceScan::InclusiveSum(scratch, bytes, in.get(), out.get(), count));
    check(cudaDeviceSynchronize());
  };
  call(nullptr);
  const auto scratch = allocate<char>(bytes);
  compete(job, {"CUB", [&] { call(scratch.get()); }, elements_of(out)},
          Check(sorts ? sort_answer(count) : scan_answer(count)));
}

// tf32x3 is held against cuBLAS's true f32.
void run_job(const Job& job) {
  if (job.kind == "matmul" || job.kind == "matmul_tf32x3") {
    compete_in_matmul<float>(job, CUDA_R_32F, CUBLAS_COMPUTE_32F, product_answer(job, 1e-5));
  } else if (job.kind == "matmul_tf32") {
    compete_in_matmul<float>(job, CUDA_R_32F, CUBLAS_COMPUTE_32F_FAST_TF32, product_answer(job, 1e-3));
  } else if (job.kind == "matmul_f16") {
    const auto to_half = [](float value) -> float { return __half(value); };
    compete_in_matmul<__half>(job, CUDA_R_16F, CUBLAS_COMPUTE_32F, product_answer(job, 1e-3, to_half));
  } else if (job.kind == "scan" || job.kind == "sort") {
    compete_in_cub(job);
  }
}

}  // namespace
}  // namespace bench

int main() {
  bench::Job job;
  try {
    while (bench::read_job(job)) bench::run_job(job);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "cuda_peers: %s: %s\n", job.kind.c_str(), error.what());
    return 1;
  }
}
