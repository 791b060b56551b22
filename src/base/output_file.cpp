#include "base/output_file.hpp"

#include "base/system.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

namespace clade::detail {

namespace fs = std::filesystem;

OutputFile::OutputFile(std::string path) : path_(std::move(path)), target_(path_) {
  std::error_code error;
  const fs::file_status old = fs::status(target_, error);
  if (!fs::status_known(old)) fail_to_write(path_, error.message());  // A loop of links, for one.
  if (fs::exists(old)) {
    if (!fs::is_regular_file(old)) fail_to_write(path_, "it is not a regular file");
    // A rename would replace a file that is protected from writing too.
    if (!FileHandle(std::fopen(path_.c_str(), "ab"))) fail_with_errno();
  }
  // A link stays a link: the file that it points to is replaced, or made.
  for (fs::path next; !(next = fs::read_symlink(target_, error)).empty();) {
    target_ = target_.parent_path() / next;
  }

  // Beside the target, since a rename is atomic only within one file system.
  temporary_ = target_.parent_path() / fmt::format(".clade-{:08x}.tmp", std::random_device()());
  file_.reset(std::fopen(temporary_.string().c_str(), "wbx"));
  if (!file_) fail_with_errno();
  if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), error);
}

OutputFile::~OutputFile() {
  file_.reset();
  std::error_code ignored;
  fs::remove(temporary_, ignored);
}

void OutputFile::write(std::span<const std::byte> bytes) {
  if (bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream()) != bytes.size()) fail_with_errno();
}

void OutputFile::commit() {
  if (!flush_to_disk(stream()) || std::fclose(file_.release()) != 0) fail_with_errno();
  std::error_code error;
  fs::rename(temporary_, target_, error);
  if (error) fail_to_write(path_, error.message());
}

void OutputFile::fail_with_errno() const {
  fail_to_write(path_, std::generic_category().message(errno));
}

}  // namespace clade::detail
