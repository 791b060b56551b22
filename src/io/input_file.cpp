#include "io/input_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

namespace clade::detail {

InputFile::InputFile(std::string path) : path_(std::move(path)) {
  std::error_code error;
  remaining_ = std::filesystem::file_size(path_, error);
  if (error == std::errc::not_supported) fail("it is not a regular file");
  if (error) fail(error.message());
  file_.reset(std::fopen(path_.c_str(), "rb"));
  if (!file_) fail(std::generic_category().message(errno));
}

bool InputFile::starts_with(std::string_view signature) const {
  std::string start(signature.size(), '\0');
  start.resize(std::fread(start.data(), 1, start.size(), stream()));
  if (std::fseek(stream(), 0, SEEK_SET) != 0) fail(std::generic_category().message(errno));
  return start == signature;
}

void InputFile::read(std::span<std::byte> bytes) {
  if (bytes.empty()) return;
  if (std::fread(bytes.data(), 1, bytes.size(), stream()) != bytes.size()) {
    fail(std::ferror(stream()) != 0 ? std::generic_category().message(errno)
                                    : "the file is truncated");
  }
  remaining_ -= bytes.size();
}

std::string InputFile::message(std::string_view reason) const {
  return fmt::format("read \"{}\": {}", path_, reason);
}

}  // namespace clade::detail
