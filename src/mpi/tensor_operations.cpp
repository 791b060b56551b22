#include <clade/tensor/combine.hpp>
#include <clade/tensor/creation.hpp>

#include "graph/axes.hpp"
#include "graph/reduce_op.hpp"
#include "mpi/communicator_state.hpp"
#include "tensor/distribution.hpp"

#include <fmt/format.h>

namespace clade::mpi {
namespace {

using detail::HostBytes;

/// All of a tensor but its elements.
struct TensorForm {
  DType dtype{};
  Shape shape;
  Stream stream;

  static TensorForm of(const Tensor& tensor) {
    return {tensor.dtype(), tensor.shape(), tensor.stream()};
  }

  [[nodiscard]] TensorForm with_extent(std::size_t axis, std::int64_t extent) const {
    return {dtype, graph::with_extent(shape, axis, extent), stream};
  }
  [[nodiscard]] HostBytes allocate() const {
    return HostBytes(static_cast<std::size_t>(shape.element_count()) * size_of(dtype));
  }
  [[nodiscard]] Tensor upload(HostBytes bytes) const {
    return detail::start_upload(std::make_shared<HostBytes>(std::move(bytes)), dtype, shape,
                                stream);
  }

  /// "f32 [2,3]", or "f32 [*,3]" if the ranks may differ along axis 0.
  [[nodiscard]] std::string text(std::optional<std::size_t> free_axis = {}) const {
    std::vector<std::string> extents;
    for (const std::int64_t extent : shape) {
      extents.push_back(extents.size() == free_axis ? "*" : std::to_string(extent));
    }
    return fmt::format("{} [{}]", to_string(dtype), fmt::join(extents, ","));
  }
};

/// What a rank expects of the root's tensor: a stream to put it on, and perhaps its form.
struct Expectation {
  Expectation(const Tensor& given, bool is_root, detail::CommunicatorState& state)
      : is_known(is_root || given.has_value()),
        form(is_known ? TensorForm::of(given) : TensorForm{{}, {}, state.stream()}) {}

  /// Fills in the form, if it is not known, from the root.
  void complete(const Peers& peers, int root) {
    std::array<std::int64_t, 2> head{static_cast<std::int64_t>(form.dtype), std::ssize(form.shape)};
    peers.broadcast(std::as_writable_bytes(std::span(head)), root);
    std::vector<std::int64_t> extents = graph::extents_of(form.shape);
    extents.resize(head[1]);
    peers.broadcast(std::as_writable_bytes(std::span(extents)), root);
    if (!is_known) form = {static_cast<DType>(head[0]), extents, form.stream};
  }

