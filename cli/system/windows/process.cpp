#include "system/process.hpp"
#include "path.hpp"

#include <windows.h>

#include <memory>
#include <new>

namespace clade::cli {

// `argv` has lost every letter that the ANSI code page lacks.
std::vector<std::string> command_line_arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  const std::unique_ptr<wchar_t*[], decltype(&LocalFree)> words(
      CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  if (!words) throw std::bad_alloc();
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) {
    arguments.push_back(path_text(words[index]));
  }
  return arguments;
}

}  // namespace clade::cli
