#pragma once

#include <clade/async/future.hpp>
#include <clade/memory/buffer.hpp>
#include <clade/queue/borrow.hpp>
#include <clade/queue/submission.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace clade {

namespace detail {

/// Host memory that must outlive a command, or null.
using HostOwner = std::shared_ptr<const void>;

Event write_buffer(const Submission& submission, const BufferRange& to, const void* from,
                   HostOwner owner = nullptr);
Event read_buffer(const Submission& submission, const BufferRange& from, void* to,
                  HostOwner owner = nullptr);
Event fill_buffer(const Submission& submission, const BufferRange& to, const void* element);
Event copy_buffer(const Submission& submission, const BufferRange& from, const BufferRange& to);

/// `T`, in a parameter that takes no part in deducing it.
template <class T>
using Given = std::type_identity_t<T>;

}  // namespace detail

/// Transfers to, from and between buffers. Positions count elements; for bytes, pass
/// `buffer.reinterpret<std::byte>()`. A plain form has finished when it returns.
template <class Target>
class BufferCommands {
 public:
  /// Copies any contiguous range into the buffer, from element `first` on.
  template <class T>
  void write(const Buffer<T>& to, std::span<const detail::Given<T>> values,
             std::size_t first = 0) const {
    detail::write_buffer(finished(), {to, first, values.size()}, values.data());
  }

  /// Takes the vector over until the command has ended.
  template <class T, class Allocator>
  Event write_async(const Buffer<T>& to, std::vector<T, Allocator>&& values, std::size_t first = 0,
                    Origin origin = Origin::current()) const {
    const detail::BufferRange range{to, first, values.size()};
    detail::check_range("write", range);  // Before the move, so that a refusal loses nothing.
    const auto owned = std::make_shared<std::vector<T, Allocator>>(std::move(values));
    return detail::write_buffer(flushed(origin), range, owned->data(), owned);
  }

  /// Copies the range before it returns.
  template <class T>
  Event write_async(const Buffer<T>& to, std::span<const detail::Given<T>> values,
                    std::size_t first = 0, Origin origin = Origin::current()) const {
    return write_async(to, std::vector<T>(values.begin(), values.end()), first, origin);
  }

  /// Uses the range in place: `write_async(buffer, borrow(values))`.
  template <class T>
  Event write_async(const Buffer<T>& to, Borrowed<const detail::Given<T>> values,
                    std::size_t first = 0, Origin origin = Origin::current()) const {
    return detail::write_buffer(flushed(origin), {to, first, values.span().size()},
                                values.span().data());
  }

  /// The whole buffer, or `count` of its elements.
  template <class T>
  [[nodiscard]] std::vector<T> read(const Buffer<T>& from) const {
    return read(from, 0, from.size());
  }
  template <class T>
  [[nodiscard]] std::vector<T> read(const Buffer<T>& from, std::size_t first,
                                    std::size_t count) const {
    detail::check_range("read", {from, first, count});
    std::vector<T> values(count);
    read_into(from, values, first);
    return values;
  }

  template <class T>
  Future<std::vector<T>> read_async(const Buffer<T>& from,
                                    Origin origin = Origin::current()) const {
    return read_async(from, 0, from.size(), origin);
  }
  template <class T>
  Future<std::vector<T>> read_async(const Buffer<T>& from, std::size_t first, std::size_t count,
                                    Origin origin = Origin::current()) const {
    detail::check_range("read", {from, first, count});
    const auto values = std::make_shared<std::vector<T>>(count);
    const Event done =
        detail::read_buffer(flushed(origin), {from, first, count}, values->data(), values);
    return detail::chain(
        to_future(done), [values] { return std::move(*values); }, &detail::Outcome::run_when_ready);
  }

  /// Fills a contiguous range with the buffer's elements from `first` on.
  template <class T>
  void read_into(const Buffer<T>& from, std::span<detail::Given<T>> values,
                 std::size_t first = 0) const {
    detail::read_buffer(finished(), {from, first, values.size()}, values.data());
  }
  template <class T>
  Event read_into_async(const Buffer<T>& from, Borrowed<detail::Given<T>> values,
                        std::size_t first = 0, Origin origin = Origin::current()) const {
    return detail::read_buffer(flushed(origin), {from, first, values.span().size()},
                               values.span().data());
  }

  /// Sets every element, or `count` of them, to `value`.
  template <class T>
  void fill(const Buffer<T>& to, const detail::Given<T>& value) const {
    fill(to, value, 0, to.size());
  }
  template <class T>
  void fill(const Buffer<T>& to, const detail::Given<T>& value, std::size_t first,
            std::size_t count) const {
    detail::fill_buffer(finished(), {to, first, count}, &value);
  }

  template <class T>
  Event fill_async(const Buffer<T>& to, const detail::Given<T>& value,
                   Origin origin = Origin::current()) const {
    return fill_async(to, value, 0, to.size(), origin);
  }
  template <class T>
  Event fill_async(const Buffer<T>& to, const detail::Given<T>& value, std::size_t first,
                   std::size_t count, Origin origin = Origin::current()) const {
    return detail::fill_buffer(flushed(origin), {to, first, count}, &value);
  }

  /// Copies all of `from` to the start of `to`, or `count` elements between the given positions.
  template <class T>
  void copy(const Buffer<T>& from, const Buffer<T>& to) const {
    copy(from, to, 0, 0, from.size());
  }
  template <class T>
  void copy(const Buffer<T>& from, const Buffer<T>& to, std::size_t from_first,
            std::size_t to_first, std::size_t count) const {
    detail::copy_buffer(finished(), {from, from_first, count}, {to, to_first, count});
  }

  template <class T>
  Event copy_async(const Buffer<T>& from, const Buffer<T>& to,
                   Origin origin = Origin::current()) const {
    return copy_async(from, to, 0, 0, from.size(), origin);
  }
  template <class T>
  Event copy_async(const Buffer<T>& from, const Buffer<T>& to, std::size_t from_first,
                   std::size_t to_first, std::size_t count,
                   Origin origin = Origin::current()) const {
    return detail::copy_buffer(flushed(origin), {from, from_first, count}, {to, to_first, count});
  }

 private:
  friend Target;
  friend Commands<Target>;

  BufferCommands() = default;

  [[nodiscard]] detail::Submission finished() const {
    return detail::SubmissionAccess::of(*this, detail::Until::finished);
  }
  [[nodiscard]] detail::Submission flushed(Origin origin) const {
    return detail::SubmissionAccess::of(*this, detail::Until::flushed, origin);
  }
};

}  // namespace clade
