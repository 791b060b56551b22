#pragma once

#include <clade/async/future.hpp>
#include <clade/device/event.hpp>
#include <clade/queue/upload.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace clade::detail {

/// The host memory that a command writes.
struct HostTarget {
  std::span<std::byte> bytes;
  HostOwner owner{};
};

/// A new vector, filled by `read(HostTarget)`, which has finished when it returns.
template <class T, class Read>
std::vector<T> download(std::size_t count, const Read& read) {
  std::vector<T> values(count);
  read(HostTarget{std::as_writable_bytes(std::span(values))});
  return values;
}

/// The same for a `read` that returns its event.
template <class T, class Read>
Future<std::vector<T>> download_async(std::size_t count, const Read& read) {
  const auto values = std::make_shared<std::vector<T>>(count);
  const Event done = read(HostTarget{std::as_writable_bytes(std::span(*values)), values});
  return chain(to_future(done), [values] { return std::move(*values); }, &Outcome::run_when_ready);
}

}  // namespace clade::detail
