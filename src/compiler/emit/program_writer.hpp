#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "compiler/emit/helper_library.hpp"
#include "compiler/loop_nest.hpp"
#include "compiler/routine.hpp"

namespace clade::compiler {

/// A kernel that shares its launch. It is written as the body of a device function, in which
/// `group_id` counts its own groups.
struct LaunchPart {
  static constexpr std::int64_t group_size = 256;

  /// What the other parts take of the launch's arguments.
  std::size_t other_argument_bytes = 0;
  std::vector<std::string> parameters{};
  /// The bytes of each local array that it is given.
  std::map<std::string, std::size_t> local_bytes{};
  std::string statements{};
};

/// What the launches of one fused kernel share while their source is written.
class ProgramWriter {
 public:
  /// The kernel's buffers are the routine's slots from `first_slot` on.
  ProgramWriter(const FusedKernel& kernel, const Target& target, std::size_t first_slot = 0)
      : kernel_(kernel),
        target_(target),
        first_slot_(first_slot),
        loops_(kernel, target),
        library_(target) {}

  [[nodiscard]] const FusedKernel& kernel() const noexcept { return kernel_; }
  [[nodiscard]] const Target& target() const noexcept { return target_; }
  [[nodiscard]] const LoopNest& loops() const noexcept { return loops_; }
  [[nodiscard]] HelperLibrary& library() noexcept { return library_; }

  /// Has the kernel's only launch written into `part`, and not into the source.
  void write_into(LaunchPart& part) noexcept { part_ = &part; }
  [[nodiscard]] LaunchPart* part() const noexcept { return part_; }

  [[nodiscard]] Slot slot_of(std::size_t buffer) const noexcept { return {first_slot_ + buffer}; }

  /// The type of a value. An index that is a run is held as its first lane only.
  [[nodiscard]] Type type_of(ValueId id) const;

  /// Sets aside scratch memory for one part of a reduction's partial results.
  void reserve_scratch(ValueId reduction, int part, Size bytes);
  [[nodiscard]] Size scratch_offset(ValueId reduction, int part) const {
    return scratch_offsets_.at({reduction, part});
  }
  [[nodiscard]] bool has_scratch() const noexcept { return !routine_.scratch_bytes.empty(); }

  /// A name for the next launch's function, after the kernel's last operations.
  [[nodiscard]] std::string next_entry() const;
  void add(Launch launch, std::string_view source);
  void add(std::string_view source) { routine_.source.text += source; }
  /// Says in a few words how the work is divided.
  void describe(std::string strategy) { routine_.strategy = std::move(strategy); }

  [[nodiscard]] Routine finish() &&;

 private:
  const FusedKernel& kernel_;
  const Target& target_;
  std::size_t first_slot_;
  LaunchPart* part_ = nullptr;
  LoopNest loops_;
  HelperLibrary library_;
  Routine routine_;
  std::map<std::pair<ValueId, int>, Size> scratch_offsets_;
};

}  // namespace clade::compiler
