#include "base/trace_file.hpp"

#include "base/log.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <map>
#include <system_error>

namespace clade::detail {
namespace {

using Json = nlohmann::json;

double in_microseconds(std::int64_t nanoseconds) { return static_cast<double>(nanoseconds) / 1e3; }

const char* category_of(const Span& span) {
  if (span.action == "build") return "build";
  return span.action == "launch" ? "kernel" : "transfer";
}

Json details_of(const Span& span) {
  Json details = Json::object();
  if (span.bytes != 0) details["bytes"] = span.bytes;
  if (!span.grid.empty()) details["grid"] = span.grid;
  if (!span.outcome.empty()) details["outcome"] = span.outcome;
  if (span.is_estimated) details["estimated"] = true;
  return details;
}

class TraceFile final : public SpanSink {
 public:
  TraceFile(std::ofstream file, std::string path) : file_(std::move(file)), path_(std::move(path)) {
    file_ << R"({"traceEvents":[)" << '\n'
          << R"({"ph":"M","pid":1,"name":"process_name","args":{"name":"Clade"}})";
  }

  ~TraceFile() override {
    file_ << "\n]}\n";
    file_.close();
    if (!file_) log(LogLevel::warning, "CLADE_TRACE: not all of \"{}\" could be written", path_);
  }

  void add(const Span& span) override {
    write({{"ph", "X"},
           {"pid", 1},
           {"tid", take_lane(span)},
           {"cat", category_of(span)},
           {"name", span.name.empty() ? span.action : span.name},
           {"ts", in_microseconds(span.start - opened_)},
           {"dur", in_microseconds(span.end - span.start)},
           {"args", details_of(span)}});
  }

 private:
  /// A row in the viewer. Spans in one row must not overlap, so a track may need several.
  struct Lane {
    int id;
    std::int64_t busy_until;
  };

  int take_lane(const Span& span) {
    std::vector<Lane>& lanes = lanes_[span.track];
    auto lane =
        std::ranges::find_if(lanes, [&](const Lane& row) { return row.busy_until <= span.start; });
    if (lane == lanes.end()) {
      lane = lanes.insert(lane, {.id = ++lane_count_, .busy_until = 0});
      write({{"ph", "M"},
             {"pid", 1},
             {"tid", lane->id},
             {"name", "thread_name"},
             {"args", {{"name", span.track}}}});
    }
    lane->busy_until = span.end;
    return lane->id;
  }

  void write(const Json& event) {
    file_ << ",\n" << event.dump(-1, ' ', false, Json::error_handler_t::replace);
  }

  std::ofstream file_;
  std::string path_;
  std::int64_t opened_ = trace_time();
  std::map<std::string, std::vector<Lane>> lanes_;
  int lane_count_ = 0;
};

}  // namespace

std::unique_ptr<SpanSink> open_trace_file(const std::string& path) {
  std::ofstream file(path, std::ios::binary);
  if (file) return std::make_unique<TraceFile>(std::move(file), path);
  log(LogLevel::warning, "CLADE_TRACE: cannot write \"{}\": {}", path,
      std::generic_category().message(errno));
  return nullptr;
}

}  // namespace clade::detail
