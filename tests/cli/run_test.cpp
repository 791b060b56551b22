#include <clade/device.hpp>

#include "cli/command_test.hpp"

#include <fmt/core.h>

#include <iterator>
#include <sstream>

namespace clade::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view run_kernels = R"(
#define I get_global_id(0)
kernel void saxpy(float a, global const float* x, global float* y) {
  y[I] += a * x[I];  // Not get_global_id(1).
}
kernel void shift(global float3* points, float3 by) { points[I] += by; }
kernel void wide(global ulong* out, ulong u, long s, uchar c) { out[0] = u; out[1] = s + c; }
kernel void reverse(global int* x, local int* tile) {
  tile[get_local_id(0)] = x[I];
  barrier(CLK_LOCAL_MEM_FENCE);
  x[I] = tile[get_local_size(0) - 1 - get_local_id(0)];
}
kernel void invert(global const uchar4* in, global uchar4* out) {
  size_t i = get_global_id(1) * get_global_size(0) + I;
  out[i] = (uchar4)((uchar3)(255) - in[i].xyz, in[i].w);
}
kernel void swap(global float4* rgba, global float3* rgb, global uint* packed, global float* grey) {
  rgba[I] = rgba[I].zyxw;
  rgb[I] = 2 * rgb[I];
  packed[I] |= 0xFF;
  grey[I] = 1 - grey[I];
}
kernel void deepen(global ushort* levels, global float* unit, global float* copy) {
  levels[I] += 1;
  copy[I] = unit[I];
}
typedef struct { int count; float weight; } Item;
kernel void weigh(global Item* items) { items[2].count = items[0].count + items[1].count; }
)";

class RunCommand : public CommandTest {
 protected:
  RunCommand() { folder_.write("k.cl", run_kernels); }

  static std::vector<std::string> run(const std::string& line) {
    std::istringstream words("run k.cl " + line);
    return {std::istream_iterator<std::string>(words), {}};
  }

  void make_photo() {
    python(
        "Image.fromarray(np.random.default_rng(1).integers(0, 256, (3, 5, 4), dtype='u1'))"
        ".save('photo.PNG')");
  }
};

TEST_F(RunCommand, PrintsDeviceTimeAndResult) {
  const std::string out =
      output_of(run("saxpy a=-2 x=1,2,+3.25f 2=10,20,3e1 --print y --repeat 3"));
  EXPECT_THAT(out, HasSubstr("device: " + default_device().name()));
  EXPECT_THAT(out, testing::ContainsRegex("saxpy over 3, [0-9.]+ ms .median of 3 runs"));
  EXPECT_THAT(out, HasSubstr("y = [8.0,16.0,23.5]\n"));
}

TEST_F(RunCommand, NeedsNoNameForTheOnlyKernel) {
  folder_.write("one.cl", "kernel void k(global int* x) { x[get_global_id(0)] = N; }");
  EXPECT_THAT(output_of({"run", "one.cl", "-D", "N=7", "--print", "0", "x=zeros:2"}),
              HasSubstr("x = [7,7]"));
}

TEST_F(RunCommand, FindsTheGridsRankInAHeader) {
  folder_.write(
      "ids.h",
      "#define X get_global_id(0)\n#define OPENING \"/*\"\n#define Y get_global_id(/*y*/1)\n");
  folder_.write("rows.cl",
                "#include \"ids.h\"\nkernel void k(global int* x) { x[Y * 3 + X] = Y; }");
  python("np.save('x.npy', np.full((2, 3), 9, 'i4'))");
  EXPECT_THAT(output_of({"run", "rows.cl", "x=x.npy", "--print", "x"}),
              HasSubstr("[[0,0,0],[1,1,1]]"));
}

TEST_F(RunCommand, ConvertsArraysAndKeepsTheirShape) {
  python(
      "np.save('x.npy', np.arange(6.0).reshape(3, 2).T.astype('>f8'))\n"
      "np.save('y.npy', np.ones((2, 3), 'f4'))");
  const Finished finished = clade(run("saxpy a=2 x=x.npy y=y.npy --save y=y.npy"));
  EXPECT_THAT(finished.err, HasSubstr("x.npy holds f64, converted to f32"));
  EXPECT_EQ(python("y = np.load('y.npy'); print(y.dtype, y.tolist())"),
            "float32 [[1.0, 5.0, 9.0], [3.0, 7.0, 11.0]]\n");
}

