// The kernels take smooth lengths, and real ones only if they are even and fit one pass. This
// writes all others in terms of those.

#include "tensor/fft/axis.hpp"

#include <clade/tensor/combine.hpp>
#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/views.hpp"
#include "ops/executor.hpp"
#include "ops/fft/chirp.hpp"
#include "ops/fft/factors.hpp"
#include "ops/fft/operation.hpp"
#include "ops/fft/roots.hpp"
#include "tensor/access.hpp"
#include "tensor/along_axis.hpp"
#include "tensor/storage.hpp"
#include "tensor/table.hpp"

namespace clade::detail {
namespace {

using ops::fft::Transform;

// All tensors here are `[outer, n]` or `[outer, n, inner]`, and transformed along the second axis.

// A vector that broadcasts along the lines of `x`.
Tensor along_lines(const Tensor& vector, const Tensor& x) {
  return x.rank() == 3 ? vector.expand_dims(1) : vector;
}

// The first `count` powers of a root of unity. Very many are products from two short tables.
Tensor root_powers(std::int64_t count, std::int64_t order, const Tensor& z) {
  constexpr std::int64_t most_in_one = (1 << 20) + 1;
  constexpr std::int64_t step = 4096;
  const auto table_of = [&](const ops::fft::RootTable::Block& block) {
    ops::fft::RootTable table;
    table.add(block);
    return table_tensor(table.finish(z.dtype()), z.dtype(), z);
  };
  if (count <= most_in_one) return along_lines(table_of({.order = order, .columns = count}), z);
  const Tensor fine = table_of({.order = order, .columns = step});
  const Tensor coarse =
      table_of({.order = order, .first_row = step, .columns = ops::ceil_div(count, step)});
  return along_lines((coarse.expand_dims(1) * fine).reshape({-1}).slice(0, 0, count), z);
}

Tensor by_kernels(const Tensor& x, const Transform& transform) {
  const DType dtype =
      transform.gives_reals() ? graph::part_dtype(x.dtype()) : graph::to_complex(x.dtype());
  const std::int64_t extent = transform.gives_reals()
                                  ? 2 * transform.length
                                  : transform.length + (transform.is_real ? 1 : 0);
  return derive(x, graph::call(std::make_shared<const ops::fft::Fourier>(transform), {node_of(x)},
                               dtype, graph::with_extent(x.shape(), 1, extent)));
}

// The spectrum of Bluestein's chirp. A long one would take the host too much time and memory, so
// the device computes it for each use.
Tensor chirp_spectrum(const Tensor& chirp, std::int64_t padded) {
  constexpr std::int64_t most_on_host = 1 << 22;
  const std::int64_t length = chirp.size();
  if (padded <= most_on_host)
    return table_tensor(ops::fft::chirp_spectrum(length, padded, chirp.dtype()), chirp.dtype(),
                        chirp);
  const Tensor circle =
      concatenate({resized(chirp, 0, padded - length + 1), chirp.slice(0, 1, length).flip()});
  return by_kernels(conj(circle).expand_dims(0),
                    {.length = padded, .scale = 1 / static_cast<double>(padded)})
      .squeeze(0);
}

Tensor by_bluestein(const Tensor& z, bool is_inverse, double scale) {
  const std::int64_t length = z.shape()[1];
  const std::int64_t padded = ops::fft::next_fast_length((2 * length) - 1);
  const auto oriented = [&](const Tensor& table) {
    return along_lines(is_inverse ? conj(table) : table, z);
  };
  const Tensor table = table_tensor(ops::fft::chirp(length, z.dtype()), z.dtype(), z);
  const Tensor chirp = oriented(table);
  const Tensor spectrum = by_kernels(resized(z * chirp, 1, padded), {.length = padded}) *
                          oriented(chirp_spectrum(table, padded));
  return by_kernels(spectrum, {.length = padded, .is_inverse = true, .scale = scale})
             .slice(1, 0, length) *
         chirp;
}

Tensor complex_transform(const Tensor& z, bool is_inverse, double scale) {
  const std::int64_t length = z.shape()[1];
  if (length == 1) return make_complex(real(z) * scale, imag(z) * scale);
  return ops::fft::is_smooth(length) ? by_kernels(z, {length, false, is_inverse, scale})
                                     : by_bluestein(z, is_inverse, scale);
}

// As `untangle` in the kernels' common.cl.
Tensor real_by_halves(const Tensor& x, double scale) {
  const std::int64_t half = x.shape()[1] / 2;
  const Tensor pairs = x.rank() == 2
                           ? derive(x, graph::from_parts(node_of(x.reshape({-1, half, 2}))))
                           : make_complex(x.slice(1, 0, 2 * half, 2), x.slice(1, 1, 2 * half, 2));
  const Tensor z = complex_transform(pairs, false, scale / 2);
  std::vector<std::int64_t> one_more(x.rank());
  one_more[1] = 1;
  const Tensor low = z.pad(std::vector<std::int64_t>(x.rank()), one_more, PadMode::wrap);
  const Tensor high = low.flip(1);
  return low + conj(high) +
         (make_complex(imag(low) + imag(high), real(high) - real(low)) *
          root_powers(half + 1, 2 * half, z));
}

// As `tangle` there.
Tensor inverse_by_halves(const Tensor& bins, double scale) {
  const std::int64_t half = bins.shape()[1] - 1;
  const Tensor is_inside = along_lines(arange(half, bins.stream()) != 0, bins);
  const auto with_real_end = [&](const Tensor& all) {
    const Tensor part = all.slice(1, 0, half);
    return make_complex(real(part), where(is_inside, imag(part), 0));
  };
  const Tensor low = with_real_end(bins);
  const Tensor high = conj(with_real_end(bins.flip(1)));
  const Tensor odd = (low - high) * conj(root_powers(half, 2 * half, bins));
  const Tensor z = complex_transform(low + high + make_complex(-imag(odd), real(odd)), true, scale);
  const Shape shape = graph::with_extent(bins.shape(), 1, 2 * half);
  if (z.rank() == 2) return derive(z, graph::parts(node_of(z))).reshape(shape);
  return join({real(z), imag(z)}, 2).reshape(shape);
}

// The real inverse of an odd length: the real part of a complex inverse over half the bins, in
// which each bin but the first counts twice.
Tensor odd_real_inverse(const Tensor& bins, std::int64_t length, double scale) {
  const Tensor is_first = along_lines(arange(bins.shape()[1], bins.stream()) == 0, bins);
  const Tensor halved =
      make_complex(where(is_first, real(bins) * 0.5, real(bins)), where(is_first, 0, imag(bins)));
  return real(complex_transform(resized(halved, 1, length), true, 2 * scale));
}

template <class Question>
auto ask_hardware(const Stream& stream, const Question& question) {
  StreamState& state = StreamState::of(stream);
  const auto lock = state.lock();
  return question(ops::Executor::of(state).hardware());
}

Tensor transform_lines(const Tensor& x, const AxisTransform& transform) {
  const auto [axis, length, is_real, is_inverse, scale] = transform;
  if (!is_real) return complex_transform(x, is_inverse, scale);
  if (length % 2 != 0) {
    if (is_inverse) return odd_real_inverse(x, length, scale);
    return complex_transform(x.astype(graph::to_complex(x.dtype())), false, scale)
        .slice(1, 0, (length / 2) + 1);
  }
  // The host takes any length, and asking a GPU may build a kernel.
  const bool is_for_host = fits_host(2 * x.size(), x.stream()) && evaluated_on_host(x) != nullptr;
  const std::int64_t longest =
      is_for_host ? length : ask_hardware(x.stream(), [&](const ops::Hardware& hardware) {
        return ops::fft::longest_pass(hardware, x.dtype(), x.rank() == 2);
      });
  if (length / 2 <= longest && ops::fft::is_smooth(length))
    return by_kernels(x, {length / 2, true, is_inverse, scale});
  return is_inverse ? inverse_by_halves(x, scale) : real_by_halves(x, scale);
}

}  // namespace

Tensor transform_axis(const Tensor& x, const AxisTransform& transform) {
  // A CPU's vectors lie across neighbouring lines, and fewer would leave them mostly empty.
  constexpr std::int64_t least_columns = 8;
  const std::int64_t extent = x.shape()[transform.axis];
  std::int64_t inner = 1;
  for (std::size_t axis = transform.axis + 1; axis < x.rank(); ++axis) inner *= x.shape()[axis];
  const Tensor lines = inner == 1 ? x.reshape({-1, extent}) : x.reshape({-1, extent, inner});
  if (inner > 1 && inner < least_columns &&
      ask_hardware(x.stream(), std::mem_fn(&ops::Hardware::is_cpu))) {
    const Tensor rows = transform_lines(lines.matrix_transpose().reshape({-1, extent}), transform);
    return rows.reshape({-1, inner, rows.shape()[1]})
        .matrix_transpose()
        .reshape(graph::with_extent(x.shape(), transform.axis, rows.shape()[1]));
  }
  const Tensor result = transform_lines(lines, transform);
  return result.reshape(graph::with_extent(x.shape(), transform.axis, result.shape()[1]));
}

}  // namespace clade::detail
