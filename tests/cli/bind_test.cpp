#include "cli/command_test.hpp"

// tests/bindings compiles and runs what the command writes.
namespace clade::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

using BindCommand = CommandTest;

TEST_F(BindCommand, WritesNamedParametersAndListsWhatItRead) {
  folder_.write("my lib/a#b.h", "#include <clade/mat4.cl>\ntypedef uint4 quad;\n");
  folder_.write("3d blur.cl", "#include \"a#b.h\"\nkernel void k(global const quad* pixels) {}");
  output_of({"bind", "3d blur.cl", "-I", "my lib", "-o", "k.hpp", "--depfile", "k.d"});
  EXPECT_THAT(folder_.read("k.hpp"), AllOf(HasSubstr("class Cl3dBlurProgram {"),
                                           HasSubstr("Global<const clade::UInt4> pixels")));
  EXPECT_THAT(folder_.read("k.d"), AllOf(HasSubstr("/k.hpp: "), HasSubstr(R"(/3d\ blur.cl)"),
                                         HasSubstr(R"(/my\ lib/a\#b.h)")));
}

TEST_F(BindCommand, EmbedsEveryByteAsItIs) {
  folder_.write("k.cl",
                "\xEF\xBB\xBF// caf\xE9"
                "1 \"a\\b\" ?\?) )\"\r\nkernel void k() {}");
  output_of({"bind", "k.cl", "-o", "k.hpp", "-D", "TEXT=\"a\""});
  EXPECT_THAT(folder_.read("k.hpp"), AllOf(HasSubstr(R"x(// caf\3511 \"a\\b\" ?\?) )\")x"),
                                           HasSubstr(R"(.define("TEXT", "\"a\""))")));
}

TEST_F(BindCommand, FailsAndKeepsEveryFile) {
  folder_.write("bad.cl", "kernel void k() {\n  typo;\n}\n");
  folder_.write("good.cl", "kernel void k() {}\n");
  folder_.write("k.hpp", "earlier");
  expect_failure({"bind", "bad.cl", "-o", "k.hpp"}, 1, "bad.cl:2:");
  expect_failure({"bind", "good.cl", "-o", "k.hpp", "--class", "new"}, 2, "--class");
  expect_failure({"bind", "good.cl", "-o", "k.hpp", "--namespace", "a::"}, 2, "--namespace");
  expect_failure({"bind", "good.cl", "-o", "./good.cl"}, 2, "would replace the source");
  expect_failure({"bind", "good.cl", "-o", "absent/k.hpp"}, 1, "absent/k.hpp");
  expect_failure({"bind", "good.cl"}, 2, "--output");
  EXPECT_EQ(folder_.read("k.hpp"), "earlier");
  EXPECT_EQ(folder_.read("good.cl"), "kernel void k() {}\n");
}

TEST_F(BindCommand, WritesTheSameFunctionsWithoutADriver) {
  folder_.write("k.cl", R"(
    typedef struct { float m; float3 p; } Body;
    kernel void pull(global Body* bodies, float dt) {}
    #ifdef cl_khr_fp16
    kernel void halves(global half* x) {}
    #endif)");
  output_of({"bind", "k.cl", "-o", "with.hpp"});
  const Finished without = run_program({"env", "-u", "OCL_ICD_FILENAMES", "-u", "LD_PRELOAD",
                                        "OCL_ICD_VENDORS=" + folder_.path().string(),
                                        command_path(), "bind", "k.cl", "-o", "without.hpp"},
                                       folder_.path());
  EXPECT_THAT(without.err, HasSubstr("there is no OpenCL device"));
  EXPECT_THAT(folder_.read("with.hpp"), AllOf(HasSubstr("static_assert(offsetof(Body, p) == 16);"),
                                              HasSubstr("void halves(")));
  EXPECT_EQ(folder_.read("with.hpp"), folder_.read("without.hpp"));

  folder_.write("lost.cl", "#include \"absent.h\"\n");
  expect_failure({"bind", "lost.cl", "-o", "k.hpp", "--no-device"}, 1, "cannot find 'absent.h'");
  expect_failure({"bind", "k.cl", "-o", "k.hpp", "--variant", "T=float,8"}, 2,
                 "types or whole numbers");
  expect_failure({"bind", "k.cl", "-o", "k.hpp", "--variant", "T=int,int"}, 2, "twice");
}

TEST_F(BindCommand, WritesNoStructThatTheCompilerLaysOutDifferently) {
  folder_.write("k.cl", R"(
    #ifdef __clang__
    typedef struct { short a, b; int c; } Pair;
    #else
    typedef struct { int c; short a, b; } Pair;
    #endif
    kernel void k(Pair pair) {})");
  EXPECT_THAT(clade({"bind", "k.cl", "-o", "k.hpp"}).err,
              HasSubstr("does not confirm the members of Pair"));
  EXPECT_THAT(folder_.read("k.hpp"),
              AllOf(HasSubstr("Struct<8>"), testing::Not(HasSubstr("offsetof"))));
}

TEST_F(BindCommand, RefusesOneFileForBothOutputs) {
  folder_.write("k.cl", "kernel void k() {}\n");
  expect_failure({"bind", "k.cl", "-o", "k.hpp", "--depfile", "./k.hpp"}, 2, "the same file");
}

TEST_F(BindCommand, ReplacesAHeaderInOneStepAndWritesToAPipe) {
  folder_.write("k.cl", "kernel void k() {}\n");
  folder_.write("k.hpp", "earlier");
  EXPECT_EQ(python("import subprocess\ncompiler = open('k.hpp')\nbind = ['" + command_path() +
                   R"(', 'bind', 'k.cl', '-o']
subprocess.run(bind + ['k.hpp'])
piped = subprocess.run(bind + ['/dev/stdout'], capture_output=True, text=True).stdout
print(compiler.read(), 'class KProgram' in piped, piped == open('k.hpp').read()))"),
            "earlier True True\n");
  expect_failure({"bind", "k.cl", "-o", "/dev/full"}, 1, "No space left");
}

TEST_F(BindCommand, APathCannotAddALineToWhatItWrites) {
  folder_.write("a\nb.cl", "kernel void k() {}");
  output_of({"bind", "a\nb.cl", "-o", "k.hpp"});
  EXPECT_THAT(folder_.read("k.hpp"),
              AllOf(HasSubstr(R"(from "a\nb.cl")"), testing::Not(HasSubstr("\nb.cl"))));
  expect_failure({"bind", "a\nb.cl", "-o", "k.hpp", "--depfile", "k.d"}, 2, "line break");
}

}  // namespace
}  // namespace clade::test
