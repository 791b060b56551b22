#include "system/simulator.hpp"

#include <clade/base/error.hpp>

#include "system/posix/spawn.hpp"
#include "system/posix/temporary_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <system_error>

namespace clade::cli {
namespace {

int or_throw(int result, const char* action) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), action);
  return result;
}

// Oclgrind starts its log afresh for each context, so a plain file would lose findings. A named
// pipe loses none, and also reaches the processes that the command starts.
class LogPipe {
 public:
  LogPipe() {
    or_throw(mkfifo(path().c_str(), S_IRUSR | S_IWUSR), "make a pipe for Oclgrind's log");
    reader_ = open_end(O_RDONLY);
  }
  LogPipe(const LogPipe&) = delete;
  LogPipe& operator=(const LogPipe&) = delete;
  ~LogPipe() {
    close(reader_);
    if (was_opened()) close(writer_);
  }

  [[nodiscard]] std::string path() const { return folder_ / "log"; }
  [[nodiscard]] bool was_opened() const noexcept { return writer_ >= 0; }

  // Waits briefly for text, and passes on all that has arrived.
  void drain(const std::function<void(std::string_view)>& on_text) {
    constexpr int moment_ms = 20;
    pollfd watched{.fd = reader_, .events = POLLIN, .revents = 0};
    if (poll(&watched, 1, moment_ms) <= 0) return;
    // `poll` returns at once when the last writer has closed the pipe, so this keeps one open.
    if (!was_opened()) writer_ = open_end(O_WRONLY);
    std::array<char, 4096> text{};
    for (ssize_t size = 0; (size = read(reader_, text.data(), text.size())) > 0;) {
      on_text({text.data(), static_cast<std::size_t>(size)});
    }
  }

 private:
  [[nodiscard]] int open_end(int direction) const {
    return or_throw(open(path().c_str(), direction | O_NONBLOCK | O_CLOEXEC),
                    "open the pipe for Oclgrind's log");
  }

  TemporaryFolder folder_;
  int reader_ = -1;
  int writer_ = -1;
};

pid_t start_oclgrind(const std::vector<std::string>& command, const std::string& log) {
  std::vector<std::string> words{"oclgrind", "--data-races", "--log", log};
  words.insert(words.end(), command.begin(), command.end());

  // Oclgrind hides every other device, so a choice of one would fail.
  unsetenv("CLADE_DEVICE");
  // The optimiser drops unused accesses, and makes instructions that Oclgrind cannot simulate.
  setenv("OCLGRIND_BUILD_OPTIONS", "-cl-opt-disable", 0);
  try {
    return spawn(words);
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory) throw;
    throw Unsupported(
        "`clade check` needs Oclgrind, which is not on the PATH; install it, on Debian or Ubuntu "
        "with `apt install oclgrind`");
  }
}

std::string describe_failure(int wait_status) {
  if (WIFSIGNALED(wait_status) && WTERMSIG(wait_status) == SIGABRT) {
    return "aborted, as Oclgrind itself does when several threads run commands at once";
  }
  if (WIFSIGNALED(wait_status)) {
    return fmt::format("was ended by a signal ({})", strsignal(WTERMSIG(wait_status)));
  }
  const int status = WEXITSTATUS(wait_status);
  return status == 0 ? "" : fmt::format("exited with status {}", status);
}

}  // namespace

Simulation simulate(const std::vector<std::string>& command,
                    const std::function<void(std::string_view)>& on_log) {
  LogPipe log;
  const pid_t child = start_oclgrind(command, log.path());
  // Ctrl-C ends only the command, so that what was found until then is still reported.
  std::signal(SIGINT, SIG_IGN);
  int wait_status = 0;
  while (or_throw(waitpid(child, &wait_status, WNOHANG), "wait for the command") == 0) {
    log.drain(on_log);
  }
  log.drain(on_log);
  return {.failure = describe_failure(wait_status), .used_oclgrind = log.was_opened()};
}

}  // namespace clade::cli
