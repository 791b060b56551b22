// What the list of live objects costs when it is off and on, beside the C API.

#include <clade/memory.hpp>

#include <CL/cl.h>
#include <fmt/core.h>

#include "timing.hpp"

#include <array>
#include <functional>

namespace {

constexpr int lives_per_round = 2000;
constexpr int rounds = 101;

struct Life {
  std::string_view name;
  bool is_tracked;
  std::function<void()> make_and_drop;
  std::vector<double> nanoseconds{};
};

}  // namespace

int main() {
  const clade::Context context(clade::default_device());
  const auto with_c_api = [native = context.native()] {
    clReleaseMemObject(clCreateBuffer(native, CL_MEM_READ_WRITE, 64, nullptr, nullptr));
  };
  const auto with_clade = [&] { const clade::Buffer<float> buffer(context, 16); };
  // An empty buffer has no native object, which leaves only Clade's own work.
  const auto empty = [&] { const clade::Buffer<float> buffer(context, 0); };
  std::array lives{Life{"C API", false, with_c_api}, Life{"Clade", false, with_clade},
                   Life{"Clade, tracked", true, with_clade}, Life{"Clade, empty", false, empty},
                   Life{"Clade, empty, tracked", true, empty}};
  for (int round = 0; round < rounds; ++round) {
    for (Life& life : lives) {
      clade::track_objects(life.is_tracked);
      const double seconds = bench::seconds_of([&] {
        for (int count = 0; count < lives_per_round; ++count) life.make_and_drop();
      });
      life.nanoseconds.push_back(seconds * 1e9 / lives_per_round);
    }
  }
  fmt::print("Device: {}\n\n| A buffer's life | ns |\n|---|---|\n", context.device().name());
  for (const Life& life : lives) {
    fmt::print("| {} | {:.0f} |\n", life.name, bench::median(life.nanoseconds));
  }
  return clade::live_count(clade::ObjectKind::buffer) == 0 ? 0 : 1;
}
