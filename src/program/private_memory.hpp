#pragma once

#include "program/array_bound.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace clade::detail {

class Executable;

/// Defined for the kernels that Clade plans. Their arrays are sized to fit, so none is measured.
inline constexpr const char* arrays_fit_macro = "__clade_arrays_fit";

/// What the kernels of a build keep in private arrays, for a driver that does not tell. The answer
/// is in the bitcode of its binaries, and for a source it takes a second compilation. So that is
/// put off until a bound from the text is not enough. All sizes are in bytes for each work-item.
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
