#include "runtime/program_cache.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "async/run_on_threads.hpp"
#include "device/device_state.hpp"
#include "program/cache_files.hpp"
#include "program/native_program.hpp"
#include "program/private_memory.hpp"

namespace clade::detail {
namespace {

BuildOptions stream_build_options(const Device& device) {
  BuildOptions options;
  // Without this, GPUs divide to within two units in the last place, and 6 / 3 need not be 2.
  if (contains(device.info<DeviceInfo::single_fp_config>(),
               DeviceFpConfig::correctly_rounded_divide_sqrt)) {
    options.flag("-cl-fp32-correctly-rounded-divide-sqrt");
  }
  // The simulator misreads the vectors of single bits that its optimiser makes.
  // Nor can it run the notes that inlining leaves where a function returns a struct.
  if (driver_of(device).miscompiles_boolean_vectors) {
    options.flag("-cl-opt-disable").define("always_inline", "");
  }
  // Drivers print a count of warnings to the user's terminal.
  options.flag("-w");
  options.define(arrays_fit_macro);
  return options;
}

std::string content_key(const ProgramSource& source) {
  const std::string_view edit(reinterpret_cast<const char*>(&source.edit), sizeof(source.edit));
  std::vector<std::string_view> texts{edit, source.flag, source.text};
  texts.insert(texts.end(), source.definitions.begin(), source.definitions.end());
  return cache_key(texts);
}

}  // namespace

struct ProgramCache::Missing {
  const ProgramSource* source;
  std::string key;
  std::optional<Built> built{};
  std::exception_ptr failure{};
};

const Kernel& ProgramCache::Built::kernel(std::string_view entry) {
  if (const auto known = kernels.find(entry); known != kernels.end()) return known->second;
  const auto other = renamed.find(entry);
  return kernels.emplace(entry, program.kernel(other != renamed.end() ? other->second : entry))
      .first->second;
}

ProgramCache::ProgramCache(Context context, Device device)
    : context_(std::move(context)),
      device_(std::move(device)),
      options_(stream_build_options(device_)),
      threads_(driver_of(device_).compiles_in_parallel ? most_compilers() : 1) {}

void ProgramCache::set_limit(std::size_t sources) {
  limit_ = sources;
  sources_.shrink_to(limit_);
}

std::vector<Kernel> ProgramCache::kernels(std::span<const KernelRequest> requests) {
  std::vector<const ProgramSource*> sources;
  std::unordered_map<const ProgramSource*, std::size_t> places;
  for (const KernelRequest& request : requests) {
    if (places.emplace(request.source, sources.size()).second) sources.push_back(request.source);
  }
  std::vector<Kernel> found;
  found.reserve(requests.size());
  try {
    const std::vector<Built*> built = find_or_build(sources);
    for (const auto& [source, entry] : requests) {
      found.push_back(built[places.at(source)]->kernel(entry));
    }
  } catch (...) {
    sources_.shrink_to(limit_);
    throw;
  }
  sources_.shrink_to(limit_);
  return found;
}

std::vector<ProgramCache::Built*> ProgramCache::find_or_build(
    std::span<const ProgramSource* const> sources) {
  std::vector<std::string> keys;
  std::unordered_set<std::string> seen;
  std::vector<Missing> missing;
  for (const ProgramSource* source : sources) {
    const std::string& key = keys.emplace_back(content_key(*source));
    if (sources_.find(key) == nullptr && seen.insert(key).second) missing.push_back({source, key});
  }

  const std::vector<Batch> batches = batches_of(missing);
  std::atomic<std::size_t> next{0};
  run_on_threads(std::min(threads_, batches.size()), [&](std::size_t /*thread*/) {
    for (std::size_t index = next++; index < batches.size(); index = next++) {
      build_batch(batches[index]);
    }
  });
  for (Missing& each : missing) {
    if (each.built) sources_.insert(each.key, std::move(*each.built));
  }
  for (const Missing& each : missing) {
    if (each.failure) std::rethrow_exception(each.failure);
  }

  std::vector<Built*> built;
  built.reserve(keys.size());
  for (const std::string& key : keys) built.push_back(sources_.find(key));
  return built;
}

// Each program has a fixed cost, so there are no more joined ones than threads to build them. The
// batches depend on no timing, so that the next run finds the same programs in the disk cache.
std::vector<ProgramCache::Batch> ProgramCache::batches_of(std::span<Missing> missing) const {
  std::vector<Batch> batches;
  std::map<std::string_view, Batch> sharing_by_flag;
  for (Missing& each : missing) {
    if (each.source->can_share && each.source->edit == nullptr) {
      sharing_by_flag[each.source->flag].push_back(&each);
    } else {
      batches.push_back({&each});
    }
  }
  for (const auto& [flag, sharing] : sharing_by_flag) {
    const std::size_t first = batches.size();
    const std::size_t count = std::min(threads_, sharing.size());
    batches.resize(first + count);
    for (std::size_t index = 0; index < sharing.size(); ++index) {
      batches[first + index % count].push_back(sharing[index]);
    }
  }
  return batches;
}

// A batch that does not compile is halved until the faulty source stands alone.
void ProgramCache::build_batch(std::span<Missing* const> batch) const {
  JoinedSource joined;
  std::vector<Renamings> renamed;
  renamed.reserve(batch.size());
  for (const Missing* each : batch) {
    renamed.push_back(joined.add(each->source->definitions, each->source->text));
  }
  try {
    const Program program = build(joined.text(), *batch.front()->source);
    for (std::size_t index = 0; index < batch.size(); ++index) {
      batch[index]->built = Built{program, std::move(renamed[index])};
    }
    return;
  } catch (const BuildError&) {
    if (batch.size() == 1) {
      batch.front()->failure = std::current_exception();
      return;
    }
  }
  build_batch(batch.first(batch.size() / 2));
  build_batch(batch.subspan(batch.size() / 2));
}

Program ProgramCache::build(const std::string& text, const ProgramSource& settings) const {
  Program program = Program::from_source(context_, text);
  program.build({device_},
                settings.flag.empty() ? options_ : BuildOptions(options_).flag(settings.flag));
  if (settings.edit == nullptr) return program;
  const std::string edited = settings.edit(read_binaries(program.native(), {&device_, 1}).front());
  const std::span<const std::byte> bytes = std::as_bytes(std::span(edited));
  program = Program::from_binaries(context_, {device_}, {{bytes.begin(), bytes.end()}});
  program.build({device_}, options_);
  return program;
}

}  // namespace clade::detail
