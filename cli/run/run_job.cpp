#include "run/run_job.hpp"

#include "run/expectations.hpp"
#include "run/measurement_report.hpp"
#include "run/outputs.hpp"

#include <fmt/format.h>

#include <set>

namespace clade::cli {
namespace {

Json check_json(const CheckResult& checked) {
  Json first = Json::array();
  for (std::size_t index = 0; index < checked.elements.size(); ++index) {
    const Mismatches::Example& each = checked.mismatches.first[index];
    first.push_back(
        {{"at", checked.elements[index]}, {"actual", each.actual}, {"expected", each.expected}});
  }
  return {{"name", checked.name},
          {"numbers", checked.numbers},
          {"mismatches", checked.mismatches.count},
          {"first", first}};
}

}  // namespace

void run_job(Job& job, const JobRequest& request, const RunRequest& run, Json* json) {
  const std::vector<Output> outputs = plan_outputs(job, run.prints, run.saves);
  const std::vector<Expectation> expectations = read_expectations(job, request.expects);
  const Queue queue(job.kernel.context(), QueueOptions().profiling());
  const std::string warning =
      request.rounds_up && request.global.empty() ? "" : overrun_warning(job);
  if (!warning.empty()) fmt::print(stderr, "clade: warning: {}\n", warning);

  const DeviceArguments on_device(queue, job);
  const Measurement measured = measure(queue, job, on_device, run.repeat);
  std::set<std::size_t> wanted;
  for (const Output& output : outputs) wanted.insert(output.selection.index);
  for (const Expectation& expected : expectations) wanted.insert(expected.selection.index);
  for (const std::size_t index : wanted) on_device.read_back(index);

  if (json != nullptr) {
    add_measurement(*json, measured);
    json->update(
        {{"printed", Json::object()}, {"saved", Json::array()}, {"expected", Json::array()}});
  } else {
    print_measurement(job, measured);
  }
  for (const Output& output : outputs) write_output(output, job.values, json);
  std::vector<std::string> failures;
  for (const Expectation& expected : expectations) {
    const CheckResult checked = check_expectation(expected, job.values, request.tolerance);
    if (json != nullptr) (*json)["expected"].push_back(check_json(checked));
    if (checked.mismatches.count != 0) {
      failures.push_back(checked.text());
    } else if (json == nullptr) {
      fmt::print("{}\n", checked.text());
    }
  }
  if (!failures.empty()) throw Error(fmt::to_string(fmt::join(failures, "\n")));
}

}  // namespace clade::cli
