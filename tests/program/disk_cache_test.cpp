#include <clade/base/counters.hpp>
#include <clade/raw/table.hpp>

#include "device/device_state.hpp"
#include "program/cache_files.hpp"
#include "support/devices.hpp"
#include "support/scratch_folder.hpp"
#include "support/stored_binaries.hpp"
#include "support/value_kernel.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <latch>
#include <thread>

namespace clade {
namespace {

namespace fs = std::filesystem;

class DiskCache : public testing::Test {
 protected:
  DiskCache() {
    // Forgets what earlier tests have left to be stored.
    set_disk_cache_settings({});
    test::store_binaries_now();
    set_disk_cache_settings({.folder = cache_.path(), .max_bytes = 1U << 30U});
  }
  void TearDown() override { set_disk_cache_settings(earlier_); }

  static bool defers_binaries() {
    return detail::driver_of(default_device()).recompiles_for_binary;
  }

  static Program unbuilt() {
    return Program::from_source(test::shared_context(), test::value_kernel);
  }

  /// Builds the same program as ever, checks it, and tells whether that took the compiler.
  static bool compiles(BuildOptions options = {}) {
    const Program program = unbuilt();
    const std::uint64_t before = counters().compilations;
    program.build(options.define("VALUE", 7));
    const bool compiled = counters().compilations != before;
    EXPECT_EQ(test::value_from(program), 7);
    EXPECT_EQ(to_string(program.kernel("get").signature()), "get(global int* out)");
    test::store_binaries_now();
    return compiled;
  }

  [[nodiscard]] std::string only_entry() const {
    EXPECT_EQ(disk_cache_usage().entries, 1U);
    return fs::directory_iterator(cache_.path())->path().filename();
  }

