#pragma once

#include <clade/base/dtype.hpp>
#include <clade/mpi/communicator.hpp>

#include <mpi.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace clade::mpi {

using Bytes = std::span<std::byte>;

/// Something for each end of a rank's part.
template <class T>
struct Ends {
  T before;
  T after;
};
template <class T>
Ends(T, T) -> Ends<T>;

/// Moves host memory between the ranks of a private MPI communicator. Every call that does so is
/// collective, and only one thread at a time may make them.
class Peers {
 public:
  explicit Peers(MPI_Comm parent);
  Peers(const Peers&) = delete;
  Peers& operator=(const Peers&) = delete;
  ~Peers() = default;

  [[nodiscard]] int rank() const noexcept { return rank_; }
  [[nodiscard]] int size() const noexcept { return size_; }
  [[nodiscard]] int local_rank() const noexcept { return local_rank_; }
  [[nodiscard]] Ends<std::optional<int>> neighbours(Boundary boundary) const noexcept;
  /// Whether a gather to `root` has a result here.
  [[nodiscard]] bool receives(int root) const noexcept {
    return root == rank_ || root == all_ranks;
  }
  void require_rank(std::string_view action, int root) const;

  /// Starts every operation. `prepare` does all that may fail on this rank alone, and describes the
  /// call. If it throws anywhere or the descriptions differ, this throws everywhere, so that no
  /// rank is left waiting for data that will not come.
  void agree(const std::function<std::string()>& prepare) const;

  /// Fails the others' operations until they all leave too, and frees the communicator.
  void leave();

  void broadcast(Bytes bytes, int root) const;
  void all_reduce(Bytes elements, DType dtype, ReduceOp op) const;
  /// Sends one number to every rank, and returns each rank's.
  [[nodiscard]] std::vector<std::int64_t> all_gather(std::int64_t number) const;

  /// `parts` has one entry for each rank, and matters only at a root. Its own entry is not touched
  /// by `scatter`, and must be filled beforehand for `gather`.
  void scatter(std::span<const Bytes> parts, Bytes part, int root) const;
  void gather(Bytes part, std::span<const Bytes> parts, int root) const;

  /// Sends each edge to the neighbour at that end, and receives the halos.
  void exchange(Ends<Bytes> edges, Ends<Bytes> halos, Boundary boundary) const;

 private:
  /// Each rank's statement; nothing if they are all the same.
  [[nodiscard]] std::vector<std::string> compare(const std::string& statement) const;

  MPI_Comm communicator_ = MPI_COMM_NULL;
  int rank_ = 0;
  int size_ = 0;
  int local_rank_ = 0;
};

/// "open" or "periodic".
[[nodiscard]] inline const char* name_of(Boundary boundary) noexcept {
  return boundary == Boundary::open ? "open" : "periodic";
}

/// "rank 2" or "all ranks".
[[nodiscard]] std::string name_of_root(int root);

}  // namespace clade::mpi
