#include "io/npz.hpp"

#include "input/fuzz/files.hpp"
#include "input/fuzz/targets.hpp"

#include <set>

namespace clade::fuzz {

/// A .npz archive.
bool npz(std::string_view input) {
  constexpr std::size_t max_bytes = 1 << 24;
  std::set<std::string> names;
  std::size_t bytes = 0;
  return reads_file(input, [&](const std::string& path) {
    detail::read_npz(path, max_bytes, [&](const std::string& name, const HostArray& array) {
      require(names.insert(name).second, "no name comes twice");
      bytes += array.bytes().size();
      require(bytes <= max_bytes, "the arrays stay within the limit");
    });
  });
}

}  // namespace clade::fuzz
