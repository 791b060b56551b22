#pragma once

#include "base/trace.hpp"

#include <memory>
#include <string>

namespace clade::detail {

/// A sink that writes the JSON which Perfetto and chrome://tracing read. The file is complete after
/// each span. Null, after a warning, if the file cannot be made.
[[nodiscard]] std::unique_ptr<SpanSink> open_trace_file(std::string path);

}  // namespace clade::detail
