#include <clade/memory/sampler.hpp>
#include <clade/raw/loader.hpp>

#include "device/feature.hpp"
#include "memory/sampler_state.hpp"

#include <algorithm>

namespace clade {
namespace {

bool is_classic_sampler_entry(const SamplerProperties::Entry& entry) {
  return entry.tag == SamplerProperty::normalized_coords ||
         entry.tag == SamplerProperty::addressing_mode || entry.tag == SamplerProperty::filter_mode;
}

template <class T>
T sampler_setting(const SamplerProperties& properties, SamplerProperty tag, T otherwise) {
  return static_cast<T>(properties.find(tag).value_or(otherwise).bits());
}

detail::Owned<raw::cl_sampler> create_native_sampler(const Context& context,
                                                     const SamplerProperties& properties) {
  const std::string action = "create a sampler with " + to_string(properties);
  detail::require(context, Feature::images, action);
  const bool normalized = sampler_setting(properties, SamplerProperty::normalized_coords, true);
  const auto addressing =
      sampler_setting(properties, SamplerProperty::addressing_mode, AddressingMode::clamp);
  if (!normalized &&
      (addressing == AddressingMode::repeat || addressing == AddressingMode::mirrored_repeat)) {
    throw ArgumentError(action + ": repeating needs normalized coordinates");
  }
  if (!std::ranges::all_of(properties.entries(), is_classic_sampler_entry)) {
    detail::require(context.device(), Version{2, 0}, action);
  }
  Status status{};
  detail::Owned<raw::cl_sampler> sampler(
      context.device().version() >= Version{2, 0} &&
              raw::has(raw::Command::create_sampler_with_properties)
          ? raw::create_sampler_with_properties(context.native(), properties.encode().data(),
                                                &status)
          : raw::create_sampler(
                context.native(), normalized ? 1 : 0, addressing,
                sampler_setting(properties, SamplerProperty::filter_mode, FilterMode::nearest),
                &status));
  raw::check(status, "{}", action);
  return sampler;
}

}  // namespace

Sampler::Sampler(const Context& context, Coordinates coordinates, AddressingMode addressing,
                 FilterMode filter, Origin origin)
    : Sampler(context,
              SamplerProperties()
                  .add(SamplerProperty::normalized_coords, coordinates == Coordinates::normalized)
                  .add(SamplerProperty::addressing_mode, addressing)
                  .add(SamplerProperty::filter_mode, filter),
              origin) {}

Sampler::Sampler(const Context& context, const SamplerProperties& properties, Origin origin)
    : Handle(detail::make_state<detail::SamplerState>(
          context, create_native_sampler(context, properties), origin)) {}

Sampler Sampler::retain(raw::cl_sampler sampler, Origin origin) {
  return adopt(detail::retained(sampler), origin);
}

Sampler Sampler::adopt(raw::cl_sampler sampler, Origin origin) {
  auto owned = detail::adopted(sampler);
  return detail::make_handle<Sampler, detail::SamplerState>(
      detail::ask<SamplerInfo::context>(sampler), std::move(owned), origin);
}

raw::cl_sampler Sampler::native() const { return detail::state_of(*this).native.get(); }

Context Sampler::context() const { return detail::state_of(*this).context; }

}  // namespace clade
