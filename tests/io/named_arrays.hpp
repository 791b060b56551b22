#pragma once

#include <clade/io.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "support/subprocess.hpp"

#include <sys/resource.h>

#include <csignal>
#include <map>
#include <string>

namespace clade::test {

/// The base of the tests of formats that hold several arrays by their names.
class NamedArrays : public testing::Test {
 protected:
  using Tensors = std::map<std::string, Tensor>;

  /// Runs code that has `samples`, a dictionary of arrays, and `expect_same`, for two such.
  std::string python(const std::string& code) {
    return run_python(R"(
import io, json, struct, zipfile
values = np.random.default_rng(1).uniform(0, 120, (2, 3, 4))
samples = {code: values.astype(code) for code in 'i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8'.split()}
samples.update({code: (values * (1 + 2j)).astype(code) for code in ('c8', 'c16')})
samples.update({'b1': values > 60, 'empty': np.zeros((0, 7), 'f4'), 'scalar': np.array(5, 'i2')})
for n, name in enumerate(['\u00e9\u65e5\U0001f600', 'a "b" \'c\' \\', 'x/y.z', 'a\nb', '', '__MACOSX/a']):
    samples[name] = np.arange(3, dtype='u1') + n
def expect_same(got, expected):
    assert sorted(got) == sorted(expected), sorted(got)
    for name, array in expected.items():
        assert (got[name].dtype, got[name].shape) == (array.dtype, array.shape), name
        assert (got[name] == array).all(), name
    print(len(got), 'same', end='')
)" + code,
                      folder_.path());
  }

  /// Holds tensors against Python's `samples`, by way of .npy files.
  void expect_samples(const Tensors& tensors, const std::string& without = "nothing") {
    int number = 0;
    for (const auto& [name, tensor] : tensors) {
      folder_.write(std::to_string(number) + ".name", name);
      save_npy(folder_ / (std::to_string(number++) + ".npy"), tensor);
    }
    const std::string count = std::to_string(number);
    EXPECT_EQ(python("samples.pop('" + without + "', None)\n" +
                     "expect_same({open(f'{n}.name', 'rb').read().decode(): np.load(f'{n}.npy') " +
                     "for n in range(" + count + ")}, samples)"),
              count + " same");
  }

  /// Expects that `save`, to the file "kept", fails when the disk is full after 1000 bytes.
  template <class Save>
  void expect_failure_on_a_full_disk(const Save& save) const {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit small{.rlim_cur = 1000, .rlim_max = limit.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const bool fails = testing::Value(save, throws<Error>("kept", "too large"));
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, handler);
    EXPECT_TRUE(fails);
  }

  void expect_only_the_old_file() const {
    EXPECT_EQ(folder_.read("kept"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_.path()), {}), 1);
  }

  static Tensor zeros_of(DType dtype, const Shape& shape) {
    return to_tensor(HostArray(dtype, shape));
  }

  ScratchFolder folder_;
};

}  // namespace clade::test
