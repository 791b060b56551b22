#include "system/filter.hpp"

#include <clade/base/error.hpp>
#include <clade/io/file.hpp>

#include "system/posix/spawn.hpp"
#include "system/posix/temporary_folder.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <iterator>
#include <memory>

namespace clade::cli {

std::string output_for_file(std::vector<std::string> command, std::span<const std::byte> input) {
  const TemporaryFolder folder;
  write_file(command.emplace_back(folder / "kernels"), input);

  const std::string output = folder / "output";
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  const std::unique_ptr<posix_spawn_file_actions_t, int (*)(posix_spawn_file_actions_t*)> owned(
      &actions, posix_spawn_file_actions_destroy);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                   0600);
  const pid_t child = spawn(command, &actions);
  int status = 0;
  if (waitpid(child, &status, 0) < 0 || status != 0) throw Error(command.front() + " failed");
  std::ifstream file(output, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace clade::cli
