#include <clade/base/error.hpp>
#include <clade/io/npy.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "support/subprocess.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace clade {
namespace {

namespace fs = std::filesystem;

class Npy : public testing::Test {
 protected:
  std::string python(std::string_view code) { return test::run_python(code, folder_.path()); }

  auto reading(const std::string& name) {
    return [this, name] { return read_npy(folder_ / name); };
  }

  auto reading_header(const std::string& dictionary) {
    const std::string start{'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0};
    folder_.write("made.npy", start + static_cast<char>(dictionary.size()) + '\0' + dictionary +
                                  std::string(8, '\2'));
    return reading("made.npy");
  }

  test::ScratchFolder folder_;
};

TEST_F(Npy, ReadsEveryFormThatNumPyWritesAndWritesWhatItReads) {
  python(R"(
import itertools
for code in 'b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 c8 c16'.split():
    values = np.random.default_rng(1).uniform(0, 120, (2, 3, 4))
    plain = (values > 60 if code == 'b1' else values * (1 + 2j) if code[0] == 'c' else values)
    plain.astype(code).tofile(f'{code}.raw')
    for (n, (endian, order, version)) in enumerate(itertools.product('<>', 'CF', (1, 2, 3))):
        with open(f'{code}-{n}.npy', 'wb') as file:
            np.lib.format.write_array(file, plain.astype(endian + code, order=order), (version, 0))
)");
  using enum DType;
  const std::vector<std::pair<std::string, DType>> types{
      {"b1", boolean}, {"i1", i8},  {"i2", i16}, {"i4", i32},  {"i8", i64},
      {"u1", u8},      {"u2", u16}, {"u4", u32}, {"u8", u64},  {"f2", f16},
      {"f4", f32},     {"f8", f64}, {"c8", c64}, {"c16", c128}};
  for (const auto& [code, dtype] : types) {
    const std::string expected = folder_.read(code + ".raw");
    for (int form = 0; form < 12; ++form) {
      SCOPED_TRACE(fmt::format("{}-{}", code, form));
      const HostArray array = read_npy(folder_ / fmt::format("{}-{}.npy", code, form));
      EXPECT_EQ(array.dtype(), dtype);
      EXPECT_EQ(array.shape(), (Shape{2, 3, 4}));
      EXPECT_TRUE(std::ranges::equal(array.bytes(), std::as_bytes(std::span(expected))));
      write_npy(folder_ / "ours.npy", array);
      EXPECT_EQ(folder_.read("ours.npy"), folder_.read(code + "-0.npy"));
    }
  }
}

TEST_F(Npy, ScalarsVectorsAndEmptyArraysGoBothWays) {
  write_npy(folder_ / "0 é.npy", HostArray::from(std::array{2.5}, {}));
  write_npy(folder_ / "1 é.npy", HostArray::from(std::vector{7, -8}, {2}));
  write_npy(folder_ / "2 é.npy", HostArray(DType::f32, {0, 7}));
  EXPECT_EQ(python(R"(
for n in range(3):
    array = np.load(f'{n} \u00e9.npy')
    print(array.dtype, array.shape, array.tolist())
    np.save(f'{n}.npy', array)
)"),
            "float64 () 2.5\nint32 (2,) [7, -8]\nfloat32 (0, 7) []\n");
  EXPECT_THAT(read_npy(folder_ / "0.npy").values<double>()[0], 2.5);
  EXPECT_EQ(read_npy(folder_ / "1.npy").shape(), Shape{2});
  EXPECT_EQ(read_npy(folder_ / "2.npy").shape(), (Shape{0, 7}));
}

TEST_F(Npy, ReadsHeadersOfOtherWriters) {
  const HostArray array =
      reading_header(R"({"shape":(1L,2L),"fortran_order":False,"descr":"|b1"})")();
  EXPECT_EQ(array.shape(), (Shape{1, 2}));
  EXPECT_EQ(array.bytes()[1], std::byte{1});
}

TEST_F(Npy, RefusesOtherKindsOfArrayByName) {
  python(R"(
np.save('object.npy', np.array([{}], dtype=object))
np.save('record.npy', np.zeros(2, dtype=[('x', 'f4')]))
np.save('text.npy', np.array(['a']))
np.save('wide.npy', np.array([1j], np.clongdouble))
np.savez('archive.npz', np.zeros(2))
)");
  EXPECT_THAT(reading("object.npy"), test::throws<Unsupported>("object.npy", "object array"));
  EXPECT_THAT(reading("record.npy"), test::throws<Unsupported>("structured array"));
  EXPECT_THAT(reading("text.npy"), test::throws<Unsupported>("strings"));
  EXPECT_THAT(reading("wide.npy"), test::throws<Unsupported>("wide.npy", "astype('complex128')"));
  EXPECT_THAT(reading("archive.npz"), test::throws<Unsupported>(".npz; read it with load_npz"));
  EXPECT_THAT(reading("absent.npy"), test::throws<Error>("absent.npy", "No such file"));
}

TEST_F(Npy, RefusesAFileCutAnywhere) {
  write_npy(folder_ / "whole.npy", HostArray(DType::f32, {2, 3}));
  const std::string whole = folder_.read("whole.npy");
  for (std::size_t size = 6; size < whole.size(); ++size) {
    folder_.write("cut.npy", whole.substr(0, size));
    EXPECT_THAT(reading("cut.npy"), test::throws<Error>("truncated")) << size;
  }
}

TEST_F(Npy, RefusesBadHeadersBeforeAllocating) {
  const std::string start = "{'descr': '<f8', 'fortran_order': False, 'shape': ";
  EXPECT_THAT(reading_header(start + "(1000000000000000,)}"),
              test::throws<Error>("claims [1000000000000000] of f64, but 8 bytes"));
  EXPECT_THAT(reading_header(start + "(4294967296, 4294967296)}"), test::throws<Error>("claims"));
  for (const char* end :
       {"(-1,)}", "(99999999999999999999,)}", "(1,)", "(1,), 'x': 1}", "(1,)} x"}) {
    EXPECT_THAT(reading_header(start + end), test::throws<Error>("malformed")) << end;
  }
  EXPECT_THAT(reading_header("{'descr': '<f8'}"), test::throws<Error>("malformed"));
  folder_.write("new.npy", std::string("\x93NUMPY\4\0", 8));
  EXPECT_THAT(reading("new.npy"), test::throws<Unsupported>("version 4.0"));
}

TEST_F(Npy, AFailedSaveLeavesTheOldFileAndNothingElse) {
  folder_.write("kept.npy", "old");
  const auto saving = [&](DType dtype) {
    return [this, dtype] { write_npy(folder_ / "kept.npy", HostArray(dtype, {100000})); };
  };
  EXPECT_THAT(saving(DType::bf16), test::throws<Unsupported>("bf16"));

  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  const rlimit small{.rlim_cur = 65536, .rlim_max = limit.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  EXPECT_THAT(saving(DType::f32), test::throws<Error>("kept.npy", "too large"));
  setrlimit(RLIMIT_FSIZE, &limit);
  std::signal(SIGXFSZ, handler);

  EXPECT_EQ(folder_.read("kept.npy"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder_.path()), {}), 1);
}

TEST_F(Npy, SavingKeepsLinksAndPermissions) {
  folder_.write("target.npy", "old");
  fs::permissions(folder_ / "target.npy", fs::perms::owner_all);
  fs::create_symlink("target.npy", folder_ / "link.npy");
  write_npy(folder_ / "link.npy", HostArray(DType::u8, {3}));
  EXPECT_TRUE(fs::is_symlink(folder_ / "link.npy"));
  EXPECT_EQ(fs::status(folder_ / "target.npy").permissions(), fs::perms::owner_all);
  EXPECT_EQ(read_npy(folder_ / "target.npy").shape(), Shape{3});
}

TEST_F(Npy, SavingFollowsALinkToAFileThatDoesNotExistYet) {
  fs::create_directory(folder_ / "results");
  fs::create_symlink("results/latest.npy", folder_ / "link.npy");
  fs::create_symlink("first.npy", folder_ / "results/latest.npy");
  write_npy(folder_ / "link.npy", HostArray(DType::u8, {3}));
  EXPECT_TRUE(fs::is_symlink(folder_ / "link.npy"));
  EXPECT_EQ(read_npy(folder_ / "results/first.npy").shape(), Shape{3});

  fs::create_symlink("loop.npy", folder_ / "loop.npy");
  EXPECT_THAT([&] { write_npy(folder_ / "loop.npy", HostArray(DType::u8, {3})); },
              test::throws<Error>("loop.npy", "symbolic links"));
}

/// Saves a new file and then "kept.npy", as a user whom permissions stop.
[[noreturn]] void save_without_privileges(const fs::path& folder) {
  constexpr uid_t nobody = 65534;
  fs::current_path(folder);
  if (geteuid() == 0 && setuid(nobody) != 0) std::_Exit(2);
  try {
    for (const char* name : {"new.npy", "kept.npy"}) write_npy(name, HostArray(DType::u8, {3}));
  } catch (const Error& error) {
    std::fputs(error.what(), stderr);
  }
  std::_Exit(0);
}

TEST_F(Npy, SavingRefusesAFileThatIsProtectedFromWriting) {
  folder_.write("kept.npy", "old");
  fs::permissions(folder_ / "kept.npy", fs::perms::owner_read);
  fs::permissions(folder_.path(), fs::perms::all);
  EXPECT_EXIT(save_without_privileges(folder_.path()), testing::ExitedWithCode(0),
              "kept.npy.*Permission denied");
  EXPECT_EQ(folder_.read("kept.npy"), "old");
}

}  // namespace
}  // namespace clade
