#include "program/assemble.hpp"

#include "support/errors.hpp"
#include "support/labels.hpp"
#include "support/scratch_folder.hpp"
#include "support/subprocess.hpp"

#include <fmt/core.h>

#include <random>
#include <sstream>

namespace clade::detail {
namespace {

/// Writes headers that include each other in every way that is sure to end.
class RandomHeaders {
 public:
  static constexpr int count = 6;

  RandomHeaders(unsigned seed, const test::ScratchFolder& folder) : random_(seed) {
    for (int& guard : guards_) guard = below(4);
    for (int file = 0; file < count; ++file) folder.write(fmt::format("{}.h", file), header(file));
    std::string text;
    for (int part = 0; part < 4; ++part) {
      text += statements(-1, 0);
      text += fmt::format("#{} G{}\n", below(3) == 0 ? "define" : "undef", below(2 * count));
    }
    folder.write("main.cl", text);
  }

 private:
  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

  std::string header(int file) {
    std::string body = fmt::format("file{}\n{}", file, statements(file, 0));
    switch (guards_.at(file)) {
      case 0: return body;
      case 1: return "#pragma once\n" + body;
      case 2: return fmt::format("#ifndef G{0}\n#define G{0}\n{1}#endif\n", file, body);
      default: return fmt::format("#if !defined(G{0})\n#define G{0}\n{1}#endif", file, body);
    }
  }

  std::string condition() {
    const std::array<std::string_view, 7> forms{
        "ifdef M{}", "ifndef M{}", "if defined M{}", "if 0", "if 1", "if M{} + 0 > 0", "ifdef G{}"};
    return fmt::format(fmt::runtime(forms.at(below(7))), below(3));
  }

  std::string statements(int file, int depth) {
    std::string text;
    for (int left = 1 + below(4); left > 0; --left) text += statement(file, depth);
    return text;
  }

  std::string statement(int file, int depth) {
    const int target = below(count);
    const bool must_end = target > file || guards_.at(target) != 0;
    switch (below(depth < 2 ? 10 : 8)) {
      case 0: return fmt::format("#undef M{0}\n#define M{0} 1\n", below(3));
      case 1: return fmt::format("#undef M{}\n", below(3));
      case 2: return fmt::format("/*\n#include \"{0}.h\" */ // \\\n#include \"{0}.h\"\n", target);
      case 3: return "\"/*\" '\"' __LINE__\n";
      case 4: return must_end ? fmt::format(" # /* \n */ inc\\\nlude <{}.h> /*\n*/\n", target) : "";
      case 8: return fmt::format("#{}\n{}#endif\n", condition(), statements(file, depth + 1));
      case 9:
        return fmt::format("#{}\n{}#elif defined(M1)\n{}#else\n{}#endif\n", condition(),
                           statements(file, depth + 1), statements(file, depth + 1),
                           statements(file, depth + 1));
      default: return must_end ? fmt::format("#include \"{}.h\"\n__LINE__\n", target) : "";
    }
  }

  std::mt19937 random_;
  std::array<int, count> guards_{};
};

/// The tokens that the host's C preprocessor makes of a file.
std::string preprocessed(const test::ScratchFolder& folder, const std::string& file,
                         const std::string& flag) {
  const test::Finished run =
      test::run_program({"c++", "-E", "-P", "-w", "-xc", "-I.", flag, file}, folder.path());
  EXPECT_EQ(run.status, 0) << run.err;
  std::string tokens;
  std::istringstream words(run.out);
  for (std::string word; words >> word;) tokens += word + ' ';
  return tokens;
}

CompilerInput assembled(const test::ScratchFolder& folder, BuildOptions options = {}) {
  return assemble({.parts = {read_source_text("main.cl", folder / "main.cl")}},
                  options.include_dir(folder.path()));
}

CLADE_LABELS(no_driver);
TEST(Assemble, GivesTheTokensThatACPreprocessorDoes) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const test::ScratchFolder folder;
    const RandomHeaders headers(seed, folder);
    const std::string flag = fmt::format("-D{}{}", seed % 4 == 0 ? 'G' : 'M', seed % 3);
    const test::ScratchFolder elsewhere;
    elsewhere.write("whole.cl", assembled(folder, BuildOptions().flag(flag)).text);
    ASSERT_EQ(preprocessed(elsewhere, "whole.cl", flag), preprocessed(folder, "main.cl", flag))
        << "seed " << seed;
  }
}

TEST(Assemble, ComputesTheNamesThatACPreprocessorDoes) {
  const test::ScratchFolder folder;
  for (const char* name : {"a/b.h", "ab.h", "DIR/b.h", "a2.h", "a,b.h", "SELF.h"}) {
    folder.write(name, fmt::format("\"in {}\"\n", name));
  }
  folder.write("main.cl", R"(#define Q(...) #__VA_ARGS__
    #define S(x) Q(x)
    #define ALIAS S
    #define JOIN(x, y) x ## y
    #define PASTE(x, y) JOIN(x, y)
    #define DIR a
    #define SELF SELF
    #define ANGLED(x) <x/b.h>
    #include S(DIR/b.h)
    #include Q(DIR/b.h)
    #include ALIAS( PASTE(DIR, b).h )
    #include S(PASTE(DIR, N).h)
    #include S(JOIN(, ab).h)
    #include Q(a,b.h)
    #include S(SELF.h)
    #include ANGLED(DIR)
  )");
  const CompilerInput input = assembled(folder, BuildOptions().flag("-D N=2"));
  EXPECT_TRUE(input.is_self_contained);
  const test::ScratchFolder elsewhere;
  elsewhere.write("whole.cl", input.text);
  EXPECT_EQ(preprocessed(elsewhere, "whole.cl", "-DN=2"), preprocessed(folder, "main.cl", "-DN=2"));
}

std::size_t size_of_dense_headers(std::string_view opening, std::string_view closing) {
  constexpr int count = 40;
  const test::ScratchFolder folder;
  for (int file = 0; file < count; ++file) {
    std::string text = fmt::format(fmt::runtime(opening), file);
    for (int other = file + 1; other < count; ++other)
      text += fmt::format("#include \"{}.h\"\n", other);
    folder.write(fmt::format("{}.h", file), text + std::string(closing));
  }
  folder.write("main.cl", "#if X\n#include \"0.h\"\n#endif\n#include \"0.h\"\n");
  return assembled(folder).text.size();
}

TEST(Assemble, HeadersThatAllIncludeEachOtherStaySmall) {
  EXPECT_LT(size_of_dense_headers("#ifndef H{0}\n#define H{0}\n", "#endif\n"), 300'000U);
  EXPECT_LT(size_of_dense_headers("#pragma once // {}\n", ""), 300'000U);
}

}  // namespace
}  // namespace clade::detail
