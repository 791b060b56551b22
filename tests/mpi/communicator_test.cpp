#include "base/system.hpp"
#include "mpi/ranks.hpp"

#include <mpi.h>

namespace clade::test {
namespace {

using Communicators = OnRanks;

TEST_F(Communicators, LocalRanksTakeTurnsThroughTheDevices) {
  if (detail::environment_variable("CLADE_DEVICE")) {
    EXPECT_EQ(world().device(), default_device());
    return;
  }
  EXPECT_EQ(world().local_rank(), rank_);
  const std::vector<Device> alike = default_device().platform().devices();
  EXPECT_EQ(world().device(), alike[rank_ % alike.size()]);
  EXPECT_EQ(stream_.device(), world().device());
}

TEST_F(Communicators, TakeTheProgramsOwn) {
  MPI_Comm backwards = MPI_COMM_NULL;
  MPI_Comm_split(MPI_COMM_WORLD, 0, -rank_, &backwards);
  const auto reversed = mpi::Communicator::duplicate(MPI_Comm_c2f(backwards));
  MPI_Comm_free(&backwards);
  EXPECT_EQ(reversed.rank(), last_ - rank_);
  const auto buffer = buffer_of<int>({rank_});
  reversed.broadcast(queue_, buffer);
  EXPECT_EQ(queue_.read(buffer).front(), last_);

  EXPECT_THAT([] { return mpi::Communicator::duplicate(MPI_Comm_c2f(MPI_COMM_NULL)); },
              throws<ArgumentError>("MPI_COMM_NULL"));
  EXPECT_THAT([] { return mpi::Communicator().rank(); }, throws<ArgumentError>("empty"));
}

class Overlap : public OnRanks {
  void SetUp() override {
    if (!world().can_overlap()) GTEST_SKIP() << "MPI was started without threads";
  }
};

TEST_F(Overlap, ARankComputesBeforeTheOthersHaveJoinedItsExchange) {
  const auto buffer = buffer_of<int>({1});
  Future<void> reduced;
  if (rank_ == 0) {
    reduced = world().all_reduce_async(queue_, buffer);
    EXPECT_EQ(to_string(counting({2}) * 2), "[0.0,2.0]");
    EXPECT_TRUE(size_ == 1 || !reduced.ready());
  }
  MPI_Barrier(MPI_COMM_WORLD);
  if (rank_ != 0) reduced = world().all_reduce_async(queue_, buffer);
  reduced.wait();
  EXPECT_EQ(queue_.read(buffer).front(), size_);
}

TEST_F(Overlap, ExchangesEndWhileTheDeviceIsStillBusy) {
  const auto buffer = buffer_of<int>({1});
  const Tensor part = counting({2});
  const UserEvent others_may_start(queue_.context());
  queue_.after(others_may_start).barrier();
  const Future<void> reduced = world().all_reduce_async(queue_, buffer);
  const Future<Tensor> total = world().all_reduce_async(part);
  const UserEvent long_kernel(queue_.context());
  queue_.after(long_kernel).barrier();
  others_may_start.complete();
  total.wait();
  EXPECT_FALSE(reduced.ready());
  long_kernel.complete();
  reduced.wait();
  EXPECT_THAT(total.get().to_vector<int>(), testing::ElementsAre(0, size_));
  EXPECT_EQ(queue_.read(buffer).front(), size_);
}

}  // namespace
}  // namespace clade::test
