#include <clade/base/error.hpp>

#include "base/path.hpp"
#include "base/system.hpp"

#include <windows.h>

#include <array>
#include <filesystem>
#include <system_error>

namespace clade::detail {

static_assert(sizeof(void*) == 8, "OpenCL has its own calling convention on 32-bit Windows");

// `std::getenv` would lose every letter that the ANSI code page lacks.
std::optional<std::string> environment_variable(const char* name) {
  const std::filesystem::path wide_name = name;
  std::wstring value;
  DWORD size = 0;
  // The result counts the terminator only if the value did not fit.
  while ((size = GetEnvironmentVariableW(wide_name.c_str(), value.data(),
                                         static_cast<DWORD>(value.size()))) > value.size()) {
    value.resize(size);
  }
  if (size == 0) return std::nullopt;
  value.resize(size);
  return path_text(value);
}

std::optional<std::string> user_cache_folder() { return environment_variable("LOCALAPPDATA"); }

// Windows has neither `fork` nor `ulimit`.
void run_in_forked_children(void (* /*action*/)()) noexcept {}

std::size_t address_space_limit() noexcept { return SIZE_MAX; }

// The linker writes it into the program's header.
std::size_t default_stack_bytes() noexcept {
  const auto* const program = reinterpret_cast<const std::byte*>(GetModuleHandleW(nullptr));
  const LONG offset = reinterpret_cast<const IMAGE_DOS_HEADER*>(program)->e_lfanew;
  return reinterpret_cast<const IMAGE_NT_HEADERS*>(program + offset)
      ->OptionalHeader.SizeOfStackReserve;
}

std::span<const char* const> opencl_loader_names() noexcept {
  static constexpr std::array names{"OpenCL.dll"};
  return names;
}

SharedLibrary SharedLibrary::process() noexcept { return SharedLibrary(GetModuleHandleW(nullptr)); }

SharedLibrary SharedLibrary::open(const char* name) {
  if (void* handle = LoadLibraryW(to_path(name).c_str())) return SharedLibrary(handle);
  const std::error_code reason(static_cast<int>(GetLastError()), std::system_category());
  throw Unsupported(std::string(name) + ": " + reason.message());
}

void* SharedLibrary::find(const char* symbol) const noexcept {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), symbol));
}

}  // namespace clade::detail
