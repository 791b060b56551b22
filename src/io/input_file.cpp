#include "io/input_file.hpp"

#include "base/path.hpp"
#include "base/system.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace clade::detail {

void ByteSource::read(std::span<std::byte> bytes) {
  if (bytes.empty()) return;
  if (bytes.size() > remaining_ || fill(bytes) != bytes.size()) fail("the file is truncated");
  remaining_ -= bytes.size();
}

InputFile::InputFile(const std::string& path) : ByteSource(fmt::format("\"{}\"", path), 0) {
  std::error_code error;
  remaining_ = std::filesystem::file_size(to_path(path), error);
  if (error == std::errc::not_supported) fail("it is not a regular file");
  if (error) fail(error.message());
  file_ = open_file(path, "rb");
  if (!file_) fail(std::generic_category().message(errno));
}

bool InputFile::starts_with(std::string_view signature) const {
  std::string start(signature.size(), '\0');
  start.resize(std::fread(start.data(), 1, start.size(), stream()));
  if (std::fseek(stream(), 0, SEEK_SET) != 0) fail(std::generic_category().message(errno));
  return start == signature;
}

std::size_t InputFile::fill(std::span<std::byte> bytes) {
  const std::size_t count = std::fread(bytes.data(), 1, bytes.size(), stream());
  if (std::ferror(stream()) != 0) fail(std::generic_category().message(errno));
  return count;
}

}  // namespace clade::detail
