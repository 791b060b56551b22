#pragma once

#include <clade/base/generated/status.hpp>
#include <clade/base/log.hpp>
#include <clade/raw/generated/command.hpp>
#include <clade/raw/generated/handles.hpp>

#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>

// How the generated functions reach the driver. Nothing here is for direct use.
namespace clade::raw::detail {

using Address = void (*)();

// The functions that may be called directly. An entry is null until its first call, and stays null
// while the function is missing or faults are being injected.
struct Entries {
  std::array<std::atomic<Address>, command_count> addresses{};
  cl_platform_id platform = nullptr;  // Null for the core functions.
};

extern constinit Entries core_entries;
[[nodiscard]] Entries& entries_of(cl_platform_id platform);
[[nodiscard]] bool has(const Entries& entries, Command command);

struct Route {
  Address address;
  Status fault;  // If it is not `success`, the call must fail with it instead of being made.
};

// Throws `Unsupported` if the function is missing.
[[nodiscard]] Route find_route(Entries& entries, Command command);

// An argument with its type erased, so that tracing adds little code to each caller.
struct TracedValue {
  std::uint64_t bits;
  std::string (*print)(std::uint64_t bits);
};

[[nodiscard]] std::string print_address(std::uint64_t bits);

template <class T>
TracedValue traced(T value) {
  if constexpr (std::is_pointer_v<T>) {
    return {reinterpret_cast<std::uintptr_t>(value), print_address};
  } else {
    return {static_cast<std::uint64_t>(value), [](std::uint64_t bits) {
              using std::to_string;
              return to_string(static_cast<T>(bits));
            }};
  }
}

// Logs a call. `outcome` is what it returned, then the status it stored, where it has those.
void trace(Command command, std::span<const TracedValue> arguments,
           std::span<const TracedValue> outcome);

// Gives a function somewhere to store its status even when the caller wants none.
template <class T>
T with_status(T argument, [[maybe_unused]] Status*& status) {
  if constexpr (std::is_same_v<T, Status*>) {
    if (argument != nullptr) status = argument;
    return status;
  } else {
    return argument;
  }
}

template <class... Args>
inline constexpr bool stores_status = std::disjunction_v<std::is_same<Args, Status*>...>;

template <class Result, class... Args>
[[gnu::noinline, gnu::cold]] Result call_observed(Entries& entries, Command command, Args... args) {
  const Route route = find_route(entries, command);
  const auto function = reinterpret_cast<Result (*)(Args...)>(route.address);
  const bool proceed = route.fault == Status::success;
  const std::array<TracedValue, sizeof...(Args)> arguments{traced(args)...};
  if constexpr (std::is_void_v<Result>) {
    if (proceed) function(args...);
    trace(command, arguments, {});
  } else if constexpr (std::is_same_v<Result, Status>) {
    const Status status = proceed ? function(args...) : route.fault;
    trace(command, arguments, std::array{traced(status)});
    return status;
  } else {
    Status unwanted = route.fault;
    // Only the last `Status*` is the call's own: clCreateProgramWithBinary has an array before it.
    Status* status = &unwanted;
    std::size_t position = 0;
    const auto pass = [&](auto arg) {
      return ++position == sizeof...(Args) ? with_status(arg, status) : arg;
    };
    ((args = pass(args)), ...);
    const Result result = proceed ? function(args...) : nullptr;
    if (!proceed) *status = route.fault;
    const std::array outcome{traced(result), traced(*status)};
    trace(command, arguments, std::span(outcome).first(stores_status<Args...> ? 2 : 1));
    return result;
  }
}

template <class Result, class... Args>
Result call(Entries& entries, Command command, Args... args) {
  const Address address =
      entries.addresses[static_cast<std::size_t>(command)].load(std::memory_order_acquire);
  if (address == nullptr || log_enabled(LogLevel::trace)) [[unlikely]] {
    return call_observed<Result>(entries, command, args...);
  }
  return reinterpret_cast<Result (*)(Args...)>(address)(args...);
}

}  // namespace clade::raw::detail
