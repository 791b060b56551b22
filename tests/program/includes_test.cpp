#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "support/value_kernel.hpp"

namespace clade {
namespace {

using test::throws;
using test::value_kernel;

class Includes : public testing::Test {
 protected:
  Program program_of(const std::string& text) {
    folder_.write("main.cl", text + value_kernel);
    return Program::from_file(test::shared_context(), folder_ / "main.cl");
  }

  static int value_of(const Program& program, const BuildOptions& options = {}) {
    program.build(options);
    return test::value_from(program);
  }

  test::ScratchFolder folder_;
};

TEST_F(Includes, AreFoundBesideTheIncluderThenInMemoryThenInFolders) {
  folder_.write("sub/a.h", "#include \"b.h\"\n#include <c.h>\n#include \"d.h\"\n");
  folder_.write("sub/b.h", "#define B 1\n");
  folder_.write("sub/c.h", "#error angle brackets look here last\n");
  folder_.write("first/b.h", "#error the neighbour comes first\n");
  folder_.write("first/c.h", "#define C 20\n");
  folder_.write("first/d.h", "#error memory comes first\n");
  folder_.write("second/c.h", "#error folders are in order\n");
  folder_.write("second/e.h", "#define E 4000\n");
  const auto options = BuildOptions()
                           .include_dir(folder_ / "first")
                           .flag("-I " + (folder_ / "second").string())
                           .header("d.h", "#define D 300");
  EXPECT_EQ(value_of(program_of("#include \"sub\\a.h\"\n#include \"e.h\"\n"
                                "#define VALUE B + C + D + E\n"),
                     options),
            4321);
}

TEST_F(Includes, PathsAndDefinesMayHoldAnyText) {
  folder_.write("mes en-t\xC3\xAAtes/r\xC3\xA9glage.h", "constant int list[] = LIST;\n");
  const auto options = BuildOptions()
                           .include_dir(folder_ / "mes en-t\xC3\xAAtes")
                           .define("LIST", "{ 1, // one\r\n 20, /* 2 */ 3 }")
                           .define("TEXT", R"("a \" // -I b")")
                           .define("TWICE(x)", "(2 * (x))")
                           .define("STRAY", "\\")
                           .define("OPEN", "/*")
                           .define("NOTHING", "");
  EXPECT_EQ(value_of(program_of("#include \"r\xC3\xA9glage.h\"\n"
                                "#define VALUE NOTHING TWICE(list[1]) * 100 + sizeof(TEXT)\n"),
                     options),
            4012);
}

TEST_F(Includes, HowAFileWasSavedMakesNoDifference) {
  folder_.write("windows.h",
                "\xEF\xBB\xBF#pragma once\r\n#define A \\\r\n 1\r\nconstant int a = A;");
  folder_.write("latin1.h", "// r\xE9glage \xFF\n/* \xA9 */ #include \"mac.h\" // \xE9");
  folder_.write("mac.h", "// old\r#define B 20\r#define LAST \\");
  EXPECT_EQ(value_of(program_of("\xEF\xBB\xBF#include \"windows.h\"\r\n#include \"windows.h\"\r\n"
                                "#include \"latin1.h\"\r\n#define VALUE a + B + __LINE__ * 100\n")),
            521);
  folder_.write("wide.h", std::string("\xFF\xFE#\0d\0e\0", 8));
  EXPECT_THAT([&] { program_of("#include \"wide.h\"\n").build(); },
              throws<BuildError>("wide.h", "UTF-16"));
  EXPECT_THAT([&] { return Program::from_file(test::shared_context(), folder_ / "wide.h"); },
              throws<ArgumentError>("wide.h", "UTF-16"));
}

TEST_F(Includes, TheDriverDecidesWhichBranchIsTaken) {
  folder_.write("new.h", "#define A 1\n");
  folder_.write("binary.h", std::string("a\0b", 3));
  folder_.write("named.h", "#define B 20\n");
  folder_.write("self.h", R"(#if LEVEL == 0
    #undef LEVEL
    #define LEVEL 1
    #include "self.h"
    #elif LEVEL == 1
    #define C 300
    #endif)");
  const Program program = program_of(R"(/* #include "absent.h" */
    #if __OPENCL_VERSION__ >= 120 && !__has_include("absent.h") && __has_include("new.h")
    #include "new.h"
    #else
    #include "absent.h"
    #include "binary.h"
    #endif
    #include HEADER
    #include "self.h"
    #define VALUE A + B + C + __LINE__ * 1000
  )");
  EXPECT_EQ(value_of(program, BuildOptions().define("HEADER", "\"named.h\"")), 11321);
}

TEST_F(Includes, AnOperandThatOnlyTheDriverCanExpandIsLeftToIt) {
  folder_.write("sub/pick.h",
                "#define Q(x) #x\n#define S(x) Q(x)\n#include S(__ENDIAN_LITTLE__.h)");
  const Program program = program_of("#include \"sub/pick.h\"\n");
  const std::uint64_t entries = disk_cache_usage().entries;
  for (const int value : {1, 2}) {
    folder_.write("sub/1.h", "#define VALUE " + std::to_string(value));
    EXPECT_EQ(value_of(program), value);
  }
  EXPECT_EQ(disk_cache_usage().entries, entries);
  EXPECT_THAT([&] { return read_with_includes(folder_ / "main.cl"); },
              throws<ArgumentError>("only a compiler can tell"));
}

TEST_F(Includes, ANameThatDependsOnTheDriversConditionalsIsEmbeddedInEachForm) {
  folder_.write("sub/pick.h", R"(#define Q(x) #x
    #define S(x) Q(x)
    #ifndef REAL
    #define REAL single
    #endif
    #if __OPENCL_VERSION__ >= 120
    #define AGE new
    #else
    #define AGE old
    #endif
    #include S(AGE/REAL.h)
    #undef AGE
    #if __OPENCL_VERSION__ < 120
    #define AGE old
    #endif
    #include S(AGE.h))");
  folder_.write("sub/new/single.h", "#define A 1");
  folder_.write("sub/old/single.h", "#define A 2");
  folder_.write("sub/AGE.h", "#define VALUE A + 10 * __LINE__");
  program_of("#include \"sub/pick.h\"\n");
  const std::vector<SourceFile> files = read_with_includes(folder_ / "main.cl");
  EXPECT_EQ(files.size(), 5U);
  const Program embedded = Program::from_embedded(test::shared_context(), files);
  EXPECT_EQ(value_of(embedded) % 10, 1);
  EXPECT_THAT([&] { embedded.build(BuildOptions().define("REAL", "half")); },
              throws<BuildError>("sub/pick.h:11:", "'new/half.h'"));
}

TEST_F(Includes, AComputedNameIsFoundBesideItsSourceAndAChangeIsNoticed) {
  folder_.write("my kernels/pick.h",
                "#define Q(x) #x\n#define S(x) Q(x)\n#include S(WHERE/value.h)\n");
  const Program program = program_of("#include \"my kernels/pick.h\"\n");
  folder_.write("my kernels/one/value.h", "#define VALUE 1\n");
  EXPECT_EQ(value_of(program, BuildOptions().define("WHERE", "one")), 1);
  folder_.write("my kernels/one/value.h", "#define VALUE 2\n");
  EXPECT_EQ(value_of(program, BuildOptions().define("WHERE", "one")), 2);
  folder_.write("my kernels/two/value.h", "#define VALUE 3\n");
  EXPECT_EQ(value_of(program, BuildOptions().flag("-DWHERE=two")), 3);
  EXPECT_EQ(read_with_includes(folder_ / "main.cl", BuildOptions().define("WHERE", "two")).size(),
            3U);
}

TEST_F(Includes, ThePragmaOperatorGuardsAHeaderToo) {
  folder_.write("a.h", "_Pragma(\"once\")\nconstant int a = 1;\n");
  folder_.write("b.h", "\n_Pragma ( \"once\" ) constant int b = __LINE__ * 10; // why\n");
  const std::string both = "#include \"a.h\"\n#include \"b.h\"\n";
  EXPECT_EQ(value_of(program_of(both + both + "#define VALUE a + b\n")), 21);
}

TEST_F(Includes, ImportReadsAFileOnce) {
  folder_.write("assets/Common/Random.clh", "#import Common/Math.clh\nconstant int a = 1;\n");
  folder_.write("assets/Common/Math.clh", "#import \"Common/Random.clh\"\nconstant int b = 20;\n");
  EXPECT_EQ(value_of(program_of("#import \"Common/Random.clh\"\n#import \"Common/Math.clh\"\n"
                                "#define VALUE a + b\n"),
                     BuildOptions().include_dir(folder_ / "assets")),
            21);
}

TEST_F(Includes, AMissingHeaderAndAnEndlessCycleAreNamed) {
  EXPECT_THAT(
      [&] { program_of("\n#include \"absent.h\"\n").build(BuildOptions().include_dir("lib")); },
      throws<BuildError>("main.cl:2:", "cannot find 'absent.h'", "in lib"));
  folder_.write("loop.h", "#include \"loop.h\"\n");
  EXPECT_THAT([&] { program_of("#include \"loop.h\"\n").build(); },
              throws<BuildError>("loop.h:1:", "nested too deeply"));
  folder_.write("open.h", "/* no end\n");
  EXPECT_THAT([&] { program_of("#include \"open.h\"\n").build(); },
              throws<BuildError>("open.h:1:", "ends inside a comment"));
}

TEST_F(Includes, SeveralFilesAreOneText) {
  folder_.write("a/common.h", "#pragma once\nconstant int common = 5;\n");
  folder_.write("a/first.cl", "#include \"common.h\"\n#define VALUE common // no newline");
  folder_.write("second.cl", std::string("#include \"a/common.h\"\n") + value_kernel);
  EXPECT_EQ(value_of(Program::from_files(test::shared_context(),
                                         {folder_ / "a/first.cl", folder_ / "second.cl"})),
            5);
}

TEST_F(Includes, EmbeddedFilesNeedNoDisk) {
  std::vector<SourceFile> files;
  {
    const test::ScratchFolder folder;
    folder.write("k/main.cl", std::string("#include <lib/a.h>\n#ifdef LATER\n#include \"../up.h\"\n"
                                          "#endif\n#define VALUE A + UP\n") +
                                  value_kernel);
    folder.write("up.h", "#define UP 20\n");
    folder.write("include/lib/a.h", "#include \"b.h\"\n");
    folder.write("include/lib/b.h", "#define A 1\n");
    files =
        read_with_includes(folder / "k/main.cl", BuildOptions().include_dir(folder / "include"));
  }
  std::string names;
  for (const SourceFile& file : files) names += file.name + ' ';
  EXPECT_EQ(names, "main.cl lib/a.h ../up.h lib/b.h ");
  EXPECT_EQ(value_of(Program::from_embedded(test::shared_context(), files),
                     BuildOptions().define("LATER")),
            21);
}

}  // namespace
}  // namespace clade
