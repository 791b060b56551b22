#pragma once

#include <clade/device/properties.hpp>
#include <clade/raw/version.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

// What the generated table of queries is written in.
namespace clade {

using raw::Version;

/// An extension, a language or a built-in kernel, with its revision.
struct NamedVersion {
  std::string name;
  Version version;

  friend bool operator==(const NamedVersion&, const NamedVersion&) = default;
};

/// Which integer dot products a device computes faster than plain code would.
struct DotProductAcceleration {
  bool both_signed = false;
  bool both_unsigned = false;
  bool mixed = false;
  bool saturating_signed = false;
  bool saturating_unsigned = false;
  bool saturating_mixed = false;
};

/// A `std::array` of every query of one kind in core OpenCL: `core_queries<DeviceInfo>`.
template <class Kind>
inline constexpr auto core_queries = nullptr;

namespace detail {

/// Gives the `Type` of a query's answer, and its `origin`: a version of OpenCL or an extension.
template <auto Query>
struct InfoTraits;

}  // namespace detail
}  // namespace clade
