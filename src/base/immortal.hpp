#pragma once

namespace clade::detail {

/// The process's one `T`, made on first use and never destroyed, so that static destructors and a
/// driver's threads can still use it while the process exits.
template <class T>
T& immortal() {
  static T* const instance = new T();
  return *instance;
}

}  // namespace clade::detail
