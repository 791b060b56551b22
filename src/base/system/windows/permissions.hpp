#pragma once

#include <windows.h>

#include <array>
#include <cstdio>

namespace clade::detail {

/// The system's handle of an open file. The file keeps it.
[[nodiscard]] HANDLE handle_of(std::FILE* file) noexcept;

/// The security attributes of a new file that only this user may open.
class PrivateAccess {
 public:
  PrivateAccess() noexcept;
  PrivateAccess(const PrivateAccess&) = delete;
  PrivateAccess& operator=(const PrivateAccess&) = delete;

  /// Null if the user is unknown.
  [[nodiscard]] SECURITY_ATTRIBUTES* attributes() noexcept {
    return is_valid_ ? &attributes_ : nullptr;
  }

 private:
  static constexpr DWORD list_bytes =
      sizeof(ACL) + sizeof(ACCESS_ALLOWED_ACE) + SECURITY_MAX_SID_SIZE;

  alignas(DWORD) std::array<std::byte, list_bytes> list_{};
  SECURITY_DESCRIPTOR descriptor_{};
  SECURITY_ATTRIBUTES attributes_{sizeof(SECURITY_ATTRIBUTES), &descriptor_, FALSE};
  bool is_valid_ = false;
};

}  // namespace clade::detail
