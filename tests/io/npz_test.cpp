#include "io/npz.hpp"

#include <clade/device/selection.hpp>

#include "io/named_arrays.hpp"

namespace clade::test {
namespace {

class Npz : public NamedArrays {
 protected:
  auto loading(const std::string& name) {
    return [this, name] { return load_npz(folder_ / name); };
  }

  /// Runs code that has `npy`, a file of 6 integers; `pack`, which makes an archive; and `patch`,
  /// which sets a 32-bit field of its last entry in the directory.
  void make_archives(const std::string& code) {
    python(R"(
file = io.BytesIO()
np.save(file, np.arange(6, dtype='i4'))
npy = file.getvalue()
def pack(path, entries, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, 'w', method) as archive:
        for name, data in entries:
            archive.writestr(name, data)
def patch(path, offset, value):
    data = bytearray(open(path, 'rb').read())
    struct.pack_into('<I', data, data.rindex(b'PK\1\2') + offset, value)
    open(path, 'wb').write(data)
CRC, PACKED_SIZE, SIZE, OFFSET = 16, 20, 24, 42
)" + code);
  }
};

TEST_F(Npz, ReadsEveryFormThatNumPyWrites) {
  python(R"(
np.savez('plain.npz', **samples)
np.savez_compressed('compressed.npz', **samples)
np.savez('odd.npz', **{name: array.astype(array.dtype.newbyteorder('>'), order='F')
                       for name, array in samples.items()})
)");
  for (const char* name : {"plain.npz", "compressed.npz", "odd.npz"}) {
    SCOPED_TRACE(name);
    expect_samples(loading(name)());
  }
}

TEST_F(Npz, WritesWhatNumPyReads) {
  python("np.savez('in.npz', **samples)");
  const Tensors tensors = loading("in.npz")();
  save_npz(folder_ / "plain.npz", tensors);
  save_npz(folder_ / "compressed.npz", tensors, Compression::deflate);
  EXPECT_EQ(python(R"(
for path in 'plain.npz', 'compressed.npz':
    expect_same(dict(np.load(path)), samples)
    print('', {entry.compress_type for entry in zipfile.ZipFile(path).infolist()})
)"),
            "22 same {0}\n22 same {8}\n");
  expect_samples(loading("compressed.npz")());
}

TEST_F(Npz, LargeArraysGoBothWays) {
  python(R"(
noise = np.random.default_rng(1).integers(0, 256, 300001, 'u1')
np.savez_compressed('in.npz', noise=noise, zeros=np.zeros(20_000_000, 'u1'))
)");
  const Tensors tensors = loading("in.npz")();
  save_npz(folder_ / "plain.npz", tensors);
  save_npz(folder_ / "compressed.npz", tensors, Compression::deflate);
  EXPECT_EQ(python(R"(
for path in 'plain.npz', 'compressed.npz':
    expect_same(dict(np.load(path)), dict(np.load('in.npz')))
)"),
            "2 same2 same");
  EXPECT_LT(std::filesystem::file_size(folder_ / "compressed.npz"), 400'000U);
}

TEST_F(Npz, AnArchiveOfNothingGoesBothWays) {
  save_npz(folder_ / "ours.npz", {});
  EXPECT_EQ(python("np.savez('theirs.npz'); print(np.load('ours.npz').files)"), "[]\n");
  EXPECT_TRUE(loading("theirs.npz")().empty());
}

TEST_F(Npz, LeavesOutWhatOtherArchiversAdd) {
  make_archives("pack('a.npz', [('d/', ''), ('d/a.npy', npy), ('__MACOSX/d/._a.npy', 'x')])");
  EXPECT_THAT(loading("a.npz")(), testing::ElementsAre(testing::Key("d/a")));
}

TEST_F(Npz, RefusesOtherContentsByName) {
  make_archives(R"(
np.savez('object.npz', thing=np.array([{}]))
pack('text.npz', [('notes.txt', 'x')])
pack('bzip2.npz', [('a.npy', npy)], zipfile.ZIP_BZIP2)
pack('locked.npz', [('a.npy', npy)])
patch('locked.npz', 8, 1)
open('a.npy', 'wb').write(npy)
open('empty.npz', 'wb')
)");
  EXPECT_THAT(loading("object.npz"),
              throws<Unsupported>("thing.npy", "object.npz", "object array"));
  EXPECT_THAT(loading("text.npz"), throws<Unsupported>("notes.txt", "no .npy file"));
  EXPECT_THAT(loading("bzip2.npz"), throws<Unsupported>("a.npy", "not by deflate"));
  EXPECT_THAT(loading("locked.npz"), throws<Error>("a.npy", "password"));
  EXPECT_THAT(loading("a.npy"), throws<Error>("not a .npz archive"));
  EXPECT_THAT(loading("empty.npz"), throws<Error>("the file is empty"));
  EXPECT_THAT(loading("absent.npz"), throws<Error>("absent.npz", "No such file"));
}

TEST_F(Npz, RefusesAFileCutAnywhere) {
  save_npz(folder_ / "whole.npz", {{"a", zeros_of(DType::f32, {2, 3})}});
  const std::string whole = folder_.read("whole.npz");
  for (std::size_t size = 2; size < whole.size(); ++size) {
    folder_.write("cut.npz", whole.substr(0, size));
    EXPECT_THAT(loading("cut.npz"), throws<Error>("cut.npz", "truncated")) << size;
  }
}

TEST_F(Npz, RefusesDamagedEntries) {
  make_archives(R"(
for method in 0, 8:
    for name, field, value in [('crc', CRC, 1), ('far', OFFSET, 1 << 30), ('inside', OFFSET, 7),
                               ('short', SIZE, len(npy) - 1), ('long', SIZE, len(npy) + 1),
                               ('cut', PACKED_SIZE, 20), ('overlap', OFFSET, 0)]:
        pack(f'{name}{method}', [('a.npy', npy), ('b.npy', npy[:-1] + b'\1')], method)
        patch(f'{name}{method}', field, value)
    pack(f'less{method}', [('b.npy', npy[:-1])], method)
    pack(f'more{method}', [('b.npy', npy + b'x')], method)
    pack(f'twice{method}', [('b.npy', npy)] * 2, method)
)");
  const std::map<std::string, std::string> reasons{
      {"crc", "CRC error"},    {"far", "damaged"},    {"inside", "damaged"},
      {"short", "truncated"},  {"long", "damaged"},   {"cut", "b.npy"},
      {"overlap", "damaged"},  {"less", "truncated"}, {"more", "more bytes than its array"},
      {"twice", "in it twice"}};
  for (const auto& [name, reason] : reasons) {
    for (const char* method : {"0", "8"})
      EXPECT_THAT(loading(name + method), throws<Error>("b.npy", name + method, reason));
  }
}

TEST_F(Npz, RefusesClaimsBeyondTheLimitsBeforeReadingAnyArray) {
  make_archives(R"(
pack('two.npz', [('a.npy', npy), ('b.npy', npy)])
pack('hollow.npz', [('a.npy', npy), ('b.npy', npy)], zipfile.ZIP_DEFLATED)
patch('hollow.npz', SIZE, 1 << 30)
pack('many.npz', [(f'{n}.npy', '') for n in range(65536)])
)");
  int taken = 0;
  const auto reading = [&](const char* name, std::uint64_t max_bytes) {
    return [&, name, max_bytes] {
      detail::read_npz(folder_ / name, max_bytes, [&](const auto&...) { ++taken; });
    };
  };
  constexpr std::uint64_t both_files = 304;
  EXPECT_THAT(reading("two.npz", both_files - 1), throws<Unsupported>("limit of 303 bytes"));
  EXPECT_THAT(reading("hollow.npz", UINT64_MAX), throws<Error>("claim to hold"));
  EXPECT_THAT(reading("many.npz", UINT64_MAX), throws<Unsupported>("65536 entries", "65535"));
  EXPECT_EQ(taken, 0);
  reading("two.npz", both_files)();
  EXPECT_EQ(taken, 2);

  Stream stream(default_device());
  stream.set_limits({.memory_bytes = 200});
  EXPECT_THAT([&] { return load_npz(folder_ / "two.npz", stream); },
              throws<Unsupported>("memory limit of 200 bytes"));
}

TEST_F(Npz, AFailedSaveLeavesTheOldFileAndNothingElse) {
  folder_.write("kept", "old");
  const auto saving = [&](const std::string& name, DType dtype) {
    return [this,
            tensors = Tensors{{"a", zeros_of(DType::u8, {9})}, {name, zeros_of(dtype, {9999})}}] {
      save_npz(folder_ / "kept", tensors);
    };
  };
  EXPECT_THAT(saving("b", DType::bf16), throws<Unsupported>("kept", "bf16"));
  EXPECT_THAT(saving({'b', '\0'}, DType::u8), throws<ArgumentError>("null character"));
  EXPECT_THAT(saving(std::string(65532, 'b'), DType::u8), throws<ArgumentError>("too long"));
  EXPECT_THAT(saving("b\xFF", DType::u8), throws<ArgumentError>("UTF-8"));
  EXPECT_THAT(saving("b\1", DType::u8), throws<ArgumentError>("control characters"));
  expect_failure_on_a_full_disk(saving("b", DType::u8));
  expect_only_the_old_file();
}

}  // namespace
}  // namespace clade::test
