#include "io/safetensors.hpp"

#include "io/named_arrays.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>

namespace clade::test {
namespace {

class Safetensors : public NamedArrays {
 protected:
  auto loading(const std::string& name) {
    return [this, name] { return load_safetensors(folder_ / name); };
  }

  static std::string length_field(std::uint64_t length) {
    const auto bytes = std::bit_cast<std::array<char, 8>>(length);
    return {bytes.begin(), bytes.end()};
  }

  auto loading_made(const std::string& header, const std::string& elements = "12345678") {
    folder_.write("made", length_field(header.size()) + header + elements);
    return loading("made");
  }

  static std::string entry(const char* name, const std::string& shape, const char* offsets,
                           const char* dtype = "I16") {
    return fmt::format(R"("{}":{{"dtype":"{}","shape":[{}],"data_offsets":[{}]}})", name, dtype,
                       shape, offsets);
  }

  auto loading_entries(const std::string& first, const std::string& second = "") {
    return loading_made("{" + first + (second.empty() ? "" : ",") + second + "}");
  }
};

class SafetensorsPackage : public Safetensors {
 protected:
  void SetUp() override {
    if (python("import importlib.util as u; print(u.find_spec('safetensors'))") == "None\n")
      GTEST_SKIP() << "Python has no safetensors; ./dev installs it and sets PYTHONPATH";
  }
};

TEST_F(SafetensorsPackage, EveryDtypeShapeAndNameGoesBothWays) {
  const std::string start = "from safetensors.numpy import *\ndel samples['c16']\n";
  python(start + "save_file(samples, 'theirs', {'format': 'np'})");
  const Tensors tensors = loading("theirs")();
  expect_samples(tensors, "c16");
  save_safetensors(folder_ / "ours", tensors);
  EXPECT_EQ(python(start + "expect_same(load_file('ours'), samples)"), "21 same");
}

TEST_F(SafetensorsPackage, Bf16GoesBothWays) {
  python(R"(
import safetensors
data = struct.pack('<3H', 0x3f80, 0xc020, 0x7f00)
open('theirs', 'wb').write(safetensors.serialize({'w': dict(dtype='bfloat16', shape=[3], data=data)}))
)");
  const Tensors tensors = loading("theirs")();
  EXPECT_EQ(tensors.at("w").dtype(), DType::bf16);
  EXPECT_THAT(tensors.at("w").astype(DType::f32).to_vector<float>(),
              testing::ElementsAre(1, -2.5F, 0x1p127F));
  save_safetensors(folder_ / "ours", tensors);
  EXPECT_EQ(python(R"(
import safetensors
[(name, view)] = safetensors.deserialize(open('ours', 'rb').read())
print(name, view['dtype'], view['shape'], bytes(view['data']).hex())
)"),
            "w BF16 [3] 803f20c0007f\n");
}

TEST_F(SafetensorsPackage, ReadsOurMetadataViewsAndFilesOfNothing) {
  const Tensor matrix = to_tensor(HostArray::from(std::array{1, 2, 3, 4, 5, 6}, {2, 3}));
  save_safetensors(folder_ / "ours", {{"t", matrix.transpose()}}, {{"é", "\"q\"\n"}, {"a", ""}});
  save_safetensors(folder_ / "nothing", {});
  EXPECT_EQ(python(R"(
from safetensors import safe_open
file = safe_open('ours', 'np')
print(ascii(sorted(file.metadata().items())), file.get_tensor('t').tolist(),
      safe_open('nothing', 'np').keys(), end='')
)"),
            R"([('a', ''), ('\xe9', '"q"\n')] [[1, 4], [2, 5], [3, 6]] [])");
  EXPECT_TRUE(loading("nothing")().empty());
}

TEST_F(Safetensors, AlignsEachArrayInItsFile) {
  save_safetensors(folder_ / "ours", {{"a", zeros_of(DType::u8, {3})},
                                      {"b", zeros_of(DType::i16, {1})},
                                      {"c", zeros_of(DType::i64, {1})}});
  EXPECT_EQ(python(R"(
file = open('ours', 'rb')
[length] = struct.unpack('<Q', file.read(8))
print(length % 8, [each['data_offsets'] for each in json.loads(file.read(length)).values()])
)"),
            "0 [[10, 13], [8, 10], [0, 8]]\n");
}

TEST_F(Safetensors, ReadsUnalignedArraysInAnyOrder) {
  const Tensors tensors =
      loading_made("{" + entry("a", "1", "1,3") + R"(,"__metadata__":null,)" +
                       entry("b", "", "0,1", "BOOL") + "," + entry("c", "0", "1,1") + "} ",
                   "\7\1\2")();
  EXPECT_THAT(tensors.at("a").to_vector<std::int16_t>(), testing::ElementsAre(0x201));
  EXPECT_EQ(to_host(tensors.at("b")).bytes()[0], std::byte{1});
  EXPECT_EQ(tensors.at("c").shape(), Shape{0});
}

TEST_F(Safetensors, RefusesAFileCutAnywhere) {
  save_safetensors(folder_ / "whole", {{"a", zeros_of(DType::f32, {2, 3})}});
  const std::string whole = folder_.read("whole");
  for (std::size_t size = 1; size < whole.size(); ++size) {
    folder_.write("cut", whole.substr(0, size));
    EXPECT_THAT(loading("cut"), throws<Error>("cut\"", "truncated")) << size;
  }
}

TEST_F(Safetensors, RefusesOffsetsThatDoNotTileTheFile) {
  const std::string half = entry("a", "2", "0,4");
  for (const char* offsets : {"2,6", "0,4", "6,10"}) {
    EXPECT_THAT(loading_entries(half, entry("b", "2", offsets)), throws<Error>("does not begin"))
        << offsets;
  }
  EXPECT_THAT(loading_entries(half, entry("b", "4", "4,12")),
              throws<Error>("truncated", "claims 12 bytes of arrays, but 8 follow"));
  EXPECT_THAT(loading_entries(half), throws<Error>("claims 4 bytes of arrays, but 8 follow"));
  EXPECT_THAT(loading_entries(half, entry("a", "2", "4,8")), throws<Error>("\"a\" is in it twice"));
}

TEST_F(Safetensors, RefusesSizesThatDoNotFit) {
  for (const char* offsets : {"0,6", "0,9", "8,0", "0", "0,8,8"}) {
    EXPECT_THAT(loading_entries(entry("a", "4", offsets)), throws<Error>("do not fit [4] of i16"))
        << offsets;
  }
  for (const char* shape : {"-1", "4.0", "\"4\"", "9223372036854775808"})
    EXPECT_THAT(loading_entries(entry("a", shape, "0,8")), throws<Error>("counts")) << shape;
  EXPECT_THAT(loading_entries(entry("a", "4294967296,4294967296", "0,0")),
              throws<Error>("made", "\"a\": shape"));
}

TEST_F(Safetensors, RefusesOtherContentsByName) {
  EXPECT_THAT(loading_entries(entry("a", "8", "0,8", "F8_E4M3")),
              throws<Unsupported>("\"a\" holds F8_E4M3"));
  for (const char* header : {"", "{", "{}x", R"({"a":1})", R"({"a":{}})", "{\"\xFF\":{}}"})
    EXPECT_THAT(loading_made(header, ""), throws<Error>("malformed")) << header;
  EXPECT_THAT(loading_made("1", ""), throws<Error>("no JSON object"));
  EXPECT_THAT(loading_made("[]", ""), throws<Error>("a list for an object"));
  folder_.write("pointer", "version https://git-lfs.github.com/spec/v1\n");
  EXPECT_THAT(loading("pointer"), throws<Error>("git lfs pull"));
  folder_.write("empty", "");
  EXPECT_THAT(loading("empty"), throws<Error>("the file is empty"));
  EXPECT_THAT(loading("absent"), throws<Error>("absent", "No such file"));
}

TEST_F(Safetensors, RefusesHeadersBeyondTheLimits) {
  std::string shape = "4";
  for (int rank = 1; rank < 64; ++rank) shape += ",1";
  EXPECT_EQ(loading_entries(entry("a", shape, "0,8"))().at("a").shape().rank(), 64U);
  EXPECT_THAT(loading_entries(entry("a", shape + ",1", "0,8")),
              throws<Unsupported>("more than 64 axes"));
  for (const char* header : {R"({"a":{"shape":[[]]}})", R"({"__metadata__":{"a":{},"b":{}}})"})
    EXPECT_THAT(loading_made(header, ""), throws<Error>("nested too deeply")) << header;

  folder_.write("long", length_field(detail::max_safetensors_header + 1));
  std::filesystem::resize_file(folder_ / "long", detail::max_safetensors_header + 9);
  EXPECT_THAT(loading("long"), throws<Unsupported>("the limit is 100000000"));
}

TEST_F(Safetensors, AFailedSaveLeavesTheOldFileAndNothingElse) {
  folder_.write("kept", "old");
  const auto saving = [&](const std::string& name, DType dtype) {
    return [this, tensors = Tensors{{name, zeros_of(dtype, {9999})}}] {
      save_safetensors(folder_ / "kept", tensors);
    };
  };
  EXPECT_THAT(saving("a", DType::c128), throws<Unsupported>("kept", "no c128"));
  EXPECT_THAT(saving("__metadata__", DType::u8), throws<ArgumentError>("keeps the name"));
  EXPECT_THAT(saving("\xFF", DType::u8), throws<ArgumentError>("UTF-8"));
  expect_failure_on_a_full_disk(saving("a", DType::u8));
  expect_only_the_old_file();
}

}  // namespace
}  // namespace clade::test
