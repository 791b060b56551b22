#pragma once

#include <clade/graph/reduce_op.hpp>
#include <clade/tensor/tensor.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>

namespace clade::detail {
class CommunicatorState;
}  // namespace clade::detail

namespace clade::mpi {

/// As the root of a gather, gives the result to every rank.
inline constexpr int all_ranks = -1;

/// Whether the last rank and the first are neighbours.
enum class Boundary : std::uint8_t { open, periodic };

/// The slices that adjoin a rank's part of a tensor. Beyond an open boundary they are zeros.
struct Halos {
  Tensor before;  ///< The end of the previous rank's part.
  Tensor after;   ///< The start of the next rank's.
};

/// Ranks that exchange tensors and buffers. Copies share it.
///
/// Every rank must call the same operations in the same order. If their calls, shapes or dtypes
/// differ, or one rank fails or has released its communicator, the call throws on all of them.
///
/// An `_async` form returns at once, and the exchange goes on while the device computes. It sends
/// the data as it is after the commands already in the queue, and reports errors through its
/// future.
class Communicator {
 public:
  /// An empty handle.
  Communicator() = default;

  /// All ranks. Each must call this.
  [[nodiscard]] static Communicator world();
  /// The ranks of your own communicator, given as `MPI_Comm_c2f(communicator)`. Each must call
  /// this.
  [[nodiscard]] static Communicator duplicate(int fortran_handle);

  [[nodiscard]] int rank() const;
  [[nodiscard]] int size() const;
  /// The rank among those on the same machine.
  [[nodiscard]] int local_rank() const;
  /// False if the program started MPI without `MPI_THREAD_MULTIPLE`; `_async` forms then block.
  [[nodiscard]] bool can_overlap() const;

  /// This rank's device. Local ranks take turns through the devices that are of the same platform
  /// and type as `default_device()`, unless CLADE_DEVICE names one.
  [[nodiscard]] Device device() const;
  /// A stream on that device, made on first use.
  [[nodiscard]] Stream stream() const;

  // Tensors. A result is on the stream of the argument, or on `stream()` if that is an empty
  // handle.

  /// Combines the ranks' tensors by elements.
  [[nodiscard]] Tensor all_reduce(const Tensor& tensor, ReduceOp op = ReduceOp::sum) const;
  Future<Tensor> all_reduce_async(const Tensor& tensor, ReduceOp op = ReduceOp::sum) const;

  /// The root's tensor. The others pass `Tensor()`, or one of the shape and dtype that they expect.
  [[nodiscard]] Tensor broadcast(const Tensor& tensor, int root = 0) const;
  Future<Tensor> broadcast_async(const Tensor& tensor, int root = 0) const;

  /// This rank's part of the root's tensor, cut as by `DeviceGroup::scatter`. The others pass what
  /// they would to `broadcast`.
  [[nodiscard]] Tensor scatter(const Tensor& whole, std::int64_t axis = 0, int root = 0) const;
  Future<Tensor> scatter_async(const Tensor& whole, std::int64_t axis = 0, int root = 0) const;

  /// The parts end to end, on the root or on `all_ranks`; the others get an empty handle.
  [[nodiscard]] Tensor gather(const Tensor& part, std::int64_t axis = 0, int root = 0) const;
  Future<Tensor> gather_async(const Tensor& part, std::int64_t axis = 0, int root = 0) const;

  /// The `width` nearest slices of each neighbour's part, where the whole is cut along `axis`.
  [[nodiscard]] Halos exchange_halos(const Tensor& part, std::int64_t axis, std::int64_t width,
                                     Boundary boundary = Boundary::open) const;
  Future<Halos> exchange_halos_async(const Tensor& part, std::int64_t axis, std::int64_t width,
                                     Boundary boundary = Boundary::open) const;

  // Buffers, through an in-order queue. Leave what is received alone until the operation has ended.

  /// In place. The elements must be numbers or vectors.
  void all_reduce(const Queue& queue, const AnyBuffer& buffer, ReduceOp op = ReduceOp::sum) const;
  Future<void> all_reduce_async(const Queue& queue, const AnyBuffer& buffer,
                                ReduceOp op = ReduceOp::sum) const;

  /// Fills every rank's buffer with the root's.
  void broadcast(const Queue& queue, const AnyBuffer& buffer, int root = 0) const;
  Future<void> broadcast_async(const Queue& queue, const AnyBuffer& buffer, int root = 0) const;

  /// Fills the parts in turn from `whole`, which only the root needs. Their sizes add up to its.
  void scatter(const Queue& queue, const AnyBuffer& whole, const AnyBuffer& part,
               int root = 0) const;
  Future<void> scatter_async(const Queue& queue, const AnyBuffer& whole, const AnyBuffer& part,
                             int root = 0) const;

  /// The reverse, to the root or to `all_ranks`.
  void gather(const Queue& queue, const AnyBuffer& part, const AnyBuffer& whole,
              int root = 0) const;
  Future<void> gather_async(const Queue& queue, const AnyBuffer& part, const AnyBuffer& whole,
                            int root = 0) const;

  /// For a buffer that has `count` elements of halo, the rank's own elements, and `count` more of
  /// halo: fills each halo from the neighbour. One at an open boundary is left as it is.
  void exchange_halos(const Queue& queue, const AnyBuffer& buffer, std::size_t count,
                      Boundary boundary = Boundary::open) const;
  Future<void> exchange_halos_async(const Queue& queue, const AnyBuffer& buffer, std::size_t count,
                                    Boundary boundary = Boundary::open) const;

  /// Releases the communicator, and leaves this handle empty.
  void reset() noexcept { state_.reset(); }
  /// False for an empty handle.
  explicit operator bool() const noexcept { return state_ != nullptr; }

 private:
  [[nodiscard]] detail::CommunicatorState& state() const;

  std::shared_ptr<detail::CommunicatorState> state_;
};

}  // namespace clade::mpi
