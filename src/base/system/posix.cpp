#include "base/system.hpp"

#include <clade/base/error.hpp>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace clade::detail {

std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::optional<std::string> user_cache_folder() {
  if (auto folder = environment_variable("XDG_CACHE_HOME")) return folder;
  const std::optional<std::string> home = environment_variable("HOME");
  if (!home) return std::nullopt;
#ifdef __APPLE__
  return *home + "/Library/Caches";
#else
  return *home + "/.cache";
#endif
}

FileHandle open_file(const std::string& path, const char* mode) {
  return FileHandle(std::fopen(path.c_str(), mode));
}

int seek_file(std::FILE* file, std::int64_t offset, int origin) noexcept {
  return fseeko(file, offset, origin);
}

std::int64_t file_position(std::FILE* file) noexcept { return ftello(file); }

bool flush_to_disk(std::FILE* file) noexcept {
  return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

namespace {

FileHandle open_for_writing(const std::string& path, int flags, bool is_private) {
  const int descriptor = open(path.c_str(), flags | O_WRONLY | O_CLOEXEC, is_private ? 0600 : 0666);
  if (descriptor < 0) return nullptr;
  FileHandle file(fdopen(descriptor, "wb"));
  if (!file) close(descriptor);
  return file;
}

std::string descriptor_path(std::FILE* file) {
  return "/proc/self/fd/" + std::to_string(fileno(file));
}

}  // namespace

FileHandle create_file(const std::string& path, bool is_private) {
  return open_for_writing(path, O_CREAT | O_EXCL, is_private);
}

FileHandle create_unnamed_file([[maybe_unused]] const std::string& folder,
                               [[maybe_unused]] bool is_private) {
#ifdef O_TMPFILE
  FileHandle file = open_for_writing(folder, O_TMPFILE, is_private);
  // Without /proc it could never be named.
  if (file && access(descriptor_path(file.get()).c_str(), F_OK) == 0) return file;
#endif
  return nullptr;
}

bool name_file(std::FILE* file, const std::string& path) {
  const std::string source = descriptor_path(file);
  return linkat(AT_FDCWD, source.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

void copy_permissions(const std::string& from, std::FILE* to) {
  struct stat facts{};
  if (stat(from.c_str(), &facts) == 0) fchmod(fileno(to), facts.st_mode & 07777U);
}

FileHandle open_folder_lock(const std::string& folder) { return open_file(folder, "r"); }

bool try_lock_file(std::FILE* file) noexcept {
  // A program that this one starts would otherwise go on holding the lock.
  fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
  return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool is_safe_from_others(std::FILE* file) noexcept {
  struct stat facts{};
  return fstat(fileno(file), &facts) == 0 && (facts.st_uid == geteuid() || facts.st_uid == 0) &&
         (facts.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

MappedFile::MappedFile(std::FILE* file, std::size_t size) noexcept {
  void* const start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fileno(file), 0);
  if (start == MAP_FAILED) return;
  bytes_ = {static_cast<std::byte*>(start), size};
}

MappedFile::~MappedFile() {
  if (bytes_.empty()) return;
  munmap(bytes_.data(), bytes_.size());
}

void run_in_forked_children(void (*action)()) noexcept { pthread_atfork(nullptr, nullptr, action); }

std::size_t address_space_limit() noexcept {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) return limit.rlim_cur;
  return SIZE_MAX;
}

std::size_t default_stack_bytes() noexcept {
  std::size_t bytes = std::size_t{1} << 20U;
  pthread_attr_t defaults;
  if (pthread_attr_init(&defaults) != 0) return bytes;
  pthread_attr_getstacksize(&defaults, &bytes);
  pthread_attr_destroy(&defaults);
  return bytes;
}

std::span<const char* const> opencl_loader_names() noexcept {
#ifdef __APPLE__
  static constexpr std::array names{"libOpenCL.1.dylib",
                                    "/System/Library/Frameworks/OpenCL.framework/OpenCL"};
#else
  static constexpr std::array names{"libOpenCL.so.1", "libOpenCL.so"};
#endif
  return names;
}

SharedLibrary SharedLibrary::process() noexcept { return SharedLibrary(RTLD_DEFAULT); }

SharedLibrary SharedLibrary::open(const char* name) {
  if (void* handle = dlopen(name, RTLD_NOW | RTLD_LOCAL)) return SharedLibrary(handle);
  throw Unsupported(dlerror());
}

void* SharedLibrary::find(const char* symbol) const noexcept { return dlsym(handle_, symbol); }

}  // namespace clade::detail
