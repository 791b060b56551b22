#include "base/output_file.hpp"
#include "io/decoders.hpp"
#include "io/orientation.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <cerrno>
#include <new>
#include <system_error>

namespace clade {
namespace detail {
namespace {

// libpng's own limit, beyond which it would only say that the header is invalid.
constexpr std::size_t max_png_side = 1'000'000;

std::string long_side_reason(const Picture& picture) {
  return fmt::format("it is {}x{}, but the limit for a PNG file's side is {}", picture.width,
                     picture.height, max_png_side);
}

bool has_long_side(const Picture& picture) {
  return std::max(picture.width, picture.height) > max_png_side;
}

// libpng's simplified reader would apply gamma to 16-bit files; this one keeps the stored values.
class PngDecoder {
 public:
  explicit PngDecoder(const InputFile& file)
      : file_(file),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {}
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Picture decode() {
    if (info_ == nullptr) throw std::bad_alloc();
    run([&] {
      png_init_io(png_, file_.stream());
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_read_info(png_, info_);
    });
    Picture picture = allocate_picture(file_, png_get_image_width(png_, info_),
                                       png_get_image_height(png_, info_));
    if (has_long_side(picture)) file_.fail<Unsupported>(long_side_reason(picture));
    run([&] { read_pixels(picture); });

    png_bytep exif = nullptr;
    png_uint_32 exif_size = 0;
    png_get_eXIf_1(png_, info_, &exif_size, &exif);
    return turn_upright(std::move(picture), {exif, exif_size});
  }

 private:
  void read_pixels(Picture& picture) {
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    for (int pass = 0; pass < passes; ++pass) {
      for (std::size_t row = 0; row < picture.height; ++row) {
        png_read_row(png_, reach_row(picture, row), nullptr);
      }
    }
    png_read_end(png_, info_);
  }

  template <class Calls>
  void run(const Calls& calls) {
    if (completes(png_jmpbuf(png_), calls)) return;
    file_.fail(std::feof(file_.stream()) != 0 ? "the PNG file is truncated"
                                              : "the PNG file is damaged: " + problem_);
  }

  static void on_error(png_structp png, png_const_charp message) {
    static_cast<PngDecoder*>(png_get_error_ptr(png))->problem_ = message;
    png_longjmp(png, 1);
  }

  // Warnings are about metadata, such as colour profiles, which is not used.
  static void on_warning(png_structp, png_const_charp) {}

  const InputFile& file_;
  std::string problem_;
  png_structp png_;
  png_infop info_;
};

void require_whole_picture(const std::string& path, const Picture& picture) {
  if (picture.width == 0 || picture.height == 0 ||
      picture.width > Picture::max_pixels / picture.height) {
    fail_to_write<ArgumentError>(
        path, fmt::format("it is {}x{}, but must have 1 to {} pixels", picture.width,
                          picture.height, Picture::max_pixels));
  }
  if (has_long_side(picture)) fail_to_write<Unsupported>(path, long_side_reason(picture));
  const std::size_t needed = picture.width * picture.height * Picture::channels;
  if (picture.pixels.size() != needed) {
    fail_to_write<ArgumentError>(
        path, fmt::format("{}x{} pixels take {} bytes, but got {}", picture.width, picture.height,
                          needed, picture.pixels.size()));
  }
}

}  // namespace

Picture decode_png(const InputFile& file) { return PngDecoder(file).decode(); }

}  // namespace detail

void write_png(const std::string& path, const Picture& picture) {
  detail::require_whole_picture(path, picture);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(picture.width);
  image.height = static_cast<png_uint_32>(picture.height);
  image.format = PNG_FORMAT_RGBA;

  detail::OutputFile file(path);
  if (png_image_write_to_stdio(&image, file.stream(), 0, picture.pixels.data(), 0, nullptr) == 0) {
    detail::fail_to_write(path, std::ferror(file.stream()) != 0
                                    ? std::generic_category().message(errno)
                                    : image.message);
  }
  file.commit();
}

}  // namespace clade
