#pragma once

#include <clade/base/error.hpp>

#include "input/fuzz/targets.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <string>
#include <string_view>

namespace clade::fuzz {

/// The path of a file in memory, which has these bytes until the next call.
inline std::string file_with(std::string_view bytes) {
  static const int file = memfd_create("input", MFD_CLOEXEC);
  require(ftruncate(file, 0) == 0 && pwrite(file, bytes.data(), bytes.size(), 0) >= 0,
          "the input can be stored");
  return "/proc/self/fd/" + std::to_string(file);
}

/// Whether `read` accepts the path of a file with these bytes.
template <class Read>
bool reads_file(std::string_view bytes, const Read& read) {
  const std::string path = file_with(bytes);
  try {
    read(path);
    return true;
  } catch (const Error& error) {
    require(std::string_view(error.what()).find(path) != std::string_view::npos,
            "a refusal names the file");
    return false;
  }
}

}  // namespace clade::fuzz
