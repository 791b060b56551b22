#include <clade/program/element_rules.hpp>
#include <clade/tensor/call_kernel.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "graph/build.hpp"
#include "graph/scalars.hpp"
#include "ops/operation.hpp"
#include "program/argument_access.hpp"
#include "queue/launch_plan.hpp"
#include "runtime/stream_state.hpp"
#include "tensor/access.hpp"

namespace clade {
namespace detail {

/// One call of a user's kernel. Its grid and its values are no part of the key, so that one plan
/// serves them all.
class UserKernel final : public ops::Operation {
 public:
  UserKernel(Kernel kernel, const Grid& grid) : kernel_(std::move(kernel)), grid_(grid) {}

  [[nodiscard]] static const Stream& stream_of(std::span<const CallArgument> arguments) {
    const auto first =
        std::ranges::find_if(arguments, [](const auto& each) { return !!each.tensor_; });
    return first != arguments.end() ? first->tensor_->stream() : default_stream();
  }

  [[nodiscard]] static std::vector<Tensor> call(const Stream& stream, const Kernel& kernel,
                                                const Grid& grid,
                                                std::span<const CallArgument> arguments);

  [[nodiscard]] std::string_view name() const override { return "call_kernel"; }
  void write_key(std::vector<std::int64_t>& key) const override {
    graph::write_text_key(state_of(kernel_).signature.name, key);
  }
  [[nodiscard]] graph::Access access() const override { return graph::Access::aligned; }
  [[nodiscard]] bool computes_in_its_dtypes() const override { return false; }

  [[nodiscard]] ops::Routine plan(const ops::Invocation& /*invocation*/,
                                  const ops::Hardware& /*hardware*/) const override {
    ops::Routine routine;
    routine.strategy = "your kernel";
    routine.launch(state_of(kernel_).signature.name, 0, 0, {});
    return routine;
  }

  void enqueue(StreamState& stream, std::span<const Buffer<std::byte>> slots) const override {
    stream.throttle();
    stream.submit([&](const Queue& queue) {
      for (const Stored& each : stored_) {
        if (each.role == Role::output && !each.bytes.empty() && each.count != 0) {
          fill(queue, slots[input_count_ + each.position], each);
        }
      }
      queue.launch(kernel_, grid_, bind(slots));
    });
  }

 private:
  enum class Role : std::uint8_t { input, output, value, other };

  struct Stored {
    Role role = Role::other;
    /// Among the inputs or the outputs.
    std::size_t position = 0;
    ElementType type{};
    std::size_t count = 0;
    /// A value, or the element with which an output is filled.
    std::vector<std::byte> bytes{};
    Argument other{};
  };

  [[noreturn]] void refuse(std::string_view reason) const {
    throw ArgumentError(fmt::format("call_kernel \"{}\": {}", kernel_.name(), reason));
  }

  // A launch would refuse these mistakes too, but with cures that are meant for buffers.
  void check_parameter(Role role, DType dtype) const {
    const std::vector<Parameter>& parameters = state_of(kernel_).signature.parameters;
    if (stored_.size() >= parameters.size()) return;
    const Parameter& parameter = parameters[stored_.size()];
    if (parameter.kind != ParameterKind::pointer || parameter.address_space == AddressSpace::local)
      return;
    const bool is_output = role == Role::output;
    if (is_output && parameter.is_const)
      refuse(fmt::format("`{}` is const, so it cannot take an Output", parameter.name));
    if (!is_output && !parameter.is_const) {
      refuse(
          fmt::format("`{}` is not const, so it cannot take a tensor; pass an Output for the "
                      "kernel to write to, or declare it const",
                      parameter.name));
    }
    if (parameter.element_type && !elements_compatible(dtype, *parameter.element_type)) {
      refuse(fmt::format("`{}` points to {}, but its {} has dtype {}; {}", parameter.name,
                         to_string(*parameter.element_type), is_output ? "Output" : "tensor",
                         to_string(dtype),
                         is_output ? "change the Output's dtype" : "convert it with astype"));
    }
  }

  static void fill(const Queue& queue, const Buffer<std::byte>& memory, const Stored& output) {
    const auto as = [&]<class Word>(Word word) {
      std::memcpy(&word, output.bytes.data(), sizeof(word));
      queue.fill_async(memory.reinterpret<Word>(), word, 0, output.count);
    };
    switch (output.bytes.size()) {
      case 1: return as(std::uint8_t{});
      case 2: return as(std::uint16_t{});
      case 4: return as(std::uint32_t{});
      default: return as(std::uint64_t{});
    }
  }

  void add_input(const Tensor& tensor, const Stream& stream, std::vector<graph::NodePtr>& inputs) {
    if (tensor.stream() != stream)
      refuse("its tensors are on different streams; move them with to(stream)");
    check_parameter(Role::input, tensor.dtype());
    // A tensor without elements is evaluated now, since no kernel would give it memory.
    inputs.push_back(node_of(tensor.size() == 0 ? tensor.eval() : tensor));
    stored_.push_back(
        {Role::input, input_count_++, tensor.dtype(), static_cast<std::size_t>(tensor.size())});
  }

