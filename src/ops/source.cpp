#include "ops/source.hpp"

#include <fmt/format.h>

#include "graph/promotion.hpp"

namespace clade::ops {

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

std::int64_t most_cached(const Hardware& hardware, std::size_t bytes_each) {
  return static_cast<std::int64_t>(hardware.target.cache_bytes / bytes_each);
}

}  // namespace clade::ops
