#include "streams.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

using UserCode = OnEachFamily;
CLADE_ON_EACH_FAMILY(UserCode);

TEST_P(UserCode, FusesWithWhatIsAroundIt) {
  const ElementFunction collatz_steps({"n", "limit"}, R"(
    int steps = 0;
    for (; n != 1 && steps < limit; ++steps) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    return steps;)",
                                      DType::i32);
  const ElementFunction lerp({"a", "b", "t"}, "mix(a, b, t)  // {braces} are text");
  const Tensor steps = collatz_steps(Tensor::from({5, 6, 26}, stream()) + 1, 100);
  const Tensor result = lerp(steps.astype(DType::f32), 0.0, 0.5) - min(steps);
  EXPECT_EQ(count_launches([&] { EXPECT_EQ(to_string(result), "[-4.0,0.0,42.0]"); }), 1);
}

CLADE_LABELS(small);
TEST_P(UserCode, GivesSeveralResultsFromOneCall) {
  const ElementFunction collatz({"n"},
                                {{"steps", DType::u8}, {"peak"}, {"is_long", DType::boolean}}, R"(
    for (*peak = n; n != 1; ++*steps) *peak = max(*peak, n = n % 2 == 0 ? n / 2 : 3 * n + 1);
    if (*steps < 10) return;
    *is_long = 7;)");
  const std::vector<Tensor> all = collatz.results(Tensor::from({5, 6, 26}, stream()) + 1);
  const std::string source = explain(all, ExplainLevel::source);
  EXPECT_THAT(source, testing::Not(testing::ContainsRegex("(_result0_0 = 0;(.|\n)*){2}")));
  EXPECT_EQ(count_launches([&] { eval(all); }), 1);
  EXPECT_EQ(to_string(all[0]), "[8,16,111]");
  EXPECT_EQ(to_string(all[1]), "[16,52,9232]");
  EXPECT_EQ(to_string(all[2]), "[false,true,true]");

  const std::vector<Tensor> again = collatz.results(Tensor::from({6, 7}, stream()));
  EXPECT_EQ(to_string(again[1] - max(again[0])), "[0,36]");
  EXPECT_THAT([&] { return collatz(all[1]); }, throws<ArgumentError>("3 results"));
  EXPECT_THAT([] { return ElementFunction({"x"}, {{"y"}, {"x"}}, ""); },
              throws<ArgumentError>("\"x\""));
}

TEST_P(UserCode, TakesHelpersAndHeadersWhoseNamesMayClashWithOthers) {
  const ElementFunction shaped({"x"}, "shape(x)");
  const ElementFunction cubed = shaped.with_helpers(
      "#include \"cube.h\"\nint shape(int x) { return cube(x) + OFFSET; }",
      BuildOptions().header("cube.h", "int cube(int x) { return x * x * x; }").define("OFFSET", 1));
  const ElementFunction doubled = shaped.with_helpers("int shape(int x) { return 2 * x; }");
  const Tensor x = Tensor::from({1, 2, 3}, stream());
  EXPECT_EQ(count_launches([&] { EXPECT_EQ(to_string(cubed(x) + cubed(-x)), "[2,2,2]"); }), 1);
  EXPECT_EQ(to_string(doubled(cubed(x)) + doubled(x)), "[6,22,62]");

  const ElementFunction plus = ElementFunction({"a", "b"}, "plus(a, b)")
                                   .with_helpers("int plus(int a, int b) { return a + b; }");
  EXPECT_EQ(to_string(reduce(x, plus, 0) + scan(doubled(x), plus, 0, 0)), "[8,12,18]");
  EXPECT_THAT([&] { shaped.with_helpers("#include \"missing.h\"")(x).eval(); },
              throws<BuildError>("missing.h"));
}

TEST_P(UserCode, KeepsItsHelpersToItself) {
  const ElementFunction plain({"x"}, "abs(x)");
  const ElementFunction changed = plain.with_helpers("#undef abs\n# define abs(x) (rows * x)",
                                                     BuildOptions().define("rows", 10));
  const ElementFunction local({"x"}, "int rows = 2; return rows * x;");
  const Tensor x = Tensor::from({-1, 2}, stream());
  EXPECT_EQ(to_string(local(x) + changed(x) + plain(x) + abs(x)), "[-10,28]");
  const ElementFunction plus = ElementFunction({"a", "b"}, "combine(a, b)")
                                   .with_helpers("int combine(int a, int b) { return a + b; }");
  EXPECT_EQ(to_string(scan(x, plus, 0, 0)), "[-1,1]");
}

// The loop would never end for the zero that a lane past the end holds.
CLADE_LABELS(small);
TEST_P(UserCode, SeesOnlyTheTensorsElements) {
  const ElementFunction halvings({"n"},
                                 "int count = 0; for (; n != 1; n /= 2) ++count; return count;");
  EXPECT_EQ(to_string(halvings(Tensor::from({5, 4, 3, 2, 1, 0, 0, 0}, stream()).slice(0, 0, 5))),
            "[2,2,1,1,0]");
}

TEST_P(UserCode, IsNotCalledWherePaddingGoes) {
  const ElementFunction halvings({"n"},
                                 "int count = 0; for (; n != 1; n /= 2) ++count; return count;");
  EXPECT_EQ(to_string(halvings(arange(1, 5, stream())).pad(2, 1, -1)), "[-1,-1,0,1,1,2,-1]");
}

TEST(ElementFunctions, MayEndInAComment) {
  const Tensor x = Tensor::from({1});
  std::vector<Tensor> results;
  for (const char* code : {"return x + 1; // comment", "{ return x + 1; } /* a */ // b\n",
                           "x + 1 // not a statement;", "x + ('\"' == 34) /* ; */"}) {
    results.push_back(ElementFunction({"x"}, code)(x));
  }
  EXPECT_EQ(to_string(concatenate(results)), "[2,2,2,2]");
}

CLADE_LABELS(small);
TEST_P(UserCode, Reduces) {
  const ElementFunction gcd({"a", "b"},
                            "while (b != 0) { long r = a % b; a = b; b = r; } return a;");
  const Tensor multiples = (arange(2, 302, stream()) * Tensor::from({{6}, {35}}, stream())).eval();
  EXPECT_EQ(to_string(reduce(multiples, gcd, 0, 1, keepdims)), "[[6],[35]]");
  EXPECT_EQ(to_string(reduce(multiples.slice(1, 0, 0), gcd, 0)), "0");
}

TEST(ElementFunctions, DifferentCodeIsADifferentPlan) {
  const Tensor flags = Tensor::from({true, false});
  EXPECT_EQ(to_string(ElementFunction({"x"}, "x + 1", DType::u8)(flags)), "[2,1]");
  EXPECT_EQ(to_string(ElementFunction({"x"}, "x - 1", DType::u8)(flags)), "[0,255]");
}

TEST(ElementFunctions, MistakesAreNamed) {
  const Tensor x = ones({2});
  EXPECT_THAT([] { ElementFunction({"a) { } void f(int b"}, "a"); },
              throws<ArgumentError>("identifier"));
  EXPECT_THAT([&] { return ElementFunction({"a", "b"}, "a")(x); },
              throws<ArgumentError>("2 parameters", "1 operands"));
  EXPECT_THAT([&] { ElementFunction({"a"}, "a + missing")(x).eval(); },
              throws<BuildError>("missing"));
  EXPECT_EQ(to_string(x), "[1.0,1.0]");
}

}  // namespace
}  // namespace clade::test
