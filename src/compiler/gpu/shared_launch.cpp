// Each kernel becomes a device function, and a group's number decides which it calls. Kernels that
// differ only in their arguments, as an optimiser's steps do, have one function and one call.

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "compiler/emit/writer.hpp"
#include "compiler/gpu/emit.hpp"

namespace clade::compiler::gpu {
namespace {

// The kernels that one function serves.
struct SharedFunction {
  LaunchPart part;
  std::vector<Launch> callers{};
};

std::size_t argument_bytes_of(const Launch& launch) {
  std::size_t bytes = 0;
  for (const Parameter& parameter : launch.parameters) {
    const auto* numbers = std::get_if<Numbers>(&parameter);
    const bool is_pointer = numbers == nullptr || numbers->in_buffer;
    bytes += is_pointer ? 8 : size_of(numbers->dtype) * numbers->lanes.size();
  }
  // A vector is aligned to its size.
  return (bytes + 31) / 32 * 32;
}

class SharedLaunch {
 public:
  SharedLaunch(std::span<const FusedKernel> kernels, const Target& target) {
    // Until a kernel has been written, it has room for its buffers and a buffer of its scalars.
    const auto least_bytes = [](const FusedKernel& kernel) {
      return (8 * kernel.buffers.size()) + 32;
    };
    std::size_t bytes = 8 * ends_.lanes.size();
    for (const FusedKernel& kernel : kernels) bytes += least_bytes(kernel);
    std::size_t first_slot = 0;
    for (const FusedKernel& kernel : kernels) {
      LaunchPart part{.other_argument_bytes = bytes - least_bytes(kernel)};
      ProgramWriter program(kernel, target, first_slot);
      program.write_into(part);
      kernel.reduced_axes.empty() ? emit_map(program) : emit_rows(program);
      Routine own = std::move(program).finish();
      bytes = part.other_argument_bytes + argument_bytes_of(own.launches.front());
      first_slot += kernel.buffers.size();
      add(std::move(part), std::move(own));
    }
    routine_.strategy = fmt::format("{} independent kernels in one launch", kernels.size());
  }

  Routine write() && {
    const Launch& first = functions_.front().callers.front();
    launch_.entry = first.entry + "_and_others";
    launch_.group_size = first.group_size;
    std::string body;
    for (const auto& [name, bytes] : local_bytes_)
      body += fmt::format("  {}\n", local_array(name, bytes));
    body += "  const uint group = get_group_id(0);\n";
    for (std::size_t number = 0; number < functions_.size(); ++number) {
      const std::string call = write_function(number);
      body += fmt::format("  {}if (group < ends.s{:x}) {};\n", number == 0 ? "" : "else ",
                          callers_ - 1, call);
    }
    launch_.parameters.emplace_back(ends_);
    routine_.source.text += fmt::format(
        "kernel __attribute__((reqd_work_group_size({}, 1, 1)))\n"
        "void {}(\n    {},\n    uint16 ends) {{\n{}}}\n\n",
        launch_.group_size, launch_.entry, fmt::join(parameters_, ",\n    "), body);
    routine_.source.can_share = true;
    routine_.launches.push_back(std::move(launch_));
    return std::move(routine_);
  }

 private:
  void add(LaunchPart part, Routine own) {
    routine_.source.add_definitions(own.source.definitions);
    if (!own.source.build_flag.empty()) routine_.source.build_flag = own.source.build_flag;
    for (const auto& [name, bytes] : part.local_bytes)
      local_bytes_[name] = std::max(local_bytes_[name], bytes);
    auto same = std::ranges::find_if(functions_, [&](const SharedFunction& each) {
      return each.part.statements == part.statements && each.part.parameters == part.parameters;
    });
    if (same == functions_.end()) same = functions_.insert(same, {std::move(part)});
    same->callers.push_back(std::move(own.launches.front()));
  }

  // Gives a kernel its groups and its parameters, and gives the arguments of its call.
  std::vector<std::string> add_caller(const LaunchPart& part, const Launch& caller) {
    const std::size_t number = callers_++;
    launch_.groups += caller.groups;
    ends_.lanes.at(number).number = launch_.groups;
    std::ranges::copy(caller.parameters, std::back_inserter(launch_.parameters));
    std::vector<std::string> arguments{number == 0 ? "group"
                                                   : fmt::format("group - ends.s{:x}", number - 1)};
    for (const std::string& parameter : part.parameters) {
      parameters_.push_back(fmt::format("{}_{}", parameter, number));
      arguments.push_back(parameters_.back().substr(parameter.rfind(' ') + 1));
    }
    return arguments;
  }

  // Gives its call.
  std::string write_function(std::size_t number) {
    const auto& [part, callers] = functions_[number];
    std::vector<std::string> arguments(1 + part.parameters.size());
    for (const Launch& caller : callers) {
      const std::vector<std::string> own = add_caller(part, caller);
      for (std::size_t i = 0; i < own.size(); ++i) {
        arguments[i] += &caller == &callers.back()
                            ? own[i]
                            : fmt::format("group < ends.s{:x} ? {} : ", callers_ - 1, own[i]);
      }
    }
    std::vector<std::string> parameters = part.parameters;
    for (const std::string& name : part.local_bytes | std::views::keys) {
      parameters.push_back("local ulong4* " + name);
      arguments.push_back(name);
    }
    routine_.source.text +=
        fmt::format("HELPER void part{}(\n    uint group_id,\n    {}) {{\n{}}}\n\n", number,
                    fmt::join(parameters, ",\n    "), part.statements);
    return fmt::format("part{}(\n      {})", number, fmt::join(arguments, ",\n      "));
  }

  Routine routine_;
  std::vector<SharedFunction> functions_;
  std::map<std::string, std::size_t> local_bytes_;
  Launch launch_{.entry = {}, .groups = 0, .parameters = {}};
  std::vector<std::string> parameters_;
  /// For each kernel, the first group past its own.
  Numbers ends_{DType::u32, std::vector<Numbers::Lane>(16)};
  std::size_t callers_ = 0;
};

}  // namespace

Routine emit_shared_launch(std::span<const FusedKernel> kernels, const Target& target) {
  return SharedLaunch(kernels, target).write();
}

}  // namespace clade::compiler::gpu
