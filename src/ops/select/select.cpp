#include <clade/ops/select.hpp>

#include <fmt/format.h>

#include "ops/buffer_call.hpp"
#include "ops/buffer_checks.hpp"
#include "ops/select/plan.hpp"
#include "ops/sort/plan.hpp"
#include "ops/source.hpp"

namespace clade::ops {
namespace {

// `picker` is the mask, or the input itself where there is none.
Event enqueue_compact(const Stream& stream, CompactProblem::Kind kind, DType dtype,
                      const CheckedBuffer& input, const CheckedBuffer& picker,
                      const AnyBuffer& output, const AnyBuffer& count,
                      const std::vector<Event>& wait_list) {
  const CheckedBuffer kept{input.action, "output", output};
  const CheckedBuffer total{input.action, "count", count};
  input.require_input(0);
  kept.require_output(0);
  kept.require_type_of(input);
  kept.require_apart_from({input, picker});
  total.require_output(1);
  total.require_apart_from({input, picker, kept});
  const CompactProblem problem{kind, dtype, input.size(), kept.size(), true};
  std::vector<AnyBuffer> buffers{input.buffer, output, count};
  if (kind == CompactProblem::Kind::masked) buffers.insert(buffers.begin() + 1, picker.buffer);
  return enqueue(stream,
                 {.action = input.action,
                  .key = key_of(dtype, problem.count, problem.capacity),
                  .plan = [&](const Hardware& hardware) { return plan_compact(problem, hardware); },
                  .buffers = std::move(buffers),
                  .outputs = {output, count}},
                 wait_list);
}

DType ordered_dtype(const Stream& stream, const CheckedBuffer& buffer) {
  const DType dtype = buffer.dtype_on(stream);
  require_ordered(buffer.action, dtype);
  buffer.require_input(0);
  return dtype;
}

}  // namespace

Event compact(const Stream& stream, const AnyBuffer& input, const AnyBuffer& mask,
              const AnyBuffer& output, const Buffer<std::int64_t>& count,
              const std::vector<Event>& wait_list) {
  const CheckedBuffer elements{"compact", "input", input};
  const CheckedBuffer picker{"compact", "mask", mask};
  picker.require_input(elements.size());
  if (mask.element_type().size() != 1) {
    picker.refuse(fmt::format("holds {}, but must have one byte for each element",
                              to_string(mask.element_type())));
  }
  return enqueue_compact(stream, CompactProblem::Kind::masked,
                         elements.moved_size() == size_of(DType::c128)
                             ? DType::c128
                             : unsigned_dtype(elements.moved_size()),
                         elements, picker, output, count, wait_list);
}

Event unique(const Stream& stream, const AnyBuffer& sorted, const AnyBuffer& output,
             const Buffer<std::int64_t>& count, const std::vector<Event>& wait_list) {
  const CheckedBuffer elements{"unique", "sorted", sorted};
  return enqueue_compact(stream, CompactProblem::Kind::firsts, ordered_dtype(stream, elements),
                         elements, elements, output, count, wait_list);
}

Event searchsorted(const Stream& stream, const AnyBuffer& sorted, const AnyBuffer& keys,
                   const Buffer<std::int64_t>& positions, Side side,
                   const std::vector<Event>& wait_list) {
  constexpr std::string_view action = "searchsorted";
  const CheckedBuffer searched{action, "sorted", sorted};
  const CheckedBuffer sought{action, "keys", keys};
  const CheckedBuffer found{action, "positions", positions};
  const SearchProblem problem{ordered_dtype(stream, searched), searched.size(), sought.size(),
                              side};
  sought.require_input(0);
  sought.require_type_of(searched);
  found.require_output(problem.keys);
  found.require_apart_from({searched, sought});
  return enqueue(stream,
                 {.action = action,
                  .key = key_of(problem.dtype, problem.length, problem.keys, side),
                  .plan = [&](const Hardware& hardware) { return plan_search(problem, hardware); },
                  .buffers = {sorted, keys, positions},
                  .outputs = {positions}},
                 wait_list);
}

Event histogram(const Stream& stream, const AnyBuffer& values, const AnyBuffer& edges,
                const Buffer<std::int64_t>& counts, const std::vector<Event>& wait_list) {
  constexpr std::string_view action = "histogram";
  const CheckedBuffer counted{action, "values", values};
  const CheckedBuffer bounds{action, "edges", edges};
  const CheckedBuffer result{action, "counts", counts};
  const HistogramProblem problem{ordered_dtype(stream, counted), ordered_dtype(stream, bounds),
                                 counted.size(), bounds.size() - 1};
  require_edge_count(bounds.size());
  if (result.size() != problem.bins) {
    result.refuse(fmt::format("has {} elements, but {} edges make {} bins", result.size(),
                              bounds.size(), problem.bins.value()));
  }
  result.require_read_write(problem.bins);
  result.require_apart_from({counted, bounds});
  return enqueue(
      stream,
      {.action = action,
       .key = key_of(problem.values, problem.edges, problem.count, problem.bins),
       .plan = [&](const Hardware& hardware) { return plan_histogram(problem, hardware); },
       .buffers = {values, edges, counts},
       .outputs = {counts}},
      wait_list);
}

}  // namespace clade::ops
