#pragma once

#include <clade/device/context.hpp>
#include <clade/device/handle.hpp>
#include <clade/device/info.hpp>

#include <cstdint>

namespace clade {

/// Whether a kernel's image coordinates count pixels, or run from 0 to 1.
enum class Coordinates : std::uint8_t { pixels, normalized };

/// How a kernel reads an image between and beyond its pixels. Pass it for a `sampler_t` parameter.
class Sampler : public Handle<ObjectKind::sampler> {
 public:
  Sampler() = default;

  explicit Sampler(const Context& context, Coordinates coordinates = Coordinates::pixels,
                   AddressingMode addressing = AddressingMode::clamp_to_edge,
                   FilterMode filter = FilterMode::nearest, Origin origin = Origin::current());

  /// Properties that the list omits have OpenCL's defaults: normalized, `clamp` and `nearest`. Any
  /// other property than those three needs OpenCL 2.0.
  Sampler(const Context& context, const SamplerProperties& properties,
          Origin origin = Origin::current());

  [[nodiscard]] static Sampler retain(raw::cl_sampler sampler, Origin origin = Origin::current());
  [[nodiscard]] static Sampler adopt(raw::cl_sampler sampler, Origin origin = Origin::current());
  [[nodiscard]] raw::cl_sampler native() const;

  [[nodiscard]] Context context() const;

  /// Asks the driver: `sampler.info<SamplerInfo::filter_mode>()`.
  template <SamplerInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return detail::ask<Query>(native());
  }
};

}  // namespace clade
