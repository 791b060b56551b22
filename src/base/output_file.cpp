#include "base/output_file.hpp"

#include "base/path.hpp"
#include "base/system.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

namespace clade::detail {

namespace fs = std::filesystem;

namespace {

// Beside the target, since a rename is atomic only within one file system.
std::string partial_path(const fs::path& target) {
  constexpr std::size_t longest_name = 200;  // Leaves space for the suffix.
  const std::string name = path_text(target.filename());
  std::random_device random;
  const std::string partial = fmt::format("{}.{:x}{:x}{}", name.size() > longest_name ? "" : name,
                                          random(), random(), partial_extension);
  return path_text(target.parent_path() / to_path(partial));
}

}  // namespace

OutputFile::OutputFile(std::string path, Kind kind) : path_(std::move(path)), kind_(kind) {
  std::error_code error;
  target_ = fs::absolute(to_path(path_), error);
  if (error) fail_to_write(path_, error.message());

  fs::file_status old;
  if (kind == Kind::result) {
    old = fs::status(target_, error);
    if (!fs::status_known(old)) fail_to_write(path_, error.message());  // A loop of links, for one.
    if (fs::exists(old)) {
      if (!fs::is_regular_file(old)) fail_to_write(path_, "it is not a regular file");
      // A rename would replace a file that is protected from writing too.
      if (!open_file(path_, "ab")) fail_with_errno();
    }
    // A link stays a link: the file that it points to is replaced, or made.
    for (fs::path next; !(next = fs::read_symlink(target_, error)).empty();) {
      target_ = target_.parent_path() / next;
    }
  }

  // A file that replaces another is private until it has been given the other's permissions.
  const bool is_private = kind == Kind::cache_entry || fs::exists(old);
  file_ = create_unnamed_file(path_text(target_.parent_path()), is_private);
  if (!file_) {
    partial_ = partial_path(target_);
    file_ = create_file(partial_, is_private);
  }
  if (!file_) fail_with_errno();
  if (fs::exists(old)) copy_permissions(path_text(target_), stream());
}

OutputFile::~OutputFile() {
  file_.reset();
  std::error_code ignored;
  if (!partial_.empty()) fs::remove(to_path(partial_), ignored);
}

void OutputFile::write(std::span<const std::byte> bytes) {
  if (bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream()) != bytes.size()) fail_with_errno();
}

void OutputFile::commit() {
  if (kind_ == Kind::result ? !flush_to_disk(stream()) : std::fflush(stream()) != 0) {
    fail_with_errno();
  }
  if (partial_.empty()) {
    if (name_file(stream(), path_text(target_))) return;
    if (errno != EEXIST) fail_with_errno();
    // Only a rename can replace a file, and that needs a name to start from.
    partial_ = partial_path(target_);
    if (!name_file(stream(), partial_)) fail_with_errno();
  }
  if (std::fclose(file_.release()) != 0) fail_with_errno();
  std::error_code error;
  fs::rename(to_path(partial_), target_, error);
  if (error) fail_to_write(path_, error.message());
  partial_.clear();
}

void OutputFile::fail_with_errno() const {
  fail_to_write(path_, std::generic_category().message(errno));
}

}  // namespace clade::detail
