#pragma once

#include <spawn.h>
#include <unistd.h>

#include <string>
#include <system_error>
#include <vector>

namespace clade::cli {

/// Starts a program from the PATH, without a shell. Throws `std::system_error` if it cannot.
[[nodiscard]] inline pid_t spawn(std::vector<std::string> command,
                                 const posix_spawn_file_actions_t* actions = nullptr) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  pid_t child = 0;
  const int error = posix_spawnp(&child, words.front(), actions, nullptr, words.data(), environ);
  if (error == 0) return child;
  throw std::system_error(error, std::generic_category(), "start " + command.front());
}

}  // namespace clade::cli
