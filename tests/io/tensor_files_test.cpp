#include <clade/io.hpp>
#include <clade/tensor.hpp>

#include "support/scratch_folder.hpp"
#include "support/subprocess.hpp"

#include <gtest/gtest.h>

namespace clade::test {
namespace {

TEST(TensorFiles, GoFromNumPyThroughAFormulaAndBack) {
  const ScratchFolder folder;
  run_python("np.save('in.npy', np.asfortranarray(np.arange(6).reshape(2, 3)).astype('>i2'))",
             folder.path());
  const Tensor x = load_npy(folder / "in.npy");
  EXPECT_EQ(to_string(x), "[[0,1,2],[3,4,5]]");
  save_npy(folder / "out.npy", (x * x).transpose());
  EXPECT_EQ(run_python("y = np.load('out.npy'); print(y.dtype, y.tolist())", folder.path()),
            "int16 [[0, 9], [1, 16], [4, 25]]\n");
}

}  // namespace
}  // namespace clade::test
