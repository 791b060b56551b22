#include "mpi/ranks.hpp"

#include "base/system.hpp"

#include <mpi.h>

#include <optional>

namespace clade::test {
namespace {

/// Starts MPI through a session or, if CLADE_TEST_MPI_THREADS is "single" or "multiple", as a
/// program would by itself. Either way MPI ends while the communicator is still held.
class MpiEnvironment : public testing::Environment {
 public:
  mpi::Communicator communicator;

 private:
  void SetUp() override {
    EXPECT_THAT([] { return mpi::Communicator::world(); }, throws<Error>("mpi::Session"));
    int level = 0;
    if (threads_) {
      MPI_Init_thread(nullptr, nullptr,
                      threads_ == "single" ? MPI_THREAD_SINGLE : MPI_THREAD_MULTIPLE, &level);
    }
    session_.emplace();
    communicator = mpi::Communicator::world();
    EXPECT_EQ(communicator.can_overlap(), threads_ != "single");
  }

  void TearDown() override {
    session_.reset();
    if (threads_) MPI_Finalize();
    EXPECT_THAT([&] { return communicator.all_reduce(Tensor()); }, throws<Error>("ended"));
    communicator.reset();
  }

  std::optional<std::string> threads_ = detail::environment_variable("CLADE_TEST_MPI_THREADS");
  std::optional<mpi::Session> session_;
};

const auto* const mpi_environment =
    static_cast<MpiEnvironment*>(testing::AddGlobalTestEnvironment(new MpiEnvironment));

}  // namespace

const mpi::Communicator& world() { return mpi_environment->communicator; }

}  // namespace clade::test
