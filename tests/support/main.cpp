#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
  testing::InitGoogleMock(&argc, argv);
  const clade::test::ScratchFolder cache;
  setenv("CLADE_CACHE_DIR", cache.path().c_str(), 1);
  return RUN_ALL_TESTS();
}
