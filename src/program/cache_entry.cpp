#include "program/cache_entry.hpp"

#include <clade/raw/generated/core_functions.hpp>

#include "base/system.hpp"
#include "device/query.hpp"
#include "device/text.hpp"
#include "program/cache_files.hpp"

#include <array>

namespace clade::detail {
namespace {

// Raise this whenever the fields below change.
constexpr std::string_view entry_layout = "2";

// Variables by which drivers take further options, or compile for another processor.
constexpr std::array compiler_variables{
    "POCL_EXTRA_BUILD_FLAGS", "POCL_LLVM_CPU_NAME",           "POCL_KERNELLIB_NAME",
    "POCL_WORK_GROUP_METHOD", "CL_CONFIG_CPU_TARGET_ARCH",    "OCLGRIND_BUILD_OPTIONS",
    "AMD_OCL_BUILD_OPTIONS",  "AMD_OCL_BUILD_OPTIONS_APPEND", "OverrideDefaultFP64Settings"};

/// Writes each field as its length, a colon and its bytes.
class FieldWriter {
 public:
  void field(const std::string& text) { bytes += fmt::format("{}:{}", text.size(), text); }

  template <class Number>
    requires std::is_scalar_v<Number>
  void field(Number number) {
    field(std::to_string(static_cast<std::size_t>(number)));
  }

  void field(const std::optional<ElementType>& type) {
    field(type.has_value());
    if (!type) return;
    field(type->kind());
    field(type->dtype());
    field(type->lanes());
    field(type->size());
  }

  void field(std::optional<ImageKind> kind) {
    field(kind.has_value());
    if (kind) field(*kind);
  }

  template <class Item>
  void field(const std::vector<Item>& items);

  std::string bytes;
};

class FieldReader {
 public:
  explicit FieldReader(std::string_view bytes) : rest_(bytes) {}

  void field(std::string& text) {
    const std::size_t colon = rest_.find(':');
    const std::size_t size = checked(parse_index(rest_.substr(0, colon)));
    if (colon == std::string_view::npos || size >= rest_.size() - colon) refuse();
    text = rest_.substr(colon + 1, size);
    rest_.remove_prefix(colon + 1 + size);
  }

  template <class Number>
    requires std::is_scalar_v<Number>
  void field(Number& number) {
    number = static_cast<Number>(checked(parse_index(next<std::string>())));
  }

  void field(std::optional<ElementType>& type) {
    if (!next<bool>()) return;
    const auto kind = next<ElementType::Kind>();
    const auto dtype = next<DType>();
    const auto lanes = next<std::size_t>();
    const auto size = next<std::size_t>();
    type.emplace();
    if (kind == ElementType::Kind::number) type = ElementType(dtype, lanes);
    if (kind == ElementType::Kind::record) type = ElementType::record(size);
  }

  void field(std::optional<ImageKind>& kind) {
    if (next<bool>()) kind = next<ImageKind>();
  }

  template <class Item>
  void field(std::vector<Item>& items);

 private:
  [[noreturn]] static void refuse() { throw Error("read a cache entry: it has another form"); }

  static std::size_t checked(std::optional<std::size_t> number) {
    if (!number) refuse();
    return *number;
  }

  template <class Value>
  Value next() {
    Value value{};
    field(value);
    return value;
  }

  std::string_view rest_;
};

/// Writes or reads a value. The structured bindings stop compiling when a struct gains a member.
template <class Archive, class Value>
void transfer(Archive& archive, Value& value) {
  const auto fields = [&](auto&... members) { (archive.field(members), ...); };
  using Plain = std::remove_const_t<Value>;
  if constexpr (std::is_same_v<Plain, Parameter>) {
    auto& [name, type_name, kind, address_space, element_type, is_const, image_kind, access] =
        value;
    fields(name, type_name, kind, address_space, element_type, is_const, image_kind, access);
  } else if constexpr (std::is_same_v<Plain, Signature>) {
    auto& [name, parameters] = value;
    fields(name, parameters);
  } else if constexpr (std::is_same_v<Plain, CacheEntry>) {
    auto& [binaries, log, signatures] = value;
    fields(binaries, log, signatures);
  } else {
    fields(value);
  }
}

template <class Item>
void FieldWriter::field(const std::vector<Item>& items) {
  field(items.size());
  for (const Item& item : items) transfer(*this, item);
}

template <class Item>
void FieldReader::field(std::vector<Item>& items) {
  for (auto count = next<std::size_t>(); count > 0; --count) transfer(*this, items.emplace_back());
}

}  // namespace

std::string build_key(const CompilerInput& input, std::span<const Device> devices) {
  std::vector<std::string> facts;
  for (const Device& device : devices) {
    for (const DeviceInfo what : {DeviceInfo::name, DeviceInfo::vendor, DeviceInfo::version,
                                  DeviceInfo::driver_version, DeviceInfo::extensions}) {
      facts.push_back(query<std::string>(raw::get_device_info, device.native(), what));
    }
    facts.push_back(device.platform().name());
    facts.push_back(device.platform().info<PlatformInfo::version>());
  }
  for (const char* name : compiler_variables) {
    facts.push_back(environment_variable(name).value_or(""));
  }
  std::vector<std::string_view> texts{entry_layout, input.text, input.options};
  texts.insert(texts.end(), facts.begin(), facts.end());
  return cache_key(texts);
}

std::string encode(const CacheEntry& entry) {
  FieldWriter writer;
  transfer(writer, entry);
  return std::move(writer.bytes);
}

CacheEntry decode_cache_entry(std::string_view bytes) {
  FieldReader reader(bytes);
  CacheEntry entry;
  transfer(reader, entry);
  return entry;
}

}  // namespace clade::detail
