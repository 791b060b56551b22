#include "jobs.hpp"

#include "runtime/faults.hpp"
#include "support/devices.hpp"
#include "support/runtime.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace clade::test {
namespace {

constexpr std::string_view bench_source = R"(
kernel void add(global int* values, int amount) { values[get_global_id(0)] += amount; }

kernel void spin(volatile global uint* state, int rounds) {
  for (int round = 0; round < rounds; ++round) *state = *state * 3 + 1;
}

#ifdef __IMAGE_SUPPORT__
kernel void first_channel(read_only image2d_t image, sampler_t sampler, global int* values) {
  const int i = get_global_id(0);
  values[i] = read_imagei(image, sampler, (int2)(i % 8, i / 8)).x;
}
#endif
)";

constexpr std::string_view small_source =
    "kernel void add(global int* x, int n) { x[get_global_id(0)] += n; }";

Grid whole_grid() { return Grid{job_size}.local(1); }

void expect_adds(const Queue& queue, const Kernel& add, int seed) {
  const Buffer<int> values(queue.context(), ascending(seed));
  queue.launch(add, whole_grid(), values, 1);
  queue.launch(add, whole_grid(), values, 2);
  EXPECT_EQ(queue.read(values), ascending(seed + 3));
}

void open_device(Workbench& /*bench*/, int seed) {
  const Context context(default_device());
  const Queue queue = Queue::retain(Queue(context).native());
  EXPECT_EQ(queue.read(Buffer<int>(context, ascending(seed))), ascending(seed));
}

void build_from_source(Workbench& bench, int seed) {
  // The sweep's next job has an even seed, and so meets what the failed one has left in the cache.
  if (seed % 2 == 1) clear_disk_cache();
  const Program program = Program::from_source(shared_context(), small_source);
  program.build();
  if (seed % 2 == 0) expect_adds(bench.queue(), program.kernel("add"), seed);
}

void build_from_binary(Workbench& bench, int seed) {
  const Program program = Program::from_binary(shared_context(), bench.program().binary());
  program.build();
  expect_adds(bench.queue(), program.kernel("add"), seed);
}

void build_from_cache(Workbench& bench, int seed) {
  const Program program = Program::from_source(shared_context(), small_source);
  program.build_async().get();
  expect_adds(bench.queue(), program.kernel("add"), seed);
}

void launch(Workbench& bench, int seed) { expect_adds(bench.queue(), bench.add(), seed); }

// The tuner runs the kernel many times, and must put back what that overwrites.
void tune_kernel(Workbench& bench, int seed) {
  const Program program = Program::from_source(shared_context(), small_source);
  const Buffer<int> values(shared_context(), ascending(seed));
  const TuningResult result =
      KernelTuner(program, "add").try_local({1}).tune(bench.queue(), Grid{job_size}, values, 1);
  EXPECT_EQ(bench.queue().read(values), ascending(seed));
  EXPECT_EQ(result.best.local, std::vector<std::size_t>{1});
  // A lookup that meets a fault gives the empty setting. The sweep's faults come with an odd seed.
  const KernelSetting found = tuned_setting(program, "add");
  EXPECT_TRUE(found == result.best || (seed % 2 == 1 && found == KernelSetting{}));
}

void transfer(Workbench& bench, int seed) {
  const Queue& queue = bench.queue();
  const Buffer<int> first(queue.context(), 2 * job_size);
  const Buffer<int> second(queue.context(), job_size);
  bench.keep_busy(queue);
  queue.write(first, ascending(seed));
  // PoCL 7.1 makes sub-buffers of its own for the rest of the buffer, and frees them with it, while
  // its threads may still hold them. No call tells when they have let go.
  queue.copy(runtime() == Runtime::pocl7 ? first : first.sub_buffer(0, job_size), second, 0, 0,
             job_size);
  queue.fill(first, seed);
  EXPECT_EQ(queue.map(first, MapAccess::read).data()[job_size], seed);
  EXPECT_EQ(queue.read(second), ascending(seed));
}

void use_images(Workbench& bench, int seed) {
  const Queue& queue = bench.queue();
  constexpr ImageFormat format(ChannelOrder::rgba, ChannelType::signed_int32);
  const Image first(queue.context(), format, ImageDescriptor::image2d(8, 8));
  const Image second(queue.context(), format, ImageDescriptor::image2d(8, 8));
  std::vector<int> channels;
  for (const int value : ascending(seed)) channels.insert(channels.end(), 4, value);
  bench.keep_busy(queue);
  queue.write_async(first, channels);
  queue.copy(first, second);
  const Buffer<int> values(queue.context(), job_size);
  bench.keep_busy(queue);
  queue.launch(bench.program().kernel("first_channel"), whole_grid(), second,
               Sampler(queue.context()), values);
  const Sampler reusing_freed_memory(queue.context(), Coordinates::normalized);
  EXPECT_EQ(queue.read_async<int>(second).get(), channels);
  EXPECT_EQ(queue.read(values), ascending(seed));
}

Task<std::vector<int>> add_on_two_queues(Queue first, Queue second, Kernel add, int seed) {
  const Buffer<int> values(first.context(), job_size);
  const Event written = first.write_async(values, ascending(seed));
  co_await second.after(written).launch_async(add, whole_grid(), values, 1);
  co_return co_await first.read_async(values);
}

