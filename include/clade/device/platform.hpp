#pragma once

#include <clade/device/handle.hpp>
#include <clade/device/info.hpp>
#include <clade/raw/generated/handles.hpp>
#include <clade/raw/version.hpp>

#include <string>
#include <vector>

namespace clade {

/// One installed OpenCL driver.
class Platform : public Handle<ObjectKind::platform> {
 public:
  Platform() = default;

  /// Platforms are not counted, so these two do the same.
  [[nodiscard]] static Platform retain(raw::cl_platform_id platform,
                                       Origin origin = Origin::current());
  [[nodiscard]] static Platform adopt(raw::cl_platform_id platform,
                                      Origin origin = Origin::current());
  [[nodiscard]] raw::cl_platform_id native() const;

  [[nodiscard]] std::string name() const;
  /// The highest version of OpenCL that the driver knows; a device may have a lower one.
  [[nodiscard]] Version version() const;
  /// Its devices, of which there may be none.
  [[nodiscard]] std::vector<Device> devices(Origin origin = Origin::current()) const;

  /// Tells the driver that it may free its compiler. A later build loads it again.
  void unload_compiler() const;

  /// Asks the driver: `platform.info<PlatformInfo::vendor>()`.
  template <PlatformInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return detail::ask<Query>(native());
  }
};

/// The installed drivers; empty when there is none, or no loader.
[[nodiscard]] std::vector<Platform> platforms(Origin origin = Origin::current());

}  // namespace clade
