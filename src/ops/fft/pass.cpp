#include "ops/fft/pass.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ops/fft/codelet.hpp"
#include "ops/fft/factors.hpp"

namespace clade::ops::fft {

std::vector<Stage> PassWriter::stages_of(const Transform& transform, std::int64_t most_radix) {
  std::vector<std::int64_t> radices = even_factors(transform.length, most_radix);
  if (transform.is_inverse) std::ranges::reverse(radices);
  // `untangle` leaves out a half.
  const double scale = transform.scale * (transform.takes_reals() ? 0.5 : 1);
  std::vector<Stage> stages;
  std::int64_t done = 1;
  for (const std::int64_t radix : radices) {
    radices_.insert(radix);
    const std::int64_t twiddles =
        done == 1 ? 0 : roots_.add({.order = done * radix, .rows = radix - 1, .columns = done});
    stages.push_back(
        {radix, done,
         fmt::format("{}, {}, {}, {:d}, {}", radix, done, twiddles, transform.is_inverse,
                     literal(done * radix == transform.length ? scale : 1, real_))});
    done *= radix;
  }
  return stages;
}

std::string PassWriter::constants_of(const Pass& pass) {
  const std::int64_t length = pass.length();
  const std::int64_t order = length * pass.blocks;
  const int fine_bits = (compiler::ceil_log2(order) + 1) / 2;
  const std::int64_t fine = std::int64_t{1} << fine_bits;
  const auto add_if = [&](bool is_needed, const RootTable::Block& block) {
    return is_needed ? roots_.add(block) : 0;
  };
  const std::int64_t mirror_roots =
      add_if(pass.transforms.front().is_real, {.order = 2 * length, .columns = (length / 2) + 1});
  const std::int64_t fine_roots = add_if(pass.blocks > 1, {.order = order, .columns = fine});
  const std::int64_t coarse_roots = add_if(
      pass.blocks > 1, {.order = order, .first_row = fine, .columns = ceil_div(order, fine)});
  return fmt::format(
      "  enum {{ LENGTH = {}, BLOCKS = {}, IS_FIRST = {:d}, IS_LAST = {:d}, ENDS_INVERSE = {:d} "
      "}};\n"
      "  enum {{ MIRROR_ROOTS = {}, FINE_BITS = {}, FINE_ROOTS = {}, COARSE_ROOTS = {} }};\n"
      "  const Index inner = {};\n",
      length, pass.blocks, pass.is_first, pass.is_last, pass.transforms.back().is_inverse,
      mirror_roots, fine_bits, fine_roots, coarse_roots,
      pass.inner.is_variable() ? "sizes.s1" : std::to_string(pass.inner.fixed()));
}

std::string PassWriter::codelets() const {
  std::string text;
  for (const std::int64_t radix : radices_) text += codelet(radix, real_);
  return text;
}

}  // namespace clade::ops::fft
