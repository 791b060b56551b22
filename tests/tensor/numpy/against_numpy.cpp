#include "against_numpy.hpp"

#include <clade/io.hpp>

#include <fmt/format.h>

#include <complex>
#include <random>

#include "graph/scalars.hpp"
#include "support/scratch_folder.hpp"
#include "support/subprocess.hpp"

namespace clade::test {
namespace {

// The answers are worked out in doubles.
constexpr std::string_view comparison_script = R"(
import warnings
from scipy import fft, ndimage, signal, special
warnings.simplefilter('ignore')
stored = dict(np.load('tensors.npz'))
wider = {'f': np.float64, 'c': np.complex128}
globals().update({name: array.astype(wider.get(array.dtype.kind, array.dtype))
                  for name, array in stored.items()})

def changed(array, function, *arguments):
    array = array.copy()
    function(array, *arguments)
    return array

def exact(array):
    return array.astype(np.clongdouble if array.dtype.kind == 'c' else np.longdouble)

def check(name, expression, epsilons=0, floor=0, in_norm=None):
    found, expected = stored[name], np.asarray(eval(expression, globals()))
    if found.shape != expected.shape or found.dtype.kind != expected.dtype.kind:
        return print(expression, 'is', expected.dtype, expected.shape, 'not', found.dtype, found.shape)
    if in_norm is not None:
        error, size = (np.sqrt(np.sum(abs(each) ** 2)) for each in (found - expected, expected))
        return error <= in_norm * size or print(expression, found.shape, 'is off by', error / size)
    is_right = found == expected
    if found.dtype.kind in 'fc':
        allowed = epsilons * float(np.finfo(found.dtype).eps) * (abs(expected) + floor)
        is_right |= (np.isfinite(expected) & (abs(found - expected) <= allowed)) | (found != found) & (expected != expected)
    if not is_right.all():
        print(expression, 'has', expected[~is_right][:4], 'not', found[~is_right][:4])
)";

}  // namespace

Tensor AgainstNumPy::given(const std::string& name, const Tensor& tensor) {
  return tensors_[name] = tensor.eval();
}

Tensor AgainstNumPy::sample(const std::string& name, const Shape& shape, DType dtype) {
  std::mt19937 engine(tensors_.size());
  const double scale = isdtype(dtype, DTypeGroup::integral) ? 20 : 2;
  const auto next = [&] { return scale * ((static_cast<double>(engine()) * 0x1p-31) - 1); };
  HostArray array(dtype, shape);
  for (std::size_t at = 0; at < array.bytes().size(); at += size_of(dtype)) {
    const double first = next();
    graph::store_element(dtype == DType::boolean ? Scalar(first > 0) : std::complex(first, next()),
                         dtype, &array.bytes()[at]);
  }
  return given(name, to_tensor(array, stream()));
}

std::string AgainstNumPy::add_result(const Tensor& tensor) {
  std::string name = fmt::format("result{}", tensors_.size());
  tensors_[name] = tensor;
  return name;
}

void AgainstNumPy::expect_in_norm(const Tensor& tensor, const std::string& expression,
                                  double limit) {
  checks_ +=
      fmt::format("check('{}', \"{}\", in_norm={})\n", add_result(tensor), expression, limit);
}

void AgainstNumPy::expect(const Tensor& tensor, const std::string& expression, double epsilons,
                          double floor) {
  checks_ +=
      fmt::format("check('{}', \"{}\", {}, {})\n", add_result(tensor), expression, epsilons, floor);
}

void AgainstNumPy::TearDown() {
  if (IsSkipped()) return;
  ASSERT_NE(checks_, "");
  std::vector<Tensor> all;
  all.reserve(tensors_.size());
  for (const auto& [name, tensor] : tensors_) all.push_back(tensor);
  eval(all);
  const ScratchFolder folder;
  save_npz(folder / "tensors.npz", tensors_);
  EXPECT_EQ(run_python(std::string(comparison_script) + checks_, folder.path()), "");
}

}  // namespace clade::test
