#include <clade/base/error.hpp>
#include <clade/io/picture.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "support/subprocess.hpp"

#include <algorithm>
#include <cstdlib>

namespace clade {
namespace {

// `photo` is 13x7 and RGBA. `expect` stores the pixels that a file must give. `png` writes the
// kinds that Pillow cannot.
constexpr std::string_view picture_helpers = R"(
import struct, zlib
from PIL import ImageOps
samples = np.random.default_rng(1).integers(0, 256, (7, 13, 4), dtype='u1')
photo = Image.fromarray(samples)
def expect(name, image):
    open(name + '.rgba', 'wb').write(image.convert('RGBA').tobytes())
def save(name, image, **options):
    image.save(name, **options)
    expect(name, ImageOps.exif_transpose(Image.open(name)))
def png(name, width, height, depth, interlace, rows):
    def chunk(body):
        return struct.pack('>I', len(body) - 4) + body + struct.pack('>I', zlib.crc32(body))
    head = struct.pack('>IIBBBBB', width, height, depth, 6, 0, 0, interlace)
    data = zlib.compress(b''.join(b'\0' + row.tobytes() for row in rows))
    chunks = b''.join(map(chunk, [b'IHDR' + head, b'IDAT' + data, b'IEND']))
    open(name, 'wb').write(b'\x89PNG\r\n\x1a\n' + chunks)
)";

class Pictures : public testing::Test {
 protected:
  std::string python(const std::string& code) {
    return test::run_python(std::string(picture_helpers) + code, folder_.path());
  }

  auto reading(const std::string& name) {
    return [this, name] { return read_picture(folder_ / name); };
  }

  void expect_pixels(const std::string& name, int tolerance = 0, std::size_t width = 13) {
    const Picture picture = read_picture(folder_ / name);
    EXPECT_EQ(picture.width, width) << name;
    EXPECT_EQ(picture.width * picture.height, 13U * 7U) << name;
    const auto is_near = [=](int ours, std::uint8_t theirs) {
      return std::abs(ours - theirs) <= tolerance;
    };
    EXPECT_TRUE(std::ranges::equal(picture.pixels, folder_.read(name + ".rgba"), is_near)) << name;
  }

  test::ScratchFolder folder_;
};

TEST_F(Pictures, ReadsEveryKindOfPng) {
  python(R"(
for mode in ('1', 'L', 'LA', 'RGB', 'RGBA'):
    save(mode + '.png', photo.convert(mode))
save('palette.png', photo.convert('RGB').quantize(4), bits=2, transparency=1)
save('keyed.png', photo.convert('RGB'), transparency=tuple(samples[0, 0, :3]))
Image.fromarray(samples[..., 0].astype('u2') * 257).save('grey16.png')
expect('grey16.png', photo.getchannel(0))
png('deep.png', 13, 7, 16, 0, (samples.astype('u2') * 257 - samples // 2).astype('>u2'))
expect('deep.png', photo)
passes = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
          (0, 1, 1, 2)]
png('interlaced.png', 13, 7, 8, 1, [row for x, y, dx, dy in passes for row in samples[y::dy, x::dx]])
expect('interlaced.png', photo)
save('misnamed.jpg', photo, format='PNG')
)");
  for (const std::string name :
       {"1", "L", "LA", "RGB", "RGBA", "palette", "keyed", "grey16", "deep", "interlaced"}) {
    expect_pixels(name + ".png");
  }
  expect_pixels("misnamed.jpg");
}

TEST_F(Pictures, ReadsEveryKindOfJpeg) {
  python(R"(
save('baseline.jpg', photo.convert('RGB'))
save('progressive.jpg', photo.convert('RGB'), progressive=True)
save('grey.jpg', photo.convert('L'))
save('cmyk.jpg', Image.frombytes('CMYK', photo.size, photo.tobytes()))
)");
  for (const std::string name : {"baseline", "progressive", "grey", "cmyk"}) {
    expect_pixels(name + ".jpg", 1);
  }
}

TEST_F(Pictures, TurnsUprightByExif) {
  python(R"(
for code in range(1, 9):
    exif = Image.Exif()
    exif.endian = '<>'[code % 2]
    exif[0x010F], exif[0x0112] = 'maker', code
    save(f'{code}.jpg', photo.convert('RGB'), exif=exif)
    save(f'{code}.png', photo, exif=exif)
photo.convert('RGB').save('broken.jpg', exif=b'Exif\0\0MM\0*\xff\xff\xff\xff')
expect('broken.jpg', Image.open('1.jpg'))
)");
  for (int code = 1; code <= 8; ++code) {
    expect_pixels(std::to_string(code) + ".jpg", 1, code < 5 ? 13 : 7);
    expect_pixels(std::to_string(code) + ".png", 0, code < 5 ? 13 : 7);
  }
  expect_pixels("broken.jpg", 1);
}

TEST_F(Pictures, RefusesAFileCutAnywhere) {
  python(R"(
photo.save('a.png')
photo.convert('RGB').save('b.jpg')
photo.convert('RGB').save('c.jpg', progressive=True)
)");
  for (const char* name : {"a.png", "b.jpg", "c.jpg"}) {
    const std::string whole = folder_.read(name);
    for (std::size_t size = 4; size < whole.size(); ++size) {
      folder_.write("cut", whole.substr(0, size));
      ASSERT_THAT(reading("cut"), test::throws<Error>("truncated")) << name << " " << size;
    }
  }
}

TEST_F(Pictures, NamesWhatIsWrong) {
  python(R"(
png('huge.png', 100000, 100000, 8, 0, samples)
photo.save('other.png', format='GIF')
photo.save('good.png')
)");
  std::string damaged = folder_.read("good.png");
  damaged[100] ^= 1;
  folder_.write("damaged.png", damaged);
  EXPECT_THAT(reading("damaged.png"), test::throws<Error>("damaged.png", "is damaged"));
  EXPECT_THAT(reading("huge.png"), test::throws<Unsupported>("100000x100000", "268435456"));
  EXPECT_THAT(reading("other.png"), test::throws<Unsupported>("neither a PNG nor a JPEG"));
  EXPECT_THAT(reading("."), test::throws<Error>("directory"));
}

TEST_F(Pictures, WritesAPngThatOthersRead) {
  write_png(folder_ / "out.png", {1, 2, {1, 2, 3, 4, 250, 251, 252, 0}});
  EXPECT_EQ(python("print(np.array(Image.open('out.png')).tolist())"),
            "[[[1, 2, 3, 4]], [[250, 251, 252, 0]]]\n");
  const auto writing_too_few = [&] { write_png(folder_ / "out.png", {2, 2, {1, 2, 3}}); };
  EXPECT_THAT(writing_too_few, test::throws<ArgumentError>("16 bytes, but got 3"));
}

}  // namespace
}  // namespace clade
