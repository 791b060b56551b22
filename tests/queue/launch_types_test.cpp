#include <clade/base/counters.hpp>
#include <clade/raw/generated/core_functions.hpp>
#include <clade/raw/table.hpp>

#include "support/devices.hpp"
#include "support/errors.hpp"

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

constexpr std::string_view typedef_kernels = R"(
  typedef float real;
  typedef real coordinate;
  typedef global const coordinate* Input;
  typedef float4 Quad;
  typedef signed char tiny;
  typedef struct { char tag; float3 position; } Body;
  struct Triple { float x, y, z; };
  typedef enum { plus, minus } Sign;
  kernel void scale(real by, Input x, global real* y) { y[0] = by * x[0]; }
  kernel void weigh(Body body, global struct Triple* triples, Sign sign, global Sign* signs) {
    triples->y = sign == *signs ? body.position.z : 0;
  }
  kernel void others(Quad quad, tiny small, global size_t* sizes, global float (*rows)[4],
                     local real* tile) {})";

struct Body {
  char tag;
  Float3 position;
};

enum class Sign { plus, minus };

class LaunchTypes : public testing::Test {
 public:
  template <class... Arguments>
  auto launching(const char* name, const Arguments&... arguments) {
    return [=, this] { queue.launch(program.kernel(name), Grid{1}, arguments...); };
  }

  [[nodiscard]] Program fresh_program(std::string_view source,
                                      const BuildOptions& options = {}) const {
    Program fresh = Program::from_source(context, source);
    fresh.build(options);
    return fresh;
  }

  Context context = test::shared_context();
  Queue queue{context};
  Program program = test::built_program(typedef_kernels);
  Buffer<float> floats{context, std::vector<float>{3, 0, 0}};
  Buffer<Sign> signs{context, std::vector{Sign::minus}};
  Body body{.tag = 1, .position = {0, 0, 7}};
};

TEST_F(LaunchTypes, TheSignatureTellsWhatEachNameStandsFor) {
  std::vector<std::string> meanings;
  for (const char* name : {"scale", "weigh", "others"}) {
    for (const Parameter& parameter : program.kernel(name).signature().parameters) {
      meanings.push_back(parameter.element_type ? to_string(*parameter.element_type) : "?");
    }
  }
  EXPECT_THAT(meanings,
              ElementsAre("float", "float", "float", "32-byte struct", "12-byte struct", "uint",
                          "4-byte struct", "float4", "char", "ulong", "16-byte struct", "float"));
}

TEST_F(LaunchTypes, AScalarIsConvertedToWhatATypedefStandsFor) {
  launching("scale", 2, floats, floats)();
  launching("scale", 0.25, floats, floats)();
  EXPECT_EQ(queue.read(floats)[0], 1.5);
  EXPECT_THAT(launching("scale", 1e39, floats, floats),
              throws<ArgumentError>("(by) is real (real is float)", "does not fit"));
}

