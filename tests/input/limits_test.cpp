#include <clade/base/error.hpp>
#include <clade/io/npy.hpp>
#include <clade/io/picture.hpp>
#include <clade/program/source_file.hpp>

#include "io/npy_header.hpp"
#include "program/assemble.hpp"
#include "runtime/tuning/tuning_table.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "support/subprocess.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>
#include <functional>

// The limits of docs/limits.md.
namespace clade::test {
namespace {

constexpr std::size_t mebibyte = 1 << 20;

struct MemoryUse {
  std::size_t mapped = 0;
  std::size_t resident = 0;
};

MemoryUse memory_use() {
  MemoryUse pages;
  std::ifstream("/proc/self/statm") >> pages.mapped >> pages.resident;
  const auto page = static_cast<std::size_t>(getpagesize());
  return {.mapped = pages.mapped * page, .resident = pages.resident * page};
}

std::size_t peak_resident_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
}

/// Exits with 0 if the job throws `Error` within the caps, which leave room for a sanitizer.
[[noreturn]] void run_capped(const std::function<void()>& job) {
  const MemoryUse before = memory_use();
  const rlim_t bytes = before.mapped + 1536 * mebibyte;
  const rlimit memory{.rlim_cur = bytes, .rlim_max = bytes};
  const rlimit seconds{.rlim_cur = 30, .rlim_max = 30};
  setrlimit(RLIMIT_AS, &memory);
  setrlimit(RLIMIT_CPU, &seconds);
  try {
    job();
  } catch (const Error& error) {
    const std::size_t peak = peak_resident_bytes();
    fmt::print(stderr, "{}\n{} MiB were resident\n", error.what(), peak / mebibyte);
    std::_Exit(peak < before.resident + 768 * mebibyte ? 0 : 1);
  }
  std::_Exit(2);
}

/// `pattern` this many times, with the number of each for "{0}".
std::string repeated(std::string_view pattern, int count) {
  std::string text;
  for (int number = 0; number < count; ++number) text += fmt::format(fmt::runtime(pattern), number);
  return text;
}

class LimitsDeathTest : public testing::Test {
 protected:
  static void expect_refusal(const std::function<void()>& job, const std::string& message) {
    EXPECT_EXIT(run_capped(job), testing::ExitedWithCode(0), testing::HasSubstr(message));
  }

  [[nodiscard]] std::string assembled(const std::string& text) const {
    folder_.write("main.cl", text);
    return detail::assemble({.parts = {detail::read_source_text("main.cl", folder_ / "main.cl")}},
                            {})
        .text;
  }

  void expect_source_refused(const std::string& text, const std::string& message) const {
    expect_refusal([&] { return assembled(text); }, message);
  }

  void expect_array_refused(const Shape& shape, const std::string& message) const {
    folder_.write("a.npy", detail::make_npy_header(DType::f32, shape));
    expect_refusal([&] { return read_npy(folder_ / "a.npy"); }, message);
  }

