#include "check/findings.hpp"

#include "text.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <fstream>
#include <optional>

// A report is a headline and then lines that start with a tab:
//
//   Invalid write of size 4 at global memory address 0x1000000000008
//   	Kernel: scale
//   	Entity: Global(1,0,0) Local(0,0,0) Group(1,0,0)
//   	  store i32 %0, i32 addrspace(1)* %arrayidx3, align 4
//   	At line 2 (column 33) of scale.cl:
//   	  x[i + 1] *= factor;
namespace clade::cli {
namespace {

struct SourceLocation {
  std::string file;
  int line = 0;
  int column = 0;
};

std::optional<SourceLocation> parse_location(const std::string& text) {
  SourceLocation location;
  int file_start = 0;
  // NOLINTNEXTLINE(cert-err34-c): Oclgrind prints these numbers from 32-bit integers.
  std::sscanf(text.c_str(), " At line %d (column %d) of %n", &location.line, &location.column,
              &file_start);
  if (file_start == 0 || !text.ends_with(':')) return std::nullopt;
  location.file = text.substr(file_start, text.size() - file_start - 1);
  return location;
}

// Oclgrind's line numbers obey `#line`, but the source that it quotes ignores it. The quote is
// therefore right only for a text without that directive, which Oclgrind calls input.cl.
std::string source_line(const SourceLocation& location, const std::string& quoted) {
  if (location.file == "input.cl") return quoted;
  std::ifstream file(location.file);
  std::string text;
  for (int line = 0; line < location.line; ++line) {
    if (!std::getline(file, text)) return {};
  }
  return text;
}

// The report with locations as `file:line:column`, and without the LLVM instruction before each.
std::string readable(const std::vector<std::string>& report) {
  std::string text = report.front() + '\n';
  for (std::size_t index = 1; index < report.size(); ++index) {
    const std::string next = index + 1 < report.size() ? report[index + 1] : "";
    const std::string_view line = trimmed(report[index]);
    if (const std::optional<SourceLocation> location = parse_location(report[index])) {
      const std::string code(trimmed(source_line(*location, next)));
      text += fmt::format("  {}:{}:{}{}{}\n", location->file, location->line, location->column,
                          code.empty() ? "" : ": ", code);
      ++index;
    } else if (!line.empty() && !parse_location(next)) {
      text += fmt::format("  {}\n", line);
    }
  }
  return text;
}

// What stays the same when other work-items make the same mistake.
std::string fault_identity(const std::vector<std::string>& report) {
  std::string identity = report.front().substr(0, report.front().find("0x"));
  for (const std::string& line : report) {
    if (line.starts_with("\tKernel:") || parse_location(line)) identity += line;
  }
  return identity;
}

}  // namespace

void Findings::read(std::string_view text) {
  unread_ += text;
  std::size_t start = 0;
  for (std::size_t end = 0; (end = unread_.find('\n', start)) != std::string::npos;
       start = end + 1) {
    read_line(std::string_view(unread_).substr(start, end - start));
  }
  unread_.erase(0, start);
}

void Findings::finish() {
  read("\n");
  end_report();
}

void Findings::read_line(std::string_view line) {
  if (line.empty()) {
    end_report();
  } else if (line.ends_with("suppressing further errors")) {
    is_cut_short_ = true;
  } else {
    report_.emplace_back(line);
  }
}

void Findings::end_report() {
  if (report_.empty()) return;
  ++reports_;
  if (seen_.insert(fault_identity(report_)).second) fmt::print(stderr, "{}\n", readable(report_));
  report_.clear();
}

}  // namespace clade::cli
