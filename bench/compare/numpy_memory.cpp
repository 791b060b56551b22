// NumPy's operations that memory bounds. The sizes are rows, columns, and the floats in a copy that
// moves as many bytes.

#include <complex>
#include <map>
#include <memory>
#include <numbers>

#include "harness.hpp"

namespace bench {
namespace {

using clade::PadMode;
using clade::Slice;
using clade::Tensor;
using std::int64_t;

constexpr Slice inner{1, -1};

// Random array 0 as a matrix, on the device and on the host.
struct Grid {
  int64_t rows;
  int64_t columns;
  Tensor tensor;

  double operator()(int64_t y, int64_t x) const { return random_float(0, (y * columns) + x); }
};

Answer matrix_answer(int64_t rows, int64_t columns,
                     const std::function<double(int64_t, int64_t)>& element) {
  return {rows * columns, [=](int64_t i) { return element(i / columns, i % columns); }, 1e-5, 1e-5};
}

Task interior(const Grid& p) {
  return {evaluating([=] { return p.tensor(inner, inner); }),
          matrix_answer(p.rows - 2, p.columns - 2,
                        [=](int64_t y, int64_t x) { return p(y + 1, x + 1); })};
}

Task update(const Grid& p, bool in_place) {
  const Tensor values = random_tensor(1, {p.rows - 2, p.columns - 2});
  // From the second run in place, no other handle has this value.
  const auto held = std::make_shared<Tensor>(p.tensor);
  const auto formula = [=] {
    Tensor updated = held->at(inner, inner).set(values);
    if (in_place) *held = updated;
    return updated;
  };
  const auto element = [=](int64_t y, int64_t x) -> double {
    if (y % (p.rows - 1) == 0 || x % (p.columns - 1) == 0) return p(y, x);
    return random_float(1, ((y - 1) * (p.columns - 2)) + x - 1);
  };
  return {evaluating(formula), matrix_answer(p.rows, p.columns, element)};
}

Task rolled(const Grid& p) {
  const auto element = [=](int64_t y, int64_t x) {
    return p((y + p.rows - 3) % p.rows, (x + p.columns - 5) % p.columns);
  };
  return {evaluating([=] { return roll(p.tensor, {3, 5}, {0, 1}); }),
          matrix_answer(p.rows, p.columns, element)};
}

Task stencil(const Grid& p, PadMode mode) {
  const auto formula = [=] {
    const Tensor u = p.tensor.pad({1, 1}, {1, 1}, mode);
    return u(Slice{0, -2}, inner) + u(Slice{2}, inner) + u(inner, Slice{0, -2}) +
           u(inner, Slice{2}) - 4 * p.tensor;
  };
  const auto inside = [=](int64_t i, int64_t extent) {
    if (mode == PadMode::wrap) return (i + extent) % extent;
    return i == extent ? extent - 2 : std::abs(i);
  };
  const auto element = [=](int64_t y, int64_t x) {
    return p(inside(y - 1, p.rows), x) + p(inside(y + 1, p.rows), x) +
           p(y, inside(x - 1, p.columns)) + p(y, inside(x + 1, p.columns)) - (4 * p(y, x));
  };
  return {evaluating(formula), matrix_answer(p.rows, p.columns, element)};
}

Task pooling(const Grid& p) {
  const auto element = [=](int64_t y, int64_t x) {
    return std::max({p(2 * y, 2 * x), p(2 * y, (2 * x) + 1), p((2 * y) + 1, 2 * x),
                     p((2 * y) + 1, (2 * x) + 1)});
  };
  return {evaluating([=] { return max(p.tensor.windows(0, 2, 2).windows(1, 2, 2), {2, 3}); }),
          matrix_answer(p.rows / 2, p.columns / 2, element)};
}

// A prime step picks each row once, so that no cache helps.
Task row_gather(const Grid& p) {
  constexpr int64_t step = 7919;
  const Tensor rows = (clade::arange(p.rows) * step % p.rows).eval();
  return {evaluating([=] { return p.tensor(rows); }),
          matrix_answer(p.rows, p.columns,
                        [=](int64_t y, int64_t x) { return p(y * step % p.rows, x); })};
}

// An eighth of the elements are NaN.
Task without_nans(const Grid& p, bool sums) {
  constexpr double limit = 0.875;
  const Tensor holed = where(abs(p.tensor) > limit, NAN, p.tensor).eval();
  const int64_t count = holed.size();
  const auto element = [=](int64_t i) { return std::fabs(p(0, i)) > limit ? 0 : p(0, i); };
  if (!sums) return {evaluating([=] { return nan_to_num(holed); }), {count, element}};
  const auto total = [=](int64_t) {
    double sum = 0;
    for (int64_t i = 0; i < count; ++i) sum += element(i);
    return sum;
  };
  return {evaluating([=] { return nansum(holed); }), {1, total, 1e-5, 2e-6 * std::sqrt(count)}};
}

Task activation(const Grid& p) {
  const auto element = [=](int64_t y, int64_t x) {
    return p(y, x) * std::erfc(-p(y, x) / std::numbers::sqrt2) / 2;
  };
  return {evaluating([=] { return gelu(p.tensor); }), matrix_answer(p.rows, p.columns, element)};
}

Task slopes(const Grid& p) {
  const auto element = [=](int64_t y, int64_t x) {
    const int64_t left = std::max<int64_t>(x - 1, 0);
    const int64_t right = std::min(x + 1, p.columns - 1);
    return (p(y, right) - p(y, left)) / static_cast<double>(right - left);
  };
  return {evaluating([=] { return gradient(p.tensor, 1); }),
          matrix_answer(p.rows, p.columns, element)};
}

Task triangle(const Grid& p) {
  return {
      evaluating([=] { return tril(p.tensor); }),
      matrix_answer(p.rows, p.columns, [=](int64_t y, int64_t x) { return x <= y ? p(y, x) : 0; })};
}

Task complex_formula(const Grid& p) {
  const Tensor z = random_complex(0, p.tensor.shape()).astype(clade::DType::c128).eval();
  const Tensor w = random_complex(1, p.tensor.shape()).astype(clade::DType::c128).eval();
  const auto element = [](int64_t i) {
    return (complex_at(0, i) * complex_at(1, i)) + std::conj(complex_at(0, i));
  };
  return complex_task([=] { return z * w + conj(z); }, z.size(), element, 1e-12);
}

// h[x] = a[x] * h[x - 1] + b[x] along each row.
Task recurrence(const Grid& a) {
  const Tensor b = random_tensor(1, a.tensor.shape());
  const clade::ElementFunction compose({"a0", "b0", "a1", "b1"}, {{"a"}, {"b"}},
                                       "*a = a0 * a1; *b = a1 * b0 + b1;");
  const auto element = [=](int64_t y, int64_t last) {
    double h = 0;
    for (int64_t x = 0; x <= last; ++x) h = (a(y, x) * h) + random_float(1, (y * a.columns) + x);
    return h;
  };
  return {evaluating([=] { return clade::scan({a.tensor, b}, compose, {1, 0}, 1).back(); }),
          matrix_answer(a.rows, a.columns, element)};
}

}  // namespace

std::optional<Task> numpy_memory_task(const Job& job) {
  static const std::map<std::string, Task (*)(const Grid&)> tasks{
      {"memory_interior", interior},
      {"memory_update", [](const Grid& p) { return update(p, false); }},
      {"memory_update_in_place", [](const Grid& p) { return update(p, true); }},
      {"memory_roll", rolled},
      {"memory_periodic", [](const Grid& p) { return stencil(p, PadMode::wrap); }},
      {"memory_mirrored", [](const Grid& p) { return stencil(p, PadMode::reflect); }},
      {"memory_pooling", pooling},
      {"memory_gather", row_gather},
      {"memory_nan_to_num", [](const Grid& p) { return without_nans(p, false); }},
      {"memory_nansum", [](const Grid& p) { return without_nans(p, true); }},
      {"memory_gelu", activation},
      {"memory_gradient", slopes},
      {"memory_tril", triangle},
      {"memory_c128", complex_formula},
      {"memory_recurrence", recurrence}};
  const auto found = tasks.find(job.kind);
  if (found == tasks.end()) return {};
  const int64_t rows = job.sizes[0];
  const int64_t columns = job.sizes[1];
  return found->second({rows, columns, random_tensor(0, {rows, columns})});
}

}  // namespace bench
