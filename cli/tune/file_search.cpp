#include "tune/file_search.hpp"

#include <clade/runtime/kernel_tuner.hpp>

#include "path.hpp"
#include "run/device_arguments.hpp"
#include "run/expectations.hpp"
#include "run/numbers.hpp"
#include "text.hpp"
#include "tune/progress.hpp"
#include "tune/substitute.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <map>

namespace clade::cli {
namespace {

/// The `--try` options.
struct SearchSpace {
  std::vector<LocalSize> local_sizes;
  std::map<std::string, std::vector<std::string>> defines;
};

SearchSpace read_search_space(const FileSearch& search) {
  if (search.tries.empty())
    throw UsageError("give what to try, as in --try local=64,128 --try TILE=8,16");
  SearchSpace space;
  for (const std::string_view word : search.tries) {
    const std::size_t equals = word.find('=');
    const std::vector<std::string_view> values = split_list(word.substr(equals + 1), ",");
    if (equals == std::string_view::npos || std::ranges::count(values, "") != 0) {
      throw UsageError("--try {}: write NAME=VALUE,VALUE, or local=64,128, or local=16x16,32x8",
                       word);
    }
    const std::string name(word.substr(0, equals));
    for (const std::string_view value : values) {
      if (name == "local") {
        space.local_sizes.emplace_back(parse_sizes(value));
      } else {
        space.defines[name].emplace_back(trimmed(value));
      }
    }
  }
  if (!space.local_sizes.empty() && !search.job.local.empty())
    throw UsageError("give --local or --try local=, not both");
  return space;
}

BuildOptions with_first_values(const FileSearch& search, const SearchSpace& space) {
  BuildOptions options = search.options;
  for (const auto& [name, values] : space.defines) options.define(name, values.front());
  return options;
}

// The file is parsed and not built, since it may fail to build with any one setting.
std::string kernel_to_tune(const Device& device, const FileSearch& search,
                           const SearchSpace& space) {
  if (const std::optional<std::string> name = search.job.kernel_name()) return *name;
  const BuildOptions options = with_first_values(search, space);
  std::vector<std::string> names;
  const auto is_supported = [&](std::string_view name) { return device.supports(name); };
  const Declarations declared =
      read_declarations(read_with_includes(search.file, options), options, is_supported);
  names.reserve(declared.kernels.size());
  for (const Signature& kernel : declared.kernels) names.push_back(kernel.name);
  return choose_kernel(search.job, search.file, names);
}

bool has_word(std::string_view text, std::string_view word) {
  const auto is_in_word = [&](std::size_t at) {
    return at < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    if ((at == 0 || !is_in_word(at - 1)) && !is_in_word(at + word.size())) return true;
  }
  return false;
}

// A macro that nothing mentions is a typing error.
void require_mentioned(const FileSearch& search, const SearchSpace& space) {
  std::string text = fmt::format("{} {} {}", search.job.global, search.job.local,
                                 fmt::join(search.job.words, " "));
  for (const auto& [name, value] : search.options.defines()) text += ' ' + value;
  for (const SourceFile& file : read_with_includes(search.file, with_first_values(search, space)))
    text += ' ' + file.text;
  for (const auto& [name, values] : space.defines) {
    if (has_word(text, name) || name.starts_with("CLADE_")) continue;
    throw UsageError("--try {}: neither {} nor the arguments use such a macro", name, search.file);
  }
}

/// The job of the current setting. Types may depend on the macros, so each setting parses its own.
class Trials {
 public:
  Trials(Queue queue, const FileSearch& search, const SearchSpace& space)
      : queue_(std::move(queue)), search_(search) {
    for (const auto& [name, values] : space.defines) tried_.insert(name);
  }

  TrialLaunch prepare(const KernelSetting& setting, const Kernel& kernel) {
    on_device_.reset();
    job_ = std::make_unique<Job>(
        prepare_job(kernel, read_with_includes(search_.file, setting.applied_to(search_.options)),
                    request_for(setting)));
    for (const std::string& name : search_.ignored)
      static_cast<void>(find_parameter(job_->signature, name));
    expectations_ = read_expectations(*job_, search_.job.expects);
    on_device_ = std::make_unique<DeviceArguments>(queue_, *job_);
    return {job_->grid, on_device_->arguments()};
  }

  [[nodiscard]] std::string verify() const {
    on_device_->check_guards();
    for (const Expectation& expected : expectations_) {
      on_device_->read_back(expected.selection.index);
      const CheckResult checked = check_expectation(expected, job_->values, search_.job.tolerance);
      if (checked.mismatches.count != 0) return checked.text();
    }
    return {};
  }

 private:
  [[nodiscard]] JobRequest request_for(const KernelSetting& setting) const {
    JobRequest request = search_.job;
    request.global = substituted(request.global, tried_, setting);
    request.local = setting.local.empty() ? substituted(request.local, tried_, setting)
                                          : fmt::to_string(fmt::join(setting.local, "x"));
    for (std::string& word : request.words) {
      const std::size_t equals = word.find('=');
      if (equals == std::string::npos || !file_extension(word).empty()) continue;
      word = word.substr(0, equals) + substituted(word.substr(equals), tried_, setting);
    }
    return request;
  }

  Queue queue_;
  const FileSearch& search_;
  std::set<std::string, std::less<>> tried_;
  std::unique_ptr<Job> job_;
  std::vector<Expectation> expectations_;
  std::unique_ptr<DeviceArguments> on_device_;
};

void show_result(const TuningResult& result) {
  const TuningTrial& best = result.best_trial;
  if (best.number != 0) {
    const auto first = std::ranges::find(result.trials, "", &TuningTrial::failure);
    const bool has_gain = first->number != best.number && best.milliseconds > 0;
    fmt::print("best: {}, {:.4g} ms{}\n", to_string(result.best), best.milliseconds,
               has_gain ? fmt::format(" ({:.2f} times as fast as {})",
                                      first->milliseconds / best.milliseconds,
                                      first->number == 0 ? "written" : first->setting)
                        : "");
  }
  fmt::print("stored {}in {}\n", result.is_stored ? "" : "nothing new ", tuning_table_path());
}

}  // namespace

void tune_file(const Device& device, const FileSearch& search) {
  const SearchSpace space = read_search_space(search);
  require_mentioned(search, space);
  const Queue queue{Context(device)};
  const Program program = Program::from_file(queue.context(), search.file);
  KernelTuner tuner(program, kernel_to_tune(device, search, space), search.options);
  tuner.try_local(space.local_sizes).tolerance(search.job.tolerance).on_trial(show_trial);
  try {
    for (const auto& [name, values] : space.defines) tuner.try_define(name, values);
  } catch (const ArgumentError& error) {
    throw UsageError("{}", error.what());
  }
  Trials trials(queue, search, space);
  tuner.verify([&] { return trials.verify(); });
  for (const std::string& name : search.ignored) tuner.ignore(name);
  // With --expect, results are compared with that, and not between settings.
  if (!search.job.expects.empty()) tuner.ignore_all();

  catch_interruption();
  fmt::print("tuning on {}\n", device.name());
  show_result(tuner.tune(queue, std::bind_front(&Trials::prepare, &trials)));
  throw_if_interrupted();
}

}  // namespace clade::cli
