#include "io/npz.hpp"

#include "base/output_file.hpp"
#include "base/system.hpp"
#include "io/npy.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <array>
#include <cerrno>
#include <list>
#include <memory>
#include <set>
#include <vector>

namespace clade::detail {
namespace {

constexpr std::string_view npy_extension = ".npy";
// Deflate cannot shrink anything further.
constexpr std::uint64_t max_compression = 1032;

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

class ZipError {
 public:
  ZipError() { zip_error_init(&error_); }
  ZipError(const ZipError&) = delete;
  ZipError& operator=(const ZipError&) = delete;
  ~ZipError() { zip_error_fini(&error_); }

  [[nodiscard]] zip_error_t* get() noexcept { return &error_; }
  [[nodiscard]] std::string text() { return zip_error_strerror(&error_); }

 private:
  zip_error_t error_{};
};

// Null if `source` is, or on failure.
Archive open_archive(zip_source_t* source, int flags, ZipError& error) {
  Archive archive(source != nullptr ? zip_open_from_source(source, flags, error.get()) : nullptr,
                  zip_discard);
  if (!archive) zip_source_free(source);
  return archive;
}

class ArchiveEntry final : public ByteSource {
 public:
  ArchiveEntry(const std::string& path, zip_t* archive, const zip_stat_t& entry)
      : ByteSource(fmt::format(R"("{}" in "{}")", entry.name, path), entry.size),
        file_(zip_fopen_index(archive, entry.index, 0), zip_fclose) {
    if (!file_) fail(fmt::format("it is damaged or encrypted: {}", zip_strerror(archive)));
  }

  /// The checksum is compared only at the end.
  void require_end() {
    std::array<std::byte, 1> more{};
    if (fill(more) != 0) fail("it has more bytes than its array");
    if (remaining() != 0) fail("it is damaged: it has fewer bytes than the archive claims");
  }

 private:
  std::size_t fill(std::span<std::byte> bytes) override {
    const zip_int64_t count = zip_fread(file_.get(), bytes.data(), bytes.size());
    if (count < 0) fail(fmt::format("it is damaged: {}", zip_file_strerror(file_.get())));
    return static_cast<std::size_t>(count);
  }

  std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file_;
};

bool is_macos_attributes(std::string_view name) {
  return name.starts_with("__MACOSX/") && name.substr(name.rfind('/')).starts_with("/._");
}

// It leaves out what other archivers add: folders, and macOS's attributes.
std::vector<zip_stat_t> list_arrays(const InputFile& file, zip_t* archive,
                                    std::uint64_t max_bytes) {
  const zip_int64_t count = zip_get_num_entries(archive, 0);
  if (count > max_archive_entries)
    file.fail<Unsupported>(
        fmt::format("it has {} entries, but the limit is {}", count, max_archive_entries));
  std::vector<zip_stat_t> entries;
  std::set<std::string_view> names;
  std::uint64_t claimed = 0;
  for (zip_int64_t index = 0; index < count; ++index) {
    zip_stat_t entry;
    if (zip_stat_index(archive, index, 0, &entry) != 0) file.fail(zip_strerror(archive));
    const std::string_view name = entry.name;
    if (name.ends_with('/') || is_macos_attributes(name)) continue;
    if (!name.ends_with(npy_extension))
      file.fail<Unsupported>(fmt::format("\"{}\" in it is no .npy file", name));
    if (!names.insert(name).second) file.fail(fmt::format("\"{}\" is in it twice", name));
    if (entry.comp_method != ZIP_CM_STORE && entry.comp_method != ZIP_CM_DEFLATE)
      file.fail<Unsupported>(fmt::format("\"{}\" in it is compressed, but not by deflate", name));
    if (entry.size > max_bytes - claimed) {
      file.fail<Unsupported>(fmt::format(
          "its arrays claim more than the stream's memory limit of {} bytes", max_bytes));
    }
    claimed += entry.size;
    if (claimed / max_compression > file.remaining())
      file.fail(
          fmt::format("it is damaged: its {} bytes claim to hold {}", file.remaining(), claimed));
    entries.push_back(entry);
  }
  return entries;
}

// What libzip writes a new archive to.
class ArchiveSink {
 public:
  explicit ArchiveSink(std::FILE* file) : file_(file) {}

  static zip_int64_t call(void* self, void* data, zip_uint64_t size, zip_source_cmd_t command) {
    auto& sink = *static_cast<ArchiveSink*>(self);
    const zip_int64_t result = sink.handle(data, size, command);
    if (result < 0) zip_error_set(sink.error_.get(), ZIP_ER_WRITE, errno);
    return result;
  }

