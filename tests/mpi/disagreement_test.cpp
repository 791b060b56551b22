#include "mpi/ranks.hpp"

#include <complex>

// In each of these the last rank is the odd one, and every rank must get an error.
namespace clade::test {
namespace {

CLADE_FILE_LABELS(any_ranks);

class Disagreement : public OnRanks {
 protected:
  void SetUp() override {
    if (size_ == 1) GTEST_SKIP() << "this takes two ranks";
  }
  // The communicator must still work, and its ranks be in step.
  void TearDown() override {
    EXPECT_THAT(world().all_reduce(counting({2})).to_vector<int>(), testing::ElementsAre(0, size_));
  }

  bool is_odd_ = rank_ == last_;
  std::string odd_rank_ = "rank " + std::to_string(last_);
  Tensor usual_ = counting({2, 3});
  Tensor shaped_ = is_odd_ ? counting({3, 2}) : usual_;
};

TEST_F(Disagreement, OnShape) {
  const auto names_both = throws<ShapeError>("f32 [2,3]", odd_rank_, "f32 [3,2]");
  EXPECT_THAT([&] { return world().all_reduce(shaped_); }, names_both);
  EXPECT_THAT([&] { return world().broadcast(shaped_); }, names_both);
  EXPECT_THAT([&] { return world().scatter(shaped_); }, names_both);
  EXPECT_THAT([&] { return world().gather(shaped_); }, throws<ShapeError>("[*,3]", "[*,2]"));
  EXPECT_THAT([&] { return world().exchange_halos(shaped_, 0, 0); },
              throws<ShapeError>("[*,3]", "[*,2]"));
}

TEST_F(Disagreement, OnDtype) {
  const Tensor typed = is_odd_ ? Tensor::from(std::vector<int>(6), {2, 3}, stream_) : usual_;
  EXPECT_THAT([&] { return world().all_reduce(typed); }, throws<ShapeError>("f32", "i32"));
  const AnyBuffer buffer(queue_.context(), 2, is_odd_ ? DType::i32 : DType::f32);
  EXPECT_THAT([&] { world().broadcast(queue_, buffer); }, throws<ShapeError>("2 float", "2 int"));
}

TEST_F(Disagreement, OnSizesOfBuffers) {
  const Buffer<int> part(queue_.context(), is_odd_ ? 4 : 3);
  const Buffer<int> whole(queue_.context(), 3 * size_);
  EXPECT_THAT([&] { world().all_reduce(queue_, part); }, throws<ShapeError>("3 int", "4 int"));
  EXPECT_THAT([&] { world().gather(queue_, part, whole); }, throws<ShapeError>("3 + 4", "rank 0"));
  EXPECT_THAT([&] { world().scatter(queue_, whole, part); }, throws<ShapeError>("3 + 4"));
  EXPECT_THAT([&] { world().exchange_halos(queue_, part, is_odd_ ? 0 : 1); },
              throws<ShapeError>("1 int", "0 int"));
}

TEST_F(Disagreement, OnTheCall) {
  EXPECT_THAT([&] { return is_odd_ ? world().gather(usual_) : world().all_reduce(usual_); },
              throws<ShapeError>("calls all_reduce", "calls gather"));
  EXPECT_THAT([&] { return world().all_reduce(usual_, is_odd_ ? ReduceOp::max : ReduceOp::sum); },
              throws<ShapeError>("(sum)", "(max)"));
  EXPECT_THAT([&] { return world().broadcast(usual_, is_odd_ ? 1 : 0); },
              throws<ShapeError>("from rank 0", "from rank 1"));
}

TEST_F(Disagreement, OneRanksMistakeReachesAll) {
  const auto tells = [&](const char* cause) {
    return throws<Error>(is_odd_ ? "" : odd_rank_ + " has failed", cause);
  };
  EXPECT_THAT([&] { return world().gather(usual_, is_odd_ ? 5 : 0); }, tells("axis 5"));
  EXPECT_THAT([&] { return world().scatter(usual_, is_odd_ ? 5 : 0); }, tells("axis 5"));
  EXPECT_THAT([&] { return world().broadcast(usual_, is_odd_ ? 99 : 0); }, tells("root is 99"));
  EXPECT_THAT([&] { return world().broadcast(Tensor(), last_); }, tells("handle is empty"));
  EXPECT_THAT([&] { return world().exchange_halos(shaped_, 1, 3); }, tells("allows 0 to 2"));

  const Buffer<int> foreign(is_odd_ ? Context(queue_.device()) : queue_.context(), 3);
  EXPECT_THAT([&] { world().all_reduce(queue_, foreign); }, tells("another context"));
}

TEST_F(Disagreement, WhatNoRankCanDoIsRefused) {
  const Tensor complex = Tensor::from(std::vector<std::complex<float>>(1), stream_);
  EXPECT_THAT([&] { return world().all_reduce(complex, ReduceOp::min); },
              throws<ArgumentError>("c64"));
  EXPECT_THAT([&] { world().all_reduce(queue_, buffer_of<float>({1}), ReduceOp::bitwise_or); },
              throws<ArgumentError>("bitwise_or is not defined for dtype f32"));
  EXPECT_THAT([&] { world().all_reduce(queue_, buffer_of<Float2>({{1, 2}}), ReduceOp::prod); },
              throws<ArgumentError>("complex numbers from Float2"));
  const Buffer<Mat3> records(queue_.context(), 5);
  EXPECT_THAT([&] { world().all_reduce(queue_, records); }, throws<ArgumentError>("not numbers"));
  EXPECT_THAT([&] { world().exchange_halos(queue_, records, 2); }, throws<ShapeError>("too small"));
  EXPECT_THAT([&] { world().gather(queue_, records, buffer_of<int>({1}), mpi::all_ranks); },
              throws<ArgumentError>("whole has elements of int"));
}

TEST_F(Disagreement, ARankThatHasLeftFailsTheOthersCalls) {
  const auto brief = mpi::Communicator::world();
  for (int call = 0; call < 2 && !is_odd_; ++call) {
    EXPECT_THAT([&] { return brief.all_reduce(usual_); }, throws<Error>(odd_rank_, "has released"));
  }
}

}  // namespace
}  // namespace clade::test
