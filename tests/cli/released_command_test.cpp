// What scripts that were written for a release rely on. Add to these lists, and take nothing away.

#include "cli/command_test.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <sstream>

namespace clade::test {
namespace {

using Names = std::vector<std::string>;

class ReleasedCommand : public CommandTest {
 protected:
  /// The keys of the object that the Python expression `part` finds in the command's `json`.
  Names keys_of(const Names& words, const std::string& part) {
    folder_.write("output.json", output_of(words));
    return words_in(python("from json import load\njson = load(open('output.json'))\nprint(*" +
                           part + ".keys())"));
  }

  static Names words_in(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
  }

  static auto has_all(const std::string& names) { return testing::IsSupersetOf(words_in(names)); }
};

TEST_F(ReleasedCommand, KeepsTheFlagsOfVersionZeroOne) {
  const std::map<std::string, std::string> flags{
      {"devices", "--json"},
      {"info", "--json"},
      {"doctor", ""},
      {"build", "-D -I --options --json"},
      {"run", "-D -I --options --global --local --save --print --repeat"},
      {"bind", "-D -I --options -o --output --class --namespace --depfile"},
      {"check", ""},
      {"cache", ""},
      {"tune", "--list"}};
  for (const auto& [command, own] : flags) {
    const std::string help = output_of({command, "--help"});
    // The examples name flags too, whether or not those exist.
    EXPECT_THAT(words_in(help.substr(0, help.find("Example"))), has_all(own + " --device"))
        << command;
  }
}

TEST_F(ReleasedCommand, KeepsTheJsonKeysOfVersionZeroOne) {
  EXPECT_THAT(keys_of({"devices", "--json"}, "json[0]"),
              has_all("id name type platform vendor opencl_version driver_version compute_units "
                      "global_memory_bytes selected"));

  const Names info{"info", "--json"};
  EXPECT_THAT(keys_of(info, "json['platforms'][0]"), has_all("id info devices"));
  EXPECT_THAT(keys_of(info, "json['platforms'][0]['devices'][0]"),
              has_all("id info features image_formats"));
  EXPECT_THAT(keys_of(info, "json['platforms'][0]['devices'][0]['features']"),
              has_all("fp16 fp64 compiler linker sub_devices images image_over_buffer "
                      "image_over_image coarse_svm fine_svm system_svm svm_atomics pipes "
                      "out_of_order_queues device_queues native_kernels sub_groups spirv "
                      "specialization_constants command_buffers timers"));

  folder_.write("zero.cl", "kernel void zero(global int* x) { *x = 0; }");
  const Names build{"build", "zero.cl", "--json"};
  EXPECT_THAT(keys_of(build, "json"), has_all("ok file device log kernels"));
  EXPECT_THAT(keys_of(build, "json['kernels'][0]"),
              has_all("name parameters max_work_group_size local_memory_bytes"));
  EXPECT_THAT(keys_of(build, "json['kernels'][0]['parameters'][0]"), has_all("name type"));
}

}  // namespace
}  // namespace clade::test
