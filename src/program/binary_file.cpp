#include "program/binary_file.hpp"

#include <clade/base/error.hpp>

#include "program/cache_entry.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace clade::detail {
namespace {

constexpr std::string_view binary_magic = "CLADE-BINARY ";
// Raise it when the encoding of a `CacheEntry` changes, and go on reading the released ones.
constexpr std::string_view binary_version = "1 ";

std::string checksum_line(std::string_view payload) {
  return fmt::format("{:016x}\n", XXH3_64bits(payload.data(), payload.size()));
}

[[noreturn]] void refuse_binary(std::string_view reason) {
  throw ArgumentError(fmt::format("create a program from a binary: {}", reason),
                      Status::invalid_binary);
}

}  // namespace

std::vector<std::byte> pack_binary(ProgramBinary binary) {
  const std::string payload = encode(CacheEntry{
      .binaries = {std::move(binary.code)}, .log = {}, .signatures = std::move(binary.signatures)});
  const std::string text =
      fmt::format("{}{}{}{}", binary_magic, binary_version, checksum_line(payload), payload);
  const auto bytes = std::as_bytes(std::span(text));
  return {bytes.begin(), bytes.end()};
}

ProgramBinary unpack_binary(std::span<const std::byte> bytes) {
  std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  if (binary_magic.starts_with(text)) refuse_binary("it is empty or cut short");
  if (!text.starts_with(binary_magic)) return {.code = std::string(text), .signatures = {}};
  text.remove_prefix(binary_magic.size());
  if (!text.starts_with(binary_version)) {
    refuse_binary("a later version of Clade wrote it; use that, or build the source again");
  }
  text.remove_prefix(binary_version.size());
  const std::string_view payload = text.substr(text.find('\n') + 1);
  if (!text.starts_with(checksum_line(payload))) {
    refuse_binary("it is cut short or damaged; its checksum does not match");
  }
  CacheEntry entry = decode_cache_entry(payload);
  if (entry.binaries.size() != 1) refuse_binary("it does not hold one device's code");
  return {.code = std::move(entry.binaries.front()), .signatures = std::move(entry.signatures)};
}

}  // namespace clade::detail
