#include "program/build_log.hpp"

#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace clade {
namespace {

using test::throws;
using testing::HasSubstr;

TEST(BuildLog, NamesTheHeaderItsLineAndItsText) {
  const test::ScratchFolder folder;
  folder.write("d\xC3\xA9j\xC3\xA0 vu/inner.h", "// one\r\n\r\nint f() { return misspelt; }\r\n");
  folder.write("outer.h", "#include \"d\xC3\xA9j\xC3\xA0 vu/inner.h\"\n");
  folder.write("main.cl",
               "#if X\n#include \"outer.h\"\n#endif\n#include \"outer.h\"\n"
               "kernel void k() { wrong = N; }");
  try {
    Program::from_file(test::shared_context(), folder / "main.cl")
        .build(BuildOptions().define("N", 1));
    FAIL() << "it built";
  } catch (const BuildError& error) {
    ASSERT_EQ(error.logs().size(), 1U);
    const auto& [device, text] = error.logs().front();
    EXPECT_EQ(device, default_device().name());
    EXPECT_THAT(text, HasSubstr((folder / "d\xC3\xA9j\xC3\xA0 vu/inner.h:3:18: error: ").string()));
    EXPECT_THAT(text, HasSubstr("\n  int f() { return misspelt; }\n                   ^\n"));
    EXPECT_THAT(text, HasSubstr((folder / "main.cl:5:19: error: ").string()));
    EXPECT_THAT(error.what(), HasSubstr(text));
  }
}

TEST(BuildLog, AFaultInADefineShowsTheDefine) {
  const Program program = Program::from_source(test::shared_context(), "\nconstant int a = N;");
  EXPECT_THAT([&] { program.build(BuildOptions().define("N", "1 + nonsense")); },
              throws<BuildError>("<source>:2:18: error", "#define N 1 + nonsense"));
}

TEST(BuildLog, WarningsOutlastAGoodBuildAndTheCache) {
  for (int run = 0; run < 2; ++run) {
    const Program program =
        Program::from_source(test::shared_context(), "\nkernel void k(global int* x) { *x == 1; }");
    program.build();
    EXPECT_THAT(program.build_log(), HasSubstr("<source>:2:35: warning: "));
  }
}

TEST(BuildLog, DevicesAreNamedWhereTheirLogsDiffer) {
  EXPECT_EQ(detail::join_logs(std::vector<DeviceLog>{{"a", "same"}, {"b", "same"}}), "same");
  EXPECT_EQ(detail::join_logs(std::vector<DeviceLog>{{"a", "one"}, {"b", ""}, {"c", "two"}}),
            "On \"a\":\none\nOn \"c\":\ntwo");
}

}  // namespace
}  // namespace clade
