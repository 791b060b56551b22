#include "system/environment.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <stdexcept>

namespace clade::cli {

bool is_on_path(std::string_view program) {
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (access((std::filesystem::path(folder) / program).c_str(), X_OK) == 0) return true;
  }
  return false;
}

void set_variable(const char* name, const char* value) { setenv(name, value, 1); }

bool exports_any(const std::string& library, std::initializer_list<const char*> symbols) {
  void* const handle = dlopen(library.c_str(), RTLD_LAZY);
  if (handle == nullptr) throw std::runtime_error(dlerror());
  return std::ranges::any_of(symbols,
                             [&](const char* symbol) { return dlsym(handle, symbol) != nullptr; });
}

}  // namespace clade::cli
