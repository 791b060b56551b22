#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace clade::test {

/// How a program ended. A signal counts as 128 plus its number.
struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs a program in a folder, with no shell, and waits for it.
Finished run_program(const std::vector<std::string>& command, const std::filesystem::path& folder);

/// Runs Python code in a folder, with `np` and PIL's `Image` imported, and returns what it printed.
/// Throws if it fails.
std::string run_python(std::string_view code, const std::filesystem::path& folder);

/// The path of the running test program.
[[nodiscard]] std::filesystem::path this_program();

}  // namespace clade::test
