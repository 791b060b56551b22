#include <clade/base/error.hpp>
#include <clade/io.hpp>

#include "io/npz.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <functional>
#include <random>

namespace clade {
namespace {

using Saver = std::function<void(const std::string&)>;

/// Each kind of save, of about 100 kB.
std::vector<Saver> savers() {
  std::vector<std::uint8_t> noise(160 * 160 * Picture::channels);
  std::ranges::generate(noise, std::minstd_rand(std::random_device()()));
  const HostArray array = HostArray::from(noise, {noise.size()});
  const auto archiver = [&](Compression compression) {
    return [=](const std::string& path) { detail::write_npz(path, {{"a", array}}, compression); };
  };
  return {archiver(Compression::none), archiver(Compression::deflate),
          [=](const std::string& path) { write_npy(path, array); },
          [=](const std::string& path) { write_png(path, {160, 160, noise}); },
          [=](const std::string& path) { write_file(path, std::as_bytes(std::span(noise))); }};
}

void when_a_file_is_half_written(void (*reaction)(int)) {
  const rlimit half{.rlim_cur = 50'000, .rlim_max = 50'000};
  std::signal(SIGXFSZ, reaction);
  setrlimit(RLIMIT_FSIZE, &half);
}

template <int Signal>
void end_by(int /*signal*/) {
  std::signal(Signal, SIG_DFL);
  std::raise(Signal);
}

/// Makes this process's file systems refuse O_TMPFILE, as NFS does.
void forbid_unnamed_files() {
  auto code = std::to_array<sock_filter>({
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_openat, 0, 3),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[2])),
      BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, O_TMPFILE & ~O_DIRECTORY, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EOPNOTSUPP),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  });
  const sock_fprog filter{.len = code.size(), .filter = code.data()};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0) {
    std::_Exit(2);
  }
}

// By this name they run first, and so fork before a driver has started its threads.
class SavingDeathTest : public testing::Test {
 protected:
  SavingDeathTest() { folder_.write("kept", "old"); }

  [[nodiscard]] std::vector<std::string> names() const {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(folder_.path())) {
      found.push_back(entry.path().filename());
    }
    return found;
  }

  template <int Signal>
  void interrupt(const Saver& save, const char* name) {
    EXPECT_EXIT((when_a_file_is_half_written(end_by<Signal>), save(folder_ / name)),
                testing::KilledBySignal(Signal), "");
  }

  [[noreturn]] void save_on_a_full_disk(const Saver& save) {
    when_a_file_is_half_written(SIG_IGN);
    try {
      save(folder_ / "kept");
    } catch (const Error& error) {
      std::fputs(error.what(), stderr);
    }
    std::_Exit(0);
  }

  test::ScratchFolder folder_;
};

TEST_F(SavingDeathTest, ThatIsInterruptedLeavesNothing) {
  for (const Saver& save : savers()) {
    for (const char* name : {"kept", "new"}) {
      interrupt<SIGINT>(save, name);
      interrupt<SIGTERM>(save, name);
      interrupt<SIGKILL>(save, name);
    }
  }
  EXPECT_THAT(names(), testing::ElementsAre("kept"));
  EXPECT_EQ(folder_.read("kept"), "old");
}

TEST_F(SavingDeathTest, OnAFullDiskSaysSoAndLeavesNothing) {
  for (const Saver& save : savers()) {
    EXPECT_EXIT(save_on_a_full_disk(save), testing::ExitedWithCode(0), "kept.*too large");
    EXPECT_EXIT((forbid_unnamed_files(), save_on_a_full_disk(save)), testing::ExitedWithCode(0),
                "kept.*too large");
  }
  EXPECT_THAT(names(), testing::ElementsAre("kept"));
  EXPECT_EQ(folder_.read("kept"), "old");
}

TEST_F(SavingDeathTest, WorksWithoutUnnamedFiles) {
  const Saver save = savers().back();
  EXPECT_EXIT((forbid_unnamed_files(), save(folder_ / "kept"), std::_Exit(0)),
              testing::ExitedWithCode(0), "");
  EXPECT_THAT(names(), testing::ElementsAre("kept"));
  EXPECT_EQ(folder_.read("kept").size(), 102'400U);
}

TEST_F(SavingDeathTest, ReplacesAFileOfTheLongestName) {
  const std::string name(255, 'n');
  for (const Saver& save : savers()) save(folder_ / name);
  EXPECT_THAT(names(), testing::UnorderedElementsAre("kept", name));
}

TEST_F(SavingDeathTest, WritesTrueAsOne) {
  HostArray array(DType::boolean, {1});
  array.bytes()[0] = std::byte{255};
  write_npy(folder_ / "true.npy", array);
  EXPECT_EQ(folder_.read("true.npy").back(), 1);
}

}  // namespace
}  // namespace clade
