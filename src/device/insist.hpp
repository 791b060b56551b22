#pragma once

#include <clade/raw/generated/core_functions.hpp>

#include "device/query.hpp"

namespace clade::detail {

/// Makes a driver call that may safely be repeated, and repeats it a few times if it fails.
///
/// It is for the calls that follow or end what the driver has begun. Giving up on one of those
/// would free memory that a command still uses, or leave a queue held up or memory mapped for good.
template <class Function, class... Arguments>
[[nodiscard]] Status insist(Function function, Arguments... arguments) {
  Status status = function(arguments...);
  for (int retries = 2; retries > 0 && status != Status::success; --retries) {
    status = function(arguments...);
  }
  return status;
}

/// `query` for an event, with that insistence.
template <class T>
[[nodiscard]] T ask_event(raw::cl_event event, raw::EventInfo what) {
  return query<T>([](auto... arguments) { return insist(raw::get_event_info, arguments...); },
                  event, what);
}

}  // namespace clade::detail
