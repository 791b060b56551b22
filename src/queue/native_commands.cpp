#include <clade/queue/native_kernel.hpp>

#include "device/event_state.hpp"
#include "device/feature.hpp"
#include "queue/transfer.hpp"

#include <vector>

namespace clade::detail {
namespace {

// The block is the kernel, and then a word for each buffer that the driver turns into its address.
void run_native_kernel(void* block) noexcept {
  auto* const words = static_cast<void* const*>(block);
  NativeKernel& kernel = *static_cast<NativeKernel*>(words[0]);
  try {
    kernel.run(words + 1);
  } catch (const std::exception& error) {
    kernel.error = std::current_exception();
    if (!kernel.is_awaited) log(LogLevel::error, "a native kernel threw: {}", error.what());
  } catch (...) {
    kernel.error = std::current_exception();
    if (!kernel.is_awaited) log(LogLevel::error, "a native kernel threw");
  }
  if (kernel.error) *kernel.outcome = Status::invalid_operation;
}

}  // namespace

Event launch_native(const Submission& submission, const std::shared_ptr<NativeKernel>& kernel,
                    std::span<const AnyBuffer* const> buffers) {
  constexpr const char* action = "launch a native kernel";
  require(queue_of(submission).device, Feature::native_kernels, action);
  kernel->is_awaited = submission.until == Until::finished;

  std::vector<void*> block(1 + buffers.size());
  block[0] = kernel.get();
  std::vector<raw::cl_mem> memories;
  std::vector<const void*> places;
  for (std::size_t index = 0; index < buffers.size(); ++index) {
    raw::cl_mem memory =
        usable_memory(submission, action, state_of(*buffers[index]), HostUse::none);
    if (memory == nullptr) continue;
    block[1 + index] = memory;
    memories.push_back(memory);
    places.push_back(&block[1 + index]);
  }
  const HostOwner owner = kernel->is_awaited ? nullptr : released_off_driver(kernel);
  Event event =
      enqueue(submission, {.action = action, .host_owner = owner}, [&](const EnqueueSlots& slots) {
        return raw::enqueue_native_kernel(
            slots.queue, run_native_kernel, block.data(), block.size() * sizeof(void*),
            static_cast<std::uint32_t>(memories.size()),
            memories.empty() ? nullptr : memories.data(), places.empty() ? nullptr : places.data(),
            slots.wait_count, slots.wait_list, slots.event);
      });
  if (kernel->is_awaited && kernel->error) std::rethrow_exception(kernel->error);
  if (!event) return event;
  Progress progress = state_of(event).progress;
  progress.host_outcome = kernel->outcome;
  return make_handle<Event, EventState>(std::move(progress), state_of(event).origin());
}

}  // namespace clade::detail
