#include <clade/base/error.hpp>

#include "input/fuzz/targets.hpp"
#include "program/binary_file.hpp"
#include "program/cache_entry.hpp"
#include "program/spirv.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace clade::fuzz {
namespace {

void check_parameter(const Parameter& parameter) {
  require(parameter.image_kind <= ImageKind::image3d, "an image has a known kind");
  if (!parameter.element_type) return;
  require(!to_string(*parameter.element_type).empty(), "a type has a name");
  require(parameter.element_type->lanes() > 0, "a type has lanes");
}

bool is_cache_entry(std::string_view input) {
  detail::CacheEntry entry;
  if (!accepts<Error>([&] { entry = detail::decode_cache_entry(input); })) return false;
  for (const Signature& signature : entry.signatures) {
    for (const Parameter& parameter : signature.parameters) check_parameter(parameter);
  }
  const std::string bytes = encode(entry);
  require(encode(detail::decode_cache_entry(bytes)) == bytes, "an entry reads back the same");
  return true;
}

bool unpacks(std::string_view input) {
  return accepts<Error>([&] { return detail::unpack_binary(std::as_bytes(std::span(input))); });
}

}  // namespace

/// A cache entry, bare and in a binary's envelope; a whole binary; or a SPIR-V module.
bool binaries(std::string_view input) {
  const bool is_entry = is_cache_entry(input);
  // No mutation would find the checksum.
  const bool is_payload = unpacks(
      fmt::format("CLADE-BINARY 1 {:016x}\n{}", XXH3_64bits(input.data(), input.size()), input));
  require(is_entry || !is_payload, "a binary holds an entry");
  const bool is_binary = unpacks(input) && input.starts_with("CLADE-BINARY ");
  const bool is_module =
      accepts<ArgumentError>([&] { return detail::read_spirv(std::as_bytes(std::span(input))); });
  return is_payload || is_binary || is_module;
}

}  // namespace clade::fuzz
