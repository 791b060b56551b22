#pragma once

#include <clade/base/error.hpp>

#include "base/file_handle.hpp"

#include <cstdint>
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

/// The extension of a file that is still being written.
inline constexpr std::string_view partial_extension = ".clade-part";

/// A file that takes the place of `path` only at `commit`. Until then it has no name, so nothing is
/// left of it however the process ends. Where the file system has no such files, it is
/// "PATH.RANDOM.clade-part".
class OutputFile {
 public:
  enum class Kind : std::uint8_t {
    /// Reaches the disk before it replaces anything, and keeps links and permissions.
    result,
    /// Is private to this user, and replaces whatever has its name without waiting for the disk.
    cache_entry
  };

  explicit OutputFile(std::string path, Kind kind = Kind::result);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  [[nodiscard]] std::FILE* stream() const noexcept { return file_.get(); }
  void write(std::span<const std::byte> bytes);
  void commit();

 private:
  [[noreturn]] void fail_with_errno() const;

  std::string path_;
  Kind kind_;
  std::filesystem::path target_;
  std::string partial_;  ///< Empty while the file has no name of its own.
  FileHandle file_;
};

}  // namespace clade::detail
