#include <clade/base/dtype.hpp>

#include <algorithm>
#include <ostream>

namespace clade {

static_assert(std::ranges::all_of(detail::dtype_rows, [](const detail::DTypeRow& row) {
  return &detail::row_of(row.dtype) == &row;
}));

std::ostream& operator<<(std::ostream& out, DType dtype) { return out << to_string(dtype); }

}  // namespace clade
