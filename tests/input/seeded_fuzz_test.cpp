#include "input/fuzz/targets.hpp"
#include "support/subprocess.hpp"

#include <gmock/gmock.h>

#include <array>
#include <fstream>
#include <random>
#include <set>
#include <sstream>

namespace clade::test {
namespace {

struct FuzzTarget {
  const char* name;
  bool (*run)(std::string_view);
};

std::set<std::string> seeds_of(const FuzzTarget& target) {
  std::set<std::string> seeds;
  for (const auto& file :
       std::filesystem::directory_iterator(this_program().parent_path() / "seeds" / target.name)) {
    std::ostringstream bytes;
    bytes << std::ifstream(file.path(), std::ios::binary).rdbuf();
    seeds.insert(bytes.str());
  }
  return seeds;
}

/// Makes the same changes on every system, which the standard distributions would not.
class Mutator {
 public:
  explicit Mutator(std::size_t seed) : random_(seed) {}

  std::string mutated(std::string text) {
    for (std::size_t changes = 1 + below(3); changes > 0 && !text.empty(); --changes) change(text);
    return text;
  }

 private:
  std::size_t below(std::size_t bound) { return random_() % bound; }

  void change(std::string& text) {
    constexpr std::array pieces{
        "0", "9", "-", "18446744073709551615", "e300", "\\", "\"", "\n", "\r", "/*", ":", ","};
    const std::size_t at = below(text.size());
    const std::size_t from = below(text.size());
    const std::size_t length = 1 + below(16);
    switch (below(6)) {
      case 0: text[at] = static_cast<char>(below(256)); break;
      case 1: text[at] = text[from]; break;
      case 2: text.erase(at, length); break;
      case 3: text.insert(at, text.substr(from, length)); break;
      case 4: text.insert(at, pieces[below(pieces.size())]); break;
      default: text.resize(std::max(at, from));
    }
  }

  std::mt19937 random_;
};

using SeededFuzz = testing::TestWithParam<FuzzTarget>;

TEST_P(SeededFuzz, AcceptsItsSeedsAndKeepsItsPromisesOnTheirMutations) {
  constexpr int mutations_of_each_seed = 1000;
  const std::set<std::string> seeds = seeds_of(GetParam());
  ASSERT_FALSE(seeds.empty());
  for (const std::string& seed : seeds) {
    EXPECT_TRUE(GetParam().run(seed)) << testing::PrintToString(seed);
    Mutator mutator(seed.size());
    for (int round = 0; round < mutations_of_each_seed; ++round) {
      const std::string input = mutator.mutated(seed);
      ASSERT_NO_THROW(GetParam().run(input)) << testing::PrintToString(input);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, SeededFuzz,
                         testing::Values(FuzzTarget{"binaries", fuzz::binaries},
                                         FuzzTarget{"build_log", fuzz::build_log},
                                         FuzzTarget{"exif", fuzz::exif},
                                         FuzzTarget{"declarations", fuzz::declarations},
                                         FuzzTarget{"includes", fuzz::includes},
                                         FuzzTarget{"npy", fuzz::npy}, FuzzTarget{"npz", fuzz::npz},
                                         FuzzTarget{"properties", fuzz::properties},
                                         FuzzTarget{"run_values", fuzz::run_values},
                                         FuzzTarget{"safetensors", fuzz::safetensors},
                                         FuzzTarget{"tuning_table", fuzz::tuning_table}),
                         [](const auto& target) { return target.param.name; });

}  // namespace
}  // namespace clade::test
