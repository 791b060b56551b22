#include <clade/clade.hpp>
#include <clade/io.hpp>

#include "run/numbers.hpp"
#include "runtime/tuning/tuning_table.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/fake_driver.hpp"
#include "support/scratch_folder.hpp"
#include "support/subprocess.hpp"

#include <clocale>
#include <locale>
#include <sstream>

namespace clade::test {
namespace {

struct TurkishNumbers : std::numpunct<char> {
  [[nodiscard]] char do_decimal_point() const override { return ','; }
  [[nodiscard]] char do_thousands_sep() const override { return '.'; }
  [[nodiscard]] std::string do_grouping() const override { return "\3"; }
};

/// Turkish has a decimal comma, points between thousands, and an "I" whose lower case is not "i".
class TurkishLocale : public testing::Test {
 protected:
  void SetUp() override {
    run_program({"sh", "-c", "localedef -i tr_TR -f ISO-8859-9 ./tr_TR"}, folder_.path());
    setenv("LOCPATH", folder_.path().c_str(), 1);
    if (std::setlocale(LC_ALL, "tr_TR") == nullptr)
      GTEST_SKIP() << "the package `locales` is missing";
    ASSERT_STREQ(std::localeconv()->decimal_point, ",");
    std::locale::global(std::locale(std::locale::classic(), new TurkishNumbers));
  }

  void TearDown() override {
    std::locale::global(std::locale::classic());
    unsetenv("LOCPATH");
  }

  ScratchFolder folder_;
};

TEST_F(TurkishLocale, ChangesNoSourceFileNameOrText) {
  const Program program = Program::from_source(
      shared_context(),
      std::string(1200, '\n') +
          "#include \"a.h\"\nkernel void k(global float* x) { *x = SCALE + __LINE__; }");
  program.build(BuildOptions().define("SCALE", 1000.5F).header("a.h", ""));
  const Queue queue(shared_context());
  const Buffer<float> x(shared_context(), 1);
  queue.launch(program.kernel("k"), Grid{1}, x);
  EXPECT_EQ(queue.read(x).front(), 2202.5F);
  EXPECT_THAT([] { BuildOptions().define("\xE7"); }, throws<ArgumentError>("not a name"));

  save_npy(folder_ / "a.npy", full({1200}, 1000.25F) * 1.5);
  std::ostringstream printed;
  printed << load_npy(folder_ / "a.npy").slice(0, 1198, 1200);
  EXPECT_EQ(printed.str(), "[1500.375,1500.375]");
  EXPECT_EQ(cli::format_numbers(cli::parse_numbers("1234.5,2", DType::f32)), "[1234.5,2.0]");
  EXPECT_THAT(detail::tuning_table_text({{"d", {{"k", {{"tile", 4096}}}}}}),
              testing::HasSubstr(": 4096"));
}

TEST_F(TurkishLocale, ChangesNoChoiceOfDevice) {
  const FakeDriver driver;
  FakeDriver::answer_text(DeviceInfo::name, "NVIDIA Imaginary");
  EXPECT_EQ(find_device("nvidia imaginary").name(), "NVIDIA Imaginary");
}

}  // namespace
}  // namespace clade::test
