#pragma once

#include <clade/raw/generated/device_enums.hpp>
#include <clade/raw/generated/memory_enums.hpp>
#include <clade/raw/generated/queue_enums.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace clade {

using raw::ContextProperty;
using raw::DevicePartitionProperty;
using raw::MemProperty;
using raw::QueueProperty;
using raw::SamplerProperty;

/// The tags of `cl_pipe_properties`. OpenCL itself defines none.
enum class PipeProperty : std::intptr_t {};

/// One word of a property: an integer, a bool, an enumerator, a float, a pointer, or an object
/// such as a `Platform`, which stands for its native handle and must outlive the list.
class PropertyValue {
 public:
  template <class T>
    requires(std::integral<T> || std::is_enum_v<T>)
  PropertyValue(T number) noexcept : bits_(static_cast<std::uint64_t>(number)) {}

  PropertyValue(float number) noexcept : bits_(std::bit_cast<std::uint32_t>(number)) {}

  template <class T>
  PropertyValue(T* address) noexcept : bits_(reinterpret_cast<std::uintptr_t>(address)) {}

  template <class Object>
    requires requires(const Object& object) { object.native(); }
  PropertyValue(const Object& object) : PropertyValue(object.native()) {}

  /// The word that the driver gets.
  [[nodiscard]] std::uint64_t bits() const noexcept { return bits_; }

  friend bool operator==(const PropertyValue&, const PropertyValue&) = default;

 private:
  std::uint64_t bits_;
};

/// The properties of one kind of object, in the order given. The tags of another kind do not
/// compile; a vendor's tag that has no name here is given as a number.
template <class Tag>
class PropertyList {
 public:
  /// The word of the native array, such as `cl_queue_properties`.
  using Word = std::underlying_type_t<Tag>;

  /// A tag with one value, or with a list of any length.
  struct Entry {
    Tag tag{};
    std::vector<PropertyValue> values;
    bool is_list = false;

    friend bool operator==(const Entry&, const Entry&) = default;
  };

  /// Sets a property. One with the same tag is replaced.
  PropertyList& add(Tag tag, PropertyValue value);
  PropertyList& add(Word tag, PropertyValue value) { return add(Tag{tag}, value); }

  /// Sets a property that is a list. The native form ends it with a 0, so no value may be 0.
  PropertyList& add_list(Tag tag, std::vector<PropertyValue> values);

  [[nodiscard]] const std::vector<Entry>& entries() const noexcept { return entries_; }
  [[nodiscard]] bool empty() const noexcept { return entries_.empty(); }

  /// The value of a property that has one.
  [[nodiscard]] std::optional<PropertyValue> find(Tag tag) const;

  /// The number of words in the native array, with its terminator.
  [[nodiscard]] std::size_t slot_count() const noexcept;

  /// The native array, which always ends with a 0.
  [[nodiscard]] std::vector<Word> encode() const;

  /// Reads a native array; no words at all are an empty list. Throws if it is cut short. The array
  /// does not show which tags have lists, so name any such tags that OpenCL does not define.
  [[nodiscard]] static PropertyList decode(std::span<const Word> words,
                                           std::span<const Tag> vendor_list_tags = {});

  friend bool operator==(const PropertyList&, const PropertyList&) = default;

 private:
  PropertyList& set(Entry entry);

  std::vector<Entry> entries_;
};

using ContextProperties = PropertyList<ContextProperty>;
using PartitionProperties = PropertyList<DevicePartitionProperty>;
using QueueProperties = PropertyList<QueueProperty>;
using SamplerProperties = PropertyList<SamplerProperty>;
using PipeProperties = PropertyList<PipeProperty>;
using MemoryProperties = PropertyList<MemProperty>;

/// "{CL_SAMPLER_FILTER_MODE: CL_FILTER_LINEAR, 0x4321: 7}".
template <class Tag>
[[nodiscard]] std::string to_string(const PropertyList<Tag>& list);

}  // namespace clade