  ScratchFolder folder_;
};

TEST_F(LimitsDeathTest, OneSource) {
  expect_refusal([] { return read_with_includes("/dev/zero"); }, "larger than 64 MiB");
  expect_source_refused(repeated("#\n", 500'001), "more than 500000 directives");
}

TEST_F(LimitsDeathTest, ASourceWithItsHeaders) {
  // Each of these lines becomes an `#error` that lists the folders.
  const BuildOptions options = BuildOptions().include_dir(std::string(mebibyte, 'x'));
  folder_.write("main.cl", repeated("#include \"absent.h\"\n", 10'000));
  expect_refusal([&] { return read_with_includes(folder_ / "main.cl", options); },
                 "with its headers it is larger than 64 MiB");

  for (int level = 0; level < 40; ++level) {
    folder_.write(fmt::format("{}.h", level),
                  repeated(fmt::format("#include \"{}.h\"\n", level + 1), 2));
  }
  folder_.write("40.h", std::string(100'000, ' '));
  expect_source_refused("#include \"0.h\"\n", "repeat more than 16 MiB");
}

TEST_F(LimitsDeathTest, MacrosAndBranches) {
  expect_source_refused(repeated("#if X\n#endif\n", 5000) + repeated("#define M{0}\n", 20'000),
                        "macros times its conditional branches");
}

TEST_F(LimitsDeathTest, IncludeDepth) {
  for (int level = 1; level < 200; ++level) {
    folder_.write(fmt::format("{}.h", level), fmt::format("#include \"{}.h\"\n", level + 1));
  }
  folder_.write("200.h", "int deepest;");
  EXPECT_THAT(assembled("#include \"2.h\"\n"), testing::HasSubstr("int deepest;"));
  EXPECT_THAT(assembled("#include \"1.h\"\n"),
              testing::HasSubstr("#error \"'200.h' is nested too deeply: the limit is 200"));
}

TEST_F(LimitsDeathTest, Arrays) {
  constexpr std::int64_t huge = std::int64_t{1} << 40;
  expect_array_refused(std::vector<std::int64_t>(65, 1), "65 axes, but the limit is 64");
  expect_array_refused(std::vector<std::int64_t>(1, huge), "truncated");
  expect_array_refused({huge, 0, huge}, "a.npy\": shape");
}

TEST_F(LimitsDeathTest, Pictures) {
  run_python(R"(import io, struct, zlib
def saved(format):
    file = io.BytesIO()
    Image.new('RGB', (8, 8)).save(file, format)
    return file.getvalue()
png, jpeg = saved('PNG'), saved('JPEG')
for name, *size in [('large', 16385, 16384), ('hollow', 16384, 16384), ('long', 1000001, 1)]:
    head = b'IHDR' + struct.pack('>II', *size) + png[24:29]
    open(name + '.png', 'wb').write(png[:12] + head + struct.pack('>I', zlib.crc32(head)) + png[33:])
for name, side in [('large', 65000), ('hollow', 16384)]:
    at = jpeg.index(b'\xff\xc0') + 5
    open(name + '.jpg', 'wb').write(jpeg[:at] + struct.pack('>HH', side, side) + jpeg[at + 4:])
)",
             folder_.path());
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"large.png", "limit is 268435456 pixels"},
      {"large.jpg", "limit is 268435456 pixels"},
      {"long.png", "side is 1000000"},
      {"hollow.png", "damaged"},
      {"hollow.jpg", "cannot be decoded"}};
  for (const auto& refusal : refusals) {
    expect_refusal([&] { return read_picture(folder_ / refusal.first); }, refusal.second);
  }
  const Picture line{1, 1'000'001, std::vector<std::uint8_t>(1'000'001 * Picture::channels)};
  EXPECT_THAT([&] { write_png(folder_ / "line.png", line); },
              throws<Unsupported>("side is 1000000"));
}

TEST_F(LimitsDeathTest, ScansOfAProgressiveJpeg) {
  run_python(R"(import io
for side, scans in [(16, 100), (16, 101), (4096, 200000)]:
    file = io.BytesIO()
    Image.new('L', (side, side), 77).save(file, 'JPEG', progressive=True, quality=100)
    jpeg, table, start = file.getvalue(), b'\xff\xc4', b'\xff\xda'
    # The second scan holds only zeros. At full precision, it may come any number of times.
    scan = bytearray(table + jpeg.split(table)[2])
    scan[scan.index(start) + 9] = 0
    open(f'{scans}.jpg', 'wb').write(jpeg[:-2] + scan * (scans - jpeg.count(start)) + jpeg[-2:])
)",
             folder_.path());
  EXPECT_EQ(read_picture(folder_ / "100.jpg").pixels.front(), 77);
  EXPECT_THAT([&] { return read_picture(folder_ / "101.jpg"); },
              throws<Unsupported>("more than 100 scans"));
  expect_refusal([&] { return read_picture(folder_ / "200000.jpg"); }, "more than 100 scans");
}

TEST_F(LimitsDeathTest, TuningTables) {
  folder_.write("wide.json", "[" + repeated("{{}},", 300'000) + "0]");
  expect_refusal([&] { return detail::read_tuning_table(folder_ / "wide.json"); },
                 "more than 5000 entries");
}

}  // namespace
}  // namespace clade::test
