#pragma once

#include "base/file_handle.hpp"

#include <cstdint>
#include <cstdio>
#include <optional>
#include <span>
#include <string>

// Everything that differs between operating systems is behind this header.
namespace clade::detail {

/// The value of an environment variable, unless it is unset or empty.
[[nodiscard]] std::optional<std::string> environment_variable(const char* name);

/// The folder in which this user's programs keep their caches, if there is one.
[[nodiscard]] std::optional<std::string> user_cache_folder();

/// `std::fopen` for a path as path.hpp encodes it. On failure, `errno` says why.
[[nodiscard]] FileHandle open_file(const std::string& path, const char* mode);

/// `std::fseek` and `std::ftell` in 64 bits, which `long` does not have on Windows.
[[nodiscard]] int seek_file(std::FILE* file, std::int64_t offset, int origin) noexcept;
[[nodiscard]] std::int64_t file_position(std::FILE* file) noexcept;

/// Waits until what was written to a file is on the disk. On failure, `errno` says why.
[[nodiscard]] bool flush_to_disk(std::FILE* file) noexcept;

/// Opens a new file for writing. Null if it exists or cannot be made. A private one is for this
/// user alone.
[[nodiscard]] FileHandle create_file(const std::string& path, bool is_private);

/// The same for a file in `folder` that has no name, so that it goes however the process ends. Null
/// where the system or the file system has no such files.
[[nodiscard]] FileHandle create_unnamed_file(const std::string& folder, bool is_private);

/// Gives an unnamed file a name that is not taken. On failure, `errno` says why.
[[nodiscard]] bool name_file(std::FILE* file, const std::string& path);

/// Gives a newly created file the permissions of another, where the file system has any.
void copy_permissions(const std::string& from, std::FILE* to);

/// Opens what `try_lock_file` takes to lock a folder. Null on failure.
[[nodiscard]] FileHandle open_folder_lock(const std::string& folder);

/// Takes an advisory lock that lasts until the file is closed. False only if another holds it.
[[nodiscard]] bool try_lock_file(std::FILE* file) noexcept;

/// Whether nobody but this user and the administrator can have written to an open file.
[[nodiscard]] bool is_safe_from_others(std::FILE* file) noexcept;

/// The bytes of an open file, mapped into memory for reading.
class MappedFile {
 public:
  /// `size` is not 0. If it fails there are no bytes, and `errno` says why.
  MappedFile(std::FILE* file, std::size_t size) noexcept;
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  [[nodiscard]] std::span<const std::byte> bytes() const noexcept { return bytes_; }

 private:
  std::span<std::byte> bytes_;
};

/// Has `action` run in the child of each later `fork`, before that returns.
void run_in_forked_children(void (*action)()) noexcept;

/// The most address space that the process may have, as `ulimit -v` sets it; else `SIZE_MAX`.
[[nodiscard]] std::size_t address_space_limit() noexcept;

/// The size of the stack that a new thread gets unless it asks for another.
[[nodiscard]] std::size_t default_stack_bytes() noexcept;

/// The names under which this system's OpenCL loader may be found, best first.
[[nodiscard]] std::span<const char* const> opencl_loader_names() noexcept;

/// A place to look symbols up in. It is never closed: code in it may run until the process ends.
class SharedLibrary {
 public:
  /// What the process already has: the program, and what it was linked with or had preloaded.
  [[nodiscard]] static SharedLibrary process() noexcept;

  /// Loads a library, or throws `Unsupported` with the system's reason.
  [[nodiscard]] static SharedLibrary open(const char* name);

  /// The address of a symbol, or null.
  [[nodiscard]] void* find(const char* symbol) const noexcept;

 private:
  explicit SharedLibrary(void* handle) noexcept : handle_(handle) {}

  void* handle_;
};

}  // namespace clade::detail
