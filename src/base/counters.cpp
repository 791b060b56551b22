#include "base/counters.hpp"

#include <clade/base/counters.hpp>

namespace clade {

constinit detail::LiveCounters detail::live_counters;

Counters counters() noexcept {
  return {.launches = detail::live_counters.launches,
          .builds = detail::live_counters.builds,
          .compilations = detail::live_counters.compilations};
}

}  // namespace clade
