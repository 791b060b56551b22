#include <clade/base/dtype.hpp>

#include <array>

namespace clade {
namespace {

struct DTypeInfo {
  std::string_view name;
  std::size_t size;
  DTypeKind kind;
};

constexpr std::array<DTypeInfo, 14> dtype_infos{{
    {"bool", 1, DTypeKind::boolean},
    {"i8", 1, DTypeKind::signed_integer},
    {"i16", 2, DTypeKind::signed_integer},
    {"i32", 4, DTypeKind::signed_integer},
    {"i64", 8, DTypeKind::signed_integer},
    {"u8", 1, DTypeKind::unsigned_integer},
    {"u16", 2, DTypeKind::unsigned_integer},
    {"u32", 4, DTypeKind::unsigned_integer},
    {"u64", 8, DTypeKind::unsigned_integer},
    {"f16", 2, DTypeKind::real},
    {"bf16", 2, DTypeKind::real},
    {"f32", 4, DTypeKind::real},
    {"f64", 8, DTypeKind::real},
    {"c64", 8, DTypeKind::complex},
}};

const DTypeInfo& info_of(DType dtype) { return dtype_infos[static_cast<std::size_t>(dtype)]; }

}  // namespace

std::string_view to_string(DType dtype) noexcept { return info_of(dtype).name; }

std::size_t size_of(DType dtype) noexcept { return info_of(dtype).size; }

DTypeKind kind_of(DType dtype) noexcept { return info_of(dtype).kind; }

}  // namespace clade
