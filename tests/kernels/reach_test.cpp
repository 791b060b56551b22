#include "program/assemble.hpp"
#include "support/errors.hpp"
#include "support/features.hpp"
#include "support/scratch_folder.hpp"

// The ways by which a kernel comes to include one of the libraries.
namespace clade::test {
namespace {

constexpr std::string_view all_libraries = R"(
#include <clade/group.cl>
#include <clade/java_random.cl>
#include <clade/mat3.cl>
#include <clade/mat4.cl>
#include "clade/philox.cl"
)";

TEST(KernelLibraries, ServeSeveralLinkedFilesWithoutWarnings) {
  CLADE_SKIP_WITHOUT(Feature::linker);
  const ScratchFolder folder;
  folder.write("volume.cl", std::string(all_libraries) + R"(
    float volume(float side) {
      return clade_mat3_determinant(clade_mat3_from_diagonal((float3)(side)));
    })");
  const Program user = Program::from_source(shared_context(), std::string(all_libraries) + R"(
    float volume(float side);
    kernel void k(global float* out) {
      *out = volume(2) + clade_mat3_determinant(clade_mat3_identity());
    })");
  const BuildOptions strict = BuildOptions().flag("-cl-std=CL1.2 -Werror");
  const Program linked =
      Program::link({Program::from_file(shared_context(), folder / "volume.cl").compile(strict),
                     user.compile(strict)});
  const Queue queue(shared_context());
  const Buffer<float> out(shared_context(), 1);
  queue.launch(linked.kernel("k"), Grid{1}, out);
  EXPECT_EQ(queue.read(out).front(), 9);
}

TEST(KernelLibraries, TheGroupLibraryLeavesCommonNamesToUsersMacros) {
  const Program program =
      Program::from_source(shared_context(), "#include <clade/group.cl>\nkernel void k(int x) {}");
  BuildOptions options;
  for (const char* name : {"width", "size", "count", "first", "value", "scratch", "T", "N"})
    options.define(name, 640);
  program.build(options);
  EXPECT_EQ(program.kernel_names().size(), 1U);
}

TEST(KernelLibraries, AreInTheTextThatTheCacheIsKeyedBy) {
  const detail::CompilerInput input =
      detail::assemble({.parts = {detail::make_source_text("k.cl", all_libraries)}}, {});
  EXPECT_TRUE(input.is_self_contained);
  EXPECT_THAT(input.text, testing::HasSubstr("0xD2511F53"));
}

TEST(KernelLibraries, AreNotAmongTheFilesToEmbed) {
  const ScratchFolder folder;
  folder.write("k.cl", all_libraries);
  EXPECT_EQ(read_with_includes(folder / "k.cl").size(), 1U);
}

TEST(KernelLibraries, AreListedWhenANameIsWrong) {
  const Program program = Program::from_source(shared_context(), "#include <clade/random.h>");
  EXPECT_THAT([&] { program.build(); },
              throws<BuildError>("clade/random.h", "clade/java_random.cl", "clade/philox.cl"));
}

}  // namespace
}  // namespace clade::test
