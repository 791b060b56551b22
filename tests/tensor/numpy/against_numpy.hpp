#pragma once

#include <clade/tensor.hpp>

#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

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

  void TearDown() override;

 private:
  std::map<std::string, Tensor> tensors_;
  std::string checks_;
};

}  // namespace clade::test
