#include "run/job.hpp"

#include <clade/base/error.hpp>

#include "run/default_grid.hpp"
#include "run/numbers.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade::cli {
namespace {

Grid choose_grid(const JobRequest& request, const KernelUsage& usage,
                 std::span<const Value> values) {
  const std::size_t used = usage.dimensions;
  const auto sizes_of = [](const char* flag, const std::string& text, std::size_t expected) {
    try {
      return text.empty() ? std::vector<std::size_t>() : parse_sizes(text, expected);
    } catch (const UsageError& error) {
      throw UsageError("{}: {}", flag, error.what());
    }
  };
  const std::vector<std::size_t> global = sizes_of("--global", request.global, used);
  const std::vector<std::size_t> local =
      sizes_of("--local", request.local, global.empty() ? used : global.size());
  if (global.empty() && !local.empty() && local.size() < used) {
    throw UsageError("--local {}: the kernel uses {} dimensions; give a size for each, or --global",
                     request.local, used);
  }
  Grid grid(global.empty() ? default_global_size(values, std::max(used, local.size())) : global);
  if (request.rounds_up) grid = grid.rounded_up();
  if (local.empty()) return grid;
  if (local.size() != grid.rank()) {
    throw UsageError("--local {} needs one size for each of --global {}", request.local,
                     request.global);
  }
  return grid.local(local);
}

}  // namespace

std::optional<std::string> JobRequest::kernel_name() const {
  if (words.empty() || words.front().find('=') != std::string::npos) return std::nullopt;
  return words.front();
}

std::string choose_kernel(const JobRequest& request, const std::string& file,
                          const std::vector<std::string>& names) {
  if (const std::optional<std::string> name = request.kernel_name()) return *name;
  if (names.empty()) throw Error(fmt::format("{} has no kernel", file));
  if (names.size() == 1) return names.front();
  throw UsageError("{} has several kernels, so name one: {}", file, fmt::join(names, ", "));
}

Job prepare_job(const Kernel& kernel, std::vector<SourceFile> sources, const JobRequest& request) {
  Signature signature = kernel.signature();
  ValueContext context{.device = kernel.context().device(),
                       .usage = scan_kernel_usage(sources, kernel.name()),
                       .seed = request.seed};
  std::vector<Value> values = parse_arguments(
      signature, std::span(request.words).subspan(request.kernel_name() ? 1 : 0), context);
  const Grid grid = choose_grid(request, context.usage, values);
  return {kernel, std::move(signature), std::move(sources), std::move(context), std::move(values),
          grid};
}

}  // namespace clade::cli
