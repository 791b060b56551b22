#include "io/safetensors.hpp"

#include "input/fuzz/files.hpp"
#include "input/fuzz/targets.hpp"

#include <map>
#include <tuple>
#include <vector>

namespace clade::fuzz {
namespace {

struct SafetensorsContents {
  std::vector<detail::StoredArray> arrays;
  std::string elements;
  std::map<std::string, std::tuple<DType, Shape, std::string>> by_name;

  bool read(std::string_view file) {
    const auto take = [&](const detail::StoredArray& array, std::span<const std::byte> bytes) {
      require(bytes.size() == array.shape.element_count() * size_of(array.dtype),
              "an array has the bytes of its shape");
      const std::string text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
      require(by_name.try_emplace(array.name, array.dtype, array.shape, text).second,
              "no name comes twice");
      arrays.push_back(array);
      elements += text;
    };
    return reads_file(file, [&](const std::string& path) { detail::read_safetensors(path, take); });
  }
};

}  // namespace

/// A safetensors file.
bool safetensors(std::string_view input) {
  SafetensorsContents first;
  if (!first.read(input)) {
    require(first.arrays.empty(), "a refusal comes before any array");
    return false;
  }
  require(input.ends_with(first.elements), "the arrays are the end of their file");
  SafetensorsContents again;
  require(again.read(detail::make_safetensors_header("again", first.arrays, {}) + first.elements) &&
              again.by_name == first.by_name,
          "the arrays read back the same");
  return true;
}

}  // namespace clade::fuzz
