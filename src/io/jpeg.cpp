#include "io/decoders.hpp"
#include "io/orientation.hpp"

#include <fmt/core.h>
#include <jpeglib.h>

// Only after jpeglib.h, on whose settings it depends.
#include <jerror.h>

#include <algorithm>
#include <array>

namespace clade::detail {
namespace {

// A scan of a few bytes can cost a pass over the whole picture. Encoders write about ten.
constexpr int max_scans = 100;

// A sample is the amount of an ink if `are_inks`, and otherwise the light that the ink lets pass.
void cmyk_to_rgba(Raster& raster, bool are_inks) {
  const auto light = [=](unsigned sample) { return are_inks ? 255 - sample : sample; };
  for (std::size_t first = 0; first < raster.bytes.size(); first += Picture::channels) {
    const std::span pixel = std::span(raster.bytes).subspan(first, Picture::channels);
    for (std::uint8_t& sample : pixel.first(3)) {
      sample = static_cast<std::uint8_t>((light(sample) * light(pixel[3]) + 127) / 255);
    }
    pixel[3] = 255;
  }
}

class JpegDecoder {
 public:
  explicit JpegDecoder(const InputFile& file) : file_(file) {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = on_error;
    errors_.emit_message = on_message;
    progress_.progress_monitor = on_progress;
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }

  Raster decode() {
    run([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_.progress = &progress_;
      jpeg_stdio_src(&jpeg_, file_.stream());
      jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xFFFF);
      jpeg_read_header(&jpeg_, TRUE);
    });
    Raster raster = allocate_raster(file_, jpeg_.image_width, jpeg_.image_height, DType::u8);
    const std::vector<std::uint8_t> exif = exif_block();
    const bool is_cmyk = jpeg_.out_color_space == JCS_CMYK;
    if (!is_cmyk) jpeg_.out_color_space = JCS_EXT_RGBA;
    run([&] { read_rows(raster); });
    const bool is_complete = has_every_scan();
    run([&] { jpeg_finish_decompress(&jpeg_); });
    if (lacks_end_ && !is_complete) fail_as_truncated();
    // Adobe's programs store inks inverted, and mark their files.
    if (is_cmyk) cmyk_to_rgba(raster, jpeg_.saw_Adobe_marker == FALSE);
    return turn_upright(std::move(raster), exif);
  }

 private:
  void read_rows(Raster& raster) {
    jpeg_start_decompress(&jpeg_);
    while (jpeg_.output_scanline < jpeg_.output_height) {
      JSAMPROW row = reach_row(raster, jpeg_.output_scanline);
      jpeg_read_scanlines(&jpeg_, &row, 1);
    }
  }

  // Whether the scans so far give each component in full. libjpeg warns of a scan that is cut
  // short, except with arithmetic coding, but not of scans that never begin.
  [[nodiscard]] bool has_every_scan() const {
    for (int index = 0; index < jpeg_.num_components; ++index) {
      if (jpeg_.comp_info[index].quant_table == nullptr) return false;
      if (jpeg_.progressive_mode != FALSE &&
          std::ranges::count(jpeg_.coef_bits[index], 0) != DCTSIZE2) {
        return false;
      }
    }
    return jpeg_.arith_code == FALSE;
  }

  [[noreturn]] void fail_as_truncated() const { file_.fail("the JPEG file is truncated"); }

  [[nodiscard]] std::vector<std::uint8_t> exif_block() const {
    for (const auto* marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
      if (marker->data_length > exif_label.size() &&
          std::equal(exif_label.begin(), exif_label.end(), marker->data)) {
        return {marker->data + exif_label.size(), marker->data + marker->data_length};
      }
    }
    return {};
  }

  [[nodiscard]] bool has_too_many_scans() const { return jpeg_.input_scan_number > max_scans; }

  template <class Calls>
  void run(const Calls& calls) {
    if (completes(on_failure_, calls)) return;
    if (has_too_many_scans()) {
      file_.fail<Unsupported>(
          fmt::format("it has more than {} scans; save it again as a baseline JPEG", max_scans));
    }
    if (lacks_end_) fail_as_truncated();
    std::array<char, JMSG_LENGTH_MAX> problem{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), problem.data());
    file_.fail(fmt::format("the JPEG file cannot be decoded: {}", problem.data()));
  }

  [[noreturn]] static void on_error(j_common_ptr jpeg) {
    std::longjmp(static_cast<JpegDecoder*>(jpeg->client_data)->on_failure_, 1);
  }

  // libjpeg only warns where it makes pixels up. The warnings that are ignored here lose no pixel.
  static void on_message(j_common_ptr jpeg, int level) {
    constexpr std::array<int, 4> harmless{JWRN_EXTRANEOUS_DATA, JWRN_JFIF_MAJOR, JWRN_ADOBE_XFORM,
                                          JWRN_NOT_SEQUENTIAL};
    if (level >= 0) return;
    // At the end of the file libjpeg supplies the end marker. Any warning after that, even of
    // unused bytes, means that the data did not stop where the picture does.
    bool& lacks_end = static_cast<JpegDecoder*>(jpeg->client_data)->lacks_end_;
    if (lacks_end) on_error(jpeg);
    lacks_end = jpeg->err->msg_code == JWRN_JPEG_EOF;
    if (!lacks_end && std::ranges::count(harmless, jpeg->err->msg_code) == 0) on_error(jpeg);
  }

  static void on_progress(j_common_ptr jpeg) {
    if (static_cast<JpegDecoder*>(jpeg->client_data)->has_too_many_scans()) on_error(jpeg);
  }

  const InputFile& file_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf on_failure_{};
  bool lacks_end_ = false;
};

}  // namespace

Raster decode_jpeg(const InputFile& file) { return JpegDecoder(file).decode(); }

}  // namespace clade::detail