TEST_F(RunCommand, PassesVectorsWideIntegersLocalMemoryAndStructs) {
  python(
      "np.save('p.npy', np.arange(6, dtype='f4').reshape(2, 3))\n"
      "np.save('items.npy', np.array([[3, 0], [4, 0], [0, 0]], 'i4'))");
  EXPECT_THAT(output_of(run("shift points=p.npy by=10,20,30 --print points")),
              HasSubstr("[[10.0,21.0,32.0],[13.0,24.0,35.0]]"));
  EXPECT_THAT(output_of(run("shift points=zeros:1 by=2 --print points")),
              HasSubstr("[[2.0,2.0,2.0]]"));
  EXPECT_THAT(output_of(run("wide out=zeros:2 u=18446744073709551615 s=-5 c=0xFF --global 1 "
                            "--print out")),
              HasSubstr("[18446744073709551615,250]"));
  EXPECT_THAT(output_of(run("reverse x=1,2,3,4 tile=local:2 --local 2 --print x")),
              HasSubstr("[2,1,4,3]"));
  EXPECT_THAT(output_of(run("reverse x=1,2,3,4 tile=local-per-item:1 --local 4 --print x --json")),
              testing::ContainsRegex(R"(local_memory_bytes": ?16)"));
  EXPECT_THAT(output_of(run("weigh items=items.npy --global 1 --print items")),
              HasSubstr("[[3,0],[4,0],[7,0]]"));
}

TEST_F(RunCommand, KnowsWhatTypedefsEnumsAndStructsAre) {
  folder_.write("k.cl", R"(
    typedef float real;
    typedef enum { keep, twice } Mode;
    typedef struct { uchar low; short high; } Pair;
    kernel void k(real a, Mode mode, global real* x, global Pair* pairs, local Pair* tile) {
      x[get_global_id(0)] *= mode == twice ? 2 * a : a;
      pairs[get_global_id(0)].high = 3;
    })");
  EXPECT_THAT(
      output_of(run("a=0.25 mode=1 x=2,4 pairs=zeros:2 tile=local:1 --print x --print pairs")),
      HasSubstr("x = [1.0,2.0]\npairs = [[0,0,3,0],[0,0,3,0]]"));
  expect_failure(run("a=1 mode=1 x=2 pairs=1,2 tile=local:1"), 2, "'{low=...,high=...}'");
}

TEST_F(RunCommand, FiltersAPictureInTwoDimensions) {
  make_photo();
  EXPECT_THAT(output_of(run("invert in=photo.PNG out=zeros:15 --save out=out.png")),
              HasSubstr("over 5x3"));
  EXPECT_EQ(python("photo, out = (np.array(Image.open(n)) for n in ('photo.PNG', 'out.png'))\n"
                   "print(np.array_equal(out, photo ^ np.uint8([255, 255, 255, 0])))"),
            "True\n");
}

TEST_F(RunCommand, GivesEachPixelTypeItsForm) {
  make_photo();
  output_of(
      run("swap 0=photo.PNG 1=photo.PNG 2=photo.PNG 3=grey:photo.PNG --save 0=0.png "
          "--save 1=1.png --save 2=2.png --save 3=3.png"));
  EXPECT_EQ(python(R"(
photo = np.array(Image.open('photo.PNG')).astype(int)
grey = np.array(Image.open('photo.PNG').convert('L').convert('RGB'))
out = [np.array(Image.open(f'{n}.png')) for n in range(4)]
print(np.array_equal(out[0], photo[..., [2, 1, 0, 3]]),
      np.array_equal(out[1], np.minimum(2 * photo, 255) | [0, 0, 0, 255]),
      np.array_equal(out[2], photo | [255, 0, 0, 0]), np.array_equal(out[3][..., :3], 255 - grey))
)"),
            "True True True True\n");
}

TEST_F(RunCommand, KeepsAllSixteenBitsOfAPicture) {
  python("Image.fromarray(np.arange(0, 480, 40, dtype='u2').reshape(3, 4)).save('deep.png')");
  EXPECT_THAT(
      output_of(run("deepen levels=grey:deep.png unit=grey:deep.png copy=zeros:12 --print levels "
                    "--save levels=levels.png --save copy=copy.png --save unit=unit.npy")),
      HasSubstr("[[1,41,81,121],[161,201,241,281],[321,361,401,441]]"));
  EXPECT_EQ(python(R"(
deep, levels, copy = (np.array(Image.open(n + '.png')) for n in ('deep', 'levels', 'copy'))
print(np.array_equal(levels, deep + 1), np.array_equal(copy, deep),
      np.array_equal(np.load('unit.npy'), np.float32(deep / 65535))))"),
            "True True True\n");
  expect_failure(run("invert in=deep.png out=zeros:12"), 2, "16 bits a channel, which uchar4");
  expect_failure(run("swap 0=deep.png 1=deep.png 2=deep.png 3=grey:deep.png"), 2,
                 "a pixel in one uint");
}

TEST_F(RunCommand, SavesWideLevelsWholeAndTellsOfClamping) {
  const Finished finished =
      clade(run("deepen levels=[[0,999]] unit=2,0.5 copy=zeros:2 --save levels=levels.png --save "
                "copy=copy.png"));
  EXPECT_THAT(finished.err, HasSubstr("clamped 1 number to the range of copy.png"));
  EXPECT_EQ(python("for n in ('levels', 'copy'): print(np.array(Image.open(n + '.png')).tolist())"),
            "[[1, 1000]]\n[[[255, 255, 255, 255], [128, 128, 128, 255]]]\n");
}

TEST_F(RunCommand, TakesValuesAsTheyAreTypedAndPrinted) {
  EXPECT_THAT(output_of(run("saxpy a=1.0F x=[1,2,0X10] y=[0.5,0x1p-2,-1u] --print y")),
              HasSubstr("y = [1.5,2.25,15.0]"));
  EXPECT_THAT(output_of(run("saxpy a=1 x=zeros:1e3 y=zeros:1000 --global 1E3")),
              HasSubstr("over 1000,"));
  EXPECT_THAT(output_of(run("shift points=[[1,2,3],[4,5,6]] by=(1,1,1) --print points")),
              HasSubstr("[[2.0,3.0,4.0],[5.0,6.0,7.0]]"));
  EXPECT_THAT(output_of(run("invert in=zeros:200 out=zeros:200 --global 2,100")),
              HasSubstr("over 2x100"));
}

TEST_F(RunCommand, RefusesSizesThatCouldMeanSomethingElse) {
  const std::string saxpy = "saxpy a=1 x=zeros:2000 y=zeros:2000 --global ";
  expect_failure(run(saxpy + "1,000"), 2, R"(--global: "1,000" has ",000", but a comma separates)");
  expect_failure(run(saxpy + "1,500"), 2, "write 1500 or 1x500");
  expect_failure(run(saxpy + "0x100"), 2, "could be hexadecimal");
  expect_failure(run(saxpy + "1.000"), 2, "not one to three sizes");
  expect_failure(run("saxpy a=1 x=zeros:1,500 y=zeros:500"), 2, "write 1500 or 1x500");
  expect_failure(run("saxpy a=1 x=1,000 y=1,2"), 2, "a comma separates");
  expect_failure(run("invert in=zeros:4x4 out=zeros:4x4 --local 2"), 2, "uses 2 dimensions");
}

TEST_F(RunCommand, RefusesArraysThatItsParametersCannotHold) {
  python(
      "np.save('huge.npy', [1e300])\nnp.save('wide.npy', [300, 0, 0, 0])\nnp.save('odd.npy', "
      "[2**24 + 1])");
  expect_failure(run("saxpy a=1 x=huge.npy y=1"), 1, "1e+300, which does not fit");
  expect_failure(run("saxpy a=1 x=odd.npy y=1"), 1, "16777217, which does not fit");
  expect_failure(run("invert in=wide.npy out=zeros:1"), 1, "300, which does not fit");
}

TEST_F(RunCommand, RefusesTwoSavesToOneFile) {
  namespace fs = std::filesystem;
  folder_.write("old.npy", "old");
  fs::create_hard_link(folder_ / "old.npy", folder_ / "hard.npy");
  fs::create_symlink("s.npy", folder_ / "soft.npy");
  fs::create_symlink("k.cl", folder_ / "source.npy");
  fs::create_directory_symlink(".", folder_ / "here");
  for (const std::string saves :
       {"x=s.npy --save y=s.npy", "x=s.npy --save y=./s.npy", "x=soft.npy --save y=here/s.npy",
        "x=old.npy --save y=hard.npy"}) {
    expect_failure(run("saxpy a=1 x=1 y=1 --save " + saves), 2, "the same file");
  }
  expect_failure(run("saxpy a=1 x=1 y=1 --save y=source.npy"), 2, "would replace the source");
  EXPECT_FALSE(exists(folder_ / "s.npy"));
  EXPECT_EQ(folder_.read("old.npy"), "old");
}

TEST_F(RunCommand, NamesEachMistake) {
  expect_failure(run("a=1"), 2, "several kernels, so name one: deepen, invert, reverse, saxpy");
  expect_failure(run("saxpi"), 2, "saxpy");
  expect_failure(run("saxpy a=1 x=1"), 2, "missing a value for y of saxpy(float a,");
  expect_failure(run("saxpy a=1 z=1"), 2, "\"z\" is not a parameter");
  expect_failure(run("saxpy a=1 0=2"), 2, "a is given twice");
  expect_failure(run("saxpy a=1,5 x=1 y=1"), 2, "a (float): it takes one float, but got 2");
  expect_failure(run("saxpy a=1e39 x=1 y=1"), 2, "1e39 does not fit float");
  expect_failure(run("saxpy a=1 x=1,,2 y=1"), 2, "is not a number");
  expect_failure(run("saxpy a=1 x=1,2 y=1"), 2, "give --global N: ");
  expect_failure(run("saxpy a=1 x=1 y=1 --print a"), 2, "a is not a buffer");
  expect_failure(run("saxpy a=1 x=1 y=1 --save y=y.png"), 2, "zeros:WxH");
  expect_failure(run("reverse x=1.5 tile=local:1"), 2, "1.5 does not fit int");
  expect_failure(run("shift points=1,2 by=0"), 2, "not a whole number of float3");
}

TEST_F(RunCommand, RefusesMoreZerosThanABufferHolds) {
  const Device device = default_device();
  const std::uint64_t limit = device.limits().max_allocation_bytes;
  const std::uint64_t floats = limit / sizeof(float) + 1;
  expect_failure(run(fmt::format("saxpy a=1 x=1 y=zeros:{}", floats)), 1,
                 fmt::format("that is {} bytes, but a buffer on {} holds at most {}",
                             floats * sizeof(float), device.name(), limit));
  // In 64 bits, this many bytes would be none.
  expect_failure(run("saxpy a=1 x=1 y=zeros:2147483648x2147483648"), 1,
                 "that is 18446744073709551616 bytes");
}

TEST_F(RunCommand, AFailedJobWritesNoFile) {
  folder_.write("kept.npy", "old");
  const std::string saves = " --save y=kept.npy --save x=new.npy";
  expect_failure(run("saxpy a=1 x=absent.npy y=1" + saves), 1, "absent.npy");
  expect_failure(run("saxpy a=1 x=1,2,3 y=1,2,3 --local 99999" + saves), 1, "99999");
  expect_failure(run("saxpy a=1 x=1 y=1" + saves + " --save y=absent/y.npy"), 1, "no folder");
  EXPECT_EQ(folder_.read("kept.npy"), "old");
  EXPECT_FALSE(exists(folder_ / "new.npy"));
}

}  // namespace
}  // namespace clade::test
