#pragma once

#include <clade/base/error.hpp>

#include "base/file_handle.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace clade::detail {

/// Throws `write "PATH": REASON`.
template <class Exception = Error>
[[noreturn]] void fail_to_write(const std::string& path, std::string_view reason) {
  throw Exception("write \"" + path + "\": " + std::string(reason), Status::invalid_value);
}

/// A file that takes the place of `path` only at `commit`. Without that, nothing has changed.
class OutputFile {
 public:
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  [[nodiscard]] std::FILE* stream() const noexcept { return file_.get(); }
  void write(std::span<const std::byte> bytes);
  void commit();

 private:
  [[noreturn]] void fail_with_errno() const;

  std::string path_;
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  FileHandle file_;
};

}  // namespace clade::detail
