#pragma once

#include <clade/device/device.hpp>
#include <clade/program/argument.hpp>

#include <array>
#include <cstddef>
#include <vector>

namespace clade::detail {

/// A kernel's last launch, as far as its checks depended on it. Kernels are launched in loops, and
/// a launch that is like the last one needs no checks but that comparison.
struct CheckedLaunch {
  /// What the checks saw of one argument.
  struct Form {
    Argument::Kind kind = Argument::Kind::null;
    ElementType type;
    std::size_t size = 0;

    bool operator==(const Form& other) const {
      return kind == other.kind && type == other.type && size == other.size &&
             type.record_alignment() == other.type.record_alignment();
    }
  };

  /// Null if no launch has been recorded.
  const Object* device = nullptr;
  const Object* context = nullptr;
  std::size_t rank = 0;
  /// The grid's `Grid::Groups`.
  unsigned char groups = 0;
  /// The local size if it was given, or else the global size that `group` was chosen for.
  std::array<std::size_t, 3> sizes{};
  /// The global size that the driver gets, where the launch rounds it up.
  std::array<std::size_t, 3> rounded{};
  std::array<std::size_t, 3> group{};
  std::vector<Form> arguments;
  /// Keeps another object from taking the address in `device`.
  Device kept_device;
};

}  // namespace clade::detail
