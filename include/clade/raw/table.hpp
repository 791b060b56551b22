#pragma once

#include <clade/raw/dispatch.hpp>
#include <clade/raw/generated/signatures.hpp>

#include <array>
#include <functional>
#include <memory>

namespace clade::raw {

/// A pointer to the function that implements a command.
template <Command Which>
using FunctionPointer = typename detail::Signature<Which>::Type*;

/// An implementation of each command, or null. A new table has none, like a system without OpenCL.
///
/// An extension function that is set here serves every platform. One that is not is asked of the
/// table's `get_extension_function_address_for_platform`.
class Table {
 public:
  /// The function for a command, or null.
  template <Command Which>
  [[nodiscard]] FunctionPointer<Which> get() const noexcept {
    return reinterpret_cast<FunctionPointer<Which>>(address(Which));
  }

  /// Sets or, with null, removes a function. A lambda without captures converts.
  template <Command Which>
  Table& set(FunctionPointer<Which> function) noexcept {
    return set_address(Which, reinterpret_cast<void (*)()>(function));
  }

  /// `get`, for a command that is chosen at run time.
  [[nodiscard]] auto address(Command command) const noexcept -> void (*)() {
    return addresses_[static_cast<std::size_t>(command)];
  }

  /// `set`, for a command that is chosen at run time.
  Table& set_address(Command command, void (*function)()) noexcept {
    addresses_[static_cast<std::size_t>(command)] = function;
    return *this;
  }

 private:
  std::array<detail::Address, command_count> addresses_{};
};

/// The functions of the system's loader. Copy it to replace a few; call it to pass a call on.
[[nodiscard]] const Table& system_table();

/// Sends every call, from every thread, to another table while it lives. Scopes nest. Objects that
/// a table made should be released before it goes.
class ScopedTable {
 public:
  explicit ScopedTable(const Table& table);
  ScopedTable(const ScopedTable&) = delete;
  ScopedTable& operator=(const ScopedTable&) = delete;
  ~ScopedTable();

 private:
  Table table_;
  const Table* previous_;
};

/// Is asked before each call, on the caller's thread. Any answer but `Status::success` makes the
/// call fail with that status, without reaching the driver.
using Interceptor = std::function<Status(Command command)>;

/// Shows every call, from every thread, to an interceptor while it lives: for counting calls and
/// for injecting faults. Where scopes nest, only the innermost is asked.
class ScopedInterceptor {
 public:
  explicit ScopedInterceptor(Interceptor interceptor);
  ScopedInterceptor(const ScopedInterceptor&) = delete;
  ScopedInterceptor& operator=(const ScopedInterceptor&) = delete;
  ~ScopedInterceptor();

 private:
  std::shared_ptr<const Interceptor> previous_;
};

}  // namespace clade::raw
