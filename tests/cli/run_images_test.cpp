#include "cli/command_test.hpp"

namespace clade::test {
namespace {

using testing::HasSubstr;

class RunImages : public CommandTest {
 public:
  RunImages() {
    folder_.write("images.cl", R"(
      #define HERE (int2)(get_global_id(0), get_global_id(1))
      kernel void invert(read_only image2d_t in, write_only image2d_t out) {
        float4 pixel = read_imagef(in, HERE);
        write_imagef(out, HERE, (float4)(1 - pixel.xyz, pixel.w));
      }
      kernel void halve(read_only image2d_t bytes, write_only image2d_t halves) {
        write_imageui(halves, HERE, read_imageui(bytes, HERE) / 2);
      }
      kernel void shrink(read_only image2d_t large, sampler_t how, write_only image2d_t small) {
        write_imagef(small, HERE, read_imagef(large, how, convert_float2(HERE) * 2 + 1));
      }
      kernel void volume(read_only image3d_t voxels) {})");
    python(
        "Image.fromarray(np.arange(60, dtype=np.uint8).reshape(3, 5, 4) * 4).save('in.png')\n"
        "np.save('grid.npy', np.arange(8, dtype=np.float32).reshape(2, 4))");
  }
};

TEST_F(RunImages, TakePicturesAsFloatsAndAsIntegers) {
  output_of(
      {"run", "images.cl", "invert", "in=in.png", "out=zeros:5x3", "--save", "out=inverted.png"});
  output_of({"run", "images.cl", "halve", "bytes=in.png", "halves=zeros:5x3", "--save",
             "halves=halved.png"});
  EXPECT_EQ(
      python("a, b, c = (np.array(Image.open(f'{n}.png')) for n in ('in', 'inverted', 'halved'))\n"
             "print((b[..., :3] == 255 - a[..., :3]).all(), (c == a // 2).all())"),
      "True True\n");
}

TEST_F(RunImages, ASamplerFiltersAMatrixOverTheOutputsGrid) {
  EXPECT_THAT(output_of({"run", "images.cl", "shrink", "large=grid.npy", "how=linear",
                         "small=zeros:2x1", "--print", "small"}),
              HasSubstr("small = [[[2.5,0.0,0.0,1.0],[4.5,0.0,0.0,1.0]]]"));
}

TEST_F(RunImages, KeepAllSixteenBits) {
  python("Image.fromarray(np.uint16([[0, 440, 65535]])).save('deep.png')");
  EXPECT_THAT(output_of({"run", "images.cl", "halve", "bytes=deep.png", "halves=zeros:3x1",
                         "--print", "halves"}),
              HasSubstr("[[[0,0,0,32767],[220,220,220,32767],[32767,32767,32767,32767]]]"));
  output_of(
      {"run", "images.cl", "invert", "in=deep.png", "out=zeros:3x1", "--save", "out=out.png"});
  EXPECT_THAT(output_of({"run", "images.cl", "halve", "bytes=out.png", "halves=zeros:3x1",
                         "--print", "bytes"}),
              HasSubstr("[[[65535,65535,65535,65535],[65095,65095,65095,65535],[0,0,0,65535]]]"));
}

TEST_F(RunImages, TakeTheirChannelsFromTheirOwnKernelOrAsTold) {
  folder_.write("kinds.cl", R"(
    kernel void real(read_only image2d_t in, global float* out) { *out = read_imagef(in, (int2)(0)).x; }
    kernel void whole(read_only image2d_t in, global uint* out) { *out = read_imageui(in, (int2)(0)).x; }
    kernel void caller(read_only image2d_t given, global uint* out) { whole(given, out); }
    kernel void either(read_only image2d_t in, global uint* out) {
    #ifdef REAL
      *out = read_imagef(in, (int2)(0)).x;
    #else
      *out = read_imageui(in, (int2)(0)).x;
    #endif
    })");
  const auto run = [](const char* kernel, const char* image) {
    return std::vector<std::string>{"run", "kinds.cl", kernel, image, "out=0", "--print", "out"};
  };
  python("np.save('seven.npy', [[7]])");
  EXPECT_THAT(output_of(run("whole", "in=seven.npy")), HasSubstr("out = [7]"));
  EXPECT_THAT(output_of(run("caller", "given=seven.npy")), HasSubstr("out = [7]"));
  EXPECT_THAT(output_of(run("either", "in=uint:seven.npy")), HasSubstr("out = [7]"));
  expect_failure(run("either", "in=seven.npy"), 2, "as in in=float:seven.npy");
}

TEST_F(RunImages, ExplainAValueThatDoesNotFit) {
  expect_failure({"run", "images.cl", "invert", "in=1,2,3,4", "out=zeros:1x1"}, 2, "zeros:WxH");
  expect_failure({"run", "images.cl", "shrink", "large=in.png", "how=cubic", "small=zeros:1x1"}, 2,
                 "\"cubic\"");
  expect_failure({"run", "images.cl", "volume", "voxels=in.png"}, 1, "image2d_t");
}

}  // namespace
}  // namespace clade::test
