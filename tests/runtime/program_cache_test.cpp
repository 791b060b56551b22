#include "runtime/program_cache.hpp"

#include <clade/base/counters.hpp>
#include <clade/runtime.hpp>

#include "device/device_state.hpp"
#include "program/native_program.hpp"
#include "runtime/stream_state.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/fake_driver.hpp"
#include "support/scratch_folder.hpp"
#include "support/stored_binaries.hpp"

#include <fmt/core.h>

#include <atomic>
#include <latch>

namespace clade::test {
namespace {

using detail::KernelRequest;
using detail::ProgramSource;
using testing::ElementsAre;

std::string kernel_that_writes(std::string_view value, std::string_view name = "get") {
  return fmt::format(
      "kernel __attribute__((reqd_work_group_size(1, 1, 1)))\n"
      "void {}(\n    global int* out) {{ (void)(out); *out = {}; }}",
      name, value);
}

/// Its kernel `get` writes `2 * number`, by a helper that all such sources have.
ProgramSource twice(int number) {
  return {.definitions = {"static int twice(int x) { return 2 * x; } // with no newline"},
          .text = kernel_that_writes(fmt::format("twice({})", number)),
          .can_share = true};
}

class ProgramCache : public testing::Test {
 protected:
  [[nodiscard]] std::vector<Kernel> kernels(const std::vector<KernelRequest>& requests) const {
    return detail::StreamState::of(stream_).programs().kernels(requests);
  }

  [[nodiscard]] std::vector<Kernel> kernels_of(const std::vector<ProgramSource>& sources) const {
    std::vector<KernelRequest> requests;
    requests.reserve(sources.size());
    for (const ProgramSource& source : sources) requests.push_back({&source, "get"});
    return kernels(requests);
  }

  [[nodiscard]] std::vector<int> values(const std::vector<Kernel>& kernels) const {
    const Buffer<int> out(stream_.context(), 1);
    std::vector<int> written;
    for (const Kernel& kernel : kernels) {
      stream_.queue().launch(kernel, Grid{1}.local(1), out);
      written.push_back(stream_.queue().read(out).front());
    }
    return written;
  }

  /// The programs built since this was last asked.
  std::uint64_t new_builds() {
    const std::uint64_t now = counters().builds;
    return now - std::exchange(builds_, now);
  }

  /// How many programs so many sources are joined into.
  [[nodiscard]] std::size_t programs_for(std::size_t sources) const {
    const bool is_parallel = detail::driver_of(stream_.device()).compiles_in_parallel;
    return is_parallel ? std::min(sources, detail::most_compilers()) : 1;
  }

