#pragma once

#include <clade/base/error.hpp>

#include "base/file_handle.hpp"

#include <cstdint>
#include <cstdio>
#include <span>
#include <string>
#include <string_view>

namespace clade::detail {

/// A regular file that is being read, and the one place that words its errors.
class InputFile {
 public:
  explicit InputFile(std::string path);

  [[nodiscard]] std::FILE* stream() const noexcept { return file_.get(); }

  /// The bytes that `read` has not taken yet.
  [[nodiscard]] std::uint64_t remaining() const noexcept { return remaining_; }

  /// Whether a file that is at its start begins with these bytes. It stays at its start.
  [[nodiscard]] bool starts_with(std::string_view signature) const;

  /// Fills `bytes`, or throws that the file is truncated.
  void read(std::span<std::byte> bytes);

  /// Throws `read "PATH": REASON`.
  template <class Exception = Error>
  [[noreturn]] void fail(std::string_view reason) const {
    throw Exception(message(reason), Status::invalid_value);
  }

 private:
  [[nodiscard]] std::string message(std::string_view reason) const;

  std::string path_;
  FileHandle file_;
  std::uint64_t remaining_ = 0;
};

}  // namespace clade::detail