  DiskCacheSettings earlier_ = disk_cache_settings();
  test::ScratchFolder cache_;
};

TEST_F(DiskCache, ServesTheSecondBuildButNotOtherOptions) {
  EXPECT_TRUE(compiles());
  EXPECT_FALSE(compiles());
  EXPECT_TRUE(compiles(BuildOptions().flag("-cl-mad-enable")));
  EXPECT_EQ(disk_cache_usage().entries, 2U);
}

TEST_F(DiskCache, NoticesAChangeTwoIncludesDeep) {
  const test::ScratchFolder folder;
  folder.write("main.cl", std::string("#include \"a.h\"\n") + test::value_kernel);
  folder.write("a.h", "#include \"b.h\"\n");
  folder.write("b.h", "");
  const auto written = fs::last_write_time(folder / "b.h");
  for (const int value : {1, 2, 1}) {
    folder.write("b.h", fmt::format("#define VALUE {}\n", value));
    fs::last_write_time(folder / "b.h", written);
    const Program program = Program::from_file(test::shared_context(), folder / "main.cl");
    program.build();
    EXPECT_EQ(test::value_from(program), value);
    test::store_binaries_now();
  }
  EXPECT_EQ(disk_cache_usage().entries, 2U);
}

TEST_F(DiskCache, ADamagedEntryIsRebuiltAndReplaced) {
  compiles();
  const std::string name = only_entry();
  const std::string good = cache_.read(name);
  std::string flipped = good;
  flipped[good.size() / 2] ^= 1;
  for (const std::string& bad : {good.substr(0, good.size() / 2), flipped, std::string()}) {
    cache_.write(name, bad);
    EXPECT_TRUE(compiles());
    EXPECT_FALSE(compiles());
  }
  detail::write_cache_file(fs::path(name).stem(), "sound, but of another form");
  EXPECT_TRUE(compiles());
}

TEST_F(DiskCache, ABinaryThatTheDriverRefusesIsRebuilt) {
  compiles();
  const raw::ScopedInterceptor refusing([](raw::Command command) {
    return command == raw::Command::create_program_with_binary ? Status::invalid_binary
                                                               : Status::success;
  });
  EXPECT_TRUE(compiles());
}

Status info_of_a_newer_driver(raw::cl_device_id device, raw::DeviceInfo what, std::size_t size,
                              void* value, std::size_t* size_out) {
  const Status status =
      raw::system_table().get<raw::Command::get_device_info>()(device, what, size, value, size_out);
  if (what == raw::DeviceInfo::driver_version && value != nullptr) ++*static_cast<char*>(value);
  return status;
}

TEST_F(DiskCache, AnotherDriverVersionIsRebuilt) {
  compiles();
  const raw::ScopedTable updated(
      raw::Table(raw::system_table()).set<raw::Command::get_device_info>(info_of_a_newer_driver));
  EXPECT_TRUE(compiles());
  EXPECT_FALSE(compiles());
}

TEST_F(DiskCache, AFolderThatCannotBeUsedOnlyCostsTime) {
  cache_.write("file", "");
  // Permissions do not stop root, but nobody can make files in these.
  for (const std::string& folder : {(cache_ / "file/below").string(), std::string("/proc")}) {
    set_disk_cache_settings({.folder = folder, .max_bytes = 1U << 30U});
    EXPECT_TRUE(compiles());
    EXPECT_EQ(disk_cache_usage().entries, 0U);
  }
}

/// Stores a large entry where files cannot grow, with this reaction to the signal for that.
[[noreturn]] void store_on_a_full_disk(const std::string& key, void (*reaction)(int)) {
  const rlimit no_core{.rlim_cur = 0, .rlim_max = 0};
  const rlimit small{.rlim_cur = 4096, .rlim_max = 4096};
  setrlimit(RLIMIT_CORE, &no_core);
  setrlimit(RLIMIT_FSIZE, &small);
  std::signal(SIGXFSZ, reaction);
  detail::write_cache_file(key, std::string(100'000, 'x'));
  std::_Exit(0);
}

TEST_F(DiskCache, AFullDiskOrAWriterKilledMidwayLeavesTheEntryAsItWas) {
  const std::string key(32, 'a');
  detail::write_cache_file(key, "good");
  const std::uint64_t bytes = disk_cache_usage().bytes;
  EXPECT_EXIT(store_on_a_full_disk(key, SIG_IGN), testing::ExitedWithCode(0), "");
  EXPECT_EQ(disk_cache_usage().bytes, bytes);
  EXPECT_EXIT(store_on_a_full_disk(key, SIG_DFL), testing::KilledBySignal(SIGXFSZ), "");
  EXPECT_EQ(detail::read_cache_file(key), "good");
  detail::write_cache_file(key, "better");
  EXPECT_EQ(detail::read_cache_file(key), "better");
}

TEST_F(DiskCache, ServesSubDevices) {
  if (!default_device().supports(Feature::sub_devices) ||
      default_device().limits().compute_units < 2) {
    GTEST_SKIP() << "the device cannot be split in two";
  }
  const Context context(default_device().partition(Partition::ByCounts{1, 1}));
  const Program program = Program::from_source(context, test::value_kernel);
  for (const bool is_cached : {false, true}) {
    const std::uint64_t before = counters().compilations;
    program.build(BuildOptions().define("VALUE", 7));
    EXPECT_EQ(counters().compilations == before, is_cached);
    for (const Device& device : context.devices()) {
      const Queue queue(context, device);
      const Buffer<int> out(context, 1);
      queue.launch(program.kernel("get"), Grid{1}, out);
      EXPECT_EQ(queue.read(out).front(), 7);
    }
    test::store_binaries_now();
  }
}

TEST_F(DiskCache, CanBeTurnedOff) {
  compiles();
  set_disk_cache_settings({.folder = cache_.path(), .max_bytes = 0});
  EXPECT_TRUE(compiles());
}

TEST_F(DiskCache, DropsWhatWasUsedLongestAgoAndSparesOtherFiles) {
  set_disk_cache_settings({.folder = cache_.path(), .max_bytes = 3500});
  const auto key = [](int number) { return fmt::format("{:032}", number); };
  const auto now = fs::file_time_type::clock::now();
  cache_.write("notes.clade", std::string(9000, 'x'));
  cache_.write(key(9) + ".1.clade-part", "left by a writer that was killed");
  fs::last_write_time(cache_ / (key(9) + ".1.clade-part"), now - std::chrono::hours(1));
  for (int number = 0; number < 3; ++number) {
    detail::write_cache_file(key(number), std::string(1000, 'x'));
    fs::last_write_time(cache_ / (key(number) + ".clade"), now - std::chrono::minutes(9 - number));
  }
  EXPECT_TRUE(detail::read_cache_file(key(0)));
  detail::write_cache_file(key(3), std::string(1000, 'x'));
  EXPECT_FALSE(detail::read_cache_file(key(1)));
  EXPECT_TRUE(detail::read_cache_file(key(0)));
  EXPECT_LE(disk_cache_usage().bytes, 3500U);
  EXPECT_FALSE(fs::exists(cache_ / (key(9) + ".1.clade-part")));

  EXPECT_EQ(clear_disk_cache().entries, 3U);
  EXPECT_EQ(std::distance(fs::directory_iterator(cache_.path()), {}), 1);
}

TEST_F(DiskCache, KeepsWarnings) {
  const Program program = Program::from_source(
      test::shared_context(), "kernel void get(global int* out) { *out == 1; *out = 7; }");
  for (const bool is_cached : {false, true}) {
    const std::uint64_t before = counters().compilations;
    program.build();
    EXPECT_EQ(counters().compilations == before, is_cached);
    EXPECT_THAT(program.build_log(), testing::HasSubstr("<source>:1:41: warning: "));
    EXPECT_EQ(test::value_from(program), 7);
    test::store_binaries_now();
  }
}

class CostlyBinaries : public DiskCache {
 protected:
  void SetUp() override {
    if (!defers_binaries()) GTEST_SKIP() << "only PoCL is slow to give a binary";
  }

  static Program built(int value, const std::string& more = "") {
    const Program program = Program::from_source(test::shared_context(), test::value_kernel + more);
    program.build(BuildOptions().define("VALUE", value));
    return program;
  }
};

TEST_F(CostlyBinaries, AreAskedForByNoBuildAndNoLaunch) {
  constexpr raw::Command ask = raw::Command::get_program_info;
  static std::atomic<int> requests;
  requests = 0;
  const raw::ScopedTable watched(
      raw::Table(raw::system_table())
          .set<ask>([](raw::cl_program program, ProgramInfo query, std::size_t capacity,
                       void* value, std::size_t* size) {
            if (query == ProgramInfo::binaries) ++requests;
            return raw::system_table().get<ask>()(program, query, capacity, value, size);
          }));
  const std::vector programs{unbuilt(), unbuilt()};
  const BuildOptions options = BuildOptions().define("VALUE", 7);
  when_all(std::vector{programs[0].build_async(options), programs[1].build_async(options)}).get();
  for (const Program& program : programs) EXPECT_EQ(test::value_from(program), 7);
  EXPECT_EQ(requests, 0);
  test::store_binaries_now();
  EXPECT_EQ(requests, 1);
  EXPECT_FALSE(compiles());
}

TEST_F(CostlyBinaries, AreMadeOnlyOfLaunchedProgramsWithFewKernelsAndNoBarrier) {
  std::string eight_more;
  for (int number = 0; number < 8; ++number) {
    eight_more += fmt::format("kernel void k{}() {{}}\n", number);
  }
  const Kernel unused = built(7).kernel("get");
  EXPECT_EQ(test::value_from(built(7, eight_more)), 7);
  EXPECT_EQ(test::value_from(built(7, "kernel void k() { barrier(CLK_LOCAL_MEM_FENCE); }")), 7);
  test::store_binaries_now();
  EXPECT_EQ(disk_cache_usage().entries, 0U);
}

TEST_F(CostlyBinaries, ThoseThatAnExitHasNoTimeForAreStoredByLaterRuns) {
  for (const std::size_t stored : {1, 2}) {
    for (const int value : {7, 8}) EXPECT_EQ(test::value_from(built(value)), value);
    detail::store_deferred_binaries(std::chrono::milliseconds(0));
    EXPECT_EQ(disk_cache_usage().entries, stored);
  }
}

TEST_F(CostlyBinaries, BringNoRemovedFolderBack) {
  set_disk_cache_settings({.folder = cache_ / "gone", .max_bytes = 1U << 30U});
  EXPECT_EQ(test::value_from(built(7)), 7);
  ASSERT_TRUE(fs::remove(cache_ / "gone"));
  test::store_binaries_now();
  EXPECT_FALSE(fs::exists(cache_ / "gone"));
}

TEST_F(DiskCache, SimultaneousBuildsAreMergedEvenWithoutIt) {
  set_disk_cache_settings({});
  std::vector<Program> programs(4);
  for (Program& program : programs) program = unbuilt();
  // The compiler is held up, so that all of the builds are under way at once.
  std::latch returned(1);
  std::atomic<int> compilers{0};
  const raw::ScopedInterceptor stall([&](raw::Command command) {
    if (command == raw::Command::create_program_with_source) {
      ++compilers;
      returned.wait();
      std::this_thread::sleep_for(std::chrono::milliseconds(500));
    }
    return Status::success;
  });
  std::vector<Future<void>> builds;
  builds.reserve(programs.size());
  for (const Program& program : programs) {
    builds.push_back(program.build_async(BuildOptions().define("VALUE", 7)));
  }
  EXPECT_FALSE(builds.front().ready());
  returned.count_down();
  when_all(builds).get();
  // On PoCL the others take the result from the driver's own cache.
  EXPECT_EQ(compilers, defers_binaries() ? 4 : 1);
  for (const Program& program : programs) EXPECT_EQ(test::value_from(program), 7);
}

TEST_F(DiskCache, StaysWhereItIsWhenTheWorkingFolderChanges) {
  const fs::path working = fs::current_path();
  fs::current_path(cache_.path());
  set_disk_cache_settings({.folder = "relative", .max_bytes = 1000});
  fs::current_path(working);
  EXPECT_EQ(disk_cache_settings().folder, fs::canonical(cache_.path()) / "relative");
}

TEST_F(DiskCache, IsPrivateWhateverTheUmask) {
  const std::string key(32, 'a');
  set_disk_cache_settings({.folder = cache_ / "new/clade/", .max_bytes = 1000});
  const mode_t earlier = umask(0);
  detail::write_cache_file(key, "code");
  umask(earlier);
  EXPECT_EQ(fs::status(cache_ / "new/clade").permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(cache_ / ("new/clade/" + key + ".clade")).permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(DiskCache, UsesNoEntryThatOthersMayHaveWritten) {
  const std::string key(32, 'a');
  const fs::path entry = cache_ / (key + ".clade");
  for (const fs::perms granted : {fs::perms::group_write, fs::perms::others_write}) {
    detail::write_cache_file(key, "code");
    EXPECT_EQ(detail::read_cache_file(key), "code");
    fs::permissions(entry, granted, fs::perm_options::add);
    EXPECT_EQ(detail::read_cache_file(key), std::nullopt);
  }
  detail::write_cache_file(key, "code");
  if (chown(entry.c_str(), geteuid() + 1, getegid()) != 0)
    GTEST_SKIP() << "only root can give a file away";
  EXPECT_EQ(detail::read_cache_file(key), std::nullopt);
}

}  // namespace
}  // namespace clade
