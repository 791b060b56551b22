#pragma once

#include "json.hpp"
#include "run/job.hpp"
#include "run/selection.hpp"

#include <span>
#include <vector>

namespace clade::cli {

/// One `--print` or `--save`.
struct Output {
  enum class Form { text, npy, png };

  Selection selection;
  Form form = Form::text;
  std::string path{};
  Extent extent{};
  bool as_grey = false;
  int picture_bits = 8;
};

/// Parses and validates `--print` and `--save`, so that a mistake shows before the kernel runs.
[[nodiscard]] std::vector<Output> plan_outputs(const Job& job, std::span<const std::string> prints,
                                               std::span<const std::string> saves);

/// Prints or saves what has been read back. If `json` is not null, the report goes there.
void write_output(const Output& output, std::span<const Value> values, Json* json);

}  // namespace clade::cli
