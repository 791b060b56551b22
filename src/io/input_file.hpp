#pragma once

#include <clade/base/error.hpp>

#include "base/file_handle.hpp"

#include <cstdint>
#include <cstdio>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace clade::detail {

/// Bytes that are being read, and the one place that words their errors.
class ByteSource {
 public:
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// The bytes that `read` has not taken yet.
  [[nodiscard]] std::uint64_t remaining() const noexcept { return remaining_; }

  /// Fills `bytes`, or throws that the file is truncated.
  void read(std::span<std::byte> bytes);

  /// Throws `read NAME: REASON`.
  template <class Exception = Error>
  [[noreturn]] void fail(std::string_view reason) const {
    throw Exception("read " + name_ + ": " + std::string(reason), Status::invalid_value);
  }

 protected:
  /// The name has its quotes.
  ByteSource(std::string name, std::uint64_t size) : remaining_(size), name_(std::move(name)) {}

  /// Gives how many it has filled, which is fewer only at the end.
  virtual std::size_t fill(std::span<std::byte> bytes) = 0;

  std::uint64_t remaining_;

 private:
  std::string name_;
};

/// A regular file.
class InputFile final : public ByteSource {
 public:
  explicit InputFile(const std::string& path);

  [[nodiscard]] std::FILE* stream() const noexcept { return file_.get(); }

  /// Whether a file that is at its start begins with these bytes. It stays at its start.
  [[nodiscard]] bool starts_with(std::string_view signature) const;

 private:
  std::size_t fill(std::span<std::byte> bytes) override;

  FileHandle file_;
};

}  // namespace clade::detail
