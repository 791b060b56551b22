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

/// Finds what is wrong with the outputs before the kernel runs.
[[nodiscard]] std::vector<Output> plan_outputs(const Job& job, std::span<const std::string> prints,
                                               std::span<const std::string> saves);

/// Prints or saves what has been read back. With `json`, it adds to that and prints nothing.
void deliver(const Output& output, std::span<const Value> values, Json* json);

}  // namespace clade::cli
