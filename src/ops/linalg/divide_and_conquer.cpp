#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "ops/linalg/algorithms.hpp"

namespace clade::ops::linalg {
namespace {

constexpr std::string_view merging_source =
#include "ops/linalg/cl/divide_and_conquer.cl.inc"
    ;

// As in divide_and_conquer.cl.
constexpr std::int64_t real_arrays = 11;
constexpr std::int64_t integer_arrays = 4;

// The right or the left vectors. The blocks of each level lie along the diagonal of a matrix.
struct Basis {
  Block old;
  Block change;
  Block merged;
};

class Merger {
 public:
  Merger(Planner& planner, bool is_bidiagonal)
      : planner_(planner),
        side_(planner.operand(0).rows),
        source_(fmt::format("#define BIDIAGONAL {:d}\n{}", is_bidiagonal, merging_source)),
        arrays_{planner.operand(0).memory, planner.operand(1).memory, planner.result(0).memory,
                planner.temporary("reals", real_arrays, side_).memory,
                planner.temporary("integers", integer_arrays, side_, DType::i32).memory},
        count_(is_bidiagonal ? 2 : 1) {
    for (std::size_t i = 0; i < count_; ++i) {
      Basis& basis = bases_.at(i);
      basis = {planner.result(1 + i), planner.temporary(fmt::format("change {}", i), side_, side_),
               planner.temporary(fmt::format("other {}", i), side_, side_)};
      // The last level must end in the result.
      if (compiler::ceil_log2(side_) % 2 != 0) std::swap(basis.old, basis.merged);
    }
  }

  void plan() {
    launch("make_leaves", 0, side_, 1, {arrays_}, {bases_[0].old.memory, bases_[1].old.memory});
    for (std::int64_t half = 1; half < side_; half *= 2) merge(half);
  }

 private:
  // `work` is about the steps of each task.
  void launch(const std::string& entry, std::int64_t half, std::int64_t tasks, std::int64_t work,
              const Arguments& before, const Arguments& after = {}) {
    const bool is_cpu = planner_.hardware().is_cpu();
    const GroupKind group{.items = planner_.hardware().group_or_one(64)};
    const std::int64_t tasks_per_item = is_cpu ? std::max<std::int64_t>(16384 / work, 16) : 1;
    const Size all = planner_.batch() * tasks;
    planner_.launch(source_, entry, group, ceil_div(all, group.items * tasks_per_item),
                    {before, as_longs({side_, half, all, tasks_per_item}), after});
  }

  void merge(std::int64_t half) {
    const std::int64_t work = 2 * half;
    const bool needs_vectors =
        2 * half < side_ || planner_.is_wanted(1) || planner_.is_wanted(count_);
    launch("sort_poles", half, side_, work, arrays_, bases_[0].old.memory);
    launch("deflate", half, ceil_div(side_, 2 * half), work, arrays_);
    launch("find_roots", half, side_, 8 * work, arrays_);
    if (!needs_vectors)
      return launch("form_vectors", half, side_, work, arrays_, {NullPointer{}, NullPointer{}});
    launch("find_weights", half, side_, work, arrays_);
    launch("form_vectors", half, side_, work, arrays_,
           {bases_[0].change.memory, bases_[1].change.memory});
    for (std::size_t i = 0; i < count_; ++i) {
      // Only the right vectors have a part in the values.
      if (i == 0 || planner_.is_wanted(1 + i)) change_basis(bases_.at(i), half);
      std::swap(bases_.at(i).old, bases_.at(i).merged);
    }
  }

  void change_basis(const Basis& basis, std::int64_t half) {
    if (half <= (planner_.hardware().is_cpu() ? 16 : 64)) {
      return launch("multiply_blocks", half, side_ * 2 * half, half,
                    {basis.old.memory, basis.change.memory, basis.merged.memory});
    }
    for (std::int64_t top = 0; top < side_; top += half) {
      const Range rows{top, std::min(top + half, side_)};
      const std::int64_t left = top / (2 * half) * (2 * half);
      const Range columns{left, std::min(left + (2 * half), side_)};
      planner_.multiply(basis.old(rows, rows), basis.change(rows, columns),
                        basis.merged(rows, columns));
    }
  }

  Planner& planner_;
  std::int64_t side_;
  std::string source_;
  Arguments arrays_;
  std::size_t count_;
  std::array<Basis, 2> bases_{};
};

}  // namespace

std::string plan_divide_and_conquer(Planner& planner, bool is_bidiagonal) {
  Merger(planner, is_bidiagonal).plan();
  return "divide and conquer";
}

}  // namespace clade::ops::linalg
