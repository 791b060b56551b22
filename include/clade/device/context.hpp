#pragma once

#include <clade/device/device.hpp>
#include <clade/device/handle.hpp>

#include <vector>

namespace clade {

template <class T>
class Future;

/// Devices of one platform that share buffers and programs. What the driver reports about a
/// context's errors goes to the log, as warnings.
class Context : public Handle<ObjectKind::context> {
 public:
  Context() = default;
  explicit Context(const Device& device, Origin origin = Origin::current());
  explicit Context(const std::vector<Device>& devices, Origin origin = Origin::current());
  /// The platform is added to the properties unless they name one.
  Context(const std::vector<Device>& devices, const ContextProperties& properties,
          Origin origin = Origin::current());

  [[nodiscard]] static Context retain(raw::cl_context context, Origin origin = Origin::current());
  [[nodiscard]] static Context adopt(raw::cl_context context, Origin origin = Origin::current());
  [[nodiscard]] raw::cl_context native() const;

  [[nodiscard]] std::vector<Device> devices() const;
  /// The first of its devices, which a queue uses unless it is given another.
  [[nodiscard]] Device device() const;

  /// Becomes ready when the driver has destroyed the context. Needs OpenCL 3.0.
  [[nodiscard]] Future<void> when_destroyed() const;

  /// Asks the driver: `context.info<ContextInfo::properties>()`.
  template <ContextInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return detail::ask<Query>(native());
  }
};

}  // namespace clade
