#include <clade/device/device.hpp>
#include <clade/device/info.hpp>
#include <clade/raw/generated/core_functions.hpp>

#include "base/text.hpp"
#include "device/query.hpp"

#include <algorithm>

namespace clade::detail {
namespace {

template <class T>
std::vector<T> answer_array(const InfoBytes& bytes) {
  return InfoDecoder<std::vector<T>>::decode(bytes);
}

// Drivers pad some answers with spaces.
std::string answer_text(std::string_view text) {
  return std::string(trimmed(text.substr(0, text.find('\0'))));
}

void convert_answer(const InfoBytes& bytes, bool& answer) {
  answer = InfoDecoder<raw::cl_bool>::decode(bytes) != 0;
}

void convert_answer(const InfoBytes& bytes, std::string& answer) {
  answer = answer_text({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

void convert_answer(const InfoBytes& bytes, Version& answer) {
  answer = raw::unpack_version(InfoDecoder<raw::cl_version>::decode(bytes));
}

void convert_answer(const InfoBytes& bytes, DotProductAcceleration& answer) {
  const auto is = InfoDecoder<std::array<raw::cl_bool, 6>>::decode(bytes);
  answer = {is[0] != 0, is[1] != 0, is[2] != 0, is[3] != 0, is[4] != 0, is[5] != 0};
}

void convert_answer(const InfoBytes& bytes, std::vector<std::string>& answer) {
  for (const char* text : answer_array<const char*>(bytes)) answer.emplace_back(text);
}

void convert_answer(const InfoBytes& bytes, std::vector<NamedVersion>& answer) {
  for (const raw::NameVersion& each : answer_array<raw::NameVersion>(bytes)) {
    answer.push_back(
        {answer_text({each.name, sizeof(each.name)}), raw::unpack_version(each.version)});
  }
}

void convert_answer(const InfoBytes& bytes, std::vector<Device>& answer) {
  for (raw::cl_device_id device : answer_array<raw::cl_device_id>(bytes)) {
    answer.push_back(Device::retain(device));
  }
}

// A device that cannot be split answers with a single 0.
void convert_answer(const InfoBytes& bytes, std::vector<DevicePartitionProperty>& answer) {
  for (const std::intptr_t word : answer_array<std::intptr_t>(bytes)) {
    if (word != 0) answer.push_back(DevicePartitionProperty{word});
  }
}

// Drivers end a partition by counts with one 0, where OpenCL asks for two.
void convert_answer(const InfoBytes& bytes, PartitionProperties& answer) {
  std::vector<std::intptr_t> words = answer_array<std::intptr_t>(bytes);
  if (!words.empty() && words.back() == 0) words.push_back(0);
  answer = PartitionProperties::decode(words);
}

constexpr auto getter_of(PlatformInfo) { return raw::get_platform_info; }
constexpr auto getter_of(DeviceInfo) { return raw::get_device_info; }
constexpr auto getter_of(ContextInfo) { return raw::get_context_info; }
constexpr auto getter_of(CommandQueueInfo) { return raw::get_command_queue_info; }
constexpr auto getter_of(EventInfo) { return raw::get_event_info; }
constexpr auto getter_of(ProfilingInfo) { return raw::get_event_profiling_info; }
constexpr auto getter_of(MemInfo) { return raw::get_mem_object_info; }
constexpr auto getter_of(ImageInfo) { return raw::get_image_info; }
constexpr auto getter_of(PipeInfo) { return raw::get_pipe_info; }
constexpr auto getter_of(SamplerInfo) { return raw::get_sampler_info; }
constexpr auto getter_of(ProgramInfo) { return raw::get_program_info; }
constexpr auto getter_of(ProgramBuildInfo) { return raw::get_program_build_info; }
constexpr auto getter_of(KernelInfo) { return raw::get_kernel_info; }
constexpr auto getter_of(KernelArgInfo) { return raw::get_kernel_arg_info; }
constexpr auto getter_of(KernelWorkGroupInfo) { return raw::get_kernel_work_group_info; }

std::string who_answers(raw::cl_device_id device) {
  return fmt::format("\"{}\"", query<std::string>(raw::get_device_info, device, DeviceInfo::name));
}

std::string who_answers(auto... /*subject*/) { return "the driver"; }

}  // namespace

template <class T>
T ConvertingDecoder<T>::decode(const InfoBytes& bytes) {
  T answer{};
  convert_answer(bytes, answer);
  return answer;
}

template struct ConvertingDecoder<bool>;
template struct ConvertingDecoder<PartitionProperties>;
template struct ConvertingDecoder<std::string>;
template struct ConvertingDecoder<Version>;
template struct ConvertingDecoder<DotProductAcceleration>;
template struct ConvertingDecoder<std::vector<std::string>>;
template struct ConvertingDecoder<std::vector<NamedVersion>>;
template struct ConvertingDecoder<std::vector<Device>>;
template struct ConvertingDecoder<std::vector<DevicePartitionProperty>>;

// The version does not tell what a driver answers: extensions offer many queries early.
template <class Kind, class... Subject>
InfoBytes info_bytes(Kind query, const char* origin, Subject... subject) {
  try {
    if constexpr (std::is_same_v<Kind, DeviceInfo>) {
      // Wine 8 edits this answer, and crashes if only its size is asked for.
      if (query == DeviceInfo::execution_capabilities) {
        const auto bits = detail::query<std::uint64_t>(raw::get_device_info, subject..., query);
        const auto bytes = std::as_bytes(std::span(&bits, 1));
        return {bytes.begin(), bytes.end()};
      }
    }
    return query_bytes(getter_of(query), subject..., query);
  } catch (const Error& error) {
    if (error.status() != Status::invalid_value) throw;
    throw Unsupported(fmt::format("query {}: {} does not answer this query of {}", to_string(query),
                                  who_answers(subject...), origin),
                      error.status());
  }
}

template InfoBytes info_bytes(PlatformInfo, const char*, raw::cl_platform_id);
template InfoBytes info_bytes(DeviceInfo, const char*, raw::cl_device_id);
template InfoBytes info_bytes(ContextInfo, const char*, raw::cl_context);
template InfoBytes info_bytes(CommandQueueInfo, const char*, raw::cl_command_queue);
template InfoBytes info_bytes(EventInfo, const char*, raw::cl_event);
template InfoBytes info_bytes(ProfilingInfo, const char*, raw::cl_event);
template InfoBytes info_bytes(MemInfo, const char*, raw::cl_mem);
template InfoBytes info_bytes(ImageInfo, const char*, raw::cl_mem);
template InfoBytes info_bytes(PipeInfo, const char*, raw::cl_mem);
template InfoBytes info_bytes(SamplerInfo, const char*, raw::cl_sampler);
template InfoBytes info_bytes(ProgramInfo, const char*, raw::cl_program);
template InfoBytes info_bytes(ProgramBuildInfo, const char*, raw::cl_program, raw::cl_device_id);
template InfoBytes info_bytes(KernelInfo, const char*, raw::cl_kernel);
template InfoBytes info_bytes(KernelArgInfo, const char*, raw::cl_kernel, std::uint32_t);
template InfoBytes info_bytes(KernelWorkGroupInfo, const char*, raw::cl_kernel, raw::cl_device_id);

}  // namespace clade::detail
