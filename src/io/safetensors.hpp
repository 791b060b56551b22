#pragma once

#include <clade/base/dtype.hpp>
#include <clade/graph/shape.hpp>

#include <cstddef>
#include <functional>
#include <map>
#include <span>
#include <string>

// A safetensors file is the length of a header in 8 bytes, that header in JSON, and then the
// arrays' elements without gaps. All of it is little-endian.
namespace clade::detail {

inline constexpr std::size_t max_safetensors_header = 100'000'000;

struct StoredArray {
  std::string name;
  DType dtype;
  Shape shape;
};

/// Checks the whole header, and then calls `take` with each array and its memory-mapped bytes.
void read_safetensors(
    const std::string& path,
    const std::function<void(const StoredArray&, std::span<const std::byte>)>& take);

/// The bytes before the elements of these arrays, in this order. Throws, naming `path`, for what
/// the format cannot hold.
[[nodiscard]] std::string make_safetensors_header(
    const std::string& path, std::span<const StoredArray> arrays,
    const std::map<std::string, std::string>& metadata);

}  // namespace clade::detail
