#include "mpi/peers.hpp"

#include "mpi/check.hpp"
#include "mpi/combine.hpp"
#include "mpi/funnel.hpp"

namespace clade::mpi {
namespace {

// MPI counts in `int`, so memory goes in chunks. Each holds a whole number of any element.
constexpr std::size_t chunk_bytes = std::size_t{16} << 20U;

template <class Action>
void for_each_chunk(Bytes bytes, Action action) {
  for (std::size_t first = 0; first < bytes.size(); first += chunk_bytes) {
    action(bytes.data() + first, static_cast<int>(std::min(chunk_bytes, bytes.size() - first)));
  }
}

// Two ranks may be each other's neighbours at both ends.
enum Tag : int { part_tag, to_previous_tag, to_next_tag };

/// Messages that are under way together.
class Messages {
 public:
  explicit Messages(MPI_Comm communicator) : communicator_(communicator) {}

  void send(Bytes bytes, int rank, Tag tag) { post(MPI_Isend, bytes, rank, tag); }
  void receive(Bytes bytes, int rank, Tag tag) { post(MPI_Irecv, bytes, rank, tag); }

  void wait() { complete("exchange messages", requests_); }

 private:
  template <class Function>
  void post(Function function, Bytes bytes, int rank, Tag tag) {
    for_each_chunk(bytes, [&](std::byte* chunk, int size) {
      call_mpi("post a message", [&] {
        return function(chunk, size, MPI_BYTE, rank, tag, communicator_, &requests_.emplace_back());
      });
    });
  }

  MPI_Comm communicator_;
  std::vector<MPI_Request> requests_;
};

}  // namespace

Peers::Peers(MPI_Comm parent) {
  const char* const action = "create a Communicator";
  check(MPI_Comm_dup(parent, &communicator_), action);
  check(MPI_Comm_set_errhandler(communicator_, MPI_ERRORS_RETURN), action);
  check(MPI_Comm_rank(communicator_, &rank_), action);
  check(MPI_Comm_size(communicator_, &size_), action);
  MPI_Comm machine = MPI_COMM_NULL;
  check(MPI_Comm_split_type(communicator_, MPI_COMM_TYPE_SHARED, rank_, MPI_INFO_NULL, &machine),
        action);
  check(MPI_Comm_rank(machine, &local_rank_), action);
  check(MPI_Comm_free(&machine), action);
}

Ends<std::optional<int>> Peers::neighbours(Boundary boundary) const noexcept {
  const bool wraps = boundary == Boundary::periodic;
  Ends<std::optional<int>> ranks;
  if (wraps || rank_ > 0) ranks.before = (rank_ + size_ - 1) % size_;
  if (wraps || rank_ < size_ - 1) ranks.after = (rank_ + 1) % size_;
  return ranks;
}

void Peers::require_rank(std::string_view action, int root) const {
  if (root >= 0 && root < size_) return;
  throw ArgumentError(
      fmt::format("{}: the root is {}, but the ranks are 0 to {}", action, root, size_ - 1));
}

void Peers::broadcast(Bytes bytes, int root) const {
  for_each_chunk(bytes, [&](std::byte* chunk, int size) {
    complete("broadcast", [&](MPI_Request* request) {
      return MPI_Ibcast(chunk, size, MPI_BYTE, root, communicator_, request);
    });
  });
}

void Peers::all_reduce(Bytes elements, DType dtype, ReduceOp op) const {
  for_each_chunk(elements, [&](std::byte* chunk, int size) {
    combine_over_ranks({chunk, static_cast<std::size_t>(size)}, dtype, op, communicator_);
  });
}

std::vector<std::int64_t> Peers::all_gather(std::int64_t number) const {
  std::vector<std::int64_t> numbers(size_);
  complete("share sizes", [&](MPI_Request* request) {
    return MPI_Iallgather(&number, 1, MPI_INT64_T, numbers.data(), 1, MPI_INT64_T, communicator_,
                          request);
  });
  return numbers;
}

void Peers::scatter(std::span<const Bytes> parts, Bytes part, int root) const {
  Messages messages(communicator_);
  if (rank_ != root) messages.receive(part, root, part_tag);
  for (int other = 0; rank_ == root && other < size_; ++other) {
    if (other != root) messages.send(parts[other], other, part_tag);
  }
  messages.wait();
}

void Peers::gather(Bytes part, std::span<const Bytes> parts, int root) const {
  if (root == all_ranks) {
    for (int each = 0; each < size_; ++each) broadcast(parts[each], each);
    return;
  }
  Messages messages(communicator_);
  if (rank_ != root) messages.send(part, root, part_tag);
  for (int other = 0; rank_ == root && other < size_; ++other) {
    if (other != root) messages.receive(parts[other], other, part_tag);
  }
  messages.wait();
}

void Peers::exchange(Ends<Bytes> edges, Ends<Bytes> halos, Boundary boundary) const {
  const auto [previous, next] = neighbours(boundary);
  Messages messages(communicator_);
  if (previous) {
    messages.receive(halos.before, *previous, to_next_tag);
    messages.send(edges.before, *previous, to_previous_tag);
  }
  if (next) {
    messages.receive(halos.after, *next, to_previous_tag);
    messages.send(edges.after, *next, to_next_tag);
  }
  messages.wait();
}

std::string name_of_root(int root) {
  return root == all_ranks ? "all ranks" : fmt::format("rank {}", root);
}

}  // namespace clade::mpi
