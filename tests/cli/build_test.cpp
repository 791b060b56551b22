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

TEST_F(BuildCommand, FailsWithTheCompilersLog) {
  folder_.write("bad.cl", "kernel void k(global int* x) {\n  x[0] = typo;\n}\n");
  expect_failure({"build", "bad.cl"}, 1, "typo");
  expect_failure({"build", "absent.cl"}, 1, "absent.cl");
}

}  // namespace
}  // namespace clade::test
