#include "ops/executor.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <cstring>

#include "device/device_state.hpp"
#include "ops/probe.hpp"
#include "ops/program_source.hpp"

namespace clade::ops {

using detail::StreamState;

namespace {

// This bounds the traces that a new size has to replay. Few graphs come near it.
constexpr std::size_t most_size_classes = 64;

std::uint64_t identity_of(const Routine& routine, const Launch& launch) {
  const std::string& text = routine.source_of(launch).text;
  return XXH3_64bits_withSeed(launch.entry.data(), launch.entry.size(),
                              XXH3_64bits(text.data(), text.size()));
}

template <class Lane>
void pack_as(const Numbers& numbers, const compiler::SizeTrace& trace,
             std::span<const std::uint64_t> scalars, std::byte* bytes) {
  for (const Numbers::Lane& lane : numbers.lanes) {
    const std::uint64_t bits =
        lane.scalar < 0 ? static_cast<std::uint64_t>(trace[lane.number]) : scalars[lane.scalar];
    const auto value = static_cast<Lane>(lane.is_high ? bits >> 32U : bits);
    std::memcpy(bytes, &value, sizeof(value));
    bytes += sizeof(value);
  }
}

// Gives the bytes that it has filled.
std::span<const std::byte> pack(const Numbers& numbers, const compiler::SizeTrace& trace,
                                std::span<const std::uint64_t> scalars,
                                std::span<std::byte> storage) {
  const std::size_t size = size_of(numbers.dtype);
  switch (size) {
    case 1: pack_as<std::uint8_t>(numbers, trace, scalars, storage.data()); break;
    case 2: pack_as<std::uint16_t>(numbers, trace, scalars, storage.data()); break;
    case 4: pack_as<std::uint32_t>(numbers, trace, scalars, storage.data()); break;
    default: pack_as<std::uint64_t>(numbers, trace, scalars, storage.data());
  }
  return storage.first(size * numbers.lanes.size());
}

}  // namespace

Executor& Executor::of(StreamState& stream) {
  std::unique_ptr<detail::PlanCache>& plans = stream.plans();
  if (!plans) {
    Hardware hardware = hardware_of(stream.queue().device());
    hardware.tuned = detail::tuned_settings(stream.queue().device());
    if (hardware.target.inline_ptx) hardware.probe = prober_on(stream);
    plans = std::make_unique<Executor>(stream, std::move(hardware));
  }
  return static_cast<Executor&>(*plans);
}

const BuiltPlan& Executor::find(const std::vector<std::int64_t>& key,
                                std::span<const std::int64_t> sizes,
                                const std::function<compiler::Plan()>& make) {
  std::list<BuiltPlan>* classes = plans_.find(key);
  if (classes != nullptr) {
    const auto known =
        std::ranges::find_if(*classes, [&](BuiltPlan& each) { return each.trace.replay(sizes); });
    if (known != classes->end()) {
      classes->splice(classes->begin(), *classes, known);
      return *known;
    }
  }
  BuiltPlan built;
  do {
    built = {};
    const compiler::SizeTrace::Recording recording(&built.trace);
    built.plan = make();
  } while (!build(built));
  if (classes == nullptr) classes = &plans_.insert(key, {});
  if (classes->size() == most_size_classes) {
    classes->pop_back();
  } else {
    ++plan_count_;
  }
  return classes->emplace_front(std::move(built));
}

Routine Executor::fit(const std::function<Routine(const Hardware&)>& plan) const {
  Routine routine = plan(hardware_);
  for (std::int64_t limit = hardware_.target.max_group_size; !group_limits_.empty();) {
    const std::int64_t tried = limit;
    for (const Launch& launch : routine.launches) {
      const auto known = group_limits_.find(identity_of(routine, launch));
      if (known != group_limits_.end() && launch.group_size > known->second) {
        limit = std::min(limit, known->second);
      }
    }
    if (limit == tried) break;
    Hardware narrower = hardware_;
    narrower.target.max_group_size = limit;
    routine = plan(narrower);
  }
  return routine;
}

// While tuning, a setting whose group is too large must fail. Planning it again would time another
// setting under its name.
bool Executor::note_limit(std::uint64_t identity, std::size_t limit, std::int64_t group_size) {
  if (std::cmp_less_equal(group_size, limit) || !hardware_.on_trial.empty()) return false;
  return group_limits_.try_emplace(identity, static_cast<std::int64_t>(limit)).second;
}

bool Executor::build(BuiltPlan& built) {
  std::map<const compiler::Source*, detail::ProgramSource> sources;
  std::vector<detail::KernelRequest> requests;
  for (const compiler::Step& step : built.plan.steps) {
    for (const Launch& launch : step.routine.launches) {
      const compiler::Source& source = step.routine.source_of(launch);
      if (source.text.empty()) continue;
      if (!sources.contains(&source)) sources[&source] = to_program_source(source);
      requests.push_back({&sources[&source], launch.entry});
    }
  }
  const std::vector<Kernel> kernels = stream_.programs().kernels(requests);

  const Device device = stream_.queue().device();
  const bool trusts_limits = !detail::driver_of(device).understates_kernel_groups;
  bool fits = true;
  auto kernel = kernels.begin();
  for (compiler::Step& step : built.plan.steps) {
    std::vector<BuiltPlan::BuiltLaunch>& launches = built.launches.emplace_back();
    for (Launch& launch : step.routine.launches) {
      BuiltPlan::BuiltLaunch& code = launches.emplace_back();
      if (step.routine.source_of(launch).text.empty()) continue;
      code = {*kernel++, identity_of(step.routine, launch)};
      const std::size_t limit = code.kernel.limits(device).max_work_group_size;
      if (trusts_limits && note_limit(code.identity, limit, launch.group_size)) fits = false;
      launch.source = nullptr;
    }
    step.routine.source = {};
    step.routine.fused_text = std::string();
  }
  return fits;
}

Argument Executor::upload(const Numbers& numbers, const compiler::SizeTrace& trace,
                          std::span<const std::uint64_t> scalars,
                          std::list<detail::Block>& scratch) {
  std::vector<std::byte> bytes(size_of(numbers.dtype) * numbers.lanes.size());
  pack(numbers, trace, scalars, bytes);
  const Buffer<std::byte>& buffer = scratch.emplace_back(stream_.pool(), bytes.size()).buffer();
  stream_.submit(
      [&](const Queue& queue) { queue.write_async(buffer, std::span<const std::byte>(bytes)); });
  return buffer;
}

const Buffer<std::uint32_t>& Executor::counters() {
  if (!counters_) {
    counters_ = Buffer<std::uint32_t>(stream_.queue().context(),
                                      std::vector<std::uint32_t>(compiler::Counters::count));
  }
  return counters_;
}

void Executor::launch(const BuiltPlan& built, std::size_t step, std::span<const Argument> slots,
                      std::span<const std::uint64_t> scalars) {
  const Routine& routine = built.plan.steps[step].routine;
  const std::vector<BuiltPlan::BuiltLaunch>& codes = built.launches[step];
  std::list<detail::Block> scratch;
  for (const Size bytes : routine.scratch_bytes)
    scratch.emplace_back(stream_.pool(), built.trace[bytes]);
  auto code = codes.begin();
  for (const Launch& launch : routine.launches) {
    arguments_.clear();
    if (packed_.size() < launch.parameters.size()) packed_.resize(launch.parameters.size());
    for (const Parameter& parameter : launch.parameters) {
      if (const auto* slot = std::get_if<Slot>(&parameter)) {
        arguments_.push_back(slots[slot->index]);
      } else if (const auto* numbers = std::get_if<Numbers>(&parameter)) {
        const auto storage = std::as_writable_bytes(std::span(packed_[arguments_.size()]));
        arguments_.push_back(numbers->in_buffer
                                 ? upload(*numbers, built.trace, scalars, scratch)
                                 : Argument::value(pack(*numbers, built.trace, scalars, storage),
                                                   {numbers->dtype, numbers->lanes.size()}));
      } else if (const auto* memory = std::get_if<Scratch>(&parameter)) {
        const auto position = static_cast<std::ptrdiff_t>(memory->index);
        arguments_.emplace_back(std::next(scratch.begin(), position)->buffer());
      } else if (const auto* table = std::get_if<Table>(&parameter)) {
        arguments_.emplace_back(
            scratch.emplace_back(stream_.tables().find(table->key, table->make)).buffer());
      } else if (std::holds_alternative<compiler::Counters>(parameter)) {
        arguments_.emplace_back(counters());
      } else {
        arguments_.emplace_back();
      }
    }
    try {
      const std::int64_t items = built.trace[launch.groups] * launch.group_size;
      stream_.launch(code->kernel, Grid{items}.local(launch.group_size), arguments_);
    } catch (const detail::GroupTooLarge& refusal) {
      if (std::ranges::find(codes, code->identity, &BuiltPlan::BuiltLaunch::identity) != code) {
        // The driver has taken this group before, and by now an input may have changed.
        throw OutOfMemory(
            fmt::format("launch \"{}\": the driver is out of resources", launch.entry),
            Status::out_of_resources);
      }
      has_new_limit_ = note_limit(code->identity, refusal.limit(), launch.group_size);
      throw;
    }
    ++code;
  }
}

void Executor::shrink_to(std::size_t plans) {
  while (plan_count_ > plans) plan_count_ -= plans_.take_oldest().size();
}

void edit_hardware(const Stream& stream, const std::function<void(Hardware&)>& edit) {
  StreamState& state = StreamState::of(stream);
  const auto lock = state.lock();
  Hardware hardware = Executor::of(state).hardware();
  edit(hardware);
  state.plans() = std::make_unique<Executor>(state, std::move(hardware));
}

}  // namespace clade::ops
