#include "cli/command_test.hpp"

namespace clade::test {
namespace {

using BuildCommand = CommandTest;

TEST_F(BuildCommand, TakesDefinesIncludesAndOptions) {
  folder_.write("headers/type.h", "#define POINTER global const TYPE*\n");
  folder_.write("k.cl", "#include \"type.h\"\n#if ON\nkernel void NAME(POINTER x) {}\n#endif\n");
  EXPECT_THAT(output_of({"build", "-D", "TYPE=float", "k.cl", "-DON", "-I", "headers", "--options",
                         "-DNAME=look -cl-mad-enable"}),
              testing::HasSubstr("1 kernel\n  look(global const float* x)"));
}

TEST_F(BuildCommand, ReportsAsJsonWhetherItBuildsOrNot) {
  folder_.write("good.cl", "kernel void k(global int* x, float a) {}\n");
  folder_.write("bad \"\xE9.cl", "kernel void k(global int* x) {\n  x[0] = typo;\n}\n");
  folder_.write("good.json", output_of({"build", "good.cl", "--json"}));
  const Finished bad = clade({"build", "bad \"\xE9.cl", "--json"});
  EXPECT_EQ(bad.status, 1);
  folder_.write("bad.json", bad.out);
  EXPECT_EQ(python(R"(
import json
good, bad = (json.load(open(name, encoding='utf-8')) for name in ('good.json', 'bad.json'))
print(good['ok'], good['kernels'][0]['parameters'][1], bad['ok'], 'typo' in bad['log'])
)"),
            "True {'name': 'a', 'type': 'float'} False True\n");
}

TEST_F(BuildCommand, JoinsSeveralFilesOrBuildsEach) {
  folder_.write("first.cl", "int twice(int x) { return 2 * x; }\nkernel void a(int x) {}");
  folder_.write("second.cl", "kernel void b(global int* x) { *x = twice(TWO); }");
  EXPECT_THAT(output_of({"build", "first.cl", "second.cl", "-DTWO=2"}),
              testing::HasSubstr("2 kernels"));
  expect_failure({"build", "first.cl", "second.cl"}, 1, "--each builds them one by one");
  const Finished each = clade({"build", "--each", "second.cl", "first.cl"});
  EXPECT_EQ(each.status, 1);
  EXPECT_THAT(each.out, testing::HasSubstr("built first.cl"));
  EXPECT_THAT(each.err, testing::EndsWith("did not build: second.cl\n"));
  folder_.write("each.json", clade({"build", "--each", "--json", "second.cl", "first.cl"}).out);
  EXPECT_EQ(python("import json\nprint([each['ok'] for each in json.load(open('each.json'))])"),
            "[False, True]\n");
}

CLADE_LABELS(each_runtime);
TEST_F(BuildCommand, WritesTheAssembly) {
  folder_.write("k.cl", "kernel void stir(global int* x) { x[get_global_id(0)] ^= 0x1234567; }");
  expect_failure({"build", "k.cl", "--assembly", "./k.cl"}, 2, "would replace the source");
  const Finished build = clade({"build", "k.cl", "--assembly", "k.s"});
  if (build.err.find("gives no code") != std::string::npos) {
    ASSERT_TRUE(runtime() == Runtime::oclgrind || runtime() == Runtime::rusticl) << build.err;
    GTEST_SKIP() << "this driver's binaries have no machine code";
  }
  EXPECT_THAT(folder_.read("k.s"),
              testing::AllOf(testing::HasSubstr("stir"), testing::HasSubstr("xor")));
}

TEST_F(BuildCommand, FailsWithTheCompilersLog) {
  folder_.write("bad.cl", "kernel void k(global int* x) {\n  x[0] = typo;\n}\n");
  expect_failure({"build", "bad.cl"}, 1, "typo");
  expect_failure({"build", "absent.cl"}, 1, "absent.cl");
}

TEST_F(BuildCommand, PrintsNoWarningForACorrectProgramWhateverItsPath) {
  const std::string path = "what?\?/\"caf\xE9\" \\.cl";
  folder_.write(path, "kernel void k(global int* x) { *x = 1; }\r\n\x1A");
  const Finished run = clade({"run", path, "x=0", "--print", "x"});
  EXPECT_THAT(run.out, testing::HasSubstr("[1]"));
  EXPECT_EQ(run.err, "");
}

TEST_F(BuildCommand, PointsAtANoBreakSpace) {
  folder_.write("12:30:00 ?\?!.cl",
                "kernel void k(global int* x) { *x\xC2\xA0"
                "1; }");
  const Finished build = clade({"build", "12:30:00 ?\?!.cl"});
  EXPECT_THAT(build.err, testing::AllOf(testing::HasSubstr("\n12:30:00 ?\?!.cl:1:34: "),
                                        testing::HasSubstr("^ this is a no-break space")));
}

}  // namespace
}  // namespace clade::test
