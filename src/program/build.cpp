#include "program/build.hpp"

#include "base/counters.hpp"
#include "base/immortal.hpp"
#include "base/trace.hpp"
#include "device/context_state.hpp"
#include "device/device_state.hpp"
#include "program/build_key.hpp"
#include "program/build_log.hpp"
#include "program/cache_entry.hpp"
#include "program/cache_files.hpp"
#include "program/device_macros.hpp"
#include "program/native_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace clade::detail {
namespace {

using SharedExecutable = std::shared_ptr<Executable>;

/// One build from source.
struct BuildJob {
  const Context& context;
  const std::vector<Device>& devices;
  std::shared_ptr<const CompilerInput> input;
  std::string label;
  std::string key{};  ///< Empty if the result must not be shared.
};

/// Runs an optional step of a build, and only logs its failure.
template <class Step>
void attempt(const BuildJob& job, std::string_view what, const Step& step) {
  try {
    step();
  } catch (const std::exception& error) {
    log(LogLevel::info, "build {}: cannot {}: {}", job.label, what, error.what());
  }
}

/// For a driver that describes no kernel if one has no parameters. It compiles the source once
/// more, with macros that give each of those a parameter, only to read the others' signatures.
std::vector<Signature> recover_signatures(const BuildJob& job, raw::cl_program undescribed) {
  std::vector<Signature> signatures =
      Executable(job.context, adopted(retained(undescribed)), job.devices, {})
          .declared_signatures();
  std::string macros;
  for (const Signature& signature : signatures) {
    if (signature.parameters.empty())
      macros += fmt::format("#define {0}(...) {0}(int unused)\n", signature.name);
  }
  Owned<raw::cl_program> native = create_from_text(job.context, macros + job.input->text);
  run_compiler(native.get(), job.devices, *job.input, job.label);
  for (Signature& described :
       Executable(job.context, std::move(native), job.devices, {}).declared_signatures()) {
    const auto known = std::ranges::find(signatures, described.name, &Signature::name);
    if (known != signatures.end() && !known->parameters.empty()) *known = std::move(described);
  }
  return signatures;
}

SharedExecutable compile_source(const BuildJob& job) {
  const auto lock = lock_compiler(job.devices);
  Owned<raw::cl_program> native = create_from_text(job.context, job.input->text);
  live_counters.compilations.fetch_add(1, std::memory_order_relaxed);
  const bool is_described = run_compiler(native.get(), job.devices, *job.input, job.label);
  BuildRecord record{.log = join_logs(read_build_logs(native.get(), job.devices, job.input->map)),
                     .input = job.input,
                     .cache_key = job.key};
  if (!is_described) {
    attempt(job, "read its signatures",
            [&] { record.signatures = recover_signatures(job, native.get()); });
  }
  return std::make_shared<Executable>(job.context, std::move(native), job.devices,
                                      std::move(record));
}

CacheEntry cache_entry_of(Executable& executable) {
  const auto lock = lock_compiler(executable.devices());
  CacheEntry entry{.binaries = read_binaries(executable.native(), executable.devices()),
                   .log = executable.record().log,
                   .signatures = executable.declared_signatures()};
  if (std::ranges::any_of(entry.binaries, &std::string::empty)) {
    throw Unsupported("read a program's binary: the driver has none");
  }
  return entry;
}

SharedExecutable load_entry(const BuildJob& job, CacheEntry entry) {
  if (entry.binaries.size() != job.devices.size()) throw Error("the entry is for other devices");
  const auto lock = lock_compiler(job.devices);
  Owned<raw::cl_program> native = create_from_binaries(job.context, job.devices, entry.binaries);
  run_compiler(native.get(), job.devices, *job.input, job.label);
  return std::make_shared<Executable>(job.context, std::move(native), job.devices,
                                      BuildRecord{.log = std::move(entry.log),
                                                  .input = job.input,
                                                  .cache_key = job.key,
                                                  .is_copy = true,
                                                  .signatures = std::move(entry.signatures)});
}

bool is_binary_costly(const BuildJob& job) {
  return driver_of(job.devices.front()).recompiles_for_binary;
}

/// Whether a costly binary takes about as long as the build did. Barriers can make that ten times
/// as long, and a large library has many kernels that no run needs.
bool is_worth_deferring(const Executable& executable) {
  constexpr std::size_t few_kernels = 8;
  return executable.kernel_names().size() <= few_kernels &&
         executable.record().input->text.find("barrier(") == std::string::npos;
}

SharedExecutable load_or_compile(const BuildJob& job) {
  SharedExecutable executable;
  attempt(job, "use the disk cache", [&] {
    if (const std::optional<std::string> stored = read_cache_file(job.key))
      executable = load_entry(job, decode_cache_entry(*stored));
  });
  if (executable) return executable;
  executable = compile_source(job);
  attempt(job, "add to the disk cache", [&] {
    if (!prepare_cache_folder()) return;
    if (is_binary_costly(job)) {
      executable->is_stored_once_launched = is_worth_deferring(*executable);
    } else {
      write_cache_file(job.key, encode(cache_entry_of(*executable)));
    }
  });
  return executable;
}

/// The builds that are under way, by their keys.
struct BuildsInFlight {
  std::mutex mutex;
  std::map<std::string, Future<SharedExecutable>> results;
};

// The result is copied, since a native program has a context, and variables, of its own.
SharedExecutable follow_build(const BuildJob& job, const Future<SharedExecutable>& leader) {
  const SharedExecutable original = leader.get();
  // The first build has filled the driver's own cache.
  if (is_binary_costly(job)) return load_or_compile(job);
  SharedExecutable copy;
  attempt(job, "share another build", [&] { copy = load_entry(job, cache_entry_of(*original)); });
  return copy ? copy : compile_source(job);
}

SharedExecutable build_merged(BuildJob job) {
  if (!job.input->is_self_contained) return compile_source(job);
  job.key = build_key(*job.input, job.devices);

  Promise<SharedExecutable> promise;
  auto& in_flight = immortal<BuildsInFlight>();
  std::unique_lock lock(in_flight.mutex);
  const auto [place, is_first] = in_flight.results.try_emplace(job.key, promise.future());
  const Future<SharedExecutable> result = place->second;
  lock.unlock();
  if (!is_first) return follow_build(job, result);

  promise.set_from([&] { return load_or_compile(job); });
  lock.lock();
  in_flight.results.erase(place);
  lock.unlock();
  return result.get();
}

SharedExecutable build_without_source(ProgramState& program, const std::vector<Device>& devices,
                                      const BuildOptions& options) {
  const std::scoped_lock lock(program.building);
  const auto compiler_lock = lock_compiler(devices);
  Owned<raw::cl_program> native = program.unbuilt_native();
  std::string text = options_with_defines(options);
  // OpenCL defines building a binary only with no options, or with those that it was made with.
  if (text == keep_argument_info && program.loaded && !program.loaded->signatures.empty()) {
    text.clear();
  }
  run_compiler(native.get(), devices, {.text = {}, .options = text}, program.label());
  BuildRecord record{.log = join_logs(read_build_logs(native.get(), devices))};
  if (program.loaded) record.signatures = program.loaded->signatures;
  return std::make_shared<Executable>(program.context, std::move(native), devices,
                                      std::move(record));
}

SharedExecutable make_executable(ProgramState& program, const std::vector<Device>& devices,
                                 const BuildOptions& options) {
  if (!program.source) return build_without_source(program, devices, options);
  auto input = std::make_shared<const CompilerInput>(
      with_device_macros(assemble(*program.source, options), devices));
  return build_merged({program.context, devices, std::move(input), program.label()});
}

/// `result` is null for a build that failed.
void report_build(const ProgramState& program, const Executable* result, std::int64_t start) {
  Span span{.track = "builds",
            .action = "build",
            .name = program.file_name(),
            .outcome = "failed",
            .issued = start,
            .start = start,
            .end = trace_time()};
  if (result != nullptr) {
    if (span.name.empty()) span.name = fmt::format("{}", fmt::join(result->kernel_names(), ", "));
    if (result->record().input) span.bytes = result->record().input->text.size();
    span.outcome = result->record().is_copy ? "cached" : "compiled";
  }
  report_span(span);
}

}  // namespace

