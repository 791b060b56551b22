#include "base/fork.hpp"

#include <clade/base/error.hpp>

#include "base/system.hpp"

#include <fmt/core.h>

namespace clade::detail {

constinit std::atomic<bool> forked_without_threads{false};

void watch_for_fork() {
  static constinit std::atomic<bool> is_watching{false};
  if (!is_watching.exchange(true)) run_in_forked_children([] { forked_without_threads = true; });
}

void throw_forked(std::string_view verb, std::string_view object) {
  throw Error(fmt::format(
      "{} {}: this process was made by fork after its parent had begun to use OpenCL or Clade's "
      "threads, which a child does not inherit; fork before the first use, or exec in the child",
      verb, object));
}

}  // namespace clade::detail
