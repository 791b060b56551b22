#include "system/child.hpp"

#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>

namespace clade::cli {
namespace {

constexpr unsigned timeout_seconds = 120;

[[noreturn]] void run_and_exit(const std::function<std::string()>& function, int report) {
  alarm(timeout_seconds);
  ChildResult trial;
  try {
    trial = {.passed = true, .text = function()};
  } catch (const std::exception& error) {
    trial.text = error.what();
  }
  const bool is_reported = write(report, trial.text.data(), trial.text.size()) >= 0;
  _exit(trial.passed && is_reported ? 0 : 1);
}

std::string read_report(int report) {
  std::string text;
  std::array<char, 4096> piece{};
  for (ssize_t size = 0; (size = read(report, piece.data(), piece.size())) > 0;) {
    text.append(piece.data(), static_cast<std::size_t>(size));
  }
  return text;
}

}  // namespace

ChildResult run_in_child(const std::function<std::string()>& function) {
  std::fflush(stdout);
  std::array<int, 2> ends{};
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0) throw std::system_error(errno, std::generic_category(), "start a process");
  if (child == 0) run_and_exit(function, ends[1]);
  close(ends[1]);
  const std::string text = read_report(ends[0]);
  close(ends[0]);

  int status = 0;
  waitpid(child, &status, 0);
  if (WIFEXITED(status) && WEXITSTATUS(status) == 0) return {.passed = true, .text = text};
  if (WIFEXITED(status)) return {.text = text.empty() ? "the driver ended the process" : text};
  if (WTERMSIG(status) == SIGALRM) {
    return {.text = fmt::format("the driver hung for {} seconds", timeout_seconds)};
  }
  return {.text = fmt::format("the driver crashed ({})", strsignal(WTERMSIG(status)))};
}

}  // namespace clade::cli
