#include "program/spirv.hpp"

#include <clade/base/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace clade::detail {
namespace {

constexpr std::uint32_t spirv_magic = 0x07230203;
constexpr std::size_t spirv_header_words = 5;
constexpr std::uint32_t op_memory_model = 14;
constexpr std::uint32_t op_function_end = 56;
constexpr std::uint32_t opencl_memory_model = 2;

[[noreturn]] void refuse_spirv(std::string_view reason) {
  throw ArgumentError(fmt::format("create a program from SPIR-V: {}", reason));
}

void swap_byte_order(std::vector<std::uint32_t>& words) {
  for (std::uint32_t& word : words) {
    std::ranges::reverse(std::as_writable_bytes(std::span(&word, 1)));
  }
}

// An instruction's first word holds its length and its opcode.
void check_instructions(std::span<const std::uint32_t> words) {
  std::uint32_t opcode = 0;
  for (std::size_t at = spirv_header_words, length = 0; at < words.size(); at += length) {
    length = words[at] >> 16U;
    opcode = words[at] & 0xFFFFU;
    if (length == 0 || length > words.size() - at) {
      refuse_spirv(fmt::format("it is cut short or damaged at byte {}", at * sizeof(words[0])));
    }
    if (opcode == op_memory_model && length == 3 && words[at + 2] != opencl_memory_model) {
      refuse_spirv("it is a shader for Vulkan or OpenGL, not a module for OpenCL");
    }
  }
  if (opcode != op_function_end) refuse_spirv("it is cut short: it does not end with a function");
}

}  // namespace

std::vector<std::uint32_t> read_spirv(std::span<const std::byte> bytes) {
  std::vector<std::uint32_t> words(bytes.size() / sizeof(std::uint32_t));
  if (words.empty()) refuse_spirv("it is empty");
  std::memcpy(words.data(), bytes.data(), std::span(words).size_bytes());
  if (words.front() != spirv_magic) swap_byte_order(words);
  if (words.front() != spirv_magic) refuse_spirv("it does not start with SPIR-V's magic number");
  if (std::span(words).size_bytes() != bytes.size()) {
    refuse_spirv(fmt::format("its {} bytes are not whole 4-byte words", bytes.size()));
  }
  check_instructions(words);
  return words;
}

}  // namespace clade::detail
