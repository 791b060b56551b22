#pragma once

#include <clade/device/properties.hpp>
#include <clade/memory/access.hpp>

#include <utility>

namespace clade {

/// How a buffer or an image is made: `MemoryOptions(MemoryAccess::read_only).pinned()`. A plain
/// `MemoryAccess` converts.
class MemoryOptions {
 public:
  MemoryOptions(MemoryAccess access = MemoryAccess::read_write) noexcept : access_(access) {}

  /// Promises the driver that the host does no more than this.
  MemoryOptions& host_access(HostAccess access) noexcept {
    host_access_ = access;
    return *this;
  }

  /// Takes host memory that the device reaches directly. Mapped, it is the fastest source and
  /// target of transfers on a GPU.
  MemoryOptions& pinned(bool enabled = true) noexcept {
    pinned_ = enabled;
    return *this;
  }

  /// Properties that extensions define. A list that is not empty needs OpenCL 3.0.
  MemoryOptions& properties(MemoryProperties list) noexcept {
    properties_ = std::move(list);
    return *this;
  }

  [[nodiscard]] MemoryAccess access() const noexcept { return access_; }
  [[nodiscard]] HostAccess host_access() const noexcept { return host_access_; }
  [[nodiscard]] bool is_pinned() const noexcept { return pinned_; }
  [[nodiscard]] const MemoryProperties& properties() const noexcept { return properties_; }

 private:
  MemoryAccess access_;
  HostAccess host_access_ = HostAccess::read_write;
  bool pinned_ = false;
  MemoryProperties properties_;
};

}  // namespace clade
