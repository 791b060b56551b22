#pragma once

#include <clade/tensor.hpp>

#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "../streams.hpp"
#include "support/labels.hpp"

namespace clade::test {

/// The base of tests that hold tensors against NumPy's and SciPy's answers. All are evaluated
/// together and compared when the test ends.
class AgainstNumPy : public testing::Test {
 protected:
  /// Gives a name in Python to the elements of a tensor.
  Tensor given(const std::string& name, const Tensor& tensor);
  /// The same for numbers from -2 to 2 that are made on the host; integers are ten times as large.
  Tensor sample(const std::string& name, const Shape& shape, DType dtype = DType::f32);

  /// Compares the shape, the kind of dtype and the elements. Floats may be off by `epsilons` of the
  /// tensor's dtype, times the element's magnitude plus `floor`.
  void expect(const Tensor& tensor, const std::string& expression, double epsilons = 8,
              double floor = 1);

  /// The same, with a limit on the relative error in the L2 norm.
  void expect_in_norm(const Tensor& tensor, const std::string& expression, double limit);

  /// Where samples are made.
  [[nodiscard]] virtual const Stream& stream() const { return default_stream(); }
  void TearDown() override;

 private:
  std::string add_result(const Tensor& tensor);

  std::map<std::string, Tensor> tensors_;
  std::string checks_;
};

/// The same, once with each emitter family.
class AgainstNumPyOnEachFamily : public AgainstNumPy,
                                 public testing::WithParamInterface<compiler::Family> {
 protected:
  [[nodiscard]] const Stream& stream() const override { return stream_of(GetParam()); }
};

}  // namespace clade::test
