#include "graph/promotion.hpp"
#include "graph/reduce_op.hpp"
#include "memory/buffer_state.hpp"
#include "mpi/communicator_state.hpp"
#include "queue/cross_queue.hpp"
#include "tensor/distribution.hpp"

#include <fmt/format.h>

#include <numeric>

namespace clade::mpi {
namespace {

using detail::HostBytes;

/// A buffer, with the queue through which it is read and written.
class Endpoint {
 public:
  Endpoint() = default;
  Endpoint(std::string_view action, Queue queue, const AnyBuffer& buffer)
      : queue_(std::move(queue)),
        bytes_(buffer.reinterpret<std::byte>()),
        type_(buffer.element_type()) {
    if (!queue_.is_in_order()) {
      throw ArgumentError(fmt::format("{}: the queue must be in-order", action));
    }
    if (buffer.context() != queue_.context()) {
      throw ArgumentError(
          fmt::format("{}: the buffer is from another context than the queue", action),
          Status::invalid_context);
    }
    follow_other_queues(action, queue_, detail::state_of(buffer), detail::MemoryUse::write);
  }

  [[nodiscard]] ElementType type() const noexcept { return type_; }
  /// 0 if there is no buffer.
  [[nodiscard]] std::size_t size_bytes() const { return bytes_ ? bytes_.size() : 0; }
  /// "12 float".
  [[nodiscard]] std::string text() const {
    return fmt::format("{} {}", size_bytes() / type_.size(), to_string(type_));
  }

  [[nodiscard]] Future<HostBytes> read() const { return queue_.read_async(bytes_); }
  [[nodiscard]] Future<HostBytes> read(std::size_t first_byte, std::size_t count) const {
    return queue_.read_async(bytes_, first_byte, count);
  }
  [[nodiscard]] Event write(HostBytes bytes, std::size_t first_byte = 0) const {
    return queue_.write_async(bytes_, std::move(bytes), first_byte);
  }

