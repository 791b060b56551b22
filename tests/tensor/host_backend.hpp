#pragma once

#include <complex>
#include <span>
#include <utility>

#include "host_tensor.hpp"

namespace clade::test {

/// Where tensors are put, evaluated and read. Unless a subclass says otherwise, on a device.
class Backend {
 public:
  explicit Backend(Stream stream) : stream_(std::move(stream)) {}
  virtual ~Backend() = default;

  [[nodiscard]] const Stream& stream() const { return stream_; }

  virtual Tensor upload(const HostTensor& host) { return host.upload(stream_); }
  virtual void eval(std::span<const Tensor> tensors) { clade::eval(tensors); }
  /// Evaluates a floating tensor, and gives its elements' parts.
  virtual std::vector<Real> read(const Tensor& tensor) {
    std::vector<Real> parts;
    for (const std::complex<double> each : tensor.to_vector<std::complex<double>>()) {
      parts.push_back(each.real());
      if (is_complex(tensor.dtype())) parts.push_back(each.imag());
    }
    return parts;
  }
  /// Evaluates a tensor, and compares it with the answer of the graph interpreter.
  virtual testing::AssertionResult matches(const HostTensor& host, const Tensor& tensor) {
    return host.matches(tensor);
  }

 private:
  Stream stream_;
};

}  // namespace clade::test
