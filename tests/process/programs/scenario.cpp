// Does what its first argument names, for tests of what happens to a whole process.

#include <clade/base/counters.hpp>
#include <clade/clade.hpp>
#include <clade/raw/table.hpp>

#include "base/system.hpp"
#include "support/stored_binaries.hpp"
#include "support/value_kernel.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>
#include <latch>
#include <map>
#include <string>
#include <thread>

using namespace clade;

namespace {

Program seven(const Context& context) {
  const Program program = Program::from_source(context, test::value_kernel);
  program.build(BuildOptions().define("VALUE", 7));
  return program;
}

void report(const Program& program) {
  const int value = test::value_from(program);
  fmt::print("{} after {} compilations\n", value, counters().compilations);
}

void build(const Context& context) { report(seven(context)); }

// Builds where a write past a file's first 100 bytes fails, and has this reaction. That holds only
// once the driver has handed over the binary for the cache, since it writes files of its own.
template <void (*Reaction)(int)>
void build_without_room(const Context& context) {
  constexpr raw::Command ask = raw::Command::get_program_info;
  static rlimit usual;
  getrlimit(RLIMIT_FSIZE, &usual);
  raw::Table table = raw::system_table();
  table.set<ask>([](raw::cl_program program, ProgramInfo query, std::size_t room, void* value,
                    std::size_t* size) {
    const Status status = raw::system_table().get<ask>()(program, query, room, value, size);
    if (query == ProgramInfo::binaries && value != nullptr) {
      const rlimit small{.rlim_cur = 100, .rlim_max = usual.rlim_max};
      std::signal(SIGXFSZ, Reaction);
      setrlimit(RLIMIT_FSIZE, &small);
    }
    return status;
  });
  const raw::ScopedTable scope(table);
  const Program program = seven(context);
  setrlimit(RLIMIT_FSIZE, &usual);
  report(program);
  test::store_binaries_now();
}

void carry_on(int /*signal*/) {}

void wait_to_be_killed(int /*signal*/) { pause(); }

void trace_on_a_full_disk(const Context& context) {
  const Buffer<int> buffer(context, 1);
  const Queue queue(context);
  const rlimit small{.rlim_cur = 1000, .rlim_max = 1000};
  std::signal(SIGXFSZ, carry_on);
  setrlimit(RLIMIT_FSIZE, &small);
  for (int turn = 0; turn < 100; ++turn) queue.write(buffer, std::vector{turn});
}

void tensors(const Context& /*context*/) {
  const auto value = sum(ones({64}).eval() * 2).item<float>();
  fmt::print("{} {}\n", value, counters().compilations == 0 ? "cached" : "compiled");
}

void drop_queue(const Context& context) {
  Queue(context).launch(seven(context).kernel("get"), Grid{1}, Buffer<int>(context, 1));
}

void drop_build(const Context& context) {
  Program::from_source(context, "kernel void late() {}").build_async();
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

void drop_pool(const Context& context) {
  QueuePool(context).acquire()->launch(seven(context).kernel("get"), Grid{1},
                                       Buffer<int>(context, 1));
}

void stall(const Context& context) {
  static const UserEvent never(context);
  static const Queue queue(context);
  queue.after(never).launch(seven(context).kernel("get"), Grid{1}, Buffer<int>(context, 1));
}

void keep_mapping(const Context& context) {
  static const Mapping<int> mapping = Queue(context).map(Buffer<int>(context, 4));
}

void wait_too_late(const Context& /*context*/) {
  static struct Waiter {
    Promise<void> never;
    ~Waiter() {
      try {
        never.future().wait();
      } catch (const Error& error) {
        fmt::print("{}", error.what());
      }
    }
  } waiter;
  static_cast<void>(executor());
}

void exit_on_a_thread(const Context& context) {
  drop_queue(context);
  std::thread([] { std::exit(0); }).join();
}

void leak(const Context& context) {
  fmt::print("{}:{}", __FILE__, __LINE__ + 1);
  [[maybe_unused]] static const auto* const lost = new Buffer<float>(context, 256);
}

void two_queues(const Context& context) {
  const std::vector<SourceFile> files{{"a \"b\" \xE9.cl", test::value_kernel}};
  const Program program = Program::from_embedded(context, files);
  program.build(BuildOptions().define("VALUE", 7));
  const Buffer<int> buffer(context, 10);
  Queue(context).write(buffer, std::vector<int>(10));
  const Queue second(context);
  second.launch(program.kernel("get"), Grid{1, 1}, buffer);
  second.read_async(buffer, 0, 2);
}

const pid_t first_process = getpid();

// Intel's runtime finishes all queues as it is unloaded, which hangs if the fork came during a
// command. This runs after every destructor of Clade's, and before that.
[[gnu::destructor]] void leave_before_intels_runtime_is_unloaded() {
  if (getpid() == first_process || detail::environment_variable("CLADE_TEST_RUNTIME") != "intel")
    return;
  std::fflush(stdout);
  _exit(0);
}

// True in the child, which is killed before the exit's grace for work in flight would be over.
bool forks_into_child(unsigned seconds = 4) {
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    alarm(seconds);
    return true;
  }
  int status = 0;
  waitpid(child, &status, 0);
  fmt::print("the child ended with {}\n", status);
  return false;
}

// Prints the names of the uses whose error names the fork.
void try_uses(const std::vector<std::pair<const char*, std::function<void()>>>& uses) {
  std::string refused;
  for (const auto& [name, use] : uses) {
    try {
      use();
    } catch (const Error& error) {
      if (std::string_view(error.what()).find("made by fork") == std::string_view::npos) throw;
      refused += fmt::format("{}{}", refused.empty() ? "" : " ", name);
    }
  }
  fmt::print("{}\n", refused);
}

void fork_after_use(const Context& context) {
  const Tensor x = ones({64}).eval();
  const Tensor total = sum(x * 2).eval();
  const Queue queue(context);
  const Program program = seven(context);
  const Kernel kernel = program.kernel("get");
  const Buffer<int> buffer(context, 1);
  const Mapping<int> mapping = queue.map(Buffer<int>(context, 4));
  const Event launched = queue.launch_async(kernel, Grid{1}, buffer);
  Promise<int> promise;
  const Future<int> pending = promise.future();
  const Future<int> later = pending.then([](int value) { return value; });
  if (!forks_into_child()) {
    fmt::print("the parent gets {}\n", total.item<float>());
    return;
  }
  try_uses({{"evaluate", [&] { (x + 1).eval(); }},
            {"read", [&] { static_cast<void>(total.item<float>()); }},
            {"upload", [] { static_cast<void>(Tensor::from({1, 2})); }},
            {"launch", [&] { queue.launch(kernel, Grid{1}, buffer); }},
            {"finish", [&] { queue.finish(); }},
            {"wait", [&] { launched.wait(); }},
            {"get", [&] { later.wait(); }},
            {"then", [&] { pending.then([](int) {}); }},
            {"build", [&] { program.build_async().wait(); }},
            {"devices", [] { static_cast<void>(devices()); }},
            {"context", [&] { static_cast<void>(Context(default_device())); }}});
}

// Forks while one thread is inside a launch, with its kernel's lock, and one waits for a future.
void fork_under_locks(const Context& context) {
  const Queue queue(context);
  const Kernel kernel = seven(context).kernel("get");
  const Buffer<int> buffer(context, 1);
  const auto launch = [&] { queue.launch(kernel, Grid{1}, buffer); };
  Promise<void> forked;
  const Future<void> resume = forked.future();
  std::latch is_inside(1);
  const raw::ScopedInterceptor stall([&](raw::Command command) {
    if (command != raw::Command::enqueue_nd_range_kernel) return Status::success;
    is_inside.count_down();
    resume.wait();
    return Status::success;
  });
  std::thread launcher(launch);
  is_inside.wait();
  if (forks_into_child()) {
    launcher.detach();
    return try_uses({{"launch", launch}});
  }
  forked.set_value();
  launcher.join();
  queue.finish();
}

// Under a limit on address space, a CPU's stream must refuse before the driver has to.
void exhaust_address_space(const Context& context) {
  const Stream stream(context);
  const std::vector<float> chunk(10'000'000, 1);
  Tensor total = zeros({chunk.size()}, stream);
  for (int turn = 0; turn < 120; ++turn) total += Tensor::from(chunk, stream);
  fmt::print("{}\n", min(total).item<int>());
  std::vector<Tensor> kept;
  try {
    while (kept.size() < 150) kept.push_back(Tensor::from(chunk, stream));
  } catch (const OutOfMemory&) {
    fmt::print("out of memory\n");
  }
}

void fork_first() {
  if (!forks_into_child(200)) return;
  const Context context(default_device());
  const Buffer<int> buffer(context, std::vector{1});
  fmt::print("{} of {}\n", Queue(context).read_async(buffer).get().at(0), buffer.size());
}

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, void (*)(const Context&)> scenarios{
      {"build", build},
      {"build_on_a_full_disk", build_without_room<carry_on>},
      {"stall_while_storing", build_without_room<wait_to_be_killed>},
      {"trace_on_a_full_disk", trace_on_a_full_disk},
      {"tensors", tensors},
      {"drop_queue", drop_queue},
      {"drop_build", drop_build},
      {"drop_pool", drop_pool},
      {"stall", stall},
      {"keep_mapping", keep_mapping},
      {"wait_too_late", wait_too_late},
      {"leak", leak},
      {"exit_on_a_thread", exit_on_a_thread},
      {"fork_after_use", fork_after_use},
      {"fork_under_locks", fork_under_locks},
      {"exhaust_address_space", exhaust_address_space},
      {"two_queues", two_queues}};
  if (argc != 2) return 2;
  if (std::string_view(argv[1]) == "fork_first") {
    fork_first();
  } else {
    scenarios.at(argv[1])(Context(default_device()));
  }
}
