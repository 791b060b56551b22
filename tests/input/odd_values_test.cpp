#include <clade/base/error.hpp>

#include "program/cache_entry.hpp"
#include "program/rewrite_log.hpp"
#include "run/numbers.hpp"
#include "runtime/tuning_table.hpp"
#include "support/errors.hpp"
#include "usage_error.hpp"

// Input that is well formed, but that a parser could read as something else.
namespace clade::test {
namespace {

TEST(OddValues, ForAKernelAreNotRoundedIntoRange) {
  EXPECT_THAT([] { return cli::parse_numbers("-9223372036854775809", DType::i64); },
              throws<cli::UsageError>("does not fit long"));
  EXPECT_THAT([] { return cli::parse_numbers("+-1", DType::i32); },
              throws<cli::UsageError>("not a number"));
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
  for (const ElementType type : {ElementType(DType{14}), ElementType(DType::f32, 0)}) {
    const Parameter parameter{.name = "x", .type_name = "t", .element_type = type};
    const std::string bytes =
        detail::encode({.binaries = {}, .log = {}, .signatures = {{"k", {parameter}}}});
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
                        map, false),
            "k.cl:1:3: note: use '='\n  x == 1;\n    ^");
}

}  // namespace
}  // namespace clade::test
