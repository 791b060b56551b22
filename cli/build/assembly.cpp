#include "build/assembly.hpp"

#include <clade/base/error.hpp>

#include "system/filter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace clade::cli {
namespace {

constexpr std::string_view elf_magic = "\177ELF";
constexpr std::size_t elf_type_offset = 16;
constexpr std::size_t elf_machine_offset = 18;
// An object file, an executable or a library. Drivers use other types of ELF as mere containers.
constexpr std::array<std::string_view, 3> elf_code_types{{{"\1\0", 2}, {"\2\0", 2}, {"\3\0", 2}}};
// The low bytes of `e_machine`.
constexpr unsigned char intel_gpu = 205;
constexpr unsigned char amd_gpu = 224;

}  // namespace

std::string assembly_of(const Program& program) {
  const std::vector<std::byte> bytes = program.info<ProgramInfo::binaries>().front();
  std::string_view binary(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  const std::string_view text = binary.substr(0, binary.find_last_not_of('\0') + 1);
  if (!text.empty() && text.find('\0') == std::string_view::npos) return std::string(text);

  std::string assembly;
  for (std::size_t at = binary.find(elf_magic);
       at < binary.size() && binary.size() - at > elf_machine_offset;
       at = binary.find(elf_magic, at + 1)) {
    const auto machine = static_cast<unsigned char>(binary[at + elf_machine_offset]);
    if (std::ranges::count(elf_code_types, binary.substr(at + elf_type_offset, 2)) == 0 ||
        machine == intel_gpu)
      continue;
    assembly += output_for_file(
        {machine == amd_gpu ? "llvm-objdump" : "objdump", "--disassemble", "--no-show-raw-insn"},
        std::span(bytes).subspan(at));
  }
  if (!assembly.empty()) return assembly;
  throw Unsupported(
      fmt::format("write the assembly: the driver of {} gives no code that objdump can read",
                  program.context().device().name()));
}

}  // namespace clade::cli
