#include "ops/fft/chirp.hpp"

#include <algorithm>

#include "ops/fft/roots.hpp"
#include "ops/operation.hpp"

namespace clade::ops::fft {
namespace {

using Complexes = std::vector<std::complex<double>>;

Complexes chirp_values(std::int64_t length) {
  Complexes values(length);
  for (std::int64_t k = 0; k < length; ++k) values[k] = root_of_unity(k * k, 2 * length);
  return values;
}

// Stockham's algorithm, with a plain sum for the length's odd part. On the host it is as exact for
// c64 as for c128, and builds no kernel.
Complexes transform_on_host(Complexes values) {
  const std::size_t length = values.size();
  Complexes roots(length);
  for (std::size_t k = 0; k < length; ++k)
    roots[k] = root_of_unity(static_cast<std::int64_t>(k), std::ssize(values));
  Complexes next(length);
  for (std::size_t done = 1; done < length;) {
    const std::size_t radix = length / done % 2 == 0 ? 2 : length / done;
    const std::size_t stride = length / radix;
    for (std::size_t out = 0; out < length; ++out) {
      const std::size_t k = out % (done * radix);
      const std::size_t first = (out / (done * radix) * done) + (k % done);
      next[out] = values[first];
      for (std::size_t r = 1; r < radix; ++r)
        next[out] += values[first + (r * stride)] * roots[r * k * (stride / done) % length];
    }
    values.swap(next);
    done *= radix;
  }
  return values;
}

}  // namespace

Table chirp(std::int64_t length, DType dtype) {
  Table table;
  add_to_key(table.key, TableKind::chirp, length, dtype);
  table.make = [=] { return to_elements(chirp_values(length), dtype); };
  return table;
}

Table chirp_spectrum(std::int64_t length, std::int64_t padded, DType dtype) {
  Table table;
  add_to_key(table.key, TableKind::chirp_spectrum, length, dtype);
  table.make = [=] {
    Complexes circle = chirp_values(length);
    for (std::complex<double>& point : circle) point = std::conj(point);
    circle.resize(padded);
    std::copy(circle.begin() + 1, circle.begin() + length, circle.rbegin());
    Complexes spectrum = transform_on_host(std::move(circle));
    for (std::complex<double>& bin : spectrum) bin /= static_cast<double>(padded);
    return to_elements(spectrum, dtype);
  };
  return table;
}

}  // namespace clade::ops::fft
