#include <clade/base/error.hpp>
#include <clade/device/properties.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace clade {
namespace {

bool tag_has_list(DevicePartitionProperty tag) { return tag == DevicePartitionProperty::by_counts; }
bool tag_has_list(MemProperty tag) { return tag == MemProperty::device_handle_list_khr; }
bool tag_has_list(auto /*tag*/) { return false; }

template <class Tag>
std::string tag_text(Tag tag) {
  if constexpr (!std::is_same_v<Tag, PipeProperty>) {
    if (std::string name = to_string(tag); name.starts_with("CL_")) return name;
  }
  return fmt::format("{:#x}", static_cast<std::uint64_t>(tag));
}

// Addresses are told from counts by their size.
std::string word_text(std::uint64_t bits) {
  return bits > UINT32_MAX ? fmt::format("{:#x}", bits) : fmt::format("{}", bits);
}

std::string value_text(auto /*tag*/, std::uint64_t bits) { return word_text(bits); }

std::string value_text(DevicePartitionProperty tag, std::uint64_t bits) {
  if (tag != DevicePartitionProperty::by_affinity_domain) return word_text(bits);
  return to_string(raw::DeviceAffinityDomain{bits});
}

std::string value_text(QueueProperty tag, std::uint64_t bits) {
  if (tag != QueueProperty::properties) return word_text(bits);
  return to_string(raw::CommandQueueProperties{bits});
}

std::string value_text(SamplerProperty tag, std::uint64_t bits) {
  const auto low = static_cast<std::uint32_t>(bits);
  switch (tag) {
    case SamplerProperty::normalized_coords: return bits != 0 ? "CL_TRUE" : "CL_FALSE";
    case SamplerProperty::addressing_mode: return to_string(raw::AddressingMode{low});
    case SamplerProperty::filter_mode:
    case SamplerProperty::mip_filter_mode_khr: return to_string(raw::FilterMode{low});
    case SamplerProperty::lod_min_khr:
    case SamplerProperty::lod_max_khr: return fmt::format("{}", std::bit_cast<float>(low));
  }
  return word_text(bits);
}

}  // namespace

template <class Tag>
PropertyList<Tag>& PropertyList<Tag>::set(Entry entry) {
  if (entry.tag == Tag{}) {
    throw ArgumentError("add a property: 0 is not a tag; it ends the list",
                        Status::invalid_property);
  }
  if (const auto old = std::ranges::find(entries_, entry.tag, &Entry::tag); old != entries_.end()) {
    *old = std::move(entry);
  } else {
    entries_.push_back(std::move(entry));
  }
  return *this;
}

template <class Tag>
PropertyList<Tag>& PropertyList<Tag>::add(Tag tag, PropertyValue value) {
  if (tag_has_list(tag)) return add_list(tag, {value});
  return set({.tag = tag, .values = {value}, .is_list = false});
}

template <class Tag>
PropertyList<Tag>& PropertyList<Tag>::add_list(Tag tag, std::vector<PropertyValue> values) {
  if (std::ranges::count(values, 0U, &PropertyValue::bits) != 0) {
    throw ArgumentError(fmt::format("add property {}: its list cannot hold a 0", tag_text(tag)),
                        Status::invalid_property);
  }
  return set({.tag = tag, .values = std::move(values), .is_list = true});
}

template <class Tag>
std::optional<PropertyValue> PropertyList<Tag>::find(Tag tag) const {
  const auto entry = std::ranges::find(entries_, tag, &Entry::tag);
  if (entry == entries_.end() || entry->is_list) return std::nullopt;
  return entry->values.front();
}

template <class Tag>
std::size_t PropertyList<Tag>::slot_count() const noexcept {
  std::size_t count = 1;
  for (const Entry& entry : entries_) count += 1 + entry.values.size() + (entry.is_list ? 1 : 0);
  return count;
}

template <class Tag>
auto PropertyList<Tag>::encode() const -> std::vector<Word> {
  std::vector<Word> words;
  words.reserve(slot_count());
  for (const Entry& entry : entries_) {
    words.push_back(static_cast<Word>(entry.tag));
    for (const PropertyValue value : entry.values) words.push_back(static_cast<Word>(value.bits()));
    if (entry.is_list) words.push_back(0);
  }
  words.push_back(0);
  return words;
}

template <class Tag>
PropertyList<Tag> PropertyList<Tag>::decode(std::span<const Word> words,
                                            std::span<const Tag> vendor_list_tags) {
  PropertyList list;
  if (words.empty()) return list;
  std::size_t position = 0;
  Tag current{};
  const auto next = [&] {
    if (position < words.size()) return words[position++];
    throw ArgumentError(fmt::format("decode a property list: it is cut short after {} words, at "
                                    "{}, before the 0 that ends it",
                                    words.size(), tag_text(current)),
                        Status::invalid_property);
  };
  while ((current = Tag{next()}) != Tag{}) {
    if (!tag_has_list(current) && std::ranges::count(vendor_list_tags, current) == 0) {
      list.add(current, next());
      continue;
    }
    std::vector<PropertyValue> values;
    for (Word word = next(); word != 0; word = next()) values.emplace_back(word);
    list.add_list(current, std::move(values));
  }
  return list;
}

template <class Tag>
std::string to_string(const PropertyList<Tag>& list) {
  std::vector<std::string> parts;
  for (const auto& [tag, values, is_list] : list.entries()) {
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const PropertyValue value : values) texts.push_back(value_text(tag, value.bits()));
    parts.push_back(is_list ? fmt::format("{}: [{}]", tag_text(tag), fmt::join(texts, ", "))
                            : fmt::format("{}: {}", tag_text(tag), texts.front()));
  }
  return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

template class PropertyList<ContextProperty>;
template class PropertyList<DevicePartitionProperty>;
template class PropertyList<QueueProperty>;
template class PropertyList<SamplerProperty>;
template class PropertyList<PipeProperty>;
template class PropertyList<MemProperty>;

template std::string to_string(const ContextProperties&);
template std::string to_string(const PartitionProperties&);
template std::string to_string(const QueueProperties&);
template std::string to_string(const SamplerProperties&);
template std::string to_string(const PipeProperties&);
template std::string to_string(const MemoryProperties&);

}  // namespace clade
