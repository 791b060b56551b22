#include <clade/base/error.hpp>

#include "program/cache_entry.hpp"
#include "program/rewrite_log.hpp"
#include "run/numbers.hpp"
#include "runtime/tuning/tuning_table.hpp"
#include "support/errors.hpp"
#include "usage_error.hpp"

#include <functional>
#include <tuple>

// Input that is well formed, but that a parser could read as something else.
namespace clade::test {
namespace {

TEST(OddValues, ForAKernelAreNotRoundedIntoRange) {
  EXPECT_THAT([] { return cli::parse_numbers("-9223372036854775809", DType::i64); },
              throws<cli::UsageError>("does not fit long"));
  EXPECT_THAT([] { return cli::parse_numbers("+-1", DType::i32); },
              throws<cli::UsageError>("not a number"));
}

TEST(OddValues, ForAKernelAreHeldOrRefused) {
  using enum DType;
  using Case = std::tuple<const char*, DType, const char*>;
  for (const auto& [text, dtype, printed] :
       std::vector<Case>{{"1.0F, 2.f, .5h, 0XFF, -0x10, 0x1.8p1f, -0, -INF", f32,
                          "[1.0,2.0,0.5,255.0,-16.0,3.0,-0.0,-inf]"},
                         {"16777217.0,7.038531e-26,1e-45", f32, "[16777216.0,7.038531e-26,1e-45]"},
                         {"1e18,2.50e1,7UL,-9223372036854775808,0.0", i64,
                          "[1000000000000000000,25,7,-9223372036854775808,0]"},
                         {" [ (1, 2),\n {3, 4} ] ", u8, "[[1,2],[3,4]]"},
                         {"100000000000000000000,-0,1f", f64, "[1e+20,-0.0,1.0]"},
                         {"[[1]]", u8, "[[1]]"},
                         {"[]", u8, "[]"}}) {
    EXPECT_EQ(cli::format_numbers(cli::parse_numbers(text, dtype)), printed);
  }
  for (const auto& [text, dtype, message] :
       std::vector<Case>{{"1e300", f32, "does not fit float"},
                         {"1e-60", f32, "does not fit float"},
                         {"1e-9", f16, "does not fit half"},
                         {"1e400", f64, "does not fit double"},
                         {"16777217", f32, "with a decimal point"},
                         {"100000000000000000001", f64, "with a decimal point"},
                         {"0x1FFFFFFFFFFFFFFFF", u64, "does not fit"},
                         {"300", u8, "does not fit uchar"},
                         {"9007199254740993.0", i64, "does not fit long"},
                         {"1.00000000000000001", i32, "does not fit int"},
                         {"[[1,2],[3]]", i32, "differ in length"},
                         {"[1,2", i32, "do not match"},
                         {"[1,2)", i32, "do not match"},
                         {"[1]2", i32, "do not match"},
                         {"0x", i32, "not a number"},
                         {"f", f32, "not a number"},
                         {"", f32, "not a number"}}) {
    EXPECT_THAT((std::bind_front(cli::parse_numbers, text, dtype)),
                throws<cli::UsageError>(message))
        << text;
  }
}

TEST(OddValues, ThatAreNoCountsMayBeNames) {
  for (const char* name : {"inf", "nan", "f", "u", "e1"}) EXPECT_FALSE(cli::parse_count(name));
}

TEST(OddValues, InATuningTableAreNotRoundedOrWrapped) {
  for (const char* number : {"1.5", "1e+300", "9223372036854775808"}) {
    const std::string table = fmt::format(
        R"({{"format": "clade tuning table", "version": 1, "devices": {{"d": {{"k": {{"n": {}}}}}}}}})",
        number);
    EXPECT_THAT([&] { return detail::parse_tuning_table(table); },
                throws<Error>(number, "not a whole number"));
  }
}

TEST(OddValues, InACacheEntryAreRefused) {
  const Parameter parameter{.name = "x", .type_name = "t", .element_type = DType::f64};
  const std::string good =
      detail::encode({.binaries = {}, .log = {}, .signatures = {{"k", {parameter}}}});
  const auto fields = [](std::size_t dtype, std::size_t lanes) {
    return fmt::format("2:{}1:{}", dtype, lanes);
  };
  const auto f64 = static_cast<std::size_t>(DType::f64);
  const std::size_t place = good.find(fields(f64, 1));
  ASSERT_NE(place, std::string::npos);
  for (const std::string& odd : {fields(std::size(detail::dtype_rows), 1), fields(f64, 0)}) {
    const std::string bytes = std::string(good).replace(place, odd.size(), odd);
    EXPECT_THAT([&] { return detail::decode_cache_entry(bytes); }, throws<Error>("another form"));
  }
}

TEST(OddValues, InIntelsLogLeaveOnlyItsFindings) {
  detail::SourceMap map;
  map.add(1, {detail::make_source_text("k.cl", "x == 1;"), 1});
  EXPECT_EQ(rewrite_log(R"(Compilation started
k.cl:1:3: note: use '='
    1 | x == 1;
      |   ^~
      |   =
Compilation done
Options used by backend compiler: -cl-kernel-arg-info
remark: <unknown>:0:0: 7 instructions in function
Kernel "k" was not vectorized
Done.)",
                        map, detail::log_format_of("Intel(R) OpenCL")),
            "k.cl:1:3: note: use '='\n  x == 1;\n    ^");
}

}  // namespace
}  // namespace clade::test
