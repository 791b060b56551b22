#include "program/cache_entry.hpp"

#include <clade/base/error.hpp>

#include "base/text.hpp"

#include <fmt/core.h>

#include <bit>

namespace clade::detail {
namespace {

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

// The largest value that a field of each type may have.
constexpr std::size_t last_value(std::size_t /*type*/) { return SIZE_MAX; }
constexpr bool last_value(bool /*type*/) { return true; }
constexpr DType last_value(DType /*type*/) { return std::end(dtype_rows)[-1].dtype; }
constexpr ElementType::Kind last_value(ElementType::Kind /*type*/) {
  return ElementType::Kind::record;
}
constexpr ParameterKind last_value(ParameterKind /*type*/) { return ParameterKind::device_queue; }
constexpr AddressSpace last_value(AddressSpace /*type*/) { return AddressSpace::local; }
constexpr ImageKind last_value(ImageKind /*type*/) { return ImageKind::image3d; }
constexpr MemoryAccess last_value(MemoryAccess /*type*/) { return MemoryAccess::write_only; }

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
    const std::size_t value = checked(parse_index(next<std::string>()));
    if (value > static_cast<std::size_t>(last_value(Number{}))) refuse();
    number = static_cast<Number>(value);
  }

  void field(std::optional<ElementType>& type) {
    if (!next<bool>()) return;
    const auto kind = next<ElementType::Kind>();
    const auto dtype = next<DType>();
    const auto lanes = next<std::size_t>();
    const auto size = next<std::size_t>();
    if (lanes > 16 || (lanes != 3 && !std::has_single_bit(lanes))) refuse();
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
    // A struct's layout is read from the source, and not stored.
    auto& [name, type_name, kind, address_space, element_type, is_const, image_kind, access,
           layout] = value;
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
