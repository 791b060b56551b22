#include "io/safetensors.hpp"

#include "base/output_file.hpp"
#include "base/system.hpp"
#include "io/input_file.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <set>
#include <system_error>
#include <utility>
#include <vector>

namespace clade::detail {
namespace {

using Json = nlohmann::json;

static_assert(std::endian::native == std::endian::little,
              "safetensors would need its bytes swapped");

constexpr std::string_view metadata_key = "__metadata__";
constexpr std::size_t max_stored_rank = 64;

struct StoredType {
  std::string_view name;
  DType dtype;
};

constexpr auto stored_types = std::to_array<StoredType>({
    {"BOOL", DType::boolean},
    {"I8", DType::i8},
    {"I16", DType::i16},
    {"I32", DType::i32},
    {"I64", DType::i64},
    {"U8", DType::u8},
    {"U16", DType::u16},
    {"U32", DType::u32},
    {"U64", DType::u64},
    {"F16", DType::f16},
    {"BF16", DType::bf16},
    {"F32", DType::f32},
    {"F64", DType::f64},
    {"C64", DType::c64},
});

struct PlacedArray {
  StoredArray array;
  std::uint64_t begin;
  std::uint64_t end;
};

// Each array is taken out of the JSON as soon as it has been parsed, which keeps that linear.
class HeaderReader {
 public:
  explicit HeaderReader(const InputFile& file) : file_(file) {}

  std::vector<PlacedArray> read(std::span<const std::byte> text) && {
    const auto* const first = reinterpret_cast<const char*>(text.data());
    try {
      const Json rest = Json::parse(first, first + text.size(),
                                    [&](int depth, Json::parse_event_t event, Json& value) {
                                      return keeps(depth, event, value);
                                    });
      if (!rest.is_object()) file_.fail("its header is no JSON object");
    } catch (const Json::exception& error) {
      file_.fail(fmt::format("its header is malformed: {}", error.what()));
    }
    return std::move(arrays_);
  }

 private:
  bool keeps(int depth, Json::parse_event_t event, const Json& value) {
    using Step = Json::parse_event_t;
    require_plain(depth, event);
    if (depth != 1 || event == Step::object_start || event == Step::array_start) return true;
    if (event == Step::key) {
      name_ = value.get<std::string>();
      if (!names_.insert(name_).second) file_.fail(fmt::format("\"{}\" is in it twice", name_));
      return true;
    }
    if (name_ != metadata_key) add(value);
    return false;
  }

  // The parser takes quadratic time for many objects side by side, and 16 bytes for each number.
  void require_plain(int depth, Json::parse_event_t event) {
    using Step = Json::parse_event_t;
    if (event == Step::array_start && depth < 2) file_.fail("its header has a list for an object");
    if ((event == Step::object_start && depth > 1) || (event == Step::array_start && depth > 2))
      file_.fail("its header is nested too deeply");
    list_length_ = depth == 3 ? list_length_ + 1 : 0;
    if (list_length_ > max_stored_rank)
      file_.fail<Unsupported>(fmt::format("\"{}\" has more than {} axes", name_, max_stored_rank));
  }

  [[nodiscard]] std::vector<std::int64_t> counts_in(const Json& list) const {
    const auto is_count = [](const Json& each) {
      return each.is_number_unsigned() && each.get<std::uint64_t>() <= INT64_MAX;
    };
    if (!list.is_array() || !std::ranges::all_of(list, is_count))
      file_.fail(fmt::format("the shape and the offsets of \"{}\" must be lists of counts", name_));
    return list.get<std::vector<std::int64_t>>();
  }

  void add(const Json& entry) {
    const auto type = entry.at("dtype").get<std::string>();
    const auto known = std::ranges::find(stored_types, type, &StoredType::name);
    if (known == stored_types.end())
      file_.fail<Unsupported>(fmt::format("\"{}\" holds {}, which has no DType", name_, type));
    const Shape shape = counts_in(entry.at("shape"));
    const std::vector<std::int64_t> offsets = counts_in(entry.at("data_offsets"));
    const auto size = static_cast<std::int64_t>(size_of(known->dtype));
    const std::int64_t bytes = offsets.size() == 2 ? offsets[1] - offsets[0] : -1;
    if (bytes < 0 || bytes % size != 0 || bytes / size != count_of(shape)) {
      file_.fail(fmt::format("the offsets of \"{}\" do not fit {} of {}", name_, to_string(shape),
                             to_string(known->dtype)));
    }
    arrays_.push_back({{name_, known->dtype, shape},
                       static_cast<std::uint64_t>(offsets[0]),
                       static_cast<std::uint64_t>(offsets[1])});
  }

