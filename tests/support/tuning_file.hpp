#pragma once

#include "support/scratch_folder.hpp"

#include <cstdlib>
#include <string>

namespace clade::test {

/// While it lives, the process and its children have a tuning table of their own.
class TuningFile {
 public:
  TuningFile() { setenv("CLADE_TUNING_FILE", path().c_str(), 1); }
  TuningFile(const TuningFile&) = delete;
  TuningFile& operator=(const TuningFile&) = delete;
  ~TuningFile() { unsetenv("CLADE_TUNING_FILE"); }

  [[nodiscard]] std::string path() const { return folder_ / "tuning.json"; }
  [[nodiscard]] std::string text() const { return folder_.read("tuning.json"); }
  void write(std::string_view text) const { folder_.write("tuning.json", text); }

 private:
  ScratchFolder folder_;
};

}  // namespace clade::test
