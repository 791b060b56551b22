#include "ops/select/plan.hpp"
#include "ops/sort/plan.hpp"
#include "ops/source.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view searchsorted_source =
#include "ops/select/searchsorted.cl.inc"
    ;

}  // namespace

Routine plan_search(const SearchProblem& problem, const Hardware& hardware) {
  if (problem.keys == 0) return {};
  const std::int64_t batch = hardware.is_cpu() ? 16 : 1;
  const std::int64_t group = hardware.target.fitting_group(hardware.is_cpu() ? 16 : 256);
  Routine routine = begin_routine(hardware);
  const Numbers flip = add_key_order(routine, problem.dtype, Order::ascending);
  routine.define({{"BATCH", batch}});
  routine.source.text += searchsorted_source;
  routine.strategy = "a binary search for each key";
  routine.launch("search_sorted", ceil_div(problem.keys, batch * group), group,
                 {Slot{0}, Slot{1}, Slot{2}, as_ulong(problem.length), as_ulong(problem.keys), flip,
                  numbers_of(DType::i32, {problem.side == Side::right})});
  return routine;
}

}  // namespace clade::ops
