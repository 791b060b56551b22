#include <clade/ops/sort.hpp>

#include <fmt/format.h>

#include "ops/buffer_call.hpp"
#include "ops/buffer_checks.hpp"
#include "ops/sort/plan.hpp"

namespace clade::ops {
namespace {

SortProblem sort_problem(const Stream& stream, const CheckedBuffer& keys,
                         const SortOptions& options) {
  const AxisSplit split = keys.split(options.shape(), options.axis());
  const DType dtype = keys.dtype_on(stream);
  require_sortable(keys.action, dtype, split.length);
  keys.require_input(split.count());
  return {.split = split,
          .kept = split.length,
          .key = dtype,
          .order = options.order().value_or(Order::ascending)};
}

// Checks the output for an input, and tells whether they are the same memory.
bool check_sorted_copy(const CheckedBuffer& input, const CheckedBuffer& output, Size count) {
  output.require_read_write(count);
  output.require_type_of(input);
  return output.is_in_place_of(input);
}

Event enqueue_sort(std::string_view action, const Stream& stream, const SortProblem& problem,
                   std::vector<AnyBuffer> buffers, std::vector<AnyBuffer> outputs,
                   const std::vector<Event>& wait_list) {
  buffers.insert(buffers.end(), outputs.begin(), outputs.end());
  return enqueue(
      stream,
      {.action = action,
       .key = key_of(problem.split.outer, problem.split.length, problem.split.inner, problem.kept,
                     problem.key, problem.order, problem.value_size, problem.is_in_place),
       .plan = [&](const Hardware& hardware) { return plan_sort(problem, hardware); },
       .buffers = std::move(buffers),
       .outputs = std::move(outputs)},
      wait_list);
}

}  // namespace

Event sort(const Stream& stream, const AnyBuffer& keys, const AnyBuffer& sorted,
           const SortOptions& options, const std::vector<Event>& wait_list) {
  constexpr std::string_view action = "sort";
  const CheckedBuffer input{action, "keys", keys};
  SortProblem problem = sort_problem(stream, input, options);
  problem.is_in_place = check_sorted_copy(input, {action, "sorted", sorted}, problem.split.count());
  return enqueue_sort(action, stream, problem, {keys}, {sorted}, wait_list);
}

Event argsort(const Stream& stream, const AnyBuffer& keys, const Buffer<std::int64_t>& indices,
              const SortOptions& options, const std::vector<Event>& wait_list) {
  constexpr std::string_view action = "argsort";
  const CheckedBuffer input{action, "keys", keys};
  const CheckedBuffer output{action, "indices", indices};
  SortProblem problem = sort_problem(stream, input, options);
  problem.writes_keys = false;
  problem.payload = Payload::indices;
  output.require_read_write(problem.split.count());
  output.require_apart_from({input});
  return enqueue_sort(action, stream, problem, {keys}, {indices}, wait_list);
}

Event sort_by_key(const Stream& stream, const AnyBuffer& keys, const AnyBuffer& values,
                  const AnyBuffer& sorted_keys, const AnyBuffer& sorted_values,
                  const SortOptions& options, const std::vector<Event>& wait_list) {
  constexpr std::string_view action = "sort_by_key";
  const CheckedBuffer keys_in{action, "keys", keys};
  const CheckedBuffer values_in{action, "values", values};
  const CheckedBuffer keys_out{action, "sorted_keys", sorted_keys};
  const CheckedBuffer values_out{action, "sorted_values", sorted_values};
  SortProblem problem = sort_problem(stream, keys_in, options);
  const Size count = problem.split.count();
  if (!options.shape() && values_in.size() != count) {
    values_in.refuse(
        fmt::format("has {} elements, but `keys` has {}", values_in.size(), count.value()));
  }
  values_in.require_input(count);
  problem.payload = Payload::values;
  problem.value_size = values_in.moved_size();
  const bool keys_in_place = check_sorted_copy(keys_in, keys_out, count);
  problem.is_in_place = check_sorted_copy(values_in, values_out, count) || keys_in_place;
  values_out.require_apart_from({keys_in, keys_out});
  keys_out.require_apart_from({values_in});
  return enqueue_sort(action, stream, problem, {keys, values}, {sorted_keys, sorted_values},
                      wait_list);
}

Event top_k(const Stream& stream, const AnyBuffer& keys, std::int64_t k, const AnyBuffer& top_keys,
            const Buffer<std::int64_t>& indices, const SortOptions& options,
            const std::vector<Event>& wait_list) {
  constexpr std::string_view action = "top_k";
  const CheckedBuffer input{action, "keys", keys};
  const CheckedBuffer keys_out{action, "top_keys", top_keys};
  const CheckedBuffer indices_out{action, "indices", indices};
  SortProblem problem = sort_problem(stream, input, options);
  require_k_within(k, problem.split.length);
  problem.kept = k;
  problem.order = options.order().value_or(Order::descending);
  problem.payload = Payload::indices;
  keys_out.require_read_write(problem.split.rows() * k);
  keys_out.require_type_of(input);
  keys_out.require_apart_from({input});
  indices_out.require_read_write(problem.split.rows() * k);
  indices_out.require_apart_from({input, keys_out});
  return enqueue_sort(action, stream, problem, {keys}, {top_keys, indices}, wait_list);
}

}  // namespace clade::ops
