#include "ops/scan/group_scan.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view group_scan_source =
#include "ops/scan/group_scan.cl.inc"
    ;

constexpr std::string_view look_back_source =
#include "ops/scan/look_back.cl.inc"
    ;

}  // namespace

bool has_warps(const Hardware& hardware, std::int64_t group) {
  return group % 32 == 0 && hardware.has(Ptx::warp);
}

void add_group_scan(Routine& routine, const Hardware& hardware, std::int64_t group,
                    bool looks_back) {
  const bool warps = has_warps(hardware, group);
  routine.define({{"GROUP", group}, {"HAS_WARPS", warps}, {"LOOKS_BACK", looks_back}});
  if (warps || looks_back) routine.source.text += hardware.ptx_source;
  routine.source.text.append(group_scan_source).append(look_back_source);
}

void add_group_sums(Routine& routine, const Hardware& hardware, std::int64_t group,
                    bool looks_back) {
  routine.define("Value", "uint");
  routine.define("IDENTITY", "0");
  routine.define("combine_in_order(a, b)", "((a) + (b))");
  add_group_scan(routine, hardware, group, looks_back);
}

Scratch add_cleared_words(Routine& routine, const Hardware& hardware, Size words) {
  const Scratch memory = routine.add_scratch(words * sizeof(std::uint32_t));
  const std::int64_t group = hardware.target.fitting_group(512);
  routine.launch("clear_words", ceil_div(words, group), group, {memory, as_ulong(words)});
  return memory;
}

}  // namespace clade::ops
