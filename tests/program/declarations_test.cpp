#include <clade/program.hpp>

#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/value_kernel.hpp"

#include <fmt/format.h>

namespace clade {
namespace {

using testing::ElementsAre;

Declarations declarations_of(std::string_view text, bool has_extensions = false,
                             const BuildOptions& options = {}) {
  return read_declarations(std::array{SourceFile{"k.cl", std::string(text)}}, options,
                           [&](std::string_view /*name*/) { return has_extensions; });
}

std::vector<std::string> signatures_of(const Declarations& declarations) {
  std::vector<std::string> texts;
  texts.reserve(declarations.kernels.size());
  for (const Signature& kernel : declarations.kernels) texts.push_back(to_string(kernel));
  return texts;
}

constexpr std::string_view awkward_source = R"cl(
  #include <clade/mat3.cl>
  #define TWICE(n) (2 * (n))
  #define MEMBER(type, name) type name;
  enum { rows = 1 << 1, columns };
  typedef float real, pair[2];
  typedef global const real* Input;
  typedef struct Node Node;
  struct Node { char tag; float3 position; ushort2 links[TWICE(rows) - 1]; };
  typedef struct { pair a; MEMBER(unsigned long, b) short c[rows][columns], d; } Plain;
  typedef union { uchar bytes[sizeof(Plain) + 1]; int4 words; } Either;
  typedef struct __attribute__((packed)) { char a; int b; float4 c; } Packed;
  typedef struct { char a; int b __attribute__((aligned(32))); } __attribute__((aligned(64))) Wide;
  _Pragma("pack(push, 2)")
  struct Tight { char a; long b[(int)CHAR_BIT]; };
  #pragma pack(pop)
  typedef enum { no = -1, yes } Answer;
  typedef struct {
    Packed first;
    struct { char x; Node nodes[2]; } inner;
    union { float f; long l; };
    Answer answer;
    clade_mat3 turn;
  } Outer;
  constant int table[] = {1, 2};
  float helper(float x) { struct Hidden { int x; }; return x; }
  #define KERNEL(T) kernel void fill_##T(global T* restrict out, const T value) { *out = value; }
  KERNEL(uint) KERNEL(real)
  __kernel __attribute__((reqd_work_group_size(1, 1, 1)))
  void records(__global Node* nodes, constant Plain* plain, Either either, local struct Tight* tight,
               global Outer* outer, Answer answer, global Answer* answers) {}
  kernel void others(Input in, global float (*rows4)[4], global const unsigned char bytes[restrict],
                     global void* any, write_only image2d_t out, image3d_t volume, sampler_t lens,
                     global volatile int* const counter) {}
)cl";

void add_checks(std::string& text, const StructLayout& layout) {
  text += fmt::format(" && sizeof({0}) == {1} && __alignof__({0}) == {2}", layout.name, layout.size,
                      layout.alignment);
  for (const StructLayout::Member& member : layout.members) {
    if (member.name.empty()) continue;
    text +=
        fmt::format(" && __builtin_offsetof({0}, {1}) == {2} && sizeof((({0}*)0)->{1}) == {3}",
                    layout.name, member.name, member.offset, member.count() * member.type.size());
  }
}

TEST(Declarations, HaveTheLayoutsThatTheCompilerGives) {
  const Declarations read = declarations_of(awkward_source);
  std::vector<std::string> names;
  std::string checks = "\n#define VALUE (1";
  for (const auto& layout : read.structs) {
    names.push_back(layout->name + (layout->has_gaps ? " with gaps" : ""));
    add_checks(checks, *layout);
  }
  EXPECT_THAT(names,
              ElementsAre("clade_mat3 with gaps", "struct Node with gaps", "Plain", "Either",
                          "Packed", "Wide with gaps", "struct Tight with gaps", "Outer with gaps"));
  EXPECT_EQ(test::value_from(test::built_program(std::string(awkward_source) + checks + ")\n" +
                                                 test::value_kernel)),
            1);
}

TEST(Declarations, HaveTheSignaturesThatTheDriverGives) {
  const Program program = test::built_program(awkward_source);
  const Declarations read = declarations_of(awkward_source);
  ASSERT_EQ(read.kernels.size(), program.kernel_names().size());
  const auto facts_of = [](const Signature& kernel) {
    std::vector<std::string> facts;
    facts.reserve(kernel.parameters.size());
    for (const Parameter& each : kernel.parameters) {
      const bool is_pointer = each.kind == ParameterKind::pointer;
      facts.push_back(fmt::format("{} {} {} {} {} {} {}", each.name, static_cast<int>(each.kind),
                                  is_pointer ? static_cast<int>(each.address_space) : 0,
                                  each.element_type ? to_string(*each.element_type) : "?",
                                  is_pointer && each.is_const, static_cast<int>(each.access),
                                  each.layout ? each.layout->name : ""));
    }
    return facts;
  };
  for (const Signature& kernel : read.kernels)
    EXPECT_EQ(facts_of(kernel), facts_of(program.kernel(kernel.name).signature()));
}

TEST(Declarations, FollowExtensionsDefinesAndFlags) {
  constexpr std::string_view source = R"(
    #ifndef cl_guard
    #define cl_guard
    #if defined cl_khr_fp16 && (N > 2 ? 1 : 0)
    kernel void halves(global half4* x) {}
    #elif __OPENCL_C_VERSION__ >= CL_VERSION_2_0 || __has_builtin(nothing)
    kernel void piped(write_only pipe T out) {}
    #else
    kernel void declared(int x);
    kernel void plain(void) {}
    #endif
    #endif)";
  EXPECT_THAT(signatures_of(declarations_of(source, true, BuildOptions().define("N", 3))),
              ElementsAre("halves(global half4* x)"));
  EXPECT_THAT(signatures_of(declarations_of(source, true)), ElementsAre("plain()"));
  EXPECT_THAT(
      signatures_of(declarations_of(source, false, BuildOptions().flag("-cl-std=CL2.0 -D T=int"))),
      ElementsAre("piped(write_only pipe int out)"));
  EXPECT_THAT([] { return declarations_of("#include \"absent.h\""); },
              test::throws<BuildError>("k.cl", "cannot find 'absent.h'"));
}

TEST(Declarations, SkipWhatCannotBeRead) {
  const Declarations read = declarations_of(
      "typedef float two __attribute__((ext_vector_type(2))); struct A { two x; };\n"
      "struct B { int x[unknown]; }; struct C { char x[1 << 30][4]; }; ) ] struct D { int x[" +
      std::string(5000, '(') + "1" + std::string(5000, ')') +
      "]; };\n"
      "struct E { int x; }; kernel void k(global struct A* a) {} kernel void l(__typeof__(1) n) "
      "{}");
  EXPECT_EQ(read.unread_kernels, 1U);
  ASSERT_EQ(read.structs.size(), 1U);
  EXPECT_EQ(read.structs[0]->name, "struct E");
  EXPECT_EQ(read.kernels.at(0).parameters.at(0).element_type, std::nullopt);
}

}  // namespace
}  // namespace clade