 private:
  Queue queue_;
  Buffer<std::byte> bytes_;
  ElementType type_;
};

Endpoint whole_endpoint(std::string_view action, const Queue& queue, const AnyBuffer& whole,
                        const AnyBuffer& part) {
  Endpoint endpoint(action, queue, whole);
  if (whole.element_type() == part.element_type()) return endpoint;
  throw ArgumentError(fmt::format("{}: the whole has elements of {}, but the part of {}", action,
                                  to_string(whole.element_type()), to_string(part.element_type())));
}

/// Where each rank's part lies in the whole; nothing at a rank without one. Throws at every rank
/// unless the parts fill it.
std::vector<Bytes> places_in(HostBytes& whole, const Endpoint& part, std::string_view action,
                             int root, const Peers& peers) {
  const auto element_size = static_cast<std::int64_t>(part.type().size());
  const auto counts = peers.all_gather(static_cast<std::int64_t>(part.size_bytes()) / element_size);
  const auto whole_counts = peers.all_gather(std::ssize(whole) / element_size);
  const std::int64_t total = std::reduce(counts.begin(), counts.end());
  for (int each = 0; each < peers.size(); ++each) {
    if ((root != each && root != all_ranks) || whole_counts[each] == total) continue;
    throw ShapeError(fmt::format("{}: the parts have {} elements, but the whole at rank {} has {}",
                                 action, fmt::join(counts, " + "), each, whole_counts[each]));
  }
  std::vector<Bytes> places;
  for (Bytes rest = whole; peers.receives(root) && places.size() < counts.size();) {
    places.push_back(rest.first(counts[places.size()] * element_size));
    rest = rest.subspan(places.back().size());
  }
  return places;
}

// An exchange gives the event of its last write, if it has any. The channel's thread does not wait
// for that: kernels may be ahead of it in the queue, and should not hold up the next exchange.
Future<void> when_written(const Future<Event>& started) {
  const auto promise = std::make_shared<Promise<void>>();
  Future<void> result = promise->future();
  detail::FutureAccess::outcome_of(started).run_when_ready([started, promise] {
    try {
      const Event last_write = started.get();
      if (!last_write) return promise->set_value();
      const Future<void> written = to_future(last_write);
      detail::FutureAccess::outcome_of(written).run_when_ready(
          [written, promise] { promise->set_from([&] { written.wait(); }); });
    } catch (const std::exception&) {
      promise->set_error(std::current_exception());
    }
  });
  return result;
}

}  // namespace

Future<void> Communicator::all_reduce_async(const Queue& queue, const AnyBuffer& buffer,
                                            ReduceOp op) const {
  return when_written(state().start<Event>([&] {
    const Endpoint own("all_reduce", queue, buffer);
    if (own.type().kind() != ElementType::Kind::number) {
      throw ArgumentError(fmt::format(
          "all_reduce: the buffer's elements are {}, not numbers; pass reinterpret<T>() of it",
          to_string(own.type())));
    }
    if (op == ReduceOp::prod && own.type() == ElementType(graph::to_complex(own.type().dtype()))) {
      throw ArgumentError(
          "all_reduce: a buffer does not tell complex numbers from Float2 or Double2; pass a "
          "Tensor for their product, or reinterpret it as scalars for that of each lane");
    }
    graph::require_defined("all_reduce", op, own.type().dtype());
    return [own, download = own.read(), op](const Peers& peers) mutable {
      HostBytes bytes;
      peers.agree([&] {
        bytes = std::move(download).get();
        return fmt::format("all_reduce ({}) of {}", to_string(op), own.text());
      });
      peers.all_reduce(bytes, own.type().dtype(), op);
      return own.write(std::move(bytes));
    };
  }));
}

Future<void> Communicator::broadcast_async(const Queue& queue, const AnyBuffer& buffer,
                                           int root) const {
  return when_written(state().start<Event>([&] {
    state().peers().require_rank("broadcast", root);
    const Endpoint own("broadcast", queue, buffer);
    const bool is_root = rank() == root;
    return [own, download = is_root ? own.read() : Future<HostBytes>(), is_root,
            root](const Peers& peers) mutable {
      HostBytes bytes;
      peers.agree([&] {
        bytes = is_root ? std::move(download).get() : HostBytes(own.size_bytes());
        return fmt::format("broadcast of {} from rank {}", own.text(), root);
      });
      peers.broadcast(bytes, root);
      return is_root ? Event() : own.write(std::move(bytes));
    };
  }));
}

Future<void> Communicator::scatter_async(const Queue& queue, const AnyBuffer& whole,
                                         const AnyBuffer& part, int root) const {
  return when_written(state().start<Event>([&] {
    state().peers().require_rank("scatter", root);
    const bool is_root = rank() == root;
    return [own = Endpoint("scatter", queue, part),
            download = is_root ? whole_endpoint("scatter", queue, whole, part).read()
                               : Future<HostBytes>(),
            is_root, root](const Peers& peers) mutable {
      HostBytes all;
      HostBytes bytes;
      peers.agree([&] {
        if (is_root) all = std::move(download).get();
        bytes.resize(own.size_bytes());
        return fmt::format("scatter of {} from rank {}", to_string(own.type()), root);
      });
      const std::vector<Bytes> places = places_in(all, own, "scatter", root, peers);
      peers.scatter(places, bytes, root);
      if (is_root) std::ranges::copy(places[root], bytes.begin());
      return own.write(std::move(bytes));
    };
  }));
}

Future<void> Communicator::gather_async(const Queue& queue, const AnyBuffer& part,
                                        const AnyBuffer& whole, int root) const {
  return when_written(state().start<Event>([&] {
    if (root != all_ranks) state().peers().require_rank("gather", root);
    const Endpoint own("gather", queue, part);
    const bool receives = state().peers().receives(root);
    return [own, target = receives ? whole_endpoint("gather", queue, whole, part) : Endpoint(),
            download = own.read(), receives, root](const Peers& peers) mutable {
      HostBytes all;
      HostBytes bytes;
      peers.agree([&] {
        bytes = std::move(download).get();
        all.resize(target.size_bytes());
        return fmt::format("gather of {} to {}", to_string(own.type()), name_of_root(root));
      });
      const std::vector<Bytes> places = places_in(all, own, "gather", root, peers);
      if (receives) std::ranges::copy(bytes, places[peers.rank()].begin());
      peers.gather(bytes, places, root);
      return receives ? target.write(std::move(all)) : Event();
    };
  }));
}

Future<void> Communicator::exchange_halos_async(const Queue& queue, const AnyBuffer& buffer,
                                                std::size_t count, Boundary boundary) const {
  return when_written(state().start<Event>([&] {
    const Endpoint own("exchange_halos", queue, buffer);
    if (count > buffer.size() / 3) {
      throw ShapeError(fmt::format(
          "exchange_halos: a buffer of {} elements is too small for two halos of {} and as many "
          "elements between them",
          buffer.size(), count));
    }
    const std::size_t width = count * own.type().size();
    const std::size_t last_halo = own.size_bytes() - width;
    return [own, downloads = Ends{own.read(width, width), own.read(last_halo - width, width)},
            width, last_halo, count, boundary](const Peers& peers) mutable {
      Ends<HostBytes> edges;
      Ends<HostBytes> halos;
      peers.agree([&] {
        edges = {std::move(downloads.before).get(), std::move(downloads.after).get()};
        halos = {HostBytes(width), HostBytes(width)};
        return fmt::format("exchange_halos ({}) of {} {}", name_of(boundary), count,
                           to_string(own.type()));
      });
      peers.exchange({edges.before, edges.after}, {halos.before, halos.after}, boundary);
      const auto neighbours = peers.neighbours(boundary);
      Event last_write;
      if (neighbours.before) last_write = own.write(std::move(halos.before));
      if (neighbours.after) last_write = own.write(std::move(halos.after), last_halo);
      return last_write;
    };
  }));
}

void Communicator::all_reduce(const Queue& queue, const AnyBuffer& buffer, ReduceOp op) const {
  all_reduce_async(queue, buffer, op).wait();
}

void Communicator::broadcast(const Queue& queue, const AnyBuffer& buffer, int root) const {
  broadcast_async(queue, buffer, root).wait();
}

void Communicator::scatter(const Queue& queue, const AnyBuffer& whole, const AnyBuffer& part,
                           int root) const {
  scatter_async(queue, whole, part, root).wait();
}

void Communicator::gather(const Queue& queue, const AnyBuffer& part, const AnyBuffer& whole,
                          int root) const {
  gather_async(queue, part, whole, root).wait();
}

void Communicator::exchange_halos(const Queue& queue, const AnyBuffer& buffer, std::size_t count,
                                  Boundary boundary) const {
  exchange_halos_async(queue, buffer, count, boundary).wait();
}

}  // namespace clade::mpi
