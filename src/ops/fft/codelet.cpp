#include "ops/fft/codelet.hpp"

#include <fmt/format.h>

#include <numeric>
#include <vector>

#include "ops/fft/factors.hpp"
#include "ops/fft/roots.hpp"

namespace clade::ops::fft {
namespace {

// The expressions for the parts of a complex number.
struct Parts {
  std::string re;
  std::string im;
};
using Points = std::vector<Parts>;

class CodeletWriter {
 public:
  explicit CodeletWriter(DType real) : real_(real) {}

  std::string write(std::int64_t radix) && {
    Points points;
    for (std::int64_t k = 0; k < radix; ++k)
      points.push_back(define(fmt::format("v[{}].x", k), fmt::format("v[{}].y", k)));
    points = transform(points);
    for (std::int64_t k = 0; k < radix; ++k)
      body_ += fmt::format("  v[{}] = complex_of({}, {});\n", k, points[k].re, points[k].im);
    return fmt::format("HELPER void dft{}(Complex* v) {{\n{}}}\n\n", radix, body_);
  }

 private:
  Parts define(const std::string& re, const std::string& im) {
    const int number = count_++;
    body_ += fmt::format("  const Real r{0} = {1}, i{0} = {2};\n", number, re, im);
    return {fmt::format("r{}", number), fmt::format("i{}", number)};
  }
  Parts combine(const Parts& a, char sign, const Parts& b) {
    return define(fmt::format("{} {} {}", a.re, sign, b.re),
                  fmt::format("{} {} {}", a.im, sign, b.im));
  }

  // The product with a root of unity.
  Parts rotate(const Parts& z, std::int64_t power, std::int64_t order) {
    if (power == 0) return z;
    if (4 * power == order) return define(z.im, "-" + z.re);
    const std::complex<double> root = root_of_unity(power, order);
    const std::string cosine = literal(root.real(), real_);
    return define(
        fmt::format("{} * {} - {} * {}", z.re, cosine, z.im, literal(root.imag(), real_)),
        fmt::format("{} * {} + {} * {}", z.im, cosine, z.re, literal(root.imag(), real_)));
  }

  // NOLINTBEGIN(misc-no-recursion): it goes as deep as the radix has factors.
  Points transform(const Points& x) {
    const std::int64_t n = std::ssize(x);
    if (n == 1) return x;
    if (n == 2) return {combine(x[0], '+', x[1]), combine(x[0], '-', x[1])};
    const std::int64_t prime = prime_factors(n).front();
    if (prime == n) return of_odd_prime(x);
    std::int64_t power = prime;
    while (n % (power * prime) == 0) power *= prime;
    if (power < n) return of_product(x, power);
    return of_product(x, n % 8 == 0 ? 4 : prime);
  }

  // Cooley and Tukey's algorithm, or for coprime factors Good and Thomas's, which has no twiddles.
  Points of_product(const Points& x, std::int64_t p) {
    const std::int64_t n = std::ssize(x);
    const std::int64_t q = n / p;
    const bool is_coprime = std::gcd(p, q) == 1;
    std::vector<Points> columns(q);
    for (std::int64_t a = 0; a < p; ++a) {
      Points row;
      for (std::int64_t b = 0; b < q; ++b)
        row.push_back(x[((is_coprime ? a * q : a) + (b * p)) % n]);
      row = transform(row);
      for (std::int64_t k = 0; k < q; ++k)
        columns[k].push_back(rotate(row[k], is_coprime ? 0 : a * k, n));
    }
    for (Points& column : columns) column = transform(column);
    Points y;
    for (std::int64_t k = 0; k < n; ++k) y.push_back(columns[k % q][is_coprime ? k % p : k / q]);
    return y;
  }
  // NOLINTEND(misc-no-recursion)

  // Points j and n - j share their cosines and, but for the sign, their sines.
  Points of_odd_prime(const Points& x) {
    const std::int64_t n = std::ssize(x);
    Points sums{x[0]};
    Points differences{{}};
    Points y(n, x[0]);
    for (std::int64_t j = 1; 2 * j < n; ++j) {
      sums.push_back(combine(x[j], '+', x[n - j]));
      differences.push_back(combine(x[j], '-', x[n - j]));
      y[0] = combine(y[0], '+', sums[j]);
    }
    for (std::int64_t k = 1; 2 * k < n; ++k) {
      Parts even = x[0];
      Parts odd;
      for (std::int64_t j = 1; 2 * j < n; ++j) {
        const std::complex<double> root = root_of_unity(j * k, n);
        add_term(even, sums[j], root.real());
        add_term(odd, differences[j], root.imag());
      }
      even = define(even.re, even.im);
      const Parts times_i = define(fmt::format("-({})", odd.im), odd.re);
      y[k] = combine(even, '+', times_i);
      y[n - k] = combine(even, '-', times_i);
    }
    return y;
  }

  void add_term(Parts& sum, const Parts& term, double factor) const {
    const std::string_view plus = sum.re.empty() ? "" : " + ";
    sum.re += fmt::format("{}{} * {}", plus, term.re, literal(factor, real_));
    sum.im += fmt::format("{}{} * {}", plus, term.im, literal(factor, real_));
  }

  DType real_;
  std::string body_;
  int count_ = 0;
};

}  // namespace

std::string literal(double number, DType real) {
  return real == DType::f32 ? fmt::format("{:a}f", static_cast<double>(static_cast<float>(number)))
                            : fmt::format("{:a}", number);
}

std::string codelet(std::int64_t radix, DType real) { return CodeletWriter(real).write(radix); }

}  // namespace clade::ops::fft
