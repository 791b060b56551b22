#include "io/npy_header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <set>
#include <vector>

namespace clade::detail {
namespace {

constexpr std::string_view npy_magic = "\x93NUMPY";
constexpr std::size_t max_header_bytes = 65535;
constexpr char native_order = std::endian::native == std::endian::little ? '<' : '>';

struct NumPyType {
  std::string_view code;
  DType dtype;
};

constexpr auto numpy_types = std::to_array<NumPyType>({
    {"b1", DType::boolean},
    {"i1", DType::i8},
    {"i2", DType::i16},
    {"i4", DType::i32},
    {"i8", DType::i64},
    {"u1", DType::u8},
    {"u2", DType::u16},
    {"u4", DType::u32},
    {"u8", DType::u64},
    {"f2", DType::f16},
    {"f4", DType::f32},
    {"f8", DType::f64},
    {"c8", DType::c64},
    {"c16", DType::c128},
});

std::string_view describe_unsupported(std::string_view code) {
  switch (code.empty() ? '\0' : code.front()) {
    case 'O': return "an object array; save an array of numbers";
    case 'S':
    case 'U': return "an array of strings";
    case 'M':
    case 'm': return "an array of dates or durations; convert it with astype('int64')";
    case 'c': return "an array wider than complex128; convert it with astype('complex128')";
    case 'f': return "an array of long doubles; convert it with astype('float64')";
    default: return "an array of an unknown type";
  }
}

// Reads the header's Python literal: {'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }
class DictionaryParser {
 public:
  DictionaryParser(const ByteSource& file, std::string_view text) : file_(file), rest_(text) {}

  NpyHeader parse() {
    std::set<std::string_view> keys;
    expect("{");
    parse_items("}", [&] {
      const std::string_view key = parse_string();
      expect(":");
      parse_value(key);
      keys.insert(key);
    });
    if (keys.size() != 3) malformed("the keys descr, fortran_order and shape");
    skip_blanks();
    if (!rest_.empty()) malformed("nothing after the dictionary");
    return header_;
  }

 private:
  void parse_value(std::string_view key) {
    if (key == "descr") {
      parse_dtype();
    } else if (key == "fortran_order") {
      header_.is_fortran_order = accept("True");
      if (!header_.is_fortran_order) expect("False");
    } else if (key == "shape") {
      parse_shape();
    } else {
      malformed("only the keys descr, fortran_order and shape");
    }
  }

  void parse_dtype() {
    if (accept("[")) file_.fail<Unsupported>("it is a structured array; save each field by itself");
    const std::string_view descr = parse_string();
    const bool has_order = descr.find_first_of("<>|=") == 0;
    const std::string_view code = descr.substr(has_order ? 1 : 0);
    const auto* type = std::ranges::find(numpy_types, code, &NumPyType::code);
    if (type == numpy_types.end()) {
      file_.fail<Unsupported>(
          fmt::format("dtype '{:.16}' is {}", descr, describe_unsupported(code)));
    }
    header_.dtype = type->dtype;
    header_.is_byte_swapped = descr.find_first_of("<>") == 0 && descr.front() != native_order;
  }

  void parse_shape() {
    std::vector<std::int64_t> extents;
    expect("(");
    parse_items(")", [&] { extents.push_back(parse_extent()); });
    if (extents.size() > max_npy_rank) {
      file_.fail<Unsupported>(
          fmt::format("it has {} axes, but the limit is {}", extents.size(), max_npy_rank));
    }
    header_.shape = extents;
  }

  std::int64_t parse_extent() {
    std::int64_t extent = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), extent);
    if (error != std::errc() || extent < 0) malformed("an extent from 0 to 2^63-1");
    rest_.remove_prefix(end - rest_.data());
    accept("L");  // As Python 2 wrote long integers.
    return extent;
  }

  std::string_view parse_string() {
    const std::size_t end =
        rest_.find_first_of("'\"") == 0 ? rest_.find(rest_.front(), 1) : std::string_view::npos;
    if (end == std::string_view::npos) malformed("a string");
    const std::string_view text = rest_.substr(1, end - 1);
    rest_.remove_prefix(end + 1);
    return text;
  }

  template <class ParseItem>
  void parse_items(std::string_view closing, const ParseItem& parse_item) {
    while (!accept(closing)) {
      parse_item();
      if (accept(closing)) return;
      expect(",");
    }
  }

  void skip_blanks() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
  }

  bool accept(std::string_view token) {
    skip_blanks();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) malformed(fmt::format("'{}'", token));
  }

  [[noreturn]] void malformed(std::string_view expected) const {
    file_.fail(fmt::format("the header is malformed: expected {}", expected));
  }

  const ByteSource& file_;
  std::string_view rest_;
  NpyHeader header_;
};

std::size_t read_little_endian(ByteSource& file, std::size_t size) {
  std::array<std::byte, 4> bytes{};
  file.read(std::span(bytes).first(size));
  std::size_t number = 0;
  for (std::size_t index = 0; index < size; ++index) {
    number |= std::to_integer<std::size_t>(bytes[index]) << (8 * index);
  }
  return number;
}

std::string read_text(ByteSource& file, std::size_t size) {
  std::string text(size, '\0');
  file.read(std::as_writable_bytes(std::span(text)));
  return text;
}

}  // namespace

NpyHeader read_npy_header(ByteSource& file) {
  if (file.remaining() == 0) file.fail("the file is empty");
  const std::string magic =
      read_text(file, std::min<std::uint64_t>(npy_magic.size(), file.remaining()));
  if (magic.starts_with("PK"))
    file.fail<Unsupported>("it is a zip archive such as .npz; read it with load_npz");
  if (magic != npy_magic) file.fail("it is not a .npy file");

  const std::size_t major = read_little_endian(file, 1);
  const std::size_t minor = read_little_endian(file, 1);
  if (major < 1 || major > 3 || minor != 0) {
    file.fail<Unsupported>(
        fmt::format("it has format version {}.{}, but 1.0 to 3.0 are known", major, minor));
  }
  const std::size_t size = read_little_endian(file, major == 1 ? 2 : 4);
  if (size > file.remaining()) {
    file.fail(fmt::format("the file is truncated: its header claims {} bytes, but {} follow", size,
                          file.remaining()));
  }
  if (size > max_header_bytes) {
    file.fail<Unsupported>(
        fmt::format("its header has {} bytes, but the limit is {}", size, max_header_bytes));
  }
  return DictionaryParser(file, read_text(file, size)).parse();
}

std::string make_npy_header(DType dtype, const Shape& shape) {
  std::string text = fmt::format("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({}{}), }}",
                                 size_of(dtype) == 1 ? '|' : native_order,
                                 std::ranges::find(numpy_types, dtype, &NumPyType::dtype)->code,
                                 fmt::join(shape, ", "), shape.rank() == 1 ? "," : "");

  // The data starts at a multiple of 64 bytes, so that a mapped file is aligned.
  constexpr std::size_t alignment = 64;
  constexpr std::size_t preamble = npy_magic.size() + 4;
  text.append(alignment - 1 - (preamble + text.size()) % alignment, ' ').push_back('\n');
  const std::string version_and_size{1, 0, static_cast<char>(text.size() & 0xFFU),
                                     static_cast<char>(text.size() >> 8U)};
  return std::string(npy_magic) + version_and_size + text;
}

}  // namespace clade::detail
