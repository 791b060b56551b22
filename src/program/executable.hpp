#pragma once

#include <clade/device/context.hpp>
#include <clade/program/signature.hpp>

#include "device/owned.hpp"

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace clade::detail {

/// The result of one good build. Kernels keep it alive, so a later build does not disturb them.
class Executable {
 public:
  /// Reads what there is to know about a native program that has been built.
  Executable(Context context, Owned<raw::cl_program> program, std::vector<Device> devices);

  [[nodiscard]] const Context& context() const noexcept { return context_; }
  [[nodiscard]] raw::cl_program native() const noexcept { return native_.get(); }
  /// The devices that it was built for.
  [[nodiscard]] const std::vector<Device>& devices() const noexcept { return devices_; }
  /// In alphabetical order.
  [[nodiscard]] const std::vector<std::string>& kernel_names() const noexcept {
    return kernel_names_;
  }

  /// The signature of one of its kernels, which is read the first time only.
  [[nodiscard]] const Signature& signature(raw::cl_kernel kernel);

 private:
  Context context_;
  Owned<raw::cl_program> native_;
  std::vector<Device> devices_;
  std::vector<std::string> kernel_names_;
  std::mutex mutex_;
  std::map<std::string, Signature> signatures_;
};

/// Wraps a native program that was built outside Clade; null if it is built for no device.
[[nodiscard]] std::shared_ptr<Executable> find_executable(const Context& context,
                                                          raw::cl_program program);

}  // namespace clade::detail
