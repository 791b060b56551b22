#include "base/path.hpp"
#include "base/system.hpp"
#include "base/system/windows/permissions.hpp"

#include <fcntl.h>
#include <io.h>

#include <cerrno>
#include <system_error>

namespace clade::detail {
namespace {

void set_errno_from_last_error() noexcept {
  const std::error_condition condition =
      std::system_category().default_error_condition(static_cast<int>(GetLastError()));
  errno = condition.category() == std::generic_category() ? condition.value() : EIO;
}

}  // namespace

FileHandle open_file(const std::string& path, const char* mode) {
  const std::string_view letters = mode;
  // "N" keeps a program that this one starts from inheriting the file.
  const std::wstring wide_mode = std::wstring(letters.begin(), letters.end()) + L'N';
  return FileHandle(_wfopen(to_path(path).c_str(), wide_mode.c_str()));
}

int seek_file(std::FILE* file, std::int64_t offset, int origin) noexcept {
  return _fseeki64(file, offset, origin);
}

std::int64_t file_position(std::FILE* file) noexcept { return _ftelli64(file); }

bool flush_to_disk(std::FILE* file) noexcept {
  return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

FileHandle create_file(const std::string& path, bool is_private) {
  PrivateAccess access;
  if (is_private && access.attributes() == nullptr) {
    set_errno_from_last_error();
    return nullptr;
  }
  // `copy_permissions` needs WRITE_DAC, which a folder that others own may not grant.
  const HANDLE handle = CreateFileW(
      to_path(path).c_str(), GENERIC_WRITE | (is_private ? WRITE_DAC : 0), FILE_SHARE_READ,
      is_private ? access.attributes() : nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) {
    set_errno_from_last_error();
    return nullptr;
  }
  const int descriptor =
      _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_WRONLY | _O_BINARY);
  if (descriptor < 0) {
    CloseHandle(handle);
    return nullptr;
  }
  FileHandle file(_fdopen(descriptor, "wb"));
  if (!file) _close(descriptor);
  return file;
}

// Every file has a name on Windows.
FileHandle create_unnamed_file(const std::string& /*folder*/, bool /*is_private*/) {
  return nullptr;
}

bool name_file(std::FILE* /*file*/, const std::string& /*path*/) {
  errno = ENOTSUP;
  return false;
}

// Windows cannot lock a folder, so a file in it stands in.
FileHandle open_folder_lock(const std::string& folder) {
  return open_file(path_text(to_path(folder) / "clade.lock"), "ab");
}

bool try_lock_file(std::FILE* file) noexcept {
  // Windows keeps other processes from reading a locked range, so this one is past any data.
  OVERLAPPED range{};
  range.OffsetHigh = 1U << 30U;
  return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                    &range) ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

MappedFile::MappedFile(std::FILE* file, std::size_t size) noexcept {
  const HANDLE mapping = CreateFileMappingW(handle_of(file), nullptr, PAGE_READONLY, 0, 0, nullptr);
  void* const start = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, size) : nullptr;
  if (start == nullptr) {
    set_errno_from_last_error();
  } else {
    bytes_ = {static_cast<std::byte*>(start), size};
  }
  if (mapping) CloseHandle(mapping);
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) UnmapViewOfFile(bytes_.data());
}

}  // namespace clade::detail