void await_commands(Workbench& bench, int seed) {
  bench.keep_busy(bench.queue());
  EXPECT_EQ(sync_wait(add_on_two_queues(bench.queue(), bench.stream().queue(), bench.add(), seed)),
            ascending(seed + 1));
}

void borrow_memory(Workbench& bench, int seed) {
  const Queue& queue = bench.queue();
  const Buffer<int> values(queue.context(), ascending(seed));
  std::vector<int> host(job_size);
  bench.keep_busy(queue);
  queue.read_into_async(values, borrow(host)).wait();
  EXPECT_EQ(host, ascending(seed));
}

void complete_user_event(Workbench& bench, int seed) {
  const Queue& queue = bench.queue();
  const Buffer<int> values(queue.context(), job_size);
  const UserEvent gate(queue.context());
  queue.after(gate).write_async(values, ascending(seed));
  const auto result = queue.read_async(values);
  gate.complete();
  EXPECT_EQ(result.get(), ascending(seed));
}

void fail_user_event(Workbench& bench, int seed) {
  const Queue queue(shared_context());
  const Buffer<int> values(queue.context(), ascending(seed));
  const UserEvent gate(queue.context());
  const Event added = queue.after(gate).launch_async(bench.add(), whole_grid(), values, 1);
  gate.fail();
  EXPECT_THROW(added.wait(), Error);
  EXPECT_EQ(bench.queue().read(values), ascending(seed));
}

void replay(Workbench& bench, int seed) {
  const Queue& queue = bench.queue();
  const Buffer<int> values(queue.context(), ascending(seed));
  const CommandBuffer recording(queue);
  recording.launch(bench.add(), whole_grid(), values, 1);
  queue.replay(recording);
  queue.replay_async(recording).wait();
  EXPECT_EQ(queue.read(values), ascending(seed + 2));
}

void share_memory(Workbench& bench, int seed) {
  const Queue& queue = bench.queue();
  Svm<int> values(queue.context(), job_size);
  queue.write(values, ascending(seed));
  bench.keep_busy(queue);
  queue.launch(bench.add(), whole_grid(), values, 1);
  const auto result = queue.read_async(values);
  values.reset();
  EXPECT_EQ(result.get(), ascending(seed + 1));
}

void stage(Workbench& bench, int seed) {
  constexpr std::size_t enough_for_two_threads = 530'000;
  static const std::vector<int> source = ascending(0, enough_for_two_threads + 1000);
  const auto sent = std::span(source).subspan(seed, enough_for_two_threads);
  const Buffer<std::byte> buffer(shared_context(), sent.size_bytes());
  std::vector<int> received(sent.size());
  const detail::Faults faults(bench.staging().upload(std::as_bytes(sent), buffer));
  bench.staging().download(buffer, std::as_writable_bytes(std::span(received)));
  faults.request().wait();
  EXPECT_TRUE(std::ranges::equal(sent, received));

  // The pinned memory is given up while an upload still needs it.
  bench.keep_busy(bench.queue());
  std::ignore = bench.staging().upload(std::as_bytes(sent.last(1)), buffer);
  bench.staging().trim();
  EXPECT_EQ(bench.queue().read(buffer.reinterpret<int>(), 0, 1).front(), sent.back());
}

}  // namespace

const Queue& Workbench::queue() {
  if (!queue_) queue_ = Queue(shared_context());
  return queue_;
}

const Stream& Workbench::stream() {
  if (!stream_) stream_ = Stream(shared_context());
  return stream_;
}

detail::Staging& Workbench::staging() {
  if (!staging_) staging_ = std::make_unique<detail::Staging>(queue());
  return *staging_;
}

const Program& Workbench::program() {
  if (!program_) program_ = built_program(bench_source);
  return program_;
}

const Kernel& Workbench::add() {
  if (!add_) add_ = program().kernel("add");
  return add_;
}

void Workbench::keep_busy(const Queue& queue) {
  if (delay_rounds_ == 0) return;
  queue.launch(program().kernel("spin"), Grid{1}, Buffer<std::uint32_t>(queue.context(), 1),
               delay_rounds_);
}

std::vector<Job> supported_jobs() {
  std::vector<Job> jobs{{"OpenADevice", open_device, 0},
                        {"BuildFromSource", build_from_source, 0},
                        {"BuildFromABinary", build_from_binary, 1},
                        {"BuildFromTheCache", build_from_cache, 1},
                        {"Launch", launch, 400},
                        {"TuneAKernel", tune_kernel, 1},
                        {"Transfer", transfer, 100},
                        {"Await", await_commands, 100},
                        {"Borrow", borrow_memory, 100},
                        {"CompleteAUserEvent", complete_user_event, 20},
                        {"FailAUserEvent", fail_user_event, 10},
                        {"Replay", replay, 50},
                        {"Stage", stage, 2}};
  std::ranges::copy(tensor_jobs(), std::back_inserter(jobs));
#ifdef CLADE_TEST_IO
  jobs.push_back(file_job());
#endif
  if (can_test(Feature::images)) jobs.push_back({"Images", use_images, 50});
  if (can_test(Feature::coarse_svm)) jobs.push_back({"Svm", share_memory, 50});
  if (const char* const pattern = std::getenv("CLADE_TEST_JOBS")) {
    const auto is_chosen = testing::Matches(testing::ContainsRegex(pattern));
    std::erase_if(jobs, [&](const Job& job) { return !is_chosen(std::string(job.name)); });
  }
  return jobs;
}

}  // namespace clade::test