  bool is_known;
  TensorForm form;
};

/// The bytes of a download; none if it was not needed.
HostBytes arrived(Future<HostBytes>& download) {
  return download ? std::move(download).get() : HostBytes();
}

std::vector<Bytes> spans_of(std::vector<HostBytes>& parts) { return {parts.begin(), parts.end()}; }

}  // namespace

Future<Tensor> Communicator::all_reduce_async(const Tensor& tensor, ReduceOp op) const {
  return state().start<Tensor>([&] {
    graph::require_defined("all_reduce", op, tensor.dtype());
    return [form = TensorForm::of(tensor), download = detail::start_download(tensor),
            op](const Peers& peers) mutable {
      HostBytes bytes;
      peers.agree([&] {
        bytes = arrived(download);
        return fmt::format("all_reduce ({}) of {}", to_string(op), form.text());
      });
      peers.all_reduce(bytes, form.dtype, op);
      return form.upload(std::move(bytes));
    };
  });
}

Future<Tensor> Communicator::broadcast_async(const Tensor& tensor, int root) const {
  return state().start<Tensor>([&] {
    state().peers().require_rank("broadcast", root);
    const bool is_root = rank() == root;
    return [expected = Expectation(tensor, is_root, state()), own = is_root ? tensor : Tensor(),
            download = is_root ? detail::start_download(tensor) : Future<HostBytes>(), is_root,
            root](const Peers& peers) mutable {
      peers.agree([&] { return fmt::format("broadcast of a tensor from rank {}", root); });
      expected.complete(peers, root);
      HostBytes bytes;
      peers.agree([&] {
        bytes = is_root ? arrived(download) : expected.form.allocate();
        return "broadcast of " + expected.form.text();
      });
      peers.broadcast(bytes, root);
      return is_root ? own : expected.form.upload(std::move(bytes));
    };
  });
}

Future<Tensor> Communicator::scatter_async(const Tensor& whole, std::int64_t axis, int root) const {
  return state().start<Tensor>([&] {
    state().peers().require_rank("scatter", root);
    Tensor own;
    std::vector<Future<HostBytes>> downloads;
    if (rank() == root) {
      const std::size_t along = graph::resolve_axis("scatter", axis, whole.shape());
      for (const Tensor& part :
           detail::split_into(whole, along, detail::even_extents(whole.shape()[along], size()))) {
        const bool stays = std::ssize(downloads) == root;
        if (stays) own = part.eval();
        downloads.push_back(stays ? Future<HostBytes>() : detail::start_download(part));
      }
    }
    return [expected = Expectation(whole, rank() == root, state()), own, downloads, axis,
            root](const Peers& peers) mutable {
      peers.agree([&] { return fmt::format("scatter of a tensor from rank {}", root); });
      expected.complete(peers, root);
      const TensorForm& form = expected.form;
      TensorForm part_form;
      HostBytes part;
      std::vector<HostBytes> parts;
      peers.agree([&] {
        const std::size_t along = graph::resolve_axis("scatter", axis, form.shape);
        const Shape extents = detail::even_extents(form.shape[along], peers.size());
        part_form = form.with_extent(along, extents[peers.rank()]);
        if (!own.has_value()) part = part_form.allocate();
        for (Future<HostBytes>& download : downloads) parts.push_back(arrived(download));
        return fmt::format("scatter of {} along axis {}", form.text(), along);
      });
      peers.scatter(spans_of(parts), part, root);
      return own.has_value() ? own : part_form.upload(std::move(part));
    };
  });
}

Future<Tensor> Communicator::gather_async(const Tensor& part, std::int64_t axis, int root) const {
  return state().start<Tensor>([&] {
    if (root != all_ranks) state().peers().require_rank("gather", root);
    return [along = graph::resolve_axis("gather", axis, part.shape()), form = TensorForm::of(part),
            download = detail::start_download(part), root](const Peers& peers) mutable {
      const std::string call =
          fmt::format("gather of {} to {}", form.text(along), name_of_root(root));
      peers.agree([&] { return std::string(call); });
      const std::vector<std::int64_t> extents = peers.all_gather(form.shape[along]);
      HostBytes own;
      std::vector<HostBytes> parts;
      peers.agree([&] {
        own = arrived(download);
        for (int each = 0; peers.receives(root) && each < peers.size(); ++each) {
          parts.push_back(each == peers.rank() ? std::exchange(own, {})
                                               : form.with_extent(along, extents[each]).allocate());
        }
        return std::string(call);
      });
      peers.gather(own, spans_of(parts), root);
      std::vector<Tensor> uploaded(parts.size());
      for (std::size_t each = 0; each < parts.size(); ++each) {
        uploaded[each] = form.with_extent(along, extents[each]).upload(std::move(parts[each]));
      }
      return uploaded.empty() ? Tensor() : concatenate(uploaded, static_cast<std::int64_t>(along));
    };
  });
}

Future<Halos> Communicator::exchange_halos_async(const Tensor& part, std::int64_t axis,
                                                 std::int64_t width, Boundary boundary) const {
  return state().start<Halos>([&] {
    const std::size_t along = graph::resolve_axis("exchange_halos", axis, part.shape());
    const std::int64_t extent = part.shape()[along];
    if (width < 0 || width > extent) {
      throw ShapeError(
          fmt::format("exchange_halos: the width is {}, but axis {} of shape {} allows 0 to {}",
                      width, axis, to_string(part.shape()), extent));
    }
    part.eval();
    const auto neighbours = state().peers().neighbours(boundary);
    const auto edge = [&](std::optional<int> neighbour, std::int64_t start) {
      return neighbour ? detail::start_download(part.slice(axis, start, start + width))
                       : Future<HostBytes>();
    };
    return
        [form = TensorForm::of(part).with_extent(along, width), neighbours, along, width, boundary,
         downloads = Ends{edge(neighbours.before, 0), edge(neighbours.after, extent - width)}](
            const Peers& peers) mutable {
          Ends<HostBytes> edges;
          Ends<HostBytes> halos;
          peers.agree([&] {
            edges = {arrived(downloads.before), arrived(downloads.after)};
            halos = {HostBytes(edges.before.size()), HostBytes(edges.after.size())};
            return fmt::format("exchange_halos ({}, width {}) of {}", name_of(boundary), width,
                               form.text(along));
          });
          peers.exchange({edges.before, edges.after}, {halos.before, halos.after}, boundary);
          const auto halo = [&](std::optional<int> neighbour, HostBytes& bytes) {
            return neighbour ? form.upload(std::move(bytes))
                             : zeros(form.shape, form.dtype, form.stream);
          };
          return Halos{halo(neighbours.before, halos.before), halo(neighbours.after, halos.after)};
        };
  });
}

Tensor Communicator::all_reduce(const Tensor& tensor, ReduceOp op) const {
  return all_reduce_async(tensor, op).get();
}

Tensor Communicator::broadcast(const Tensor& tensor, int root) const {
  return broadcast_async(tensor, root).get();
}

Tensor Communicator::scatter(const Tensor& whole, std::int64_t axis, int root) const {
  return scatter_async(whole, axis, root).get();
}

Tensor Communicator::gather(const Tensor& part, std::int64_t axis, int root) const {
  return gather_async(part, axis, root).get();
}

Halos Communicator::exchange_halos(const Tensor& part, std::int64_t axis, std::int64_t width,
                                   Boundary boundary) const {
  return exchange_halos_async(part, axis, width, boundary).get();
}

}  // namespace clade::mpi
