#include <clade/base/error.hpp>
#include <clade/device/properties.hpp>

#include "input/fuzz/targets.hpp"

#include <array>

namespace clade::fuzz {
namespace {

template <class Tag>
bool decodes(std::string_view input) {
  using List = PropertyList<Tag>;
  constexpr std::array vendor_list_tags{Tag{0x4321}};
  std::vector<typename List::Word> words(input.size() / sizeof(typename List::Word));
  input.copy(reinterpret_cast<char*>(words.data()), std::span(words).size_bytes());
  List list;
  if (!accepts<ArgumentError>([&] { list = List::decode(words, vendor_list_tags); })) return false;
  const auto encoded = list.encode();
  require(encoded.size() == list.slot_count() && encoded.back() == 0, "a list is terminated");
  require(List::decode(encoded, vendor_list_tags) == list, "a list reads back the same");
  require(to_string(list).ends_with('}'), "a list can be printed");
  return true;
}

}  // namespace

/// The words of a native property list of any kind.
bool properties(std::string_view input) {
  const std::array accepted{
      decodes<ContextProperty>(input), decodes<DevicePartitionProperty>(input),
      decodes<QueueProperty>(input),   decodes<SamplerProperty>(input),
      decodes<PipeProperty>(input),    decodes<MemProperty>(input)};
  return accepted != decltype(accepted){};
}

}  // namespace clade::fuzz
