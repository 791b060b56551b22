#include "system/filter.hpp"

#include <clade/base/error.hpp>
#include <clade/io/file.hpp>

#include "system/temporary_folder.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <iterator>

namespace clade::cli {

std::string output_for_file(std::vector<std::string> command, std::span<const std::byte> input) {
  const TemporaryFolder folder;
  write_file(command.emplace_back(folder / "kernels"), input);
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  const std::string output = folder / "output";
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                   0600);
  pid_t child = 0;
  const int error = posix_spawnp(&child, words.front(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw std::system_error(error, std::generic_category(), "start " + command.front());
  int status = 0;
  if (waitpid(child, &status, 0) < 0 || status != 0) throw Error(command.front() + " failed");
  std::ifstream file(output, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace clade::cli
