#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "compiler/emit/library.hpp"
#include "compiler/layout.hpp"
#include "compiler/plan.hpp"

namespace clade::compiler {

/// What the launches of one fused kernel share while their source is written.
class ProgramWriter {
 public:
  ProgramWriter(const Kernel& kernel, const Target& target)
      : kernel_(kernel), target_(target), layout_(kernel, target), library_(target) {}

  [[nodiscard]] const Kernel& kernel() const noexcept { return kernel_; }
  [[nodiscard]] const Target& target() const noexcept { return target_; }
  [[nodiscard]] const Layout& layout() const noexcept { return layout_; }
  [[nodiscard]] Library& library() noexcept { return library_; }

  /// The type of a value. An index that is a run is held as its first lane only.
  [[nodiscard]] Type type_of(ValueId id) const;

  /// Sets aside scratch memory for one part of a reduction's partial results.
  void reserve_scratch(ValueId reduction, int part, std::size_t bytes);
  [[nodiscard]] std::size_t scratch_offset(ValueId reduction, int part) const {
    return scratch_offsets_.at({reduction, part});
  }
  [[nodiscard]] bool has_scratch() const noexcept { return step_.scratch_bytes != 0; }

  /// A name for the next launch's function, after the kernel's last operations.
  [[nodiscard]] std::string next_entry() const;
  void add(Launch launch, std::string_view source);
  /// Says in a few words how the work is divided.
  void describe(std::string strategy) { step_.strategy = std::move(strategy); }

  [[nodiscard]] Step finish() &&;

 private:
  const Kernel& kernel_;
  const Target& target_;
  Layout layout_;
  Library library_;
  Step step_;
  std::map<std::pair<ValueId, int>, std::size_t> scratch_offsets_;
};

}  // namespace clade::compiler
