#include "mpi/ranks.hpp"

namespace clade::test {
namespace {

CLADE_FILE_LABELS(any_ranks);

using testing::ElementsAre;

using MpiBuffers = OnRanks;

TEST_F(MpiBuffers, AllReduceCombinesEachLane) {
  const auto buffer = buffer_of<Int2>({{rank_, 1}, {-rank_, 2}});
  world().all_reduce(queue_, buffer, ReduceOp::max);
  EXPECT_THAT(queue_.read(buffer), ElementsAre(Int2(last_, 1), Int2(0, 2)));
}

TEST_F(MpiBuffers, BroadcastCarriesAnyElements) {
  const auto buffer = buffer_of<JavaRandom>({JavaRandom(rank_)});
  world().broadcast(queue_, buffer, last_);
  EXPECT_THAT(queue_.read(buffer), ElementsAre(JavaRandom(last_)));
}

TEST_F(MpiBuffers, ScatterAndGatherPartsOfAnySize) {
  // Rank r has r elements.
  std::vector<short> all;
  for (int rank = 0; rank < size_; ++rank) all.insert(all.end(), rank, static_cast<short>(rank));
  const Buffer<short> part(queue_.context(), rank_);
  world().scatter(queue_, rank_ == last_ ? buffer_of(all) : Buffer<short>(), part, last_);
  EXPECT_EQ(queue_.read(part), std::vector<short>(rank_, static_cast<short>(rank_)));
  for (const int root : {0, last_, mpi::all_ranks}) {
    const std::vector<short> blank(all.size(), -1);
    const Buffer<short> whole = buffer_of(blank);
    world().gather(queue_, part, whole, root);
    EXPECT_EQ(queue_.read(whole), root == rank_ || root == mpi::all_ranks ? all : blank);
  }
}

TEST_F(MpiBuffers, HalosComeFromTheNeighbours) {
  const auto own = [&](int rank, int index) { return (rank + size_) % size_ * 10 + index; };
  for (const auto boundary : {mpi::Boundary::open, mpi::Boundary::periodic}) {
    std::vector<int> values{-1, -1, own(rank_, 0), own(rank_, 1), own(rank_, 2), -1, -1};
    const auto buffer = buffer_of(values);
    world().exchange_halos(queue_, buffer, 2, boundary);
    for (const int i : {0, 1}) {
      if (boundary == mpi::Boundary::periodic || rank_ > 0) values[i] = own(rank_ - 1, i + 1);
      if (boundary == mpi::Boundary::periodic || rank_ < last_) values[5 + i] = own(rank_ + 1, i);
    }
    EXPECT_EQ(queue_.read(buffer), values);
  }
}

TEST_F(MpiBuffers, LargeOnesGoInChunks) {
  constexpr std::size_t count = (std::size_t{1} << 21U) + 3;
  const Buffer<std::int64_t> part(queue_.context(), count);
  const Buffer<std::int64_t> whole(queue_.context(), count * size_);
  queue_.fill(part, 1);
  queue_.fill(part, 2, count - 1, 1);
  world().all_reduce(queue_, part);
  world().gather(queue_, part, whole, last_);
  world().broadcast(queue_, whole, last_);
  for (const std::size_t end : {count, whole.size()}) {
    EXPECT_THAT(queue_.read(whole, end - 4, 4), ElementsAre(size_, size_, size_, 2 * size_));
  }
}

}  // namespace
}  // namespace clade::test