void build_program(ProgramState& program, const std::vector<Device>& devices,
                   const BuildOptions& options) {
  const std::string action = "build " + program.label();
  if (devices.empty()) throw ArgumentError(action + ": the list of devices is empty");
  for (const Device& device : devices) require_member(program.context, device, action);

  const bool is_traced = is_tracing();
  const std::int64_t start = trace_time();
  SharedExecutable built;
  try {
    built = make_executable(program, devices, options);
  } catch (const Error&) {
    if (is_traced) report_build(program, nullptr, start);
    throw;
  }
  if (is_traced) report_build(program, built.get(), start);
  program.set_executable(std::move(built));
  live_counters.builds.fetch_add(1, std::memory_order_relaxed);
}

void store_binary(const std::string& key, const std::vector<Device>& devices,
                  std::shared_ptr<const CompilerInput> input) {
  const Context context(devices);
  const BuildJob job{context, devices, std::move(input), "program"};
  attempt(job, "add to the disk cache",
          [&] { write_cache_file(key, encode(cache_entry_of(*compile_source(job)))); });
}

std::shared_ptr<Executable> compile_extended(const Executable& earlier, const CompilerInput& text,
                                             std::string_view appended_source) {
  auto input = std::make_shared<CompilerInput>(text);
  input->text += fmt::format("#line 1 \"<appended>\"\n{}\n", appended_source);
  // Its warnings have been shown once, and those of the appended source are not the user's.
  input->options += " -w";
  const Context& context = earlier.context();
  const std::vector<Device>& devices = earlier.devices();
  if (earlier.record().units.empty()) {
    return compile_source({context, devices, std::move(input), "program"});
  }
  const auto lock = lock_compiler(devices);
  live_counters.compilations.fetch_add(1, std::memory_order_relaxed);
  const Owned<raw::cl_program> extended = create_from_text(context, input->text);
  compile_object(extended.get(), devices, *input, "compile program");
  std::vector<raw::cl_program> objects{extended.get()};
  for (const CompiledUnit& unit : earlier.record().units) {
    if (unit.input.get() != &text) objects.push_back(unit.object.get());
  }
  return std::make_shared<Executable>(context, link_objects(context, devices, objects, ""),
                                      devices);
}

}  // namespace clade::detail
