// Preloaded into a program, this writes one launch of each kernel that the program runs, with its
// real arguments, into the folder CLADE_TEST_LAUNCHES, in the format of `oclgrind-kernel`.

#include <CL/cl.h>
#include <dlfcn.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

namespace {

// The largest launch within this size is kept, or else the smallest one.
constexpr std::size_t preferred_bytes = 32 << 10;
// Finding races takes about 50 bytes for each.
constexpr std::size_t most_bytes = 160 << 20;
// A larger buffer is replayed as zeros.
constexpr std::size_t most_copied_bytes = 16 << 20;

struct Argument {
  std::size_t size = 0;
  std::vector<unsigned char> value;
};

struct Launch {
  cl_command_queue queue;
  cl_kernel kernel;
  cl_uint dimensions;
  const std::size_t* global_size;
  const std::size_t* local_size;
  cl_uint wait_count;
  const cl_event* wait_list;
  /// Reading a buffer could then block, so all are replayed as zeros.
  bool may_be_held_up;
};

template <class Function>
Function* real(Function& /*own*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

template <class T, class Query, class... Subject>
T ask(Query query, Subject... subject) {
  T answer{};
  query(subject..., sizeof(T), &answer, nullptr);  // NOLINT(bugprone-*): T may be a handle
  return answer;
}

template <class Query, class... Subject>
std::string ask_text(Query query, Subject... subject) {
  std::size_t size = 0;
  query(subject..., 0, nullptr, &size);
  std::vector<char> text(size + 1);
  query(subject..., size, text.data(), nullptr);
  return text.data();
}

cl_kernel_arg_address_qualifier address_space(cl_kernel kernel, cl_uint index) {
  return ask<cl_uint>(clGetKernelArgInfo, kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER);
}

/// Nothing unless the parameter is a pointer to a buffer. The buffer may be null.
std::optional<cl_mem> buffer_of(cl_kernel kernel, cl_uint index, const Argument& argument) {
  const auto space = address_space(kernel, index);
  if (space != CL_KERNEL_ARG_ADDRESS_GLOBAL && space != CL_KERNEL_ARG_ADDRESS_CONSTANT) return {};
  cl_mem buffer = nullptr;
  std::ranges::copy(argument.value, reinterpret_cast<unsigned char*>(&buffer));
  return buffer;
}

std::size_t size_of(cl_mem buffer) {
  return buffer != nullptr ? ask<std::size_t>(clGetMemObjectInfo, buffer, CL_MEM_SIZE) : 0;
}

// Oclgrind spends its time per number, so wide ones are read several times as fast.
std::string describe_bytes(const std::vector<unsigned char>& bytes) {
  if (bytes.size() % sizeof(std::uint64_t) != 0)
    return fmt::format("<size={} uchar>\n{}\n", bytes.size(), fmt::join(bytes, " "));
  std::vector<std::uint64_t> words(bytes.size() / sizeof(std::uint64_t));
  std::ranges::copy(bytes, reinterpret_cast<unsigned char*>(words.data()));
  return fmt::format("<size={} ulong>\n{}\n", bytes.size(), fmt::join(words, " "));
}

/// Nothing if the host may not read it. Oclgrind needs a type even where there are no elements,
/// since it cannot infer one from a struct or a typedef.
std::optional<std::string> describe(const Launch& launch, cl_uint index, const Argument& argument) {
  if (address_space(launch.kernel, index) == CL_KERNEL_ARG_ADDRESS_LOCAL) {
    return fmt::format("<size={} uchar>\n", argument.size);
  }
  const std::optional<cl_mem> buffer = buffer_of(launch.kernel, index, argument);
  if (!buffer) return describe_bytes(argument.value);
  if (*buffer == nullptr) return "<null uchar>\n";
  const std::size_t size = size_of(*buffer);
  if (size > most_copied_bytes || launch.may_be_held_up) {
    return fmt::format("<size={} uchar fill=0>\n", size);
  }
  std::vector<unsigned char> bytes(size);
  const cl_int status =
      clEnqueueReadBuffer(launch.queue, *buffer, CL_TRUE, 0, bytes.size(), bytes.data(),
                          launch.wait_count, launch.wait_list, nullptr);
  return status == CL_SUCCESS ? std::optional(describe_bytes(bytes)) : std::nullopt;
}

std::string describe_sizes(const std::size_t* sizes, cl_uint dimensions) {
  const auto size = [&](cl_uint axis) {
    return sizes != nullptr && axis < dimensions ? sizes[axis] : 1;
  };
  return fmt::format("{} {} {}\n", size(0), size(1), size(2));
}

class Recorder {
 public:
  std::atomic<int> open_user_events{0};

  void note_argument(cl_kernel kernel, cl_uint index, std::size_t size, const void* value) {
    const auto* const bytes = static_cast<const unsigned char*>(value);
    const std::scoped_lock lock(mutex_);
    arguments_[kernel][index] = {size, {bytes, bytes + (value != nullptr ? size : 0)}};
  }

  // A source without a launch beside it tells of a kernel that is too large, or whose buffers the
  // host may not read.
  void note_launch(const Launch& launch) {
    auto* const program = ask<cl_program>(clGetKernelInfo, launch.kernel, CL_KERNEL_PROGRAM);
    const std::string source = ask_text(clGetProgramInfo, program, CL_PROGRAM_SOURCE);
    if (source.empty()) return;  // It was linked, or loaded as a binary.
    const std::string name = ask_text(clGetKernelInfo, launch.kernel, CL_KERNEL_FUNCTION_NAME);
    const std::string stem = fmt::format("{}-{:016x}", name, std::hash<std::string>()(source));

    const std::scoped_lock lock(mutex_);
    const auto [kept, is_new] = kept_bytes_.try_emplace(stem);
    if (is_new) {
      replace(stem + ".cl", source);
      kept->second = bytes_on_file(stem);
    }
    const auto count = ask<cl_uint>(clGetKernelInfo, launch.kernel, CL_KERNEL_NUM_ARGS);
    std::map<cl_uint, Argument>& arguments = arguments_[launch.kernel];
    std::size_t bytes = 0;
    for (cl_uint index = 0; index < count; ++index) {
      bytes += size_of(buffer_of(launch.kernel, index, arguments[index]).value_or(nullptr));
    }
    if (launch.may_be_held_up) bytes = std::max(bytes, most_bytes - 1);  // Any other is better.
    if (!is_better(bytes, kept->second)) return;

    std::string text = fmt::format("#{}\n{}.cl\n{}\n{}{}", bytes, stem, name,
                                   describe_sizes(launch.global_size, launch.dimensions),
                                   describe_sizes(launch.local_size, launch.dimensions));
    for (cl_uint index = 0; index < count; ++index) {
      const std::optional<std::string> argument = describe(launch, index, arguments[index]);
      if (!argument) return;
      text += *argument;
    }
    replace(stem + ".sim", text);
    kept->second = bytes;
  }

 private:
  static bool is_better(std::size_t bytes, std::size_t kept) {
    return kept > preferred_bytes ? bytes < kept : bytes > kept && bytes <= preferred_bytes;
  }

  // Another process may have recorded the kernel. A launch starts with its size, in a comment.
  [[nodiscard]] std::size_t bytes_on_file(const std::string& stem) const {
    std::size_t bytes = 0;
    std::ifstream file(folder_ / (stem + ".sim"));
    return file.ignore() >> bytes ? bytes : most_bytes;
  }

  // Another process may be writing the same file.
  void replace(const std::string& name, const std::string& text) const {
    const std::filesystem::path draft = folder_ / fmt::format("{}.draft", getpid());
    std::ofstream(draft) << text;
    std::filesystem::rename(draft, folder_ / name);
  }

  std::filesystem::path folder_ = std::getenv("CLADE_TEST_LAUNCHES");
  std::mutex mutex_;
  std::map<cl_kernel, std::map<cl_uint, Argument>> arguments_;
  std::map<std::string, std::size_t> kept_bytes_;
};

Recorder& recorder() {
  static auto* const instance = new Recorder();  // Static destructors may still launch.
  return *instance;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, std::size_t size, const void* value) {
  const cl_int status = real(clSetKernelArg, __func__)(kernel, index, size, value);
  if (status == CL_SUCCESS) recorder().note_argument(kernel, index, size, value);
  return status;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                              const std::size_t* offset, const std::size_t* global_size,
                              const std::size_t* local_size, cl_uint wait_count,
                              const cl_event* wait_list, cl_event* event) {
  recorder().note_launch({queue, kernel, dimensions, global_size, local_size, wait_count, wait_list,
                          recorder().open_user_events != 0});
  return real(clEnqueueNDRangeKernel, __func__)(queue, kernel, dimensions, offset, global_size,
                                                local_size, wait_count, wait_list, event);
}

cl_event clCreateUserEvent(cl_context context, cl_int* status) {
  ++recorder().open_user_events;
  return real(clCreateUserEvent, __func__)(context, status);
}

cl_int clSetUserEventStatus(cl_event event, cl_int outcome) {
  const cl_int status = real(clSetUserEventStatus, __func__)(event, outcome);
  --recorder().open_user_events;
  return status;
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