  [[nodiscard]] std::int64_t count_of(const Shape& shape) const {
    try {
      return shape.element_count();
    } catch (const ShapeError& error) {
      file_.fail(fmt::format("\"{}\": {}", name_, error.what()));
    }
  }

  const InputFile& file_;
  std::string name_;
  std::size_t list_length_ = 0;
  std::set<std::string> names_;
  std::vector<PlacedArray> arrays_;
};

std::size_t read_header_length(InputFile& file) {
  if (file.remaining() == 0) file.fail("the file is empty");
  if (file.starts_with("version https://git-lfs"))
    file.fail("it is only a Git LFS pointer; fetch the file with `git lfs pull`");
  std::array<std::byte, sizeof(std::uint64_t)> bytes{};
  file.read(bytes);
  const auto length = std::bit_cast<std::uint64_t>(bytes);
  if (length > file.remaining()) {
    file.fail(fmt::format(
        "it is truncated, or no safetensors file: its header claims {} bytes, but {} follow",
        length, file.remaining()));
  }
  if (length > max_safetensors_header)
    file.fail<Unsupported>(fmt::format("its header has {} bytes, but the limit is {}", length,
                                       max_safetensors_header));
  return length;
}

}  // namespace

void read_safetensors(
    const std::string& path,
    const std::function<void(const StoredArray&, std::span<const std::byte>)>& take) {
  InputFile file(path);
  const std::size_t length = read_header_length(file);
  const MappedFile mapped(file.stream(), sizeof(std::uint64_t) + file.remaining());
  if (mapped.bytes().empty()) file.fail(std::generic_category().message(errno));
  std::vector<PlacedArray> arrays =
      HeaderReader(file).read(mapped.bytes().subspan(sizeof(std::uint64_t), length));
  std::ranges::sort(arrays, {},
                    [](const PlacedArray& each) { return std::pair(each.begin, each.end); });
  std::uint64_t end = 0;
  for (const PlacedArray& each : arrays) {
    if (each.begin != std::exchange(end, each.end))
      file.fail(
          fmt::format("\"{}\" does not begin where the array before it ends", each.array.name));
  }
  const std::span<const std::byte> data = mapped.bytes().subspan(sizeof(std::uint64_t) + length);
  if (end != data.size()) {
    file.fail(fmt::format("{}its header claims {} bytes of arrays, but {} follow",
                          end > data.size() ? "the file is truncated: " : "", end, data.size()));
  }
  for (const PlacedArray& each : arrays)
    take(each.array, data.subspan(each.begin, each.end - each.begin));
}

std::string make_safetensors_header(const std::string& path, std::span<const StoredArray> arrays,
                                    const std::map<std::string, std::string>& metadata) {
  Json header = Json::object();
  if (!metadata.empty()) header[std::string(metadata_key)] = metadata;
  std::uint64_t end = 0;
  for (const auto& [name, dtype, shape] : arrays) {
    const auto known = std::ranges::find(stored_types, dtype, &StoredType::dtype);
    if (known == stored_types.end())
      fail_to_write<Unsupported>(
          path, fmt::format("safetensors has no {}, which \"{}\" holds", to_string(dtype), name));
    if (name == metadata_key)
      fail_to_write<ArgumentError>(
          path, fmt::format("the format keeps the name \"{}\" for itself", name));
    const std::uint64_t begin = end;
    end += static_cast<std::uint64_t>(shape.element_count()) * size_of(dtype);
    header[name] = {{"dtype", known->name},
                    {"shape", std::vector(shape.begin(), shape.end())},
                    {"data_offsets", {begin, end}}};
  }
  std::string text;
  try {
    text = header.dump();
  } catch (const Json::type_error&) {
    fail_to_write<ArgumentError>(path, "names and metadata must be UTF-8");
  }
  // The elements then lie aligned in a mapped file.
  text.resize((text.size() + 7) / 8 * 8, ' ');
  if (text.size() > max_safetensors_header)
    fail_to_write<Unsupported>(path, fmt::format("its header has {} bytes, but the limit is {}",
                                                 text.size(), max_safetensors_header));
  const auto length =
      std::bit_cast<std::array<char, sizeof(std::uint64_t)>>(std::uint64_t{text.size()});
  return text.insert(0, length.data(), length.size());
}

}  // namespace clade::detail
