#pragma once

#include <clade/memory/sampler.hpp>

#include "memory/memory_state.hpp"

namespace clade::detail {

struct SamplerState final : Object {
  SamplerState(Context owner, Owned<raw::cl_sampler> sampler, Origin made_at)
      : Object(ObjectKind::sampler, made_at),
        context(std::move(owner)),
        native(std::move(sampler)) {}

  [[nodiscard]] const void* identity() const noexcept override { return native.get(); }

  Context context;
  Owned<raw::cl_sampler> native;
  std::uint64_t serial = next_serial();
};

inline const SamplerState& state_of(const Sampler& sampler) {
  return state_as<SamplerState>(sampler);
}

}  // namespace clade::detail