 private:
  zip_int64_t handle(void* data, zip_uint64_t size, zip_source_cmd_t command) {
    switch (command) {
      case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_WRITABLE;
      case ZIP_SOURCE_ERROR: return zip_error_to_data(error_.get(), data, size);
      case ZIP_SOURCE_STAT: return sizeof(zip_stat_t);
      case ZIP_SOURCE_WRITE:
        return std::fwrite(data, 1, size, file_) == size ? static_cast<zip_int64_t>(size) : -1;
      case ZIP_SOURCE_TELL_WRITE: return file_position(file_);
      case ZIP_SOURCE_SEEK_WRITE: {
        const auto& seek = *static_cast<const zip_source_args_seek_t*>(data);
        return seek_file(file_, seek.offset, seek.whence);
      }
      default: return 0;
    }
  }

  std::FILE* file_;
  ZipError error_;
};

zip_buffer_fragment_t fragment_of(std::span<const std::byte> bytes) {
  // libzip only reads it.
  return {reinterpret_cast<zip_uint8_t*>(const_cast<std::byte*>(bytes.data())), bytes.size()};
}

}  // namespace

void read_npz(const std::string& path, std::uint64_t max_bytes,
              const std::function<void(const std::string&, const HostArray&)>& take) {
  const InputFile file(path);
  if (!file.starts_with("PK"))
    file.fail(file.remaining() == 0 ? "the file is empty" : "it is not a .npz archive");
  ZipError error;
  const Archive archive =
      open_archive(zip_source_file_create(path.c_str(), 0, -1, error.get()), ZIP_RDONLY, error);
  if (!archive) file.fail(fmt::format("it is truncated or damaged: {}", error.text()));
  for (const zip_stat_t& listed : list_arrays(file, archive.get(), max_bytes)) {
    ArchiveEntry entry(path, archive.get(), listed);
    const HostArray array = read_npy(entry);
    entry.require_end();
    const std::string name = listed.name;
    take(name.substr(0, name.size() - npy_extension.size()), array);
  }
}

void write_npz(const std::string& path, const std::map<std::string, HostArray>& arrays,
               Compression compression) {
  if (std::ssize(arrays) > max_archive_entries) {
    fail_to_write<Unsupported>(path, fmt::format("it has {} arrays, but the limit is {}",
                                                 arrays.size(), max_archive_entries));
  }
  OutputFile file(path);
  // libzip does not write an empty archive, which is just the end-of-central-directory record.
  constexpr std::array<char, 22> only_the_end{'P', 'K', 5, 6};
  if (arrays.empty()) file.write(std::as_bytes(std::span(only_the_end)));
  ArchiveSink sink(file.stream());
  ZipError error;
  std::list<std::string> headers;
  Archive archive = open_archive(zip_source_function_create(ArchiveSink::call, &sink, error.get()),
                                 ZIP_TRUNCATE, error);
  if (!archive) fail_to_write(path, error.text());
  for (const auto& [name, array] : arrays) {
    if (name.find('\0') != std::string::npos || name.size() + npy_extension.size() > UINT16_MAX)
      fail_to_write<ArgumentError>(path,
                                   "a name has a null character, or is too long for an archive");
    const std::string& header =
        headers.emplace_back(checked_npy_header(path, array.dtype(), array.shape()));
    const std::array fragments{fragment_of(std::as_bytes(std::span(header))),
                               fragment_of(array.bytes())};
    zip_source_t* source = zip_source_buffer_fragment(archive.get(), fragments.data(),
                                                      array.bytes().empty() ? 1 : 2, 0);
    const zip_int64_t index = zip_file_add(
        archive.get(), (name + std::string(npy_extension)).c_str(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) zip_source_free(source);
    if (index < 0 && zip_error_code_zip(zip_get_error(archive.get())) == ZIP_ER_INVAL)
      fail_to_write<ArgumentError>(path, "names must be UTF-8 without control characters");
    const bool deflates = compression == Compression::deflate;
    // At zlib's usual level, and not at libzip's slowest.
    if (index < 0 ||
        zip_set_file_compression(archive.get(), index, deflates ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                 deflates ? 6 : 0) != 0)
      fail_to_write(path, fmt::format("\"{}\": {}", name, zip_strerror(archive.get())));
  }
  zip_t* const closing = archive.release();
  if (zip_close(closing) != 0) {
    archive.reset(closing);
    fail_to_write(path, zip_strerror(closing));
  }
  file.commit();
}

}  // namespace clade::detail
