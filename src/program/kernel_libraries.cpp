#include "program/kernel_libraries.hpp"

#include <algorithm>

namespace clade::detail {
namespace {

struct KernelLibrary {
  std::string_view name;
  std::string_view text;
};

constexpr KernelLibrary kernel_libraries[]{
#include "program/kernel_libraries.inc"
};

}  // namespace

SharedText kernel_library(std::string_view name) {
  const auto* found = std::ranges::find(kernel_libraries, name, &KernelLibrary::name);
  if (found == std::end(kernel_libraries)) return nullptr;
  return make_source_text(std::string(name), found->text);
}

std::string kernel_library_names() {
  std::string names;
  for (const KernelLibrary& library : kernel_libraries) {
    // Headers in a subfolder are internal parts of another library.
    if (std::ranges::count(library.name, '/') > 1) continue;
    names += names.empty() ? "" : ", ";
    names += library.name;
  }
  return names;
}

}  // namespace clade::detail
