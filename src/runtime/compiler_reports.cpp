#include "runtime/compiler_reports.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace clade::detail {
namespace {

std::optional<std::uint64_t> number_before(std::string_view text, std::string_view words) {
  const std::size_t end = text.find(words);
  if (end == std::string_view::npos || end == 0) return std::nullopt;
  std::uint64_t number = 0;
  const std::size_t start = text.find_last_not_of("0123456789", end - 1) + 1;
  std::from_chars(&text[start], &text[end], number);
  return number;
}

}  // namespace

void read_ptxas_log(std::string_view log, std::string_view kernel, KernelResources& resources) {
  const std::size_t start = log.find(fmt::format("entry function '{}'", kernel));
  if (start == std::string_view::npos) return;
  log.remove_prefix(start);
  resources.registers = number_before(log, " registers");
  resources.spill_bytes = number_before(log, " bytes spill stores");
  resources.private_memory_bytes = number_before(log, " bytes stack frame").value_or(0);
}

void read_amd_metadata(std::string_view binary, std::string_view kernel,
                       KernelResources& resources) {
  // The type NT_AMDGPU_METADATA and the name of an ELF note, after which comes MessagePack.
  using namespace std::string_view_literals;
  constexpr std::string_view note = "\x20\0\0\0AMDGPU\0\0"sv;
  const std::size_t start = binary.find(note);
  if (start == std::string_view::npos) return;
  const auto metadata =
      nlohmann::json::from_msgpack(binary.substr(start + note.size()), false, false);
  if (!metadata.contains("amdhsa.kernels")) return;
  for (const nlohmann::json& each : metadata["amdhsa.kernels"]) {
    if (each.value(".name", "") != kernel) continue;
    resources.registers = each.value(".vgpr_count", 0U);
    resources.spill_bytes = 4 * each.value(".vgpr_spill_count", 0U);
  }
}

}  // namespace clade::detail
