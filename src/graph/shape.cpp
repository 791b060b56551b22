#include <clade/base/error.hpp>
#include <clade/graph/shape.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

namespace clade {
namespace detail {

void throw_exceeds_int64(std::uint64_t value) {
  throw ShapeError(fmt::format("{} is too large for an extent, an axis or an offset", value));
}

bool IntegerList::equals(const IntegerList& other) const noexcept {
  if (!long_.empty() || !other.long_.empty()) return long_ == other.long_;
  // The unused entries are zeros.
  return size_ == other.size_ &&
         std::ranges::equal(short_, other.short_, [](auto a, auto b) { return a == b; });
}

void IntegerList::append_to_long(std::int64_t value) {
  if (long_.empty()) long_.assign(short_.begin(), short_.end());
  long_.push_back(value);
}

void IntegerList::throw_no_entry(std::int64_t index) const {
  throw ShapeError(fmt::format("index {} is out of range for {}", index, to_string(*this)));
}

}  // namespace detail

std::int64_t Shape::element_count() const {
  // Zeros are left out of the product, so that the strides of an empty tensor fit 64 bits too.
  std::int64_t product = 1;
  bool has_zero = false;
  for (const std::int64_t extent : *this) {
    if (extent < 0) {
      throw ShapeError(fmt::format("shape {} has a negative extent", to_string(*this)));
    }
    has_zero |= extent == 0;
    if (extent != 0 && __builtin_mul_overflow(product, extent, &product)) {
      throw ShapeError(fmt::format("shape {} has more than 2^63 elements", to_string(*this)));
    }
  }
  return has_zero ? 0 : product;
}

std::string to_string(const detail::IntegerList& list) {
  return fmt::format("[{}]", fmt::join(list, ","));
}

std::ostream& operator<<(std::ostream& out, const detail::IntegerList& list) {
  return out << to_string(list);
}

}  // namespace clade
