#include "run/images.hpp"

#include "text.hpp"
#include "usage_error.hpp"

#include <map>
#include <set>
#include <sstream>

namespace clade::cli {

DType channel_dtype(std::string_view& text, const KernelUsage& usage, const std::string& image) {
  for (const DType dtype : {DType::f32, DType::i32, DType::u32}) {
    if (take_prefix(text, to_string(ElementType(dtype)) + ':')) return dtype;
  }
  // An image that no call names is passed on to a function, where it may have any name.
  const bool is_named = usage.image_dtypes.contains(image);
  std::set<DType> candidates;
  for (const auto& [name, dtypes] : usage.image_dtypes) {
    if (!is_named || name == image) candidates.insert(dtypes.begin(), dtypes.end());
  }
  if (candidates.size() > 1) {
    throw UsageError(
        "the source does not show whether its channels are float, int or uint; say which, as in "
        "{}=float:{}",
        image, text);
  }
  return candidates.empty() ? DType::f32 : *candidates.begin();
}

Image make_image(const Context& context, const Value& value) {
  const DType dtype = value.type.dtype();
  const ImageFormat format(value.type.lanes() == 1 ? ChannelOrder::r : ChannelOrder::rgba,
                           dtype == DType::f32   ? ChannelType::float_
                           : dtype == DType::i32 ? ChannelType::signed_int32
                                                 : ChannelType::unsigned_int32);
  return {context, format, ImageDescriptor::image2d(value.extent->width, value.extent->height),
          value.array.bytes()};
}

SamplerProperties parse_sampler(std::string_view text) {
  using enum SamplerProperty;
  const std::map<std::string, std::pair<SamplerProperty, PropertyValue>> words{
      {"nearest", {filter_mode, FilterMode::nearest}},
      {"linear", {filter_mode, FilterMode::linear}},
      {"none", {addressing_mode, AddressingMode::none}},
      {"clamp", {addressing_mode, AddressingMode::clamp}},
      {"clamp_to_edge", {addressing_mode, AddressingMode::clamp_to_edge}},
      {"repeat", {addressing_mode, AddressingMode::repeat}},
      {"mirrored_repeat", {addressing_mode, AddressingMode::mirrored_repeat}},
      {"normalized", {normalized_coords, true}}};
  SamplerProperties properties;
  properties.add(normalized_coords, false).add(addressing_mode, AddressingMode::clamp_to_edge);
  std::istringstream list{std::string(text)};
  for (std::string word; std::getline(list, word, ',');) {
    const auto known = words.find(word);
    if (known == words.end()) {
      throw UsageError(
          "\"{}\" does not describe a sampler; list any of nearest or linear; clamp_to_edge, "
          "clamp, repeat, mirrored_repeat or none; and normalized",
          word);
    }
    properties.add(known->second.first, known->second.second);
  }
  return properties;
}

}  // namespace clade::cli