  Stream stream_{shared_context()};
  std::uint64_t builds_ = counters().builds;
};

TEST_F(ProgramCache, BuildsSourcesTogetherAndFindsEachAlone) {
  const std::vector<Kernel> together = kernels_of({twice(1), twice(2), twice(1), twice(3)});
  EXPECT_THAT(values(together), ElementsAre(2, 4, 2, 6));
  EXPECT_EQ(together[0], together[2]);
  EXPECT_EQ(new_builds(), programs_for(3));
  EXPECT_EQ(stream_.usage().programs, 3U);

  EXPECT_EQ(kernels_of({twice(2)}).front(), together[1]);
  EXPECT_TRUE(kernels({}).empty());
  EXPECT_EQ(new_builds(), 0U);
  EXPECT_THAT(values(kernels_of({twice(3), twice(4)})), ElementsAre(6, 8));
  EXPECT_EQ(new_builds(), 1U);
}

TEST_F(ProgramCache, GivesAThousandRequestsOneKernel) {
  const ProgramSource source = twice(1);
  const std::vector<Kernel> found = kernels(std::vector<KernelRequest>(1000, {&source, "get"}));
  EXPECT_EQ(found, std::vector(1000, found.front()));
  EXPECT_EQ(new_builds(), 1U);
}

TEST_F(ProgramCache, RenamesKernelsOnlyWhereTheyClash) {
  const auto source = [](int number, std::string_view second) {
    return ProgramSource{.text = kernel_that_writes(std::to_string(number)) +
                                 kernel_that_writes(std::to_string(-number), second),
                         .can_share = true};
  };
  const std::vector sources{source(1, "other"), source(2, "get_v2"), source(3, "other"),
                            source(4, "get_v3")};
  EXPECT_THAT(values(kernels_of(sources)), ElementsAre(1, 2, 3, 4));
  // These were not asked for when the program was built.
  const std::vector<Kernel> seconds = kernels({{&sources.front(), "other"},
                                               {&sources[1], "get_v2"},
                                               {&sources[2], "other"},
                                               {&sources[3], "get_v3"}});
  EXPECT_THAT(values(seconds), ElementsAre(-1, -2, -3, -4));
  EXPECT_EQ(new_builds(), programs_for(4));
  EXPECT_EQ(seconds[0].name(), "other");
  EXPECT_EQ(seconds[1].name(), "get_v2");
  EXPECT_THAT(seconds[2].name(), testing::MatchesRegex("other(_v2)?"));
}

TEST_F(ProgramCache, TellsSourcesApartByEveryPartAndJoinsOnlyThoseThatAllowIt) {
  const std::string text = kernel_that_writes("VALUE");
  EXPECT_THAT(values(kernels_of({{.definitions = {"#define VALUE 1"}, .text = text},
                                 {.definitions = {"#define VALUE 2"}, .text = text},
                                 {.text = text, .can_share = true, .flag = "-DVALUE=3"},
                                 {.text = text, .can_share = true, .flag = "-DVALUE=4"}})),
              ElementsAre(1, 2, 3, 4));
  EXPECT_EQ(new_builds(), 4U);
}

TEST_F(ProgramCache, BuildsAgainWhatAnEditGives) {
  static std::string replacement;
  const Program nine = built_program(kernel_that_writes("9"));
  replacement = detail::read_binaries(nine.native(), shared_context().devices()).front();
  ProgramSource edited = twice(1);
  edited.edit = [](std::string binary) { return binary.empty() ? std::move(binary) : replacement; };
  EXPECT_THAT(values(kernels_of({edited, twice(1)})), ElementsAre(9, 2));
}

TEST_F(ProgramCache, AFaultySourceFailsAsIfAloneAndSparesTheOthers) {
  ProgramSource faulty = twice(3);
  faulty.definitions.emplace_back(
      "static int user(int x) {\n#line 1 \"function\"\nreturn typo;\n}");
  const auto error_of = [&](const std::vector<ProgramSource>& sources) -> std::string {
    try {
      std::ignore = kernels_of(sources);
    } catch (const BuildError& error) {
      return error.what();
    }
    return "it built";
  };
  const std::string alone = error_of({faulty});
  EXPECT_THAT(alone, testing::HasSubstr("undeclared identifier 'typo'"));
  EXPECT_EQ(error_of({twice(1), twice(2), faulty, twice(4)}), alone);
  new_builds();
  EXPECT_THAT(values(kernels_of({twice(1), twice(2), twice(4)})), ElementsAre(2, 4, 8));
  EXPECT_EQ(new_builds(), 0U);
}

TEST_F(ProgramCache, ServesMoreSourcesAtOnceThanItKeeps) {
  stream_.set_limits({.programs = 2});
  EXPECT_THAT(values(kernels_of({twice(1), twice(2), twice(3)})), ElementsAre(2, 4, 6));
  EXPECT_EQ(stream_.usage().programs, 2U);
  new_builds();
  EXPECT_THAT(values(kernels_of({twice(2), twice(3)})), ElementsAre(4, 6));
  EXPECT_EQ(new_builds(), 0U);
  stream_.trim();
  EXPECT_EQ(stream_.usage().programs, 0U);
}

TEST_F(ProgramCache, TheNextRunFindsJoinedProgramsOnDisk) {
  const DiskCacheSettings usual = disk_cache_settings();
  const ScratchFolder folder;
  // Forgets what earlier tests have left to be stored.
  set_disk_cache_settings({});
  store_binaries_now();
  set_disk_cache_settings({.folder = folder.path(), .max_bytes = 1U << 30U});
  for (const std::size_t compiled : {programs_for(3), std::size_t{0}}) {
    stream_ = Stream(shared_context());
    const std::uint64_t before = counters().compilations;
    EXPECT_THAT(values(kernels_of({twice(1), twice(2), twice(3)})), ElementsAre(2, 4, 6));
    EXPECT_EQ(counters().compilations - before, compiled);
    store_binaries_now();
  }
  set_disk_cache_settings(usual);
}

TEST_F(ProgramCache, BuildsOnSeveralThreadsWhereTheDriverDoes) {
  if (on_oclgrind()) GTEST_SKIP() << "Oclgrind crashes if two threads build at once";
  if (detail::most_compilers() < 2) GTEST_SKIP() << "there is only one core";
  const DiskCacheSettings usual = disk_cache_settings();
  set_disk_cache_settings({});
  const FakeDriver driver;
  FakeDriver::claim_platform("NVIDIA CUDA");
  stream_ = Stream(devices().front());
  // The first build goes on only once a second has begun.
  std::latch both(2);
  std::atomic<int> begun{0};
  {
    const raw::ScopedInterceptor meeting([&](raw::Command command) {
      if (command == raw::Command::build_program && begun++ < 2) both.arrive_and_wait();
      return Status::success;
    });
    EXPECT_THAT(values(kernels_of({twice(1), twice(2), twice(3)})), ElementsAre(2, 4, 6));
  }
  EXPECT_EQ(new_builds(), programs_for(3));
  const ProgramSource faulty{.text = kernel_that_writes("typo"), .can_share = true};
  EXPECT_THAT([&] { return kernels_of({twice(4), faulty}); }, throws<BuildError>("'typo'"));
  EXPECT_EQ(stream_.usage().programs, 4U);
  set_disk_cache_settings(usual);
}

}  // namespace
}  // namespace clade::test