TEST_F(LaunchTypes, LaterMacrosDoNotChangeWhatANameStoodFor) {
  const Program changing = fresh_program(R"(
    typedef float T;
    typedef short U;
    struct S { float x, y; };
    struct Other { char c; };
    kernel void first(T a, struct S s, __typeof__(1.0f) b, global T* out) { *out = a + s.y + b; }
    #define T int
    #define S Other
    kernel void second(T a, U b, global float* out) { *out = a + b; }
    #undef T
    #define T long
    #define float int
    #define short char)");
  queue.launch(changing.kernel("first"), Grid{1}, 2.0F, Float2{0, 10}, 100, floats);
  EXPECT_EQ(queue.read(floats)[0], 112);
  queue.launch(changing.kernel("second"), Grid{1}, 2.0F, 300.0, floats);
  EXPECT_EQ(queue.read(floats)[0], 302);
}

TEST_F(LaunchTypes, ABinaryKnowsWhatItsTypedefsStandFor) {
  const Program loaded = Program::from_binary(context, program.binary());
  loaded.build();
  queue.launch(loaded.kernel("scale"), Grid{1}, 2, floats, floats);
  EXPECT_EQ(queue.read(floats)[0], 6);
}

TEST_F(LaunchTypes, ALinkedProgramKnowsThemToo) {
  const auto compiled = [&](const char* text) {
    return Program::from_source(context, text).compile();
  };
  const Kernel kernel =
      Program::link({compiled("float twice(float x) { return 2 * x; }"), compiled(R"(
        typedef float real;
        float twice(float x);
        kernel void k(real a, global float* out) { *out = twice(a); })")})
          .kernel("k");
  if (kernel.signature().parameters[0].kind == ParameterKind::unknown) {
    GTEST_SKIP() << "the driver does not describe the parameters of a linked kernel";
  }
  queue.launch(kernel, Grid{1}, 2, floats);
  EXPECT_EQ(queue.read(floats)[0], 4);
}

TEST_F(LaunchTypes, AFailureToResolveATypedefIsAnErrorAndIsTriedAgain) {
  const Kernel kernel =
      fresh_program("typedef float late; kernel void k(late a, global float* out) { *out = a; }")
          .kernel("k");
  {
    const raw::ScopedInterceptor fault([](raw::Command command) {
      return command == raw::Command::create_buffer ? Status::out_of_resources : Status::success;
    });
    EXPECT_THAT([&] { queue.launch(kernel, Grid{1}, 2, floats); }, throws<OutOfMemory>("typedefs"));
  }
  queue.launch(kernel, Grid{1}, 2, floats);
  EXPECT_EQ(queue.read(floats)[0], 2);
}

TEST_F(LaunchTypes, AStructMustHaveTheDevicesSize) {
  launching("weigh", body, floats, Sign::minus, signs)();
  EXPECT_THAT(queue.read(floats), ElementsAre(3, 7, 0));
  struct Packed {
    char tag;
    std::array<float, 3> position;
  };
  EXPECT_THAT(launching("weigh", Packed{}, floats, 1, signs),
              throws<ArgumentError>("(Body is a 32-byte struct), but got a 16-byte struct"));
  EXPECT_THAT(launching("weigh", 1.0, floats, 1, signs), throws<ArgumentError>("the double 1"));
  EXPECT_THAT(launching("weigh", body, Buffer<Body>(context, 1), 1, signs),
              throws<ArgumentError>("is a 12-byte struct", "Buffer<32-byte struct>"));
  EXPECT_THAT(launching("weigh", body, Buffer<Float3>(context, 1), 1, signs),
              throws<ArgumentError>("(triples)", "Buffer<float3>"));
}

TEST_F(LaunchTypes, AStructThatMayLackTheDevicesPaddingIsRefused) {
  struct Padded {
    float tag;
    std::array<float, 7> position;
  };
  const Kernel weigh = program.kernel("weigh");
  const Buffer<std::byte> triples = floats.reinterpret<std::byte>();
  const Buffer<std::byte> sign = signs.reinterpret<std::byte>();
  queue.launch(weigh, Grid{1}, body, triples, 1U, sign);
  EXPECT_THAT([&] { queue.launch(weigh, Grid{1}, Padded{}, triples, 1U, sign); },
              throws<ArgumentError>("aligned to 4 bytes and not 16", "tag at 0, position at 16"));
  const Program arrays = test::built_program(R"(
    typedef struct { float m; float3 p; } Gap;
    typedef struct { float4 p, v; } Dense;
    kernel void gap(global Gap* x) {}
    kernel void dense(global Dense* x) {})");
  const Buffer<Padded> padded(context, 1);
  queue.launch(arrays.kernel("dense"), Grid{1}, padded);
  EXPECT_THAT([&] { queue.launch(arrays.kernel("gap"), Grid{1}, padded); },
              throws<ArgumentError>("alignas(16)"));
}

TEST_F(LaunchTypes, CharactersTakeAnyMemoryAndThreeLanesTakeFour) {
  const Kernel kernel = test::built_program(R"(
    kernel void k(global const uchar* in, global char* out, local char* tile, float3 v) {
      for (int i = 0; i < 4; ++i) tile[i] = in[i];
      for (int i = 0; i < 4; ++i) out[i] = tile[i];
      *(global float*)out += v.z;
    })")
                            .kernel("k");
  queue.launch(kernel, Grid{1}, Buffer<Float2>(context, std::array{Float2{5, 0}}), floats,
               Local<double>(1), Float4{1, 2, 3, 4});
  EXPECT_EQ(queue.read(floats)[0], 8);
  EXPECT_THAT([&] { queue.launch(kernel, Grid{1}, floats, floats, Local<int>(1), Int4()); },
              throws<ArgumentError>("(v) is float3, but got a int4"));
}

TEST_F(LaunchTypes, PackedTriplesAreNoVectorsOfThree) {
  const Kernel kernel = test::built_program("kernel void k(global float3* p) {}").kernel("k");
  queue.launch(kernel, Grid{1}, Buffer<float>(context, 8));
  EXPECT_THAT([&] { queue.launch(kernel, Grid{1}, Buffer<float>(context, 6)); },
              throws<ArgumentError>("6 elements are not a whole number of float3", "size of four"));
}

TEST_F(LaunchTypes, ANumberIsNoStructOfItsSize) {
  const Kernel kernel =
      test::built_program("typedef struct { float dt, k; } P; kernel void k(P p) {}").kernel("k");
  queue.launch(kernel, Grid{1}, Float2{1, 2});
  EXPECT_THAT([&] { queue.launch(kernel, Grid{1}, 0.5); }, throws<ArgumentError>("the double 0.5"));
}

TEST_F(LaunchTypes, HostMemoryMustBeAlignedForThePointer) {
  const Kernel kernel = test::built_program("kernel void k(global float3* p) {}").kernel("k");
  alignas(16) static std::array<float, 8> host{};
  const auto from = [&](std::size_t first) {
    return Buffer<float>::wrap(context, std::span(host).subspan(first, 4)).reinterpret<Float3>();
  };
  queue.launch(kernel, Grid{1}, from(4));
  EXPECT_THAT([&] { queue.launch(kernel, Grid{1}, from(1)); },
              throws<ArgumentError>("not a multiple of 16 bytes"));
  if (!test::can_test(Feature::coarse_svm)) return;
  EXPECT_THAT([&] { queue.launch(kernel, Grid{1}, Svm<float>(context, 8).subrange(1, 4)); },
              throws<ArgumentError>("not a multiple of 16 bytes"));
}

TEST_F(LaunchTypes, EachBuildHasItsOwnMeanings) {
  const std::string source = "typedef TYPE item; kernel void k(global item* p) {}";
  const Kernel of_ints = fresh_program(source, BuildOptions().define("TYPE", "int")).kernel("k");
  const Kernel of_floats =
      fresh_program(source, BuildOptions().flag("-DTYPE=float -Werror")).kernel("k");
  queue.launch(of_floats, Grid{1}, floats);
  EXPECT_EQ(of_floats.signature().parameters[0].element_type, element_type_of<float>);
  EXPECT_THAT([&] { queue.launch(of_ints, Grid{1}, floats); },
              throws<ArgumentError>("item is int"));
}

TEST_F(LaunchTypes, TheCompilerIsAskedOnceAndOnlyWhenItMatters) {
  const std::string source = R"(
    typedef float once;
    typedef int also;
    kernel void first(global once* p, ulong8 words) {}
    kernel void second(global also* p) {})";
  const Program cold = fresh_program(source);
  const std::uint64_t before = counters().compilations;
  queue.launch(cold.kernel("first"), Grid{1}, floats.reinterpret<std::byte>(), ULong8());
  queue.launch(cold.kernel("first"), Grid{1}, nullptr, ULong8());
  EXPECT_EQ(counters().compilations, before);

  const auto misuse = [&](const Program& built) {
    return [&] { queue.launch(built.kernel("second"), Grid{1}, floats); };
  };
  queue.launch(cold.kernel("first"), Grid{1}, floats, ULong8());
  EXPECT_THAT(misuse(cold), throws<ArgumentError>("also is int"));
  EXPECT_EQ(counters().compilations, before + 1);

  const Program warm = fresh_program(source);
  const std::uint64_t after_loading = counters().compilations;
  EXPECT_THAT(misuse(warm), throws<ArgumentError>("also is int"));
  EXPECT_EQ(counters().compilations, after_loading);
}

TEST_F(LaunchTypes, AnIncompleteStructLeavesTheOtherNamesChecked) {
  const Kernel kernel = fresh_program(R"(
    struct Hidden;
    typedef int whole;
    kernel void k(global struct Hidden* any, global whole* numbers) {})")
                            .kernel("k");
  queue.launch(kernel, Grid{1}, floats, Buffer<int>(context, 1));
  EXPECT_THAT([&] { queue.launch(kernel, Grid{1}, floats, floats); },
              throws<ArgumentError>("whole is int"));
}

// Built without -cl-kernel-arg-info, so that drivers may tell nothing but the number of parameters.
TEST_F(LaunchTypes, AForeignKernelIsCheckedAsFarAsItIsKnown) {
  const Program foreign = Program::retain(Program::from_source(context, typedef_kernels).native());
  ASSERT_EQ(raw::build_program(foreign.native(), 0, nullptr, "-w", nullptr, nullptr),
            Status::success);
  const Kernel kernel = Program::retain(foreign.native()).kernel("scale");
  queue.launch(kernel, Grid{1}, 2.0F, floats, floats);
  EXPECT_EQ(queue.read(floats)[0], 6);
  EXPECT_THAT([&] { queue.launch(kernel, Grid{1}, 2.0F, floats); },
              throws<ArgumentError>("argument 3", "is missing"));
  const Buffer<float> stranger(Context(context.device()), 1);
  EXPECT_THAT([&] { queue.launch(kernel, Grid{1}, 2.0F, floats, stranger); },
              throws<ArgumentError>("argument 3", "another context"));
}

}  // namespace
}  // namespace clade
