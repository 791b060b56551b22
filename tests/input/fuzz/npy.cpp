#include <clade/base/error.hpp>
#include <clade/io/npy.hpp>

#include "input/fuzz/targets.hpp"
#include "io/npy_header.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <optional>

namespace clade::fuzz {
namespace {

/// The path of a file in memory, which has these bytes until the next call.
std::string file_with(std::string_view bytes) {
  static const int file = memfd_create("input", MFD_CLOEXEC);
  require(ftruncate(file, 0) == 0 && pwrite(file, bytes.data(), bytes.size(), 0) >= 0,
          "the input can be stored");
  return "/proc/self/fd/" + std::to_string(file);
}

std::optional<HostArray> array_in(std::string_view bytes) {
  const std::string path = file_with(bytes);
  try {
    return read_npy(path);
  } catch (const Error& error) {
    require(std::string_view(error.what()).find(path) != std::string_view::npos,
            "a refusal names the file");
    return std::nullopt;
  }
}

}  // namespace

/// A .npy file.
bool npy(std::string_view input) {
  const std::optional<HostArray> array = array_in(input);
  if (!array) return false;
  require(array->bytes().size() < input.size(), "an array is no larger than its file");
  std::string saved = detail::make_npy_header(array->dtype(), array->shape());
  for (const std::byte byte : array->bytes()) saved += static_cast<char>(byte);
  const std::optional<HostArray> again = array_in(saved);
  require(again && again->dtype() == array->dtype() && again->shape() == array->shape() &&
              std::ranges::equal(again->bytes(), array->bytes()),
          "an array reads back the same");
  return true;
}

}  // namespace clade::fuzz
