#include "program/private_memory.hpp"

#include "base/counters.hpp"
#include "program/bitcode_frames.hpp"
#include "program/executable.hpp"
#include "program/native_program.hpp"

#include <limits>

namespace clade::detail {
namespace {

// Asked for the binary of an executable, PoCL would generate the code of every kernel.
std::string compiled_object(const Executable& executable) {
  CompilerInput input = *executable.record().input;
  // PoCL's cache must not take it for the executable.
  input.text += "typedef int clade_compiled_only;\n";
  input.options += " -w";
  live_counters.compilations.fetch_add(1, std::memory_order_relaxed);
  const std::vector<Device> devices{executable.devices().front()};
  const Owned<raw::cl_program> object = create_from_text(executable.context(), input.text);
  compile_object(object.get(), devices, input, "measure a program's private memory");
  return read_binaries(object.get(), devices).front();
}

std::map<std::string, double> read_frames(const Executable& executable) {
  const BuildRecord& record = executable.record();
  const std::string binary = record.input && !record.is_copy
                                 ? compiled_object(executable)
                                 : read_binaries(executable.native(), executable.devices()).front();
  try {
    return read_frame_bytes(binary);
  } catch (const Error& error) {
    log(LogLevel::info, "private memory stays unchecked: {}", error.what());
    return {};
  }
}

double bound_for(const CompilerInput* input) {
  if (input == nullptr || !input->is_self_contained) return std::numeric_limits<double>::infinity();
  if (input->text.find(arrays_fit_macro) != std::string::npos) return 1;
  return private_array_bound(input->text, input->options);
}

}  // namespace

double PrivateMemory::bound() {
  const std::scoped_lock lock(mutex_);
  if (!bound_) bound_ = bound_for(executable_.record().input.get());
  return *bound_;
}

double PrivateMemory::measure(const std::string& kernel) {
  const std::scoped_lock lock(mutex_);
  if (!frames_) frames_ = read_frames(executable_);
  const auto found = frames_->find(kernel);
  return found == frames_->end() ? 0 : found->second;
}

}  // namespace clade::detail
