#include "system/process.hpp"

#include <algorithm>

namespace clade::cli {

std::vector<std::string> command_line_arguments(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

}  // namespace clade::cli
