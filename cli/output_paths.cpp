#include "output_paths.hpp"

#include <clade/base/error.hpp>
#include <clade/io/file.hpp>

#include "path.hpp"
#include "usage_error.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>

namespace clade::cli {
namespace {

namespace fs = std::filesystem;

// Follows links also to a file that does not exist yet, as writing does.
fs::path final_target(const std::string& path) {
  std::error_code error;
  fs::path target = fs::absolute(to_path(path), error);
  if (!fs::status_known(fs::status(target, error))) return target;  // A loop of links, for one.
  for (fs::path next; !(next = fs::read_symlink(target, error)).empty();) {
    target = target.parent_path() / next;
  }
  return target;
}

bool is_same_file(const std::string& first, const std::string& second) {
  std::error_code absent;
  if (fs::exists(to_path(first), absent))
    return fs::equivalent(to_path(first), to_path(second), absent);
  const fs::path one = final_target(first);
  const fs::path other = final_target(second);
  return one.filename() == other.filename() &&
         fs::equivalent(one.parent_path(), other.parent_path(), absent);
}

}  // namespace

void require_separate_files(std::span<const std::string> outputs,
                            std::span<const SourceFile> sources) {
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    const std::string& path = outputs[index];
    for (const SourceFile& source : sources) {
      if (is_same_file(path, source.path)) {
        throw UsageError(R"(writing "{}" would replace the source "{}")", path, source.path);
      }
    }
    for (const std::string& earlier : outputs.first(index)) {
      if (is_same_file(path, earlier)) {
        throw UsageError(
            R"(writing "{}" would replace "{}", which is the same file; give each output its own)",
            path, earlier);
      }
    }
  }
}

void write_text(const std::string& path, const std::string& text) {
  std::error_code absent;
  if (!std::filesystem::is_other(to_path(path), absent))
    return write_file(path, std::as_bytes(std::span(text)));
  // A pipe or a device, such as /dev/stdout, has nothing to replace.
  std::ofstream file(to_path(path), std::ios::binary);
  file << text;
  file.close();
  if (!file) {
    throw Error(fmt::format("write \"{}\": {}", path, std::generic_category().message(errno)));
  }
}

}  // namespace clade::cli
