#pragma once

#include <clade/device/event.hpp>
#include <clade/memory/svm.hpp>

#include "device/object.hpp"

#include <cstddef>
#include <deque>
#include <mutex>

namespace clade::detail {

/// One block of SVM. The part that a handle covers, and its element type, are in the handle.
struct SvmState final : Object {
  SvmState(Context owner, std::span<std::byte> bytes, SvmKind sharing, bool frees, Origin made_at);
  ~SvmState() override;

  [[nodiscard]] const void* identity() const noexcept override { return memory.data(); }

  /// Defers freeing the block until a command has ended. OpenCL does not do that for SVM.
  void keep_until(const Event& use) const;

  Context context;
  std::span<std::byte> memory;
  SvmKind kind;

 private:
  bool frees_;
  mutable std::mutex mutex_;
  mutable std::deque<Event> uses_;
};

/// The block of Clade's that holds an address, or null.
[[nodiscard]] std::shared_ptr<SvmState> svm_block_at(const void* address);

inline const SvmState& state_of(const AnySvm& svm) { return state_as<SvmState>(svm); }

}  // namespace clade::detail
