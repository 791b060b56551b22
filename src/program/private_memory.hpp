#pragma once

#include "program/array_bound.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace clade::detail {

class Executable;

/// Defined for Clade's own kernels. Their arrays are sized to fit, so they are never measured.
inline constexpr const char* arrays_fit_macro = "__clade_arrays_fit";

/// The private memory of a build's kernels, for a driver that does not report it. The exact size is
/// read from the binary's bitcode, which costs a second compilation for a program from source. So
/// it is measured only if a bound estimated from the text is too large. All sizes are in bytes for
/// each work-item.
class PrivateMemory {
 public:
  explicit PrivateMemory(const Executable& executable) : executable_(executable) {}

  [[nodiscard]] double bound();
  /// False if the text shows that there is nothing to measure.
  [[nodiscard]] bool may_have_arrays() { return bound() > private_array_bound("", ""); }
  /// 0 if the binary does not tell.
  [[nodiscard]] double measure(const std::string& kernel);

 private:
  const Executable& executable_;
  std::mutex mutex_;
  std::optional<double> bound_;
  std::optional<std::map<std::string, double>> frames_;
};

}  // namespace clade::detail
