#include "base/trace_file.hpp"

#include "base/log.hpp"
#include "base/path.hpp"
#include "base/system.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cerrno>
#include <filesystem>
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

constexpr std::string_view trace_ending = "\n]}\n";

// Each event overwrites the closing brackets and writes them again. So the file is always valid
// JSON, and a program that hangs or crashes leaves its trace too.
class TraceFile final : public SpanSink {
 public:
  TraceFile(FileHandle file, std::string path) : file_(std::move(file)), path_(std::move(path)) {
    std::setvbuf(file_.get(), nullptr, _IONBF, 0);
    can_seek_ = std::fseek(file_.get(), 0, SEEK_CUR) == 0;
    append(R"({"traceEvents":[
{"ph":"M","pid":1,"name":"process_name","args":{"name":"Clade"}})");
  }

  ~TraceFile() override {
    if (!file_) return;
    if (!can_seek_) put(trace_ending);
    if (std::ferror(file_.get()) != 0 || std::fclose(file_.release()) != 0) warn();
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
    append(",\n" + event.dump(-1, ' ', false, Json::error_handler_t::replace));
  }

  void append(std::string text) {
    if (!file_) return;
    if (can_seek_) text += trace_ending;
    const std::size_t written = put(text);
    if (written == text.size()) {
      if (can_seek_) step_back(trace_ending.size());
      return;
    }
    warn();
    // The part of this event that did fit is blanked out.
    if (can_seek_ && step_back(written)) put(fmt::format("{:{}}", trace_ending, written));
    file_.reset();
  }

  std::size_t put(std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), file_.get());
  }

  bool step_back(std::size_t bytes) {
    return std::fseek(file_.get(), -static_cast<long>(bytes), SEEK_CUR) == 0;
  }

  void warn() const {
    log(LogLevel::warning, "CLADE_TRACE: not all of \"{}\" could be written: {}", path_,
        std::generic_category().message(errno));
  }

  FileHandle file_;
  bool can_seek_ = false;
  std::string path_;
  std::int64_t opened_ = trace_time();
  std::map<std::string, std::vector<Lane>> lanes_;
  int lane_count_ = 0;
};

// Opens `path` empty. If another process is tracing to it, `path` becomes the first free one of
// "trace.1.json", "trace.2.json" and so on.
FileHandle claim_trace_file(std::string& path) {
  const std::filesystem::path asked = to_path(path);
  for (int number = 1;; ++number) {
    FileHandle made = open_file(path, "ab");
    std::error_code error;
    if (!made || !std::filesystem::is_regular_file(to_path(path), error)) return made;
    FileHandle file = open_file(path, "r+b");
    if (!file) return nullptr;
    if (try_lock_file(file.get())) {
      std::filesystem::resize_file(to_path(path), 0, error);
      return error ? nullptr : std::move(file);
    }
    std::filesystem::path numbered = asked;
    numbered.replace_extension(std::to_string(number));
    path = path_text(numbered) + path_text(asked.extension());
  }
}

}  // namespace

std::unique_ptr<SpanSink> open_trace_file(std::string path) {
  FileHandle file = claim_trace_file(path);
  if (file) return std::make_unique<TraceFile>(std::move(file), path);
  log(LogLevel::warning, "CLADE_TRACE: cannot write \"{}\": {}", path,
      std::generic_category().message(errno));
  return nullptr;
}

}  // namespace clade::detail
