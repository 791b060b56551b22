#include "ops/scan/source.hpp"

#include <fmt/format.h>

#include "graph/promotion.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view group_scan_source =
#include "ops/scan/group_scan.cl.inc"
    ;

constexpr std::string_view look_back_source =
#include "ops/scan/look_back.cl.inc"
    ;

}  // namespace

Routine begin_routine(const Hardware& hardware) {
  Routine routine;
  routine.source.definitions = compiler::HelperLibrary(hardware.target).definitions();
  return routine;
}

std::string stored_type(DType dtype) {
  return compiler::Type{dtype, graph::part_count(dtype)}.name();
}

DType unsigned_dtype(std::size_t bytes) {
  switch (bytes) {
    case 1: return DType::u8;
    case 2: return DType::u16;
    case 4: return DType::u32;
    default: return DType::u64;
  }
}

std::string moved_type(std::size_t bytes) {
  return bytes > sizeof(std::uint64_t) ? "ulong2" : stored_type(unsigned_dtype(bytes));
}

std::string stored_conversion(compiler::HelperLibrary& library, std::string_view direction,
                              DType dtype) {
  if (dtype == DType::boolean) return "!!";
  if (!graph::is_half(dtype)) return {};
  library.require(compiler::Helpers::half, {DType::f32});
  return fmt::format("{}_{}_float", direction, to_string(dtype));
}

bool has_warps(const Hardware& hardware, std::int64_t group) {
  return group % 32 == 0 && hardware.has(Ptx::warp);
}

std::int64_t most_cached(const Hardware& hardware, std::size_t bytes_each) {
  return static_cast<std::int64_t>(hardware.target.cache_bytes / bytes_each);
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
