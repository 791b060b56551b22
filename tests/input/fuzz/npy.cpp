#include <clade/io/npy.hpp>

#include "input/fuzz/files.hpp"
#include "input/fuzz/targets.hpp"
#include "io/npy_header.hpp"

#include <algorithm>
#include <optional>

namespace clade::fuzz {
namespace {

std::optional<HostArray> array_in(std::string_view bytes) {
  std::optional<HostArray> array;
  reads_file(bytes, [&](const std::string& path) { array = read_npy(path); });
  return array;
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
