#pragma once

#include <clade/program/source_file.hpp>

#include <span>
#include <string>

namespace clade::cli {

/// Throws `UsageError` if two outputs are one file, or one is a source, by whatever spelling or
/// link.
void require_separate_files(std::span<const std::string> outputs,
                            std::span<const SourceFile> sources);

/// Replaces a file whole or not at all, or writes to a pipe or a device.
void write_text(const std::string& path, const std::string& text);

}  // namespace clade::cli
