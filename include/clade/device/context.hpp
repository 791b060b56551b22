#pragma once

#include <clade/device/device.hpp>
#include <clade/device/handle.hpp>

#include <vector>

namespace clade {

/// Devices of one platform that share buffers and programs.
class Context : public Handle<ObjectKind::context> {
 public:
  Context() = default;
  explicit Context(const Device& device, Origin origin = Origin::current());
  explicit Context(const std::vector<Device>& devices, Origin origin = Origin::current());

  [[nodiscard]] static Context retain(raw::cl_context context, Origin origin = Origin::current());
  [[nodiscard]] static Context adopt(raw::cl_context context, Origin origin = Origin::current());
  [[nodiscard]] raw::cl_context native() const;

  [[nodiscard]] std::vector<Device> devices() const;
  /// The first of its devices, which a queue uses unless it is given another.
  [[nodiscard]] Device device() const;
};

}  // namespace clade
