#include "base/system/windows/permissions.hpp"

#include "base/path.hpp"
#include "base/system.hpp"

#include <aclapi.h>
#include <io.h>

#include <memory>

namespace clade::detail {
namespace {

using SecurityDescriptor = std::unique_ptr<void, decltype(&LocalFree)>;

/// The security identifier (SID) of the user whose process this is, or null.
PSID current_user() noexcept {
  alignas(TOKEN_USER) static std::array<std::byte, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user;
  static const bool is_known = [] {
    HANDLE token = nullptr;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) return false;
    DWORD size = user.size();
    const bool is_read = GetTokenInformation(token, TokenUser, user.data(), size, &size);
    CloseHandle(token);
    return is_read;
  }();
  return is_known ? reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid : nullptr;
}

bool is_trusted(PSID account) noexcept {
  if (account == nullptr) return false;
  return (current_user() != nullptr && EqualSid(account, current_user())) ||
         IsWellKnownSid(account, WinBuiltinAdministratorsSid) ||
         IsWellKnownSid(account, WinLocalSystemSid);
}

bool lets_others_write(ACE_HEADER* entry) noexcept {
  if ((entry->AceFlags & INHERIT_ONLY_ACE) != 0) return false;
  if (entry->AceType == ACCESS_DENIED_ACE_TYPE) return false;
  if (entry->AceType != ACCESS_ALLOWED_ACE_TYPE) return true;  // It may grant on a condition.
  constexpr ACCESS_MASK writing =
      FILE_WRITE_DATA | FILE_APPEND_DATA | WRITE_DAC | WRITE_OWNER | GENERIC_WRITE | GENERIC_ALL;
  auto* const grant = reinterpret_cast<ACCESS_ALLOWED_ACE*>(entry);
  return (grant->Mask & writing) != 0 && !is_trusted(&grant->SidStart);
}

}  // namespace

HANDLE handle_of(std::FILE* file) noexcept {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

PrivateAccess::PrivateAccess() noexcept {
  auto* const list = reinterpret_cast<ACL*>(list_.data());
  // A protected list inherits no entry from the folder.
  is_valid_ = current_user() != nullptr && InitializeAcl(list, list_bytes, ACL_REVISION) &&
              AddAccessAllowedAce(list, ACL_REVISION, FILE_ALL_ACCESS, current_user()) &&
              InitializeSecurityDescriptor(&descriptor_, SECURITY_DESCRIPTOR_REVISION) &&
              SetSecurityDescriptorDacl(&descriptor_, TRUE, list, FALSE) &&
              SetSecurityDescriptorControl(&descriptor_, SE_DACL_PROTECTED, SE_DACL_PROTECTED);
}

void copy_permissions(const std::string& from, std::FILE* to) {
  ACL* list = nullptr;
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  if (GetNamedSecurityInfoW(to_path(from).c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION,
                            nullptr, nullptr, &list, nullptr, &descriptor) != ERROR_SUCCESS) {
    return;
  }
  const SecurityDescriptor owned(descriptor, LocalFree);
  // `SetSecurityInfo` would add the folder's entries, and so might admit more users.
  SetKernelObjectSecurity(handle_of(to), DACL_SECURITY_INFORMATION, descriptor);
}

bool is_safe_from_others(std::FILE* file) noexcept {
  PSID owner = nullptr;
  ACL* list = nullptr;
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  if (GetSecurityInfo(handle_of(file), SE_FILE_OBJECT,
                      OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, &owner, nullptr,
                      &list, nullptr, &descriptor) != ERROR_SUCCESS) {
    return false;
  }
  const SecurityDescriptor owned(descriptor, LocalFree);
  // A file without an access list, as on FAT, is open to everyone.
  if (!is_trusted(owner) || list == nullptr) return false;
  for (DWORD index = 0; index < list->AceCount; ++index) {
    void* entry = nullptr;
    if (!GetAce(list, index, &entry) || lets_others_write(static_cast<ACE_HEADER*>(entry))) {
      return false;
    }
  }
  return true;
}

}  // namespace clade::detail
