#include "compiler/fusion/sharing.hpp"

#include <algorithm>

namespace clade::compiler {
namespace {

using Position = std::vector<FusedKernel>::iterator;

// What a unit of the device's width gets through in about the time of a launch.
constexpr std::int64_t most_points_per_unit = 4096;
// A longer row wants a larger group than the one that all share.
constexpr std::int64_t longest_sharing_row = 4096;
constexpr std::ptrdiff_t most_sharers = 16;
constexpr std::ptrdiff_t most_postponement = 16;
// The most bytes of arguments in a shared launch. That bounds its source and its checks too.
constexpr std::size_t most_shared_bytes = 4096;

// Row kernels exchange up to 16 KiB in the group that all share.
bool shares_launches(const Target& target) {
  return target.family == Family::gpu && target.local_bytes >= 16384;
}

bool is_plain(const FusedKernel& kernel) {
  return !kernel.call && !kernel.copies_base &&
         std::ranges::none_of(kernel.stores, &Store::scatters) &&
         std::ranges::none_of(kernel.values, [](const auto& value) { return !!value.function; });
}

// The kernel that changes a copy must stay right after it.
bool may_share(const std::vector<FusedKernel>& kernels, Position kernel) {
  return is_plain(*kernel) && (kernel == kernels.begin() || !kernel[-1].copies_base);
}

// Ask this last, since it puts guards on the plan.
bool is_small(const FusedKernel& kernel, const Target& target) {
  return kernel.points() <= target.device_width * most_points_per_unit &&
         kernel.count(kernel.reduced_axes) <= longest_sharing_row;
}

bool have_one_in_common(const std::vector<int>& nodes, const std::vector<int>& others) {
  return std::ranges::find_first_of(nodes, others) != nodes.end();
}

bool changes_memory_of(const FusedKernel& kernel, const FusedKernel& other) {
  std::vector<int> changed = kernel.nodes_written();
  for (const BufferUse& buffer : kernel.buffers) changed.push_back(buffer.reuses);
  return have_one_in_common(changed, other.nodes_read()) ||
         have_one_in_common(changed, other.nodes_written());
}

// Whether a kernel might take over memory that those before it read, unless they are postponed.
bool could_overwrite(const FusedKernel& later, Position first, Position end) {
  return !later.call && std::any_of(first, end, [&](const FusedKernel& earlier) {
    return have_one_in_common(earlier.nodes_read(), later.nodes_read());
  });
}

bool must_follow(const FusedKernel& later, Position first, Position end) {
  return std::any_of(first, end, [&](const FusedKernel& earlier) {
    return changes_memory_of(earlier, later) || changes_memory_of(later, earlier);
  });
}

// This estimates one word of scalars for each value, which few kernels exceed.
bool fit_one_launch(Position first, Position end, const Target& target) {
  std::size_t bytes = 0;
  for (const FusedKernel& kernel : std::span(first, end))
    bytes += (8 * kernel.buffers.size()) + (4 * kernel.values.size());
  return end - first <= most_sharers &&
         bytes <= std::min(target.argument_bytes, most_shared_bytes) * 3 / 4;
}

}  // namespace

void gather_small_kernels(std::vector<FusedKernel>& kernels, const Target& target) {
  if (!shares_launches(target)) return;
  for (auto first = kernels.begin(); first != kernels.end();) {
    auto end = first + 1;
    for (auto next = end; next != kernels.end() && may_share(kernels, first); ++next) {
      if (next - end > most_postponement || end - first == most_sharers ||
          must_follow(*next, first, end))
        break;
      if (may_share(kernels, next) && is_small(*first, target) && is_small(*next, target)) {
        first = std::rotate(first, end, next);
        end = next + 1;
      } else if (could_overwrite(*next, first, end)) {
        break;
      }
    }
    first = end;
  }
}

void share_launches(std::vector<FusedKernel>& kernels, const Target& target) {
  if (!shares_launches(target) || kernels.empty()) return;
  for (auto first = kernels.begin(), next = first + 1; next != kernels.end(); ++next) {
    next->shares_launch = may_share(kernels, first) && may_share(kernels, next) &&
                          !must_follow(*next, first, next) &&
                          fit_one_launch(first, next + 1, target) && is_small(*first, target) &&
                          is_small(*next, target);
    if (!next->shares_launch) first = next;
  }
}

std::vector<std::span<const FusedKernel>> by_launch(const std::vector<FusedKernel>& kernels) {
  std::vector<std::span<const FusedKernel>> runs;
  for (auto first = kernels.begin(); first != kernels.end();) {
    const auto end =
        std::ranges::find(first + 1, kernels.end(), false, &FusedKernel::shares_launch);
    runs.emplace_back(first, end);
    first = end;
  }
  return runs;
}

}  // namespace clade::compiler
