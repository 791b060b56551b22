#include "ops/scan/several.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "ops/source.hpp"

namespace clade::ops {
namespace {

DType dtype_of_lane(const ScanProblem& problem, std::size_t lane) {
  return problem.combine.function->results[lane].dtype;
}

std::string packed_type(const ScanProblem& problem) {
  return compiler::Type{problem.output, problem.lanes}.name();
}

std::string word_type(DType dtype) { return stored_type(unsigned_dtype(size_of(dtype))); }

std::string vector_of(const ScanProblem& problem, std::vector<std::string> lanes) {
  lanes.resize(problem.lanes, "0");
  for (std::string& lane : lanes) lane = fmt::format("({}){}", stored_type(problem.output), lane);
  return fmt::format("(({})({}))", packed_type(problem), fmt::join(lanes, ", "));
}

std::string pack_lanes(const ScanProblem& problem, std::vector<std::string> elements) {
  for (std::size_t lane = 0; lane < elements.size(); ++lane) {
    elements[lane] =
        fmt::format("as_{}({})", word_type(dtype_of_lane(problem, lane)), elements[lane]);
  }
  return vector_of(problem, std::move(elements));
}

std::string unpack_lane(const ScanProblem& problem, std::string_view vector, std::size_t lane) {
  const DType dtype = dtype_of_lane(problem, lane);
  return fmt::format("as_{}(({}){}.s{})", stored_type(dtype), word_type(dtype), vector, lane);
}

// The arrays reach the kernels as the arguments of an epilogue would.
void add_array_access(ScanProblem& problem, const Invocation& invocation) {
  Fused& fused = problem.fused;
  std::vector<Parameter>& slots = fused.epilogue.emplace();
  const std::size_t count = problem.combine.identities.size();
  std::vector<std::string> reads;
  std::string listed;
  std::string declared;
  std::string writes;
  for (std::size_t lane = 0; lane < count; ++lane) {
    const std::string type = stored_type(dtype_of_lane(problem, lane));
    slots.insert(slots.end(), {Slot{lane}, Slot{count + lane}});
    listed += fmt::format(" X(const global {0}*, from{1}) X(global {0}*, to{1})", type, lane);
    declared += fmt::format(", const global {0}* from{1}, global {0}* to{1}", type, lane);
    const bool is_fused = lane < fused.loads.size() && fused.loads.at(lane);
    reads.push_back(is_fused ? fmt::format("load{0}(at, 1 LOAD{0}_EACH(AS_ARGUMENT))", lane)
                             : fmt::format("from{}[at]", lane));
    if (invocation.results[lane].is_unwanted) continue;
    writes += fmt::format("  to{}[at] = {};\n", lane, unpack_lane(problem, "packed", lane));
  }
  fused.functions.text += fmt::format(
      "#define READ_PACKED(at) {}\n#define EPILOGUE_WIDTH 1\n#define EPILOGUE_EACH(X){}\n"
      "HELPER void epilogue(ulong at, int live_lanes, {} packed{}) {{\n{}}}\n",
      pack_lanes(problem, reads), listed, packed_type(problem), declared, writes);
}

}  // namespace

std::string packed_identity(const ScanProblem& problem) {
  std::vector<std::string> lanes;
  lanes.reserve(problem.lanes);
  for (const std::uint64_t bits : problem.combine.identities)
    lanes.push_back(fmt::format("{:#x}ul", bits));
  return vector_of(problem, std::move(lanes));
}

std::string packed_operator(compiler::HelperLibrary& library, const ScanProblem& problem) {
  const std::size_t count = problem.combine.identities.size();
  std::vector<DType> dtypes;
  std::vector<std::string> arguments;
  for (const std::string_view vector : {"earlier", "later"}) {
    for (std::size_t lane = 0; lane < count; ++lane) {
      dtypes.push_back(dtype_of_lane(problem, lane));
      arguments.push_back(unpack_lane(problem, vector, lane));
    }
  }
  std::vector<std::string> results(count);
  std::string declarations;
  for (std::size_t lane = 0; lane < count; ++lane) {
    results[lane] = fmt::format("result{}", lane);
    arguments.push_back('&' + results[lane]);
    declarations += fmt::format("  {} {} = 0;\n", stored_type(dtypes[lane]), results[lane]);
  }
  return fmt::format(
      "HELPER {0} combine_packed({0} earlier, {0} later) {{\n{1}  {2}({3});\n  return {4};\n}}\n",
      packed_type(problem), declarations,
      library.define(*problem.combine.function, dtypes.front(), dtypes), fmt::join(arguments, ", "),
      pack_lanes(problem, results));
}

void ScanOfSeveral::write_key(std::vector<std::int64_t>& key) const {
  add_to_key(key, axis_, combine_.kind);
  combine_.function->write_key(key);
  key.insert(key.end(), combine_.identities.begin(), combine_.identities.end());
}

Routine ScanOfSeveral::plan(const Invocation& invocation, const Hardware& hardware) const {
  const bool is_wide = std::ranges::any_of(
      invocation.results, [](const Invocation::Array& each) { return size_of(each.dtype) == 8; });
  const DType word = is_wide ? DType::u64 : DType::u32;
  const std::size_t lanes = std::bit_ceil(std::max<std::size_t>(invocation.results.size(), 2));
  ScanProblem problem{.split = split_at(invocation.results[0].layout.shape, axis_),
                      .input = word,
                      .output = word,
                      .combine = combine_,
                      .fused = invocation.fused,
                      .lanes = static_cast<int>(lanes)};
  add_array_access(problem, invocation);
  return plan_scan(problem, hardware);
}

}  // namespace clade::ops
