#include "program/executable.hpp"

#include "base/text.hpp"
#include "device/query.hpp"
#include "program/build_log.hpp"
#include "program/cache_files.hpp"
#include "program/deferred_binaries.hpp"
#include "program/parse_declarations.hpp"
#include "program/preprocess.hpp"
#include "program/read_signature.hpp"
#include "program/type_names.hpp"

#include <algorithm>
#include <array>

namespace clade::detail {
namespace {

std::vector<std::string> read_kernel_names(raw::cl_program program) {
  if (query<std::size_t>(raw::get_program_info, program, raw::ProgramInfo::num_kernels) == 0) {
    return {};
  }
  return sorted_list(
      query<std::string>(raw::get_program_info, program, raw::ProgramInfo::kernel_names), ';');
}

bool is_executable_on(raw::cl_program program, raw::cl_device_id device) {
  return query<raw::BuildStatus>(raw::get_program_build_info, program, device,
                                 raw::ProgramBuildInfo::status) == raw::BuildStatus::success &&
         query<raw::ProgramBinaryType>(raw::get_program_build_info, program, device,
                                       raw::ProgramBuildInfo::binary_type) ==
             raw::ProgramBinaryType::executable;
}

}  // namespace

Executable::Executable(Context context, Owned<raw::cl_program> program, std::vector<Device> devices,
                       BuildRecord record)
    : context_(std::move(context)),
      native_(std::move(program)),
      devices_(std::move(devices)),
      kernel_names_(read_kernel_names(native_.get())),
      record_(std::move(record)) {}

Owned<raw::cl_kernel> Executable::create_kernel(const std::string& name) const {
  Status status{};
  Owned<raw::cl_kernel> kernel(raw::create_kernel(native(), name.c_str(), &status));
  raw::check(status, "get kernel \"{}\"", name);
  return kernel;
}

const Signature& Executable::signature(raw::cl_kernel kernel) {
  const auto name =
      query<std::string>(raw::get_kernel_info, kernel, raw::KernelInfo::function_name);
  const std::scoped_lock lock(mutex_);
  if (const auto known = signatures_.find(name); known != signatures_.end()) return known->second;
  return signatures_.emplace(name, declared_signature(kernel, name)).first->second;
}

Signature Executable::declared_signature(raw::cl_kernel kernel, const std::string& name) const {
  const auto recorded = std::ranges::find(record_.signatures, name, &Signature::name);
  return recorded != record_.signatures.end() ? *recorded : read_signature(kernel, name);
}

std::vector<Signature> Executable::declared_signatures() const {
  std::vector<Signature> signatures;
  signatures.reserve(kernel_names_.size());
  for (const std::string& name : kernel_names_) {
    signatures.push_back(declared_signature(create_kernel(name).get(), name));
  }
  return signatures;
}

const ProbedTypes& Executable::probed_types() {
  const std::scoped_lock lock(probing_);
  if (!probed_types_) probed_types_ = probe_types(*this);
  return *probed_types_;
}

std::shared_ptr<const StructLayout> Executable::layout_of(const Signature& kernel,
                                                          std::size_t index) {
  if (!record_.input) return nullptr;
  const std::scoped_lock lock(probing_);
  if (!declarations_) {
    const auto is_supported = [&](std::string_view name) {
      return devices_.front().supports(name);
    };
    declarations_ = parse_declarations(preprocess(*record_.input, is_supported).tokens);
  }
  const auto read = std::ranges::find(declarations_->kernels, kernel.name, &Signature::name);
  if (read == declarations_->kernels.end() || index >= read->parameters.size()) return nullptr;
  // A macro of the driver's own may have made the compiler see another struct.
  const Parameter& parameter = read->parameters[index];
  return parameter.element_type == kernel.parameters[index].element_type ? parameter.layout
                                                                         : nullptr;
}

void Executable::resolve_types(Signature& signature) {
  for (std::size_t index = 0; index < signature.parameters.size(); ++index) {
    Parameter& parameter = signature.parameters[index];
    if (!is_unresolved(parameter)) continue;
    const ProbedTypes& types = probed_types();
    const auto found = types.find(element_type_name(parameter));
    if (found != types.end()) apply_probed_type(parameter, found->second);
    if (parameter.element_type && parameter.element_type->kind() == ElementType::Kind::record)
      parameter.layout = layout_of(signature, index);
  }
}

std::string Executable::cached_answer(std::string_view question,
                                      const std::function<std::string()>& ask) const {
  if (record_.cache_key.empty()) return ask();
  const std::string key = cache_key(std::array<std::string_view, 2>{record_.cache_key, question});
  std::optional<std::string> answer;
  const auto attempt = [](const auto& step) {
    try {
      step();
    } catch (const std::exception& error) {
      log(LogLevel::info, "cannot use the disk cache: {}", error.what());
    }
  };
  attempt([&] { answer = read_cache_file(key); });
  if (answer) return std::move(*answer);
  std::string asked = ask();
  attempt([&] { write_cache_file(key, asked); });
  return asked;
}

void Executable::note_launch() {
  if (is_stored_once_launched && is_stored_once_launched.exchange(false)) {
    defer_binary(record_.cache_key, record_.input, devices_);
  }
}

std::shared_ptr<Executable> find_executable(const Context& context, raw::cl_program program,
                                            std::vector<CompiledUnit> units) {
  std::vector<Device> built_for;
  for (raw::cl_device_id device : query<std::vector<raw::cl_device_id>>(
           raw::get_program_info, program, raw::ProgramInfo::devices)) {
    if (is_executable_on(program, device)) built_for.push_back(Device::retain(device));
  }
  if (built_for.empty()) return nullptr;
  BuildRecord record{.log = join_logs(read_build_logs(program, built_for)),
                     .units = std::move(units)};
  return std::make_shared<Executable>(context, adopted(retained(program)), std::move(built_for),
                                      std::move(record));
}

}  // namespace clade::detail
