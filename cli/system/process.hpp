#pragma once

#include <string>
#include <vector>

// All that the command does differently between operating systems is in this folder.
namespace clade::cli {

#ifdef _WIN32
inline constexpr bool is_posix = false;
#else
inline constexpr bool is_posix = true;
#endif

/// The arguments after the program's name, in UTF-8 on Windows.
[[nodiscard]] std::vector<std::string> command_line_arguments(int argc, char** argv);

}  // namespace clade::cli