  void add_output(const Output& output, std::vector<graph::Call::Result>& results) {
    check_parameter(Role::output, output.dtype);
    Stored& stored = stored_.emplace_back(
        Stored{Role::output, results.size(), output.dtype,
               static_cast<std::size_t>(graph::checked_element_count(output.shape))});
    if (output.fill) {
      if (!graph::fits(*output.fill, output.dtype))
        graph::throw_misfit(name(), *output.fill, output.dtype);
      stored.bytes.resize(size_of(output.dtype));
      graph::store_element(*output.fill, output.dtype, stored.bytes.data());
    }
    // Bools come as any bytes.
    results.push_back({output.dtype == DType::boolean ? DType::u8 : output.dtype, output.shape});
  }

  void add_other(const Argument& argument) {
    using Kind = Argument::Kind;
    if (argument.kind() == Kind::value) {
      const std::span<const std::byte> bytes = ArgumentAccess::bytes(argument);
      stored_.push_back({.role = Role::value,
                         .type = argument.element_type(),
                         .bytes = {bytes.begin(), bytes.end()}});
    } else if (argument.kind() == Kind::null || argument.kind() == Kind::local ||
               argument.kind() == Kind::local_per_item) {
      stored_.push_back({.other = argument});
    } else {
      refuse(
          fmt::format("argument {} might change before the kernel runs; pass a tensor, as from "
                      "Tensor::from(buffer), "
                      "or launch the kernel on a queue",
                      stored_.size() + 1));
    }
  }

  [[nodiscard]] std::vector<Argument> bind(std::span<const Buffer<std::byte>> slots) const {
    std::vector<Argument> arguments;
    arguments.reserve(stored_.size());
    for (const Stored& each : stored_) {
      if (each.role == Role::input) {
        arguments.push_back(
            Argument::buffer(slots[each.position], each.type, each.count).immutable());
      } else if (each.role == Role::output) {
        arguments.push_back(
            Argument::buffer(slots[input_count_ + each.position], each.type, each.count));
      } else {
        arguments.push_back(each.role == Role::value ? Argument::value(each.bytes, each.type)
                                                     : each.other);
      }
    }
    return arguments;
  }

  // Makes a launch's checks, with one small block in place of all memory.
  void check(const Stream& stream, std::size_t slot_count) const {
    KernelState& kernel = state_of(kernel_);
    if (kernel.executable->context() != stream.context()) {
      refuse("it belongs to another context than the stream; build it in stream.context()");
    }
    const Block block(StreamState::of(stream).pool(), 1);
    const std::vector slots(slot_count, block.buffer());
    const std::scoped_lock lock(kernel.launching);
    static_cast<void>(plan_launch(kernel, stream.device(), grid_, bind(slots)));
  }

  Kernel kernel_;
  Grid grid_;
  std::vector<Stored> stored_;
  std::size_t input_count_ = 0;
};

std::vector<Tensor> UserKernel::call(const Stream& stream, const Kernel& kernel, const Grid& grid,
                                     std::span<const CallArgument> arguments) {
  const auto operation = std::make_shared<UserKernel>(kernel, grid);
  std::vector<graph::NodePtr> inputs;
  graph::Call call{operation};
  std::vector<DType> dtypes;
  for (const CallArgument& argument : arguments) {
    if (argument.tensor_ != nullptr) {
      operation->add_input(*argument.tensor_, stream, inputs);
    } else if (argument.output_ != nullptr) {
      operation->add_output(*argument.output_, call.results);
      dtypes.push_back(argument.output_->dtype);
    } else {
      operation->add_other(argument.other_);
    }
  }
  operation->check(stream, inputs.size() + dtypes.size());
  if (dtypes.empty())
    operation->refuse("it has no Output, so it would never run; launch it on a queue");
  std::vector<Tensor> results;
  for (graph::NodePtr& node : graph::call(std::move(call), std::move(inputs))) {
    results.push_back(
        TensorAccess::wrap(graph::cast(std::move(node), dtypes[results.size()]), stream));
  }
  return results;
}

}  // namespace detail

std::vector<Tensor> call_kernel(const Kernel& kernel, const Grid& grid,
                                std::span<const CallArgument> arguments) {
  return detail::UserKernel::call(detail::UserKernel::stream_of(arguments), kernel, grid,
                                  arguments);
}

std::vector<Tensor> call_kernel(const Stream& stream, const Kernel& kernel, const Grid& grid,
                                std::span<const CallArgument> arguments) {
  return detail::UserKernel::call(stream, kernel, grid, arguments);
}

}  // namespace clade
