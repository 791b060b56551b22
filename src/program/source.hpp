#pragma once

#include <clade/program/source_file.hpp>

#include "program/directives.hpp"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clade::detail {

/// One file or string of OpenCL C.
struct SourceText {
  std::string name;  ///< As messages give it.
  std::string path;  ///< Absolute; empty if the text is not from the disk.
  std::string text;  ///< As `with_plain_lines` returns it.
  Outline outline;
  /// Why a header has no text. That matters only if the compiler reaches its `#include`.
  std::string problem{};
};

using SharedText = std::shared_ptr<const SourceText>;

/// The name of a text that was given as a string.
inline constexpr std::string_view unnamed_source = "<source>";

/// A program as the user gave it.
struct Source {
  std::vector<SharedText> parts;      ///< Compiled as one text, in this order.
  std::vector<SharedText> headers{};  ///< Embedded, for `#include` to find.
};

/// Throws if the text cannot be OpenCL C.
[[nodiscard]] SharedText make_source_text(std::string name, std::string_view text);

/// The first file is the program, and the others are there for `#include`.
[[nodiscard]] Source embedded_source(std::span<const SourceFile> files);

/// Reads the file at `path`, which messages are to call `name`.
[[nodiscard]] SharedText read_source_text(const std::string& name, const std::string& path);

/// The same, but a file that cannot be read gives a `problem` and does not throw.
[[nodiscard]] SharedText read_header_text(const std::string& name, const std::string& path);

}  // namespace clade::detail
