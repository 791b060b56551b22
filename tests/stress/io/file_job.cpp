#include "stress/jobs.hpp"
#include "support/scratch_folder.hpp"

#include <clade/io/tensor_files.hpp>

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <string>

namespace clade::test {
namespace {

// A save that has failed must leave no file, not even a part of one.
void save_and_load(Workbench& bench, int seed) {
  const ScratchFolder folder;
  const auto save = [&](std::string_view name, const auto& write, const auto& contents) {
    const auto count_files = [&] {
      return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    };
    const auto before = count_files();
    try {
      write(folder / name, contents);
    } catch (const Error&) {
      EXPECT_EQ(count_files(), before);
      throw;
    }
    return (folder / name).string();
  };
  using Tensors = std::map<std::string, Tensor>;
  const auto npz = [](const std::string& path, const Tensors& all) { save_npz(path, all); };
  const auto safetensors = [](const std::string& path, const Tensors& all) {
    save_safetensors(path, all);
  };
  const Stream& stream = bench.stream();
  const std::vector<float> values = ascending<float>(seed);
  const Tensor x = load_npy(save("x.npy", save_npy, Tensor::from(values, stream)), stream);
  Tensors all = load_npz(save("x.npz", npz, Tensors{{"x", x}, {"y", x + 1}}), stream);
  all = load_safetensors(save("x.safetensors", safetensors, all), stream);
  EXPECT_EQ(all.at("x").to_vector<float>(), values);
  EXPECT_EQ(all.at("y").to_vector<float>(), ascending<float>(seed + 1));
}

}  // namespace

Job file_job() { return {"Files", save_and_load, 5}; }

}  // namespace clade::test
