// What src/base/system/windows does, and what `long` being 32 bits could break.

#include <clade/clade.hpp>
#include <clade/io.hpp>
#include <clade/raw/loader.hpp>

#include "base/output_file.hpp"
#include "base/path.hpp"
#include "base/system.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace clade::test {
namespace {

namespace fs = std::filesystem;
using detail::to_path;

// under_wine.py starts the program in an empty folder. No ANSI code page has all these letters.
std::string odd_path(const std::string& name) { return "Grüße 日本 " + name; }

constexpr std::int64_t past_32_bits = (std::int64_t{5} << 30U) + 1;

TEST(WindowsFiles, AreCreatedOnlyOnce) {
  const std::string path = odd_path("once");
  EXPECT_TRUE(detail::create_file(path, false));
  EXPECT_FALSE(detail::create_file(path, false));
  EXPECT_EQ(errno, EEXIST);
  EXPECT_TRUE(fs::exists(L"Grüße 日本 once"));
}

TEST(WindowsFiles, HavePositionsPastFourGibibytes) {
  const detail::FileHandle file = detail::create_file(odd_path("long"), false);
  ASSERT_EQ(detail::seek_file(file.get(), past_32_bits, SEEK_SET), 0);
  EXPECT_EQ(detail::file_position(file.get()), past_32_bits);
}

TEST(WindowsFiles, AFolderIsLockedUntilItsLockIsClosed) {
  detail::FileHandle first = detail::open_folder_lock(".");
  const detail::FileHandle second = detail::open_folder_lock(".");
  ASSERT_TRUE(first && second);
  EXPECT_TRUE(detail::try_lock_file(first.get()));
  EXPECT_FALSE(detail::try_lock_file(second.get()));
  first.reset();
  EXPECT_TRUE(detail::try_lock_file(second.get()));
}

TEST(WindowsFiles, AreReplacedOnlyAtCommit) {
  const std::string folder = odd_path("replaced");
  const std::string path = folder + "/file";
  fs::create_directory(to_path(folder));
  write_file(path, std::vector<std::byte>(1));
  detail::OutputFile(path).write(std::vector<std::byte>(2));
  EXPECT_EQ(fs::file_size(to_path(path)), 1);
  write_file(path, std::vector<std::byte>(3, std::byte{'\n'}));
  EXPECT_EQ(fs::file_size(to_path(path)), 3);
  EXPECT_EQ(std::distance(fs::directory_iterator(to_path(folder)), {}), 1);
}

TEST(WindowsFiles, OneThatIsOpenIsNotReplaced) {
  const std::string path = odd_path("open");
  write_file(path, std::vector<std::byte>(1));
  const detail::FileHandle reader = detail::open_file(path, "rb");
  EXPECT_THAT([&] { write_file(path, std::vector<std::byte>(2)); }, throws<Error>(path));
  EXPECT_EQ(fs::file_size(to_path(path)), 1);
}

TEST(WindowsTensors, SurviveEachFileFormat) {
  // Text mode would change a line feed, and stop reading at a Ctrl-Z.
  const std::vector<std::int64_t> values{'\n', '\r', 0x1A, past_32_bits, -past_32_bits};
  const Tensor x = Tensor::from(values);
  save_npy(odd_path("x.npy"), x);
  save_npz(odd_path("x.npz"), {{"x", x}});
  save_safetensors(odd_path("x.safetensors"), {{"x", x}});
  EXPECT_EQ(load_npy(odd_path("x.npy")).to_vector<std::int64_t>(), values);
  EXPECT_EQ(load_npz(odd_path("x.npz")).at("x").to_vector<std::int64_t>(), values);
  EXPECT_EQ(load_safetensors(odd_path("x.safetensors")).at("x").to_vector<std::int64_t>(), values);
}

TEST(WindowsTensors, KeepSixtyFourBits) {
  static_assert(dtype_of<long> == DType::i32 && dtype_of<long long> == DType::i64);
  static_assert(dtype_of<std::size_t> == DType::u64);
  const Tensor x = Tensor::from(std::vector<std::int64_t>{3, 1, 2}) * past_32_bits;
  EXPECT_EQ(sum(x).item<std::int64_t>(), 6 * past_32_bits);
  EXPECT_EQ(sort(x)(0).item<std::int64_t>(), past_32_bits);
  EXPECT_EQ(zeros({past_32_bits}).size(), past_32_bits);
}

TEST(WindowsKernels, AWrongWidthIsNamed) {
  const Context context(default_device());
  const Program program = Program::from_source(context, "kernel void k(global long* x) {}");
  program.build();
  const Queue queue(context);
  EXPECT_THAT([&] { queue.launch(program.kernel("k"), Grid{1}, Buffer<long>(context, 2)); },
              throws<ArgumentError>("long"));
  queue.launch(program.kernel("k"), Grid{1}, Buffer<std::int64_t>(context, 2));
  queue.finish();
}

TEST(WindowsKernels, AFeatureThatTheLoaderLacksIsNotOffered) {
  const bool has_function = raw::has(raw::Command::svm_alloc);
  EXPECT_EQ(default_device().supports(Feature::coarse_svm), has_function);
}

}  // namespace
}  // namespace clade::test
