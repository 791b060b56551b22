#pragma once

#include <clade/base/error.hpp>
#include <clade/raw/generated/core_functions.hpp>

#include "base/log.hpp"
#include "raw/check.hpp"

#include <memory>
#include <type_traits>

namespace clade::detail {

/// The functions that count the references to each kind of native handle.
template <class Native>
struct References;

template <auto Retain, auto Release>
struct CountedBy {
  static constexpr auto retain = Retain;
  static constexpr auto release = Release;
};

// clang-format off
template <> struct References<raw::cl_device_id> : CountedBy<raw::retain_device, raw::release_device> {};
template <> struct References<raw::cl_context> : CountedBy<raw::retain_context, raw::release_context> {};
template <> struct References<raw::cl_event> : CountedBy<raw::retain_event, raw::release_event> {};
template <> struct References<raw::cl_mem> : CountedBy<raw::retain_mem_object, raw::release_mem_object> {};
template <> struct References<raw::cl_program> : CountedBy<raw::retain_program, raw::release_program> {};
template <> struct References<raw::cl_kernel> : CountedBy<raw::retain_kernel, raw::release_kernel> {};
template <> struct References<raw::cl_command_queue> : CountedBy<raw::retain_command_queue, raw::release_command_queue> {};
template <> struct References<raw::cl_sampler> : CountedBy<raw::retain_sampler, raw::release_sampler> {};
// clang-format on

/// Notes that Oclgrind is in use. It corrupts the heap when a static destructor calls it, so from
/// now on nothing is released once the process is exiting.
void stop_releases_at_exit() noexcept;
[[nodiscard]] bool may_release() noexcept;

struct ReleaseNative {
  template <class Native>
  void operator()(Native native) const noexcept {
    if (!may_release()) return;
    try {
      raw::check(References<Native>::release(native), "release an object");
    } catch (const Error& error) {
      log_message(LogLevel::warning, error.what());
    }
  }
};

/// One reference to a native handle, or null.
template <class Native>
using Owned = std::unique_ptr<std::remove_pointer_t<Native>, ReleaseNative>;

/// Takes over a reference that a user had.
template <class Native>
Owned<Native> adopted(Native native) {
  if (native == nullptr) throw ArgumentError("wrap a native handle: it is null");
  return Owned<Native>(native);
}

/// Adds a reference to a user's handle, and returns the handle.
template <class Native>
Native retained(Native native) {
  if (native != nullptr) raw::check(References<Native>::retain(native), "retain a native handle");
  return native;
}

}  // namespace clade::detail
