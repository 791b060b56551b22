#include <clade/ops/scan.hpp>

#include <fmt/format.h>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/reduce_op.hpp"
#include "ops/buffer_call.hpp"
#include "ops/buffer_checks.hpp"
#include "ops/scan/plan.hpp"

namespace clade::ops {

Event scan(const Stream& stream, const AnyBuffer& input, const AnyBuffer& output,
           const ScanOptions& options, const std::vector<Event>& wait_list) {
  constexpr std::string_view action = "scan";
  const CheckedBuffer from{action, "input", input};
  const CheckedBuffer to{action, "output", output};
  ScanProblem problem{.split = from.split(options.shape(), options.axis()),
                      .input = from.dtype_on(stream),
                      .output = to.dtype_on(stream),
                      .combine = {options.kind(), options.op()}};
  from.require_input(problem.split.count());
  to.require_output(problem.split.count());
  std::ignore = to.is_in_place_of(from);
  if (problem.output != problem.input &&
      (graph::promote(problem.input, problem.output) != problem.output ||
       size_of(problem.output) < size_of(problem.input) || graph::is_complex(problem.output))) {
    to.refuse(fmt::format("holds {}, which is not the input's {} or a wider real type",
                          to_string(problem.output), to_string(problem.input)));
  }

  std::vector<std::int64_t> key =
      key_of(problem.split.outer, problem.split.length, problem.split.inner, problem.input,
             problem.output, problem.combine.kind, problem.combine.built_in);
  if (const std::optional<std::string>& code = options.code()) {
    if (problem.output == DType::boolean || graph::is_complex(problem.output)) {
      to.refuse(fmt::format("holds {}, for which you cannot define an operator",
                            to_string(problem.output)));
    }
    problem.combine.function = std::make_shared<graph::UserFunction>(
        graph::UserFunction{{"a", "b"}, graph::to_statements(*code)});
    problem.combine.identity = graph::constant(action, options.identity(), problem.output)->bits();
    key.push_back(static_cast<std::int64_t>(problem.combine.identity));
    key.insert(key.end(), code->begin(), code->end());
  } else {
    graph::require_defined(action, problem.combine.built_in, problem.output);
    if (problem.output == DType::boolean &&
        (problem.combine.built_in == ReduceOp::sum || problem.combine.built_in == ReduceOp::prod)) {
      to.refuse(fmt::format("holds bool, for which {} is not defined; give it an integer type",
                            to_string(problem.combine.built_in)));
    }
  }
  return enqueue(stream,
                 {.action = action,
                  .key = std::move(key),
                  .plan = [&](const Hardware& hardware) { return plan_scan(problem, hardware); },
                  .buffers = {input, output},
                  .outputs = {output}},
                 wait_list);
}

}  // namespace clade::ops
