#include <clade/base/dtype.hpp>

#include <array>
#include <ostream>

namespace clade {
namespace {

struct DTypeInfo {
  std::string_view name;
  DTypeKind kind;
};

constexpr std::array<DTypeInfo, 14> dtype_infos{{
    {"bool", DTypeKind::boolean},
    {"i8", DTypeKind::signed_integer},
    {"i16", DTypeKind::signed_integer},
    {"i32", DTypeKind::signed_integer},
    {"i64", DTypeKind::signed_integer},
    {"u8", DTypeKind::unsigned_integer},
    {"u16", DTypeKind::unsigned_integer},
    {"u32", DTypeKind::unsigned_integer},
    {"u64", DTypeKind::unsigned_integer},
    {"f16", DTypeKind::real},
    {"bf16", DTypeKind::real},
    {"f32", DTypeKind::real},
    {"f64", DTypeKind::real},
    {"c64", DTypeKind::complex},
}};

const DTypeInfo& info_of(DType dtype) { return dtype_infos[static_cast<std::size_t>(dtype)]; }

}  // namespace

std::string_view to_string(DType dtype) noexcept { return info_of(dtype).name; }

std::ostream& operator<<(std::ostream& out, DType dtype) { return out << to_string(dtype); }

DTypeKind kind_of(DType dtype) noexcept { return info_of(dtype).kind; }

}  // namespace clade
