#include "device/owned.hpp"

#include "base/exit.hpp"

#include <atomic>

namespace clade::detail {
namespace {

constinit std::atomic<bool> releases_stop_at_exit{false};

}  // namespace

void stop_releases_at_exit() noexcept { releases_stop_at_exit = true; }

bool may_release() noexcept { return !(releases_stop_at_exit && is_exiting()); }

}  // namespace clade::detail
